"""The interviewer takes a history from a virtual patient."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bedside.case import NO_ANSWER, Case
from bedside.dialogue.questions import spoken
from bedside.errors import BedsideError
from bedside.text import normalize, words
from bedside_lab.interviewer.interview import Interview
from bedside_lab.interviewer.tree import END, Answer, Question, Tree
from bedside_lab.interviewer.workspace import Interviewer

Ask = Callable[[str], Mapping[str, Any]]  # From a query to the API's answer.

_WORDINGS = 3


@dataclass(frozen=True, slots=True)
class Step:
    state: str
    query: str
    reply: str
    labels: tuple[str, ...]


def take_history(model: Interviewer, ask: Ask, show: Callable[[Step], None]) -> list[Step]:
    """The model sees only the patient's words. Labels serve to notice a question that was not understood."""
    interview, steps = Interview(model.tree), []

    def say(query: str) -> Mapping[str, Any]:
        answer = ask(query)
        steps.append(Step(interview.states[-1], query, answer["reply"], tuple(answer["labels"])))
        show(steps[-1])
        return answer

    while not interview.over:
        others = model.tree.questions[interview.states[-1]].wordings[1:]
        for wording in (interview.asked[-1].text, *others):
            answer = say(wording)
            if answer.get("check") and _was_meant(answer["label"], wording):
                answer = say("Yes.")
            if answer["label"] != NO_ANSWER and not answer.get("check"):
                break
        interview.asked += model.reply([interview.add_answer(answer["reply"])])
    if interview.states[-1] == END:
        say(interview.asked[-1].text)
    return steps


def rubric_tree(case: Case) -> Tree:
    """For a case with no tree: one question for each item of its rubric, in order."""
    items = [item for section in case.rubric for item in section.items if item.questions]
    if not items:
        raise BedsideError(f"the case '{case.id}' has no rubric to follow: give a tree with --tree")
    states = [f"item_{number}" for number in range(1, len(items) + 1)]
    questions = {}
    for item, state, following in zip(items, states, [*states[1:], END], strict=True):
        labels = item.questions[:_WORDINGS]
        answer = Answer(f"{state}.answer", state, following, tuple(case.questions[q].replies[0] for q in labels))
        questions[state] = Question(state, state, tuple(spoken(case, label) for label in labels), True, (answer,))
    questions[END] = Question(END, "", ("Thank you. That is all for now.",), True, ())
    return Tree(f"The rubric of {case.id}", questions, {})


def _was_meant(label: str, wording: str) -> bool:
    """Whether to confirm the patient's "do you mean ...?". A blind yes would earn credit for what was not asked."""
    its_words = set(words(label))
    return len(its_words.intersection(words(normalize(wording)))) >= 0.6 * len(its_words)
