"""Asks that lean on the last answer: "at night?", "is it dry?", "what did it show?".

The hybrid reads each ask alone, so it takes such a one for a question about her complaint, or about anything with its
words. Here it is tried against what was last spoken of.
"""

from dataclasses import replace

from bedside.case import Question
from bedside.chart import Chart, Fact
from bedside.dialogue.alike import content_of
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.dialogue.understand import Understood
from bedside.english.clauses import Clause
from bedside.english.data import read_words
from bedside.english.grammar import Tags
from bedside.english.speech import said, split_lead, spoken_sentences, without_empty_opening
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.memo import memoized
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, LIMBS, are_related
from bedside.vocabulary.topics import Named

MOST_WORDS = 3  # Of content. An ask with more stands by itself.
CONVINCING = 0.7  # From this confidence up, the hybrid's question about a new topic stands.
_JOINING = frozenset(stems(" ".join(read_words("forms.yaml")["within a name"])))

# After one of these, "what happened?" is about her complaint, even where the reply did not name it.
OPENINGS = ("opening", "agenda", "other symptoms", "summary", "repeat", "ideas", "age")


def leans_on_the_last(ask: Ask) -> bool:
    """It names nothing that could be asked about by itself, and nobody."""
    topics, tags = ask.topics, ask.clause.tags
    if not ask.is_question or ask.negative or topics.relatives or topics.unknown or len(_content(ask)) > MOST_WORDS:
        return False
    points_back = bool(tags.covered("pronoun") - tags.covered("or the like"))
    if not points_back and (
        "healthy" in tags or "trouble" in tags or "your" in (token.word for token in ask.clause.tokens)
    ):
        return False
    if not all(_is_vague(ask, named, points_back) for named in topics.findings):
        return False
    is_about_her = bool(tags.covered("second person") - tags.covered("condition"))
    return not (is_about_her and (topics.findings or _own_words(ask)))


def _is_vague(ask: Ask, named: Named, points_back: bool) -> bool:
    """As the terms of "any blood?", "is it itchy?" and "when you walk?" are, and that of "any swelling?" is not."""
    if named.loose:
        return named.term.takes_site or points_back or "condition" in ask.clause.tags
    return named.term.takes_site and (points_back or "question opening" not in ask.clause.tags)


def about_the_last(speaker: Speaker, understood: Understood, reference: Reference) -> Part | None:
    """None where the ask has a subject of its own after all."""
    ask, matched, memory = understood.ask, understood.question, speaker.memory
    previous = speaker.case.questions.get(memory.previous)
    if speaker.several or previous is None or reference.is_follow_up:
        return None
    if not leans_on_the_last(ask):
        # "With the ibuprofen?" does not ask whether she takes it.
        goes_on = _is_a_rider(ask) and ask.is_plain and previous.asks and memory.term != ALLERGIES
        return _again(speaker, previous) if goes_on and not ask.topics.relatives else None
    last = speaker.chart.term(memory.term) if memory.term and not memory.relative else None
    last = None if last and last.id in GENERAL else last
    telling = replace(ask, form="open", is_plain=False)  # With no "Yes" or "No", since the question is only guessed.
    if last and (narrower := _narrower(speaker.chart, ask, last)):
        telling = replace(telling, detail="", topics=replace(ask.topics, findings=()))
        return from_chart(speaker, telling, Reference((narrower,), None, None), None)
    findings = ask.topics.findings
    names_a_term = any(not named.loose for named in findings) if findings else bool(reference.terms)
    if names_a_term or reference.complaint or not previous.asks or not _strays(speaker, understood, previous, last):
        return None
    if last:
        return _about_the_term(speaker, telling, matched, previous, last)
    return _about_the_reply(speaker, ask, matched, previous)


def _is_a_rider(ask: Ask) -> bool:
    """It only adds to the last question, or offers answers to it: "with food?", "clear or green?"."""
    clause = ask.clause
    offers_answers = any(token.word == "or" for token in clause.tokens[1:]) and not ask.topics.findings
    is_a_fragment = "auxiliary" not in clause.tags and "question opening" not in clause.tags
    return is_a_fragment and (offers_answers or clause.tags.starts("preposition", clause.first))


def _content(ask: Ask) -> set[str]:
    tokens, tags = ask.clause.tokens, ask.clause.tags
    return {*ask.topics.rest, *ask.named_words} - {tokens[place].stem for place in tags.covered("particle", "pronoun")}


def _own_words(ask: Ask) -> set[str]:
    """Its content, less what any follow-up may carry: "every night?", "have you thought about stopping?"."""
    light = ask.clause.tags.covered("approximation", "following up", "past")
    return _content(ask) - {ask.clause.tokens[place].stem for place in light}


def _narrower(chart: Chart, ask: Ask, last: Term) -> Term | None:
    """The term that the ask's words name together with the last one's: after a cough, "any blood?" is coughed up."""
    content, tags = _content(ask), ask.clause.tags
    if not content or last.kind != "symptom":
        return None
    named = [each.term for each in ask.topics.findings]
    if last.base and last.site and len(content) == len(named) == 1 and named[0].takes_site and "pronoun" not in tags:
        return chart.vocabulary.pair(named[0], last.site) if last.site.is_a(LIMBS[0]) else None  # "Leg swelling? Pain?"
    last_words = _name_words(chart, last)
    own = {token.stem for token in ask.clause.tokens}
    found = chart.vocabulary.scattered(own | last_words | _JOINING, content - last_words)
    if found is None or found[0].kind != "symptom":
        return None
    term, words = found
    return term if content <= words and words - own - _JOINING else None


@memoized(maxsize=512)
def _name_words(chart: Chart, term: Term) -> frozenset[str]:
    """The stems of the content words in a term's names."""
    names = Clause.of(" , ".join(chart.vocabulary.names_of(term)))
    return frozenset(token.stem for place, token in enumerate(names.tokens) if place not in names.tags.structural)


def _strays(speaker: Speaker, understood: Understood, previous: Question, last: Term | None) -> bool:
    """Whether the hybrid's question is not to be trusted as the one meant."""
    ask, matched = understood.ask, understood.question
    if matched is None or (matched.role == "denial" and _is_a_rider(ask)):
        return True
    scope, content = speaker.chart.scopes.by_name[matched.label], _content(ask)
    if last and any(last.implies(term) for term in scope.covered):
        return False
    is_in_its_name = bool(content) and content <= set(stems(matched.label))
    is_convincing = understood.reading.decision.confidence >= CONVINCING
    subject = next((fact for fact in speaker.chart.facts if fact.subject and fact.subject == matched.subject), None)
    if subject is None:
        is_well_worded = (
            bool(content) and content <= speaker.chart.scopes.wordings(matched.label) and not matched.inherited
        )
        is_likely = understood.is_sure and (is_in_its_name or is_well_worded)
        is_likely |= understood.is_sure and "second person" in ask.clause.tags and bool(ask.detail)  # "Who helps you?"
        return not (is_convincing or is_likely or matched.topic == previous.topic)
    if matched.subject == previous.subject and _is_of_an_earlier_bout(speaker, ask, previous):
        return "earlier bout" not in scope.ask.clause.tags
    if last:
        return not are_related(last, subject.term)
    if matched.subject in (previous.subject, *mentioned_in_reply(speaker.case, speaker.memory.last_reply)):
        return bool(_own_words(ask)) and not (is_convincing or is_in_its_name)
    return True


def _is_of_an_earlier_bout(speaker: Speaker, ask: Ask, previous: Question) -> bool:
    """After "I had it once, five years ago", "how long did it last?" is about that time."""
    tags = ask.clause.tags
    was_asked = "earlier bout" in speaker.chart.scopes.by_name[previous.label].ask.clause.tags
    if not was_asked or "past auxiliary" not in tags or "beginning" in tags:
        return False
    return not any("negation" in _tags_of(sentence) for sentence in spoken_sentences(previous.replies[0])[:1])


def _about_the_term(
    speaker: Speaker, ask: Ask, matched: Question | None, previous: Question, last: Term
) -> Part | None:
    chart, words = speaker.chart, _own_words(ask)
    lookup, reference = chart.look_up(last), Reference((last,), None, None, is_follow_up=True)
    is_of_a_complaint = matched is not None and any(matched.subject == fact.subject for fact in chart.complaints)
    is_a_fragment = "auxiliary" not in ask.clause.tags and "question word" not in ask.clause.tags
    if not lookup.present and not any(fact.past for fact in lookup.facts):
        is_about_it = not words and (matched is None or (is_a_fragment and not is_of_a_complaint))
        if is_about_it and not (previous.inherited or lookup.facts):  # The author's reply may have said more than no.
            return _again(speaker, previous)
        return from_chart(speaker, replace(ask, detail=""), reference, None) if is_about_it else None
    # "Does it spread?" may well go back to her complaint, which she then names.
    may_go_back = is_of_a_complaint and not is_a_fragment
    if any(ask.detail in fact.details for fact in lookup.facts) and not words:
        return from_chart(speaker, ask, reference, None)
    if may_go_back and last.kind != "symptom":
        return None
    whether = chart.scopes.asking_whether(last, None) if "past" in ask.clause.tags else None
    if whether and "past" in _tags_of((asked := speaker.case.questions[whether.label]).replies[0]):
        return Part(
            asked.label, without_empty_opening(split_lead(asked.replies[0])[1]), from_chart=True
        )  # "Ever tried quitting?"
    if words and any(words <= _told_of(fact) for fact in lookup.facts):
        return from_chart(speaker, replace(ask, detail="more"), reference, None)
    if words and (question := _question_with(speaker, last, words)):
        return replace(from_reply(speaker, question, ask, reference), from_chart=True)
    if matched and matched.role and any(matched.role in fact.details for fact in lookup.facts):
        return from_chart(speaker, replace(ask, detail=matched.role), reference, None)
    if words and words <= content_of(speaker.memory.last_reply):
        return _again(speaker, previous)
    is_of_it = not words or (_is_a_rider(ask) and not is_of_a_complaint)
    is_of_it = is_of_it or (matched is None and ("pronoun" in ask.clause.tags or bool(ask.topics.sites)))
    return from_chart(speaker, replace(ask, detail="more"), reference, None) if is_of_it and not may_go_back else None


def _about_the_reply(speaker: Speaker, ask: Ask, matched: Question | None, previous: Question) -> Part | None:
    """The last answer was about no term of the chart, so all that she can do is give it again."""
    chart, tags, words = speaker.chart, ask.clause.tags, _own_words(ask)
    opening = speaker.case.with_role("opening")
    if previous.courtesy or previous.role in OPENINGS or (opening and previous.topic == opening.topic):
        return None
    complaints = [fact.subject for fact in chart.complaints]
    if previous.subject in complaints and _is_of_an_earlier_bout(speaker, ask, previous):
        return _again(speaker, previous)
    goes_back = matched is not None and matched.subject in complaints and previous.subject not in complaints
    is_of_its_start = "beginning" in tags and ask.detail != "more"
    if goes_back and ("the complaint" in tags or is_of_its_start or words):
        return None
    if words:
        is_a_site = bool(ask.topics.sites) and previous.role in ("site", "spreads to")
        is_in_it = words <= content_of(speaker.memory.last_reply) | set(stems(previous.label))
        is_known = matched is None and (words <= chart.scopes.wordings(previous.label) or _is_a_rider(ask))
        return _again(speaker, previous) if is_a_site or is_in_it or is_known else None
    if matched is None and "following up" in tags:  # "Both?"
        return _again(speaker, previous)
    is_a_question = bool(ask.detail or _content(ask))
    if not is_a_question or previous.subject in complaints:
        return None
    return (
        Part(previous.label, said("not sure"), from_chart=True) if ask.detail == "reason" else _again(speaker, previous)
    )


def _question_with(speaker: Speaker, term: Term, words: set[str]) -> Question | None:
    """A question about the term that is put with these words, as "is the cough dry or wet" is with "dry"."""
    scopes = speaker.chart.scopes
    about_it = [label for label in _labels_about(speaker.chart, term) if words <= scopes.wordings(label)]
    about_it.sort(key=lambda label: not words <= set(stems(label)))
    return speaker.case.questions[about_it[0]] if about_it else None


@memoized(maxsize=512)
def _labels_about(chart: Chart, term: Term) -> list[str]:
    """Those of the questions that ask something of the term, other than whether she has it."""
    own = (scope for name, scope in chart.scopes.by_name.items() if name == scope.label and not scope.relative)
    asking_more = (scope for scope in own if not scope.asks_whether)
    return [scope.label for scope in asking_more if any(term.implies(t) and t.id not in GENERAL for t in scope.covered)]


def _told_of(fact: Fact) -> frozenset[str]:
    return content_of(fact.says).union(*(content_of(detail.says) for detail in fact.details.values()))


def _tags_of(reply: str) -> Tags:
    return Clause.of(normalize(reply)).tags


def _again(speaker: Speaker, previous: Question) -> Part:
    reply = speaker.memory.last_reply
    return Part(previous.label, split_lead(reply)[1] or reply, from_chart=True, is_informants=True)
