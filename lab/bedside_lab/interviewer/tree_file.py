"""A tree's YAML file and its file of evaluation answers. docs/research/simulation.md describes the fields."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from bedside.case import CaseError
from bedside.case.document import Document, read_document
from bedside.case.schema import Many, Schema, Text
from bedside.errors import BedsideError
from bedside_lab.interviewer.tree import END, Answer, Question, Route, Tree

FORMAT = 1
SHIPPED = Path(__file__).parent / "trees"
SHIPPED_TREES = ("wellbeing", "back_pain")
MAX_QUESTIONS = 500

S = TypeVar("S", bound=Schema)


class _Branch(Schema):
    examples: Many[Text] = ()
    next: str = ""


class _Question(_Branch):
    ask: Many[Text] = Field(min_length=1)
    always: bool = False
    answers: dict[Text, _Branch] = Field(default_factory=dict)


class _TreeFile(Schema):
    format: int = FORMAT
    title: Text
    closing: Text
    topics: dict[Text, dict[Text, _Question]] = Field(min_length=1)
    short: dict[Text, Many[Text]] = Field(default_factory=dict)


class _AnswersFile(Schema):
    answers: dict[Text, Many[Text]] = Field(min_length=1)


def find_tree(reference: str) -> Path:
    if Path(reference).is_file():
        return Path(reference)
    if reference in SHIPPED_TREES:
        return SHIPPED / f"{reference}.yaml"
    raise BedsideError(f"no tree '{reference}': give a YAML file, or one of {', '.join(SHIPPED_TREES)}")


def read_tree(path: Path) -> Tree:
    document = _read(path, _TreeFile)
    content = document.content
    if content.format != FORMAT:
        raise _fault(document, ("format",), f"this version of Bedside reads format {FORMAT}, not {content.format}")
    if empty := next((topic for topic, written in content.topics.items() if not written), None):
        raise _fault(document, ("topics", empty), f"the topic '{empty}' has no questions")
    if sum(map(len, content.topics.values())) > MAX_QUESTIONS:
        raise _fault(document, ("topics",), f"more than {MAX_QUESTIONS} questions")
    taken = {END}
    for topic, written in content.topics.items():
        if twice := next((state for state in written if state in taken), None):
            raise _fault(document, ("topics", topic, twice), f"the id '{twice}' is taken: choose another")
        taken.update(written)
    openers = [next(iter(written)) for written in content.topics.values()]
    questions: dict[str, Question] = {}
    for (topic, written), following in zip(content.topics.items(), [*openers[1:], END], strict=True):
        for state in written:
            questions[state] = _question(document, topic, state, following)
        _check_paths(document, topic, {state: questions[state] for state in written})
    questions[END] = Question(END, "", (content.closing,), True, ())
    short = _by_route(document, "short", content.short, Tree(content.title, questions, {}))
    if single := next((route[0] for route in short if len(route) == 1), None):
        raise _fault(document, ("short", single), "expected two answers, as in 'first.yes + second.no'")
    return Tree(content.title, questions, short)


def read_answers(path: Path, tree: Tree) -> dict[Route, tuple[str, ...]]:
    document = _read(path, _AnswersFile)
    return _by_route(document, "answers", document.content.answers, tree)


def _read(path: Path, schema: type[S]) -> Document[S]:
    try:
        return read_document(path, schema)
    except CaseError as error:  # Its own message sends the reader to `bedside case check`.
        raise BedsideError(str(error.problems[0])) from None


def _question(document: Document[_TreeFile], topic: str, state: str, following: str) -> Question:
    siblings = document.content.topics[topic]
    written, place = siblings[state], ("topics", topic, state)
    if written.answers and written.examples:
        raise _fault(document, (*place, "examples"), "give 'examples' or 'answers', not both")
    answers = []
    for kind, branch in (written.answers or {"answer": written}).items():
        at = (*place, "answers", kind) if written.answers else place
        if odd := next((name for name in (state, kind) if not re.fullmatch(r"[\w-]+", name)), None):
            raise _fault(
                document, at if odd == kind else place, f"the id '{odd}' may hold only letters, digits, _ and -"
            )
        if not branch.examples:
            raise _fault(document, at, f"'{state}.{kind}' has no examples of what a patient might answer")
        target = branch.next or written.next
        if target and target not in siblings:
            cause = f"the topic '{topic}' has no question '{target}'{_hint(target, list(siblings))}"
            raise _fault(document, (*(at if branch.next else place), "next"), cause)
        answers.append(Answer(f"{state}.{kind}", state, target or following, branch.examples))
    return Question(state, topic, written.ask, written.always, tuple(answers))


def _check_paths(document: Document[_TreeFile], topic: str, questions: Mapping[str, Question]) -> None:
    graph = {state: [answer.next for answer in question.answers] for state, question in questions.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        raise _fault(document, ("topics", topic, circle[0]), f"a circle never ends: {' -> '.join(circle)}") from None
    reached = {target for targets in graph.values() for target in targets}
    if lost := next((state for state in list(questions)[1:] if state not in reached), None):
        raise _fault(document, ("topics", topic, lost), f"no answer leads to '{lost}': name it in some 'next'")


def _by_route(
    document: Document[Any], field: str, written: Mapping[str, tuple[str, ...]], tree: Tree
) -> dict[Route, tuple[str, ...]]:
    routes: dict[Route, tuple[str, ...]] = {}
    for name, texts in written.items():
        route = tuple(part.strip() for part in name.split("+"))
        if (unknown := next((part for part in route if part not in tree.answers), None)) is not None:
            cause = f"the tree has no answer '{unknown}'{_hint(unknown, list(tree.answers))}"
            raise _fault(document, (field, name), cause)
        if route not in tree.routes[tree.asked(route)]:
            cause = f"'{route[-1]}' must answer the question after '{route[0]}', and that must not be 'always'"
            raise _fault(document, (field, name), cause)
        if not texts:
            raise _fault(document, (field, name), f"'{name}' has no text")
        routes[route] = routes.get(route, ()) + texts
    return routes


def _hint(name: str, known: list[str]) -> str:
    close = get_close_matches(name, known, n=1)
    return f": did you mean '{close[0]}'?" if close else ""


def _fault(document: Document[Any], location: tuple[str, ...], cause: str) -> BedsideError:
    return BedsideError(f"{document.origin(*location)}: {cause}")
