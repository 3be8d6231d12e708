"""What a turn shows of whether it was misunderstood, as the features of trouble prediction."""

from bedside.case import Case
from bedside.chart import chart_of
from bedside.dialogue.alike import tells_the_same
from bedside.dialogue.compose import Draft, Step
from bedside.dialogue.state import Memory
from bedside.dialogue.subjects import bare_follow_up
from bedside.memo import memoized
from bedside.opinions import Scores
from bedside.trouble.features import Observation, opinion_features
from bedside.vocabulary import Term

_NEGLIGIBLE = 0.02  # A label with less of the classifier's probability is no candidate.


def observation(case: Case, trained: frozenset[str], before: Memory, query: str, draft: Draft) -> Observation | None:
    """None where one system had no say, since the model has learnt only from turns that both interpreted."""
    step = draft.last
    if step is None:
        return None
    reading, label = step.understood.reading, step.part.label
    question, confidence = case.questions.get(label), reading.decision.confidence
    if not reading.scores or reading.matches is None or (question and question.key not in trained):
        return None
    root = case.root(label)
    signals = opinion_features(root, confidence, reading.scores, [*map(case.root, reading.matches)])
    signals["bare follow-up"] = float(bare_follow_up(case, reading.text, before.subjects) is not None)
    signals["share of the turn"] = min(len(reading.text.split()) / len(query.split()), 1.0)
    signals["several asks"] = float(len(draft.steps) > 1)
    signals["label overridden"] = float(label != reading.decision.label)
    if question:
        signals["other replies' probability"] = probability_of_other_replies(case, root, reading.scores)
        signals["remark"] = float(not question.asks)
        signals |= _fit_with_label(case, step)
    return Observation(query, label, not question, label in before.counts, confidence, signals)


def probability_of_other_replies(case: Case, label: str, scores: Scores) -> float:
    """What the classifier leaves to labels, `no answer` among them, whose reply this label's would not stand in for."""
    question = case.questions.get(label)
    alike, subject = 0.0, (question.subject or "") if question else ""
    for other, probability in zip(scores.labels, scores.probabilities, strict=True):
        if probability < _NEGLIGIBLE:
            break
        # The classifier leaves the subject to the conversation: "tell me more" is the same about each complaint.
        about_the_same = case.siblings.get(other, {}).get(subject, other)
        if tells_the_same(case, label, about_the_same):
            alike += probability
    return 1 - alike


def _fit_with_label(case: Case, step: Step) -> dict[str, float]:
    """How the ask's words, terms and form compare with those of the question that it was taken for."""
    ask, part = step.understood.ask, step.part
    if part.from_chart:
        return {"from the chart": 1.0}
    scopes, topics = chart_of(case).scopes, ask.topics
    own = scopes.by_name[part.label].ask
    known_words, known_terms = _known_to(case, part.label)
    content = {*topics.rest, *ask.named_words}
    new = content - known_words
    return {
        "unknown word": float(bool(topics.unknown)),
        "word new to the case": float(not new <= scopes.words),
        "word new to the label": float(bool(new)),
        "share of words new to the label": len(new) / max(len(content), 1),
        "no content": float(not content),
        "answer names the term": float(bool(part.terms)),
        "term does not fit": float(not part.terms and any(each.term not in known_terms for each in topics.findings)),
        "other relative": float(topics.relative != own.topics.relative),
        "other detail": float(ask.detail != own.detail),
        "other form": float((ask.form == "open") != (own.form == "open")),
        "statement": float(ask.form in ("statement", "summary")),
        "negative": float(ask.negative),
    }


@memoized(maxsize=2048)
def _known_to(case: Case, label: str) -> tuple[frozenset[str], frozenset[Term]]:
    """The stems in a label's phrasings, and the terms that it answers for. A complaint may be named in any question."""
    chart = chart_of(case)
    covered = (term for scope in chart.scopes.by_label[label] for term in scope.covered)
    complaints = (term for fact in chart.complaints for term in (fact.term, *_broader(case, fact.term)))
    return chart.scopes.wordings(label), frozenset((*covered, *complaints))


def _broader(case: Case, term: Term) -> list[Term]:
    return [found for name in term.implied if (found := chart_of(case).term(name))]
