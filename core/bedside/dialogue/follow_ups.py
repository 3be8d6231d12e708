"""Fragments that carry on from the last reply. The hybrid reads them alone, and takes them for something else."""

from dataclasses import replace

from bedside.case import Question
from bedside.dialogue.fragments import OPENINGS
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.reference import Reference, is_bare
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.english.clauses import Clause
from bedside.english.quantities import quantities
from bedside.english.speech import after, said, split_lead, spoken_sentences
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import MEDICINES

_NUMERIC = ("since", "frequency", "dose")


def carried_on(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    last = speaker.case.questions.get(speaker.memory.previous)
    if last and last.role == "factors" and _is_only_a_trigger(ask):
        return _whether_it_triggers(speaker, ask, last)
    if last is None or not last.asks or speaker.several or reference.terms or reference.complaint or reference.of:
        return None
    if _is_only_a_quality(ask) and _is_about_a_complaint(speaker, last) and not _is_about_a_complaint(speaker, matched):
        character = _character_of(speaker, last)  # "Is it sharp?" "Burning?"
        return replace(from_reply(speaker, character, ask, reference), from_chart=True) if character else None
    if not _wants_a_number(ask):
        return None
    is_a_stray = matched is None or matched is last or (not matched.subject and matched.topic != last.topic)
    again = _with_a_number(speaker.memory.last_reply, ask)
    if (is_a_stray or _is_about_a_complaint(speaker, matched)) and _was_about_something_else(speaker, last):
        return Part(last.label, again or said("not sure"), from_chart=True)
    return Part(last.label, again, from_chart=True) if is_a_stray and again else None


def each_medicine(speaker: Speaker, ask: Ask, matched: Question | None) -> Part | None:
    """After she has named several medicines, "did they help?" and "any side effects?" are about each of them."""
    case, chart, memory = speaker.case, speaker.chart, speaker.memory
    if matched is None or not matched.subject or ask.topics.findings or memory.term not in ("", MEDICINES):
        return None
    drugs = {fact.subject: fact.term for fact in chart.facts if fact.subject and fact.term.kind == "drug"}
    if matched.subject not in drugs or "{" not in matched.key:
        return None
    labels = case.siblings.get(matched.label, {})
    in_the_reply = [each for each in mentioned_in_reply(case, memory.last_reply) if each in drugs]
    spoken_of = in_the_reply or (memory.subjects if memory.term else ())
    named = [each for each in drugs if each in spoken_of and each in labels]
    if len(named) < 2 or (ask.detail in ("dose", "frequency") and memory.term):
        return None
    replies = (split_lead(speaker.reply_to(case.questions[labels[each]]))[1] for each in named)
    words = (
        after(said("topic", bare=f"the {drugs[each].bare}"), reply) for each, reply in zip(named, replies, strict=True)
    )
    speaker.spoke_of(chart.term(MEDICINES), None)
    return Part(matched.label, " ".join(words), question=matched.label, from_chart=True)


def _is_only_a_trigger(ask: Ask) -> bool:
    """After "what makes it worse?", "what about coughing?" does not ask whether she has a cough."""
    tags = ask.clause.tags
    triggers = {ask.clause.tokens[place].stem for place in tags.covered("trigger")}
    is_a_fragment = "auxiliary" not in tags and "article" not in tags and triggers.issuperset(ask.topics.rest)
    return is_a_fragment and bool(triggers) and all(tags.starts("trigger", each.start) for each in ask.topics.findings)


def _whether_it_triggers(speaker: Speaker, ask: Ask, last: Question) -> Part:
    """The author's reply about such triggers that names this one, or else the one about all of them."""
    questions = (speaker.case.questions.get(name) for name in speaker.case.roles["factors"])
    own = [each for each in questions if each and each.subject == last.subject and not each.inherited]
    asked = {*ask.topics.rest, *ask.named_words}
    naming = [each for each in own if not asked.isdisjoint(stems(normalize(each.replies[0])))]
    general = [each for each in (last, *own) if "making" in speaker.chart.scopes.by_name[each.label].ask.clause.tags]
    worse = [each for each in general if each is last or each.label.endswith("worse")]
    question = (*naming, *worse, last)[0]
    return Part(question.label, split_lead(question.replies[0])[1], question=question.label, from_chart=True)


def _is_only_a_quality(ask: Ask) -> bool:
    topics = ask.topics
    names_more = topics.rest or topics.sites or topics.findings
    return bool(topics.qualities) and not names_more and not ask.clause.tags.starts("article", ask.clause.first)


def _is_about_a_complaint(speaker: Speaker, question: Question | None) -> bool:
    return question is not None and any(question.subject == fact.subject for fact in speaker.chart.complaints)


def _character_of(speaker: Speaker, last: Question) -> Question | None:
    questions = (speaker.case.questions.get(name) for name in speaker.case.roles.get("character", ()))
    return next((each for each in questions if each and each.subject == last.subject), None)


def _wants_a_number(ask: Ask) -> bool:
    """ "Since when?" and "when was that?" do. "When did it start?" goes back to her complaint."""
    names_it = "beginning" in ask.clause.tags or any(token.word in ("it", "this") for token in ask.clause.tokens)
    return ask.detail in _NUMERIC and is_bare(ask) and not names_it and "second person" not in ask.clause.tags


def _was_about_something_else(speaker: Speaker, last: Question) -> bool:
    """Than the present bout of her complaint: where she lives, or the time that she had it before."""
    if _is_about_a_complaint(speaker, last):
        tags = speaker.chart.scopes.by_name[last.label].ask.clause.tags
        denied_it = Clause.of(normalize(speaker.memory.last_reply)).tags.starts("plain denial", 0)
        return "earlier bout" in tags and not denied_it
    complaints = {fact.subject for fact in speaker.chart.complaints}
    spoke_of_one = not complaints.isdisjoint(mentioned_in_reply(speaker.case, speaker.memory.last_reply))
    return not (last.role in OPENINGS or last.role == "denial" or spoke_of_one)


def _with_a_number(reply: str, ask: Ask) -> str:
    """Her last reply again, if it may already hold what is asked."""

    def holds_it(sentence: str) -> bool:
        clause = Clause.of(normalize(sentence))
        units = {quantity.unit for quantity in quantities(clause.tokens)}
        if ask.detail == "since":
            return "days" in units or "a time" in clause.tags
        return bool(units) or "a frequency" in clause.tags

    sentences = spoken_sentences(split_lead(reply)[1])
    return " ".join(sentences) if any(map(holds_it, sentences)) else ""
