"""What simulated students draw on: the interviews and wordings of a corpus, or else of the case itself."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from bedside.case import NO_ANSWER, Case
from bedside.corpus import Example, conversations
from bedside.dialogue.subjects import mentioned
from bedside.errors import BedsideError

# How students behave where no corpus says.
THOROUGHNESS = 0.8  # The chance of asking for a rubric item.
CURIOSITY = 0.3  # The chance of following it with another question of its topic.
PERSISTENCE = 0.6  # The chance of rephrasing after a misunderstanding.
_MADE_UP = 200


@dataclass(frozen=True)
class Repertoire:
    interviews: Sequence[Sequence[str]]  # The labels in order, with rephrasings left out.
    asked: Sequence[Sequence[str]]  # The same with them.
    wordings: Mapping[str, Sequence[str]]  # By label, each as often as it was used.
    script: Sequence[Sequence[str]]  # For each rubric item, the labels that earn it.
    persistence: float = PERSISTENCE


def of_case(case: Case, random: Random) -> Repertoire:
    """Interviews that go down the rubric, in the case's own phrasings."""
    script, topics = _script(case), defaultdict(list)
    for question in case.questions.values():
        topics[question.topic].append(question.label)
    interviews = []
    for _ in range(_MADE_UP):
        labels = []
        for item in [item for item in script if random.random() < THOROUGHNESS] or script:
            labels.append(random.choice(item))
            if random.random() < CURIOSITY:
                labels.append(random.choice(topics[case.questions[labels[-1]].topic]))
        interviews.append(list(dict.fromkeys(labels)))
    return Repertoire(interviews, interviews, _phrasings(case), script)


def of_corpus(case: Case, examples: Sequence[Example], random: Random) -> Repertoire:
    """A question that the case lacks is out of scope. A corpus with no conversations lends only its wordings."""
    labels = [case.names.get(row.label, row.label) for row in examples]
    if not any(label in case.questions for label in labels):
        raise BedsideError(f"the corpus has none of the questions of the case '{case.id}'")
    labels = [label if label in case.questions else NO_ANSWER for label in labels]
    real: dict[str, list[str]] = defaultdict(list)
    for label, row in zip(labels, examples, strict=True):
        real[label].append(row.question)
    wordings, groups = {**_phrasings(case), **real}, conversations(examples)
    if len(groups) == len(examples):
        made_up = of_case(case, random)
        return Repertoire(made_up.interviews, made_up.asked, wordings, made_up.script)

    def missed(index: int) -> bool:
        return examples[index].rule_label not in (None, examples[index].label)

    rephrased = {j: labels[i] == labels[j] for group in groups for i, j in pairwise(group) if missed(i)}
    return Repertoire(
        interviews=[[labels[i] for i in group if not rephrased.get(i)] for group in groups],
        asked=[[labels[i] for i in group] for group in groups],
        wordings=wordings,
        script=_script(case),
        persistence=sum(rephrased.values()) / len(rephrased) if rephrased else PERSISTENCE,
    )


def _script(case: Case) -> list[Sequence[str]]:
    """With no rubric, each question that the case answers in its own words is an item."""
    items = [item.questions for section in case.rubric for item in section.items if item.questions]
    if items:
        return list(items)
    own = [label for label, question in case.questions.items() if not question.inherited]
    return [(label,) for label in own or case.questions]


def _phrasings(case: Case) -> dict[str, list[str]]:
    """A wording that leaves its subject to the context, as "when did it start" does, may rightly get another label."""
    wordings: dict[str, list[str]] = {label: [] for label in case.questions}
    for phrasing in case.phrasings:
        text, question = case.filled(phrasing), case.questions.get(phrasing.label)
        if question and (phrasing.label not in case.siblings or question.subject in mentioned(case, text)):
            wordings[phrasing.label].append(text)
    return {label: texts or [label] for label, texts in wordings.items()}
