"""Where an informant speaks for the patient. The other stages work as if the patient were asked and answered."""

from collections.abc import Iterable
from dataclasses import replace

from bedside.case import Case, Question, slots
from bedside.chart.informant import informant_of
from bedside.chart.wording import denial
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.understand import Understood
from bedside.english.clauses import Clause
from bedside.english.speech import after, own_sentences, said, split_lead, spoken_sentences, with_lead, without_repeats
from bedside.english.text import normalize
from bedside.english.viewpoint import WORDS, Viewpoint
from bedside.memo import memoized
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import are_related


def with_pronouns(case: Case, query: str) -> str:
    return case.informant.with_pronouns(normalize(query)) if case.informant else query


def put_to_the_patient(case: Case, clause: Clause) -> Clause:
    text = case.informant.to_patient(clause.text) if case.informant else clause.text
    return clause if text == clause.text else replace(Clause.of(text, clause.questioning), telling=clause.telling)


def is_to_the_informant(case: Case, clause: Clause) -> bool:
    """ "Do you smoke?" is. "Any fever?" and "have you noticed a rash?" are about the patient."""
    if case.informant is None or case.informant.names_the_patient(clause.text):
        return False
    stems = {token.stem for token in clause.tokens}
    return not stems.isdisjoint(("you", "your", "yourself")) and stems.isdisjoint(WORDS["witnessing"])


def answer_as_informant(speaker: Speaker, understood: Understood) -> Part | None:
    """None where the ask is about the patient after all, as "when did you first worry?" is."""
    case, ask, question = speaker.case, understood.ask, understood.question
    if case.informant is None:
        return None
    if ask.to_informant and "sympathy" in ask.clause.tags and (empathy := _empathy(case)):
        return _own(empathy, speaker.reply_to(empathy))
    if who_she_is := _who_she_is(speaker, case.informant, ask):
        return who_she_is
    if question and understood.is_sure and not ask.topics.relatives:
        is_hers = not question.inherited and question.label in case.defaults.informants_questions
        default = case.defaults.informant_replies.get(question.label) if question.inherited else None
        if is_hers and not ask.about_patient:
            reply = speaker.reply_to(question)
            without_yes_or_no = split_lead(reply)[1]
            lead_could_mislead = ask.negative or speaker.several
            return _own(question, without_yes_or_no if lead_could_mislead and without_yes_or_no else reply)
        if ask.to_informant and default:
            values = slots.main_values(case.about) | {"informant": case.informant.relation.removesuffix("s")}
            return _own(question, slots.fill(default, values))
        if is_hers and not any(named.healthy for named in ask.topics.findings):
            return Part(question.label, said("only a child", age=case.about.patient.age), from_chart=True)
    if ask.to_informant and question and _asks_after_her(ask, question):
        return _her_illnesses(speaker, case.informant, question)
    if ask.to_informant and ask.is_plain and not ask.topics.relatives:
        return _about_her_health(speaker, case.informant, understood)
    return None


def _empathy(case: Case) -> Question | None:
    """ "You must be exhausted" is said to her, and asks nothing about the patient."""
    return next((each for each in case.questions.values() if each.kind == "empathy"), None)


def _who_she_is(speaker: Speaker, viewpoint: Viewpoint, ask: Ask) -> Part | None:
    """To "are you his mother?" and "how are you related to him?"."""
    relatives = ask.topics.relatives
    before = ask.clause.between(ask.clause.first, relatives[0].start) if relatives else ""
    is_a_guess = before in WORDS["guessing who"] and relatives[0].end == len(ask.clause.tokens)
    question = speaker.case.with_role("acknowledgement")
    if question is None or not (is_a_guess or "kinship" in ask.clause.tags):
        return None
    words = said("informant is", patient=viewpoint.names[0], relation=viewpoint.relation.removesuffix("s"))
    if is_a_guess:
        words = with_lead(are_related(relatives[0].term, informant_of(viewpoint, speaker.chart.vocabulary)), words)
    return Part(question.label, words, from_chart=True, is_informants=True)


def _asks_after_her(ask: Ask, question: Question) -> bool:
    """ "Have you been ill yourself?" leaves no doubt about who is meant."""
    return question.role == "conditions" and any(token.word in ("yourself", "own") for token in ask.clause.tokens)


def _her_illnesses(speaker: Speaker, viewpoint: Viewpoint, question: Question) -> Part:
    informant = informant_of(viewpoint, speaker.chart.vocabulary)
    hers = [f for f in speaker.chart.facts if f.of == informant and f.present and f.term.kind == "condition"]
    words = without_repeats(in_her_voice(speaker.case, fact.says) for fact in hers) or said("informant is well")
    family = speaker.case.with_role("family") or question
    return Part(family.label, words, of=informant, from_chart=True, is_informants=True)


def _own(question: Question, words: str) -> Part:
    return Part(question.label, words, question=question.label, emotion=question.emotion, is_informants=True)


def _about_her_health(speaker: Speaker, viewpoint: Viewpoint, understood: Understood) -> Part | None:
    """Students also say "you" when they mean the patient, so she adds what the patient has."""
    chart, informant = speaker.chart, informant_of(viewpoint, speaker.chart.vocabulary)
    terms: list[Term] = [named.term for named in understood.ask.topics.findings]
    question = understood.question or speaker.case.with_role("family")
    if question is None or any(chart.look_up(term).present is None for term in terms):
        return None
    words, told = [], []
    for term in terms:
        hers, his = chart.look_up(term, informant), chart.look_up(term)
        facts = [*hers.facts, *(his.facts if his.present else ())]
        said_of_each = [in_her_voice(speaker.case, fact.says) for fact in facts]
        if hers.facts:
            words += said_of_each
        elif said_of_each:  # Beside what he has, "I haven't had a fever" would read as a denial of it.
            words += [after(said("of the patient", patient=viewpoint.names[0]), said_of_each[0]), *said_of_each[1:]]
        else:
            words.append(denial(term))
        told += [fact.name for fact in facts if fact.present]
    return Part(
        question.label,
        without_repeats(words),
        terms=tuple(terms),
        of=informant,
        told=tuple(told),
        from_chart=True,
        is_informants=True,
    )


def in_her_voice(case: Case, reply: str, already: Iterable[str] = ()) -> str:
    """The author's sentences are the informant's as they stand, and so are those of `already`. The rest are turned."""
    viewpoint = case.informant
    if viewpoint is None:
        return reply
    kept = _her_sentences(case) | _gists(already)

    def turned(sentence: str) -> str:
        # Her own sentence may stand after a few words of the patient's: "As for my weight, he's lost a pound."
        starts = [0, *(place + 2 for place in range(len(sentence)) if sentence.startswith(", ", place))]
        start = next((start for start in starts if sentence[start:].lower() in kept), len(sentence))
        return viewpoint.from_informant(sentence[:start]) + sentence[start:]

    return " ".join(map(turned, spoken_sentences(reply)))


@memoized(maxsize=256)
def _her_sentences(case: Case) -> frozenset[str]:
    about = case.about
    replies = (reply for q in case.questions.values() if not _is_the_patients_default(q) for reply in q.replies)
    values = (value for entries in about.facts.values() for entry in entries for _, value in entry)
    of_facts = (value for value in values if isinstance(value, str))
    return _gists((about.greeting, *about.fallback_replies, *replies, *of_facts, *own_sentences()))


def _is_the_patients_default(question: Question) -> bool:
    """Good manners and her ideas of what is wrong are the informant's own."""
    is_conversation = question.courtesy or not question.asks or question.role in ("ideas", "closing")
    return question.inherited and (question.role in ("age", "opening") or not is_conversation)


def _gists(texts: Iterable[str]) -> frozenset[str]:
    sentences = (sentence for text in texts for sentence in spoken_sentences(text))
    return frozenset((split_lead(sentence)[1] or sentence).lower() for sentence in sentences)
