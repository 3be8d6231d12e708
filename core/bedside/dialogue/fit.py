"""Whether an author's reply answers the terms that were asked about."""

from bedside.case import Case, Question
from bedside.chart import Chart, Scope
from bedside.chart.scopes import SHARED_ROLES
from bedside.chart.statements import Statement, statements
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import Speaker
from bedside.dialogue.understand import Understood
from bedside.english.text import normalize
from bedside.memo import memoized
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import ALLERGIES, DEATH, GENERAL, ILLNESSES, MEDICINES, PAIN, are_related
from bedside.vocabulary.topics import Named

VERY_SURE = 0.8
PHRASE_WORDS = 4


def fits(speaker: Speaker, question: Question, ask: Ask, reference: Reference) -> bool:
    chart = speaker.chart
    if question.role == "denial" or _denies_a_fact(speaker, question, reference):
        return False
    scopes = _scopes(chart, question)
    if reference.of and scopes[0].relative != reference.of and _has_facts(chart, reference):
        return False  # Asked about her father, she speaks of him and not of both her parents.
    if not reference.terms:  # Only a complaint is named, so any question will do that is not about something else.
        if ask.is_plain and _is_of_another_complaint(chart, scopes[0], reference):
            return False
        return (
            all(chart.complaint(term) or term.id in GENERAL for term in scopes[0].terms) or question.subject is not None
        )
    if ask.is_plain and not all(term.id in GENERAL for term in reference.terms):
        return all(_asks_whether(scopes, term, reference) for term in reference.terms)
    if reference.is_follow_up and reference.terms[0].id == MEDICINES and ask.detail in ("dose", "frequency"):
        return len(speaker.case.about.medicines) < 2  # After a list of her medicines, "what doses?" is about them all.
    if scopes[0].ask.detail != ask.detail and _has_the_detail(chart, ask, reference):
        return False
    wants_more = ask.detail == "treatment" or (reference.is_follow_up and ask.detail in ("reason", "place"))
    if wants_more and scopes[0].asks_whether:
        is_too_general = question.role in SHARED_ROLES and reference.terms[0].id not in GENERAL
        return not (_has_facts(chart, reference) or is_too_general)
    if _leaves_out_a_fact(chart, question, ask, reference):
        return False
    return all(_speaks_of(chart, question, scopes, term, reference) for term in reference.terms)


def _is_of_another_complaint(chart: Chart, scope: Scope, reference: Reference) -> bool:
    complaints = [chart.complaint(term) for term in scope.covered]
    return any(complaints) and reference.complaint not in complaints


def _leaves_out_a_fact(chart: Chart, question: Question, ask: Ask, reference: Reference) -> bool:
    """ "Is school stressful?" may fall under the question about her job, whose reply says nothing of her stress."""
    if ask.form != "yes or no" or len(ask.topics.rest) > 1:
        return False
    own = chart.scopes.by_name[question.label]
    spoken = [*own.terms, *(each.term for each in said_in(chart, question.replies[0], own.relative))]
    symptoms = [term for term in reference.terms if term.kind == "symptom" and chart.look_up(term).present]
    is_about_hers = not (reference.of or reference.is_follow_up or question.subject in _complaints(chart))
    is_in_its_name = _shares_a_word(chart, question, ask) or not set(ask.named_words).isdisjoint(own.ask.topics.rest)
    left_out = [term for term in symptoms if not any(are_related(term, each) for each in spoken)]
    return is_about_hers and not is_in_its_name and bool(left_out)


def is_the_authors_to_answer(speaker: Speaker, understood: Understood, reference: Reference) -> bool:
    """An author who added "does your knee lock" has answered "has it ever locked up?", though no fact names the term.

    The chart's silence must not deny that. Either the hybrid is very sure, and the question's name has no term of the
    same kind to tell the two apart, or else the ask names each term in a word of the author's.
    """
    chart, ask, question = speaker.chart, understood.ask, understood.question
    if not (question and question.added and reference.terms) or reference.is_follow_up:
        return False
    scope = chart.scopes.by_name[question.label]
    if reference.of != scope.relative:
        return False
    is_of_another_kind = {term.kind for term in scope.terms}.isdisjoint(term.kind for term in reference.terms)
    if is_of_another_kind and understood.reading.decision.confidence >= VERY_SURE:
        return True
    facts = (fact for term in reference.terms for fact in chart.look_up(term, reference.of).facts)
    if any(fact.source != "default" for fact in facts):
        return False
    if is_of_another_kind and understood.is_sure and (not ask.is_plain or reference.complaint):
        return True  # "Was the drive here painful?" does not ask whether she drives.
    if any(term.is_a(ALLERGIES) for term in reference.terms) and not any(t.is_a(ALLERGIES) for t in scope.terms):
        return False
    known = chart.scopes.wordings(question.label)
    names = [_telling_words(chart, ask, named) for named in ask.topics.findings]
    if ask.is_plain and not scope.asks_whether:
        # "Are your periods painful?" is not "are your migraines related to your periods".
        return all(known.issuperset(words) for words in names)
    return all(not known.isdisjoint(words) for words in names)


def _telling_words(chart: Chart, ask: Ask, named: Named) -> set[str]:
    """The stems that name a term, less those that many terms share: "swell" of "swelling in your knee"."""
    places = set(range(named.start, named.end)) - ask.clause.tags.structural - ask.clause.tags.covered("particle")
    terms = {ask.clause.tokens[place].stem: chart.vocabulary.named(ask.clause.tokens[place].word) for place in places}
    return {word for word, term in terms.items() if term is None or term.kind != "site"}


def question_about(speaker: Speaker, ask: Ask, reference: Reference) -> Question | None:
    """The question that asks just what a plain ask does, where the hybrid took it for another."""
    if not ask.is_plain or len(reference.terms) != 1:
        return None
    scope = speaker.chart.scopes.asking_whether(reference.terms[0], reference.of)
    question = speaker.case.questions[scope.label] if scope else None
    return question if question and fits(speaker, question, ask, reference) else None


@memoized(maxsize=4096)
def said_in(chart: Chart, reply: str, about: Term | None = None) -> tuple[Statement, ...]:
    return tuple(statements(chart.vocabulary, reply, about))


def _scopes(chart: Chart, question: Question) -> list[Scope]:
    """The question's own first. Under a shared reply, such as the list of her illnesses, the others have no say."""
    own = chart.scopes.by_name[question.label]
    others = [scope for scope in chart.scopes.by_label[question.label] if scope is not own]
    shared = question.role in SHARED_ROLES
    return [own, *(scope for scope in others if not shared or all(term.id in GENERAL for term in scope.terms))]


def _denies_a_fact(speaker: Speaker, question: Question, reference: Reference) -> bool:
    """A default of the library's gives way to anything that the author wrote about the term."""
    if not question.inherited:
        return False
    # That she has medicines does not answer "do you ever skip them?".
    scope = speaker.chart.scopes.by_name[question.label]
    is_about_taking = question.role not in SHARED_ROLES and (
        not scope.asks_whether or "trouble" in scope.ask.clause.tags
    )
    terms = (term for term in reference.terms if not (is_about_taking and term.id == MEDICINES))
    facts = (fact for term in terms for fact in speaker.chart.look_up(term, reference.of).facts)
    return any(fact.source != "default" for fact in facts)


def _asks_whether(scopes: list[Scope], term: Term, reference: Reference) -> bool:
    """Only the question that the reply was written for will do, unless the ask is about who is alive."""
    if term.id == DEATH:
        return any(term in scope.terms and are_related(scope.relative, reference.of) for scope in scopes)
    own = scopes[0]
    return term in own.terms and own.relative == reference.of and own.asks_whether


def _has_facts(chart: Chart, reference: Reference) -> bool:
    return any(
        chart.look_up(term, reference.of).present
        for term in reference.terms
        if term.id not in GENERAL or reference.is_follow_up
    )


def _has_the_detail(chart: Chart, ask: Ask, reference: Reference) -> bool:
    facts = (fact for term in reference.terms for fact in chart.look_up(term, reference.of).facts)
    return bool(ask.detail) and any(ask.detail in fact.details and not fact.subject for fact in facts)


def _speaks_of(chart: Chart, question: Question, scopes: list[Scope], term: Term, reference: Reference) -> bool:
    own = scopes[0]
    if any(fact.subject == question.subject and fact.term.implies(term) for fact in chart.facts):
        return True
    if term.id in GENERAL and not (reference.of and term.id == ALLERGIES):
        is_hers = (own.relative is None) == (reference.of is None)
        is_about_it = any(each.id == term.id for scope in scopes for each in scope.covered)
        is_of_taking_them = term.id == ALLERGIES and question.role == "medicines"  # "Any that you can't take?"
        return is_hers and (is_about_it or not (reference.is_follow_up or is_of_taking_them))
    if any(are_related(s.relative, reference.of) and any(t.implies(term) for t in s.covered) for s in scopes):
        return True
    if reference.is_follow_up or question.subject in _complaints(chart):
        return False
    replied = said_in(chart, question.replies[0], own.relative)
    return any(said.term.implies(term) and are_related(said.of, reference.of) for said in replied)


def terms_are_incidental(speaker: Speaker, question: Question, ask: Ask, reference: Reference) -> bool:
    """As coughing is in "does coughing make it worse?", which asks about the complaint and not about a cough."""
    if reference.is_follow_up or question.role == "denial":
        return False
    chart = speaker.chart
    kinds = {term.kind for term in reference.terms}
    if question.role == "opening" and ask.form == "open" and not reference.of and kinds == {"procedure"}:
        return True  # "What brings you to the emergency department?"
    if _is_of_earlier_bouts(chart, question, ask, reference) or _narrows_its_complaint(chart, question, reference):
        return True
    if reference.of:  # The chart holds her relatives' illnesses, and little else of them.
        return kinds.isdisjoint(ILLNESSES) and not _has_facts(chart, reference)
    if kinds <= {"test", "procedure"} and _has_the_detail(chart, ask, reference):
        return False
    if kinds == {"test"} and _shares_a_word(chart, question, ask):
        return not _has_facts(chart, reference)  # "How is your blood pressure" does say whether it was checked.
    if kinds == {"habit"} and question.subject in _complaints(chart) and "at the onset" in ask.clause.tags:
        return True  # "Were you playing sport when it happened?"
    if _takes_for_granted(chart, ask, reference):
        return False
    are_mere_words = all(named.loose and not named.term.base for named in ask.topics.findings)
    are_mere_words = are_mere_words and not (ask.is_plain and _is_clearly_meant(chart, ask, reference))
    if are_mere_words and _shares_a_word(chart, question, ask, in_phrasings=True):
        return question.role not in SHARED_ROLES or not ask.is_plain
    is_unplaced_pain = all(term.is_a(PAIN) and not term.site for term in reference.terms)
    if is_unplaced_pain and question.subject in _complaints(chart):
        if _is_painless(speaker.case, question):  # "Where does it hurt?" does not ask where the fever is.
            return False
        return _shares_a_word(chart, question, ask, in_phrasings=True)  # "Pain at night" is her pain, at night.
    if question.role == "ideas":
        return not (ask.is_plain and kinds == {"condition"})
    if ask.is_plain or ("drug" in kinds and not _has_facts(chart, reference)):
        return False
    about_a_complaint = question.subject in _complaints(chart)
    if ask.clause.tags.covered("effect", "worsening") and about_a_complaint:
        return True
    if question.role in SHARED_ROLES:
        return False
    if kinds == {"habit"} and ask.topics.rest and _is_on_their_topic(speaker.case, chart, question, reference):
        return True
    if _is_asked_directly(ask) or _leaves_out_a_fact(chart, question, ask, reference):
        return False
    if about_a_complaint and ask.detail and not reference.complaint and _has_facts(chart, reference):
        return False  # "How long has it hurt to pee?"
    if about_a_complaint:
        # In "any problems with peeing, like burning?", the problems are not her complaint.
        stands_for_it = ask.clause.tags.covered("the complaint") - ask.clause.tags.covered("trouble")
        return reference.complaint is not None or bool(stands_for_it)
    is_likely = _shares_a_word(chart, question, ask, in_phrasings=True)
    if kinds == {"habit"}:  # Water from a stream is not how much water she drinks.
        is_likely = chart.scopes.wordings(question.label).issuperset(ask.named_words)
    return is_likely and bool(ask.topics.rest) and not chart.scopes.by_name[question.label].asks_whether


def _narrows_its_complaint(chart: Chart, question: Question, reference: Reference) -> bool:
    """The chart cannot tell whether her chest pain is one on exertion, but her reply on what sets it off can."""
    if question.role != "factors" or question.inherited or reference.of:
        return False
    complaints = [fact.term for fact in chart.complaints if fact.subject == question.subject]
    narrower = (term for term in reference.terms if any(map(term.implies, complaints)))
    return [term for term in narrower if chart.look_up(term).present is None] == list(reference.terms)


def _is_of_earlier_bouts(chart: Chart, question: Question, ask: Ask, reference: Reference) -> bool:
    """ "Have you had a swollen joint before?" is not answered by today's, if the author has spoken of earlier ones."""
    scope = chart.scopes.by_name[question.label]
    if question.inherited or reference.of or not all("earlier bout" in each.clause.tags for each in (ask, scope.ask)):
        return False
    sites = [term.site for term in scope.terms if term.site]
    facts = [fact for term in reference.terms for fact in chart.look_up(term).facts]
    are_todays = bool(facts) and all(fact.present and not fact.past and fact.term.kind == "symptom" for fact in facts)
    return are_todays and all(any(are_related(term.site, site) for site in sites) for term in reference.terms)


def _is_clearly_meant(chart: Chart, ask: Ask, reference: Reference) -> bool:
    """A loose name is a whole phrase, as "put weight on it" is, or else the author wrote a fact about its term."""
    is_a_phrase = all(named.end - named.start >= PHRASE_WORDS for named in ask.topics.findings)
    return is_a_phrase or any(fact.source == "facts" for term in reference.terms for fact in chart.look_up(term).facts)


def _is_painless(case: Case, question: Question) -> bool:
    """Whether the question's complaint is one of those, such as a fever, that the defaults know to be no pain."""
    is_of_the_main_complaint = question.subject == normalize(case.about.complaints[0].name)
    return is_of_the_main_complaint and any(PAIN in terms for terms in case.defaults.about.values())


def _takes_for_granted(chart: Chart, ask: Ask, reference: Reference) -> bool:
    """ "Does the swelling get worse at night?" is about a swelling, which she may not have."""
    if reference.complaint:
        return False
    symptoms = (each for each in ask.topics.findings if each.term.kind == "symptom" and not each.loose)
    definite = (each for each in symptoms if ask.clause.tags.starts("determiner", each.start - 1))
    others = [each for each in definite if each.term.id not in chart.complaint_words]
    # "Is the cough worse at night?" is about the cough, and "does the cough make it worse?" about her complaint.
    is_the_subject = "the complaint" not in ask.clause.tags and "making" not in ask.clause.tags
    return any(is_the_subject or not chart.look_up(each.term).present for each in others)


def _is_on_their_topic(case: Case, chart: Chart, question: Question, reference: Reference) -> bool:
    """ "Do you have sex with men or women?" names a habit, and asks another question of the same topic."""
    scopes = (chart.scopes.asking_whether(term, None) for term in reference.terms)
    topics = {case.questions[scope.label].topic if scope else "" for scope in scopes}
    return topics == {question.topic} and not chart.scopes.by_name[question.label].terms


def _shares_a_word(chart: Chart, question: Question, ask: Ask, *, in_phrasings: bool = False) -> bool:
    """Whether a word that names the ask's terms is in the question's name, or in any of its phrasings."""
    scopes = chart.scopes
    known = scopes.wordings(question.label) if in_phrasings else set(scopes.by_name[question.label].ask.named_words)
    return not known.isdisjoint(ask.named_words)


def _is_asked_directly(ask: Ask) -> bool:
    """Nothing but a frame stands before the first term, as in "have you had any fever since it began?"."""
    structural = ask.clause.tags.structural | ask.clause.tags.covered("amount")
    before = range(ask.topics.findings[0].start) if ask.topics.findings else range(0)
    has_other_subject = any(start in before for start, _ in ask.clause.tags.of("the complaint"))
    return structural.issuperset(before) and not has_other_subject


def _complaints(chart: Chart) -> list[str]:
    return [fact.subject for fact in chart.complaints]
