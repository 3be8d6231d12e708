"""Training dialogues from every path of a tree, and the three-turn windows that the models read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from bedside.errors import BedsideError
from bedside.text import normalize
from bedside_lab.interviewer.tree import END, Route, Tree

MAX_PATHS = 20_000

# Whose states a model is shown. In a real interview only the doctor's are known.
Shown = Literal["all", "doctor", "none"]


@dataclass(frozen=True, slots=True)
class Turn:
    text: str
    states: Route = ()

    @property
    def plain(self) -> str:
        """People type answers with or without capitals and full stops, so the models see neither."""
        return normalize(self.text).rstrip(".! ")


@dataclass(frozen=True, slots=True)
class Context:
    earlier: Turn  # The patient's turn before the question. Empty at the start.
    question: Turn
    answer: Turn

    def showing(self, shown: Shown) -> "Context":
        if shown == "all":
            return self
        question = self.question if shown == "doctor" else Turn(self.question.text)
        return Context(Turn(self.earlier.text), question, Turn(self.answer.text))


@dataclass(frozen=True, slots=True)
class Dialogue:
    """One path through a topic."""

    form: Literal["long", "short"]
    turns: tuple[Turn, ...]  # The patient's last turn in the topic before, then doctor and patient by turns.


def doctor_turn(tree: Tree, state: str) -> Turn:
    return Turn(tree.questions[state].text, (state,))


def make_dialogues(tree: Tree, book: Mapping[Route, Sequence[str]], random: Random) -> list[Dialogue]:
    """Every path in the long form, and with each question that can be skipped skipped, until each answer was said."""
    paths = list(_paths(tree))
    unsaid = {route: random.sample(texts, len(texts)) for route, texts in book.items()}

    def patient(route: Route) -> Turn:
        return Turn(unsaid[route].pop() if unsaid[route] else random.choice(book[route]), route)

    dialogues = []
    while paths:
        for path in paths:
            turns = [turn_before(tree, tree.asked(path[0]), book, random)]
            for route in path:
                turns += [doctor_turn(tree, tree.asked(route)), patient(route)]
            turns.append(doctor_turn(tree, tree.after(path[-1])))
            dialogues.append(Dialogue("short" if any(len(route) > 1 for route in path) else "long", tuple(turns)))
        # One path for each route that has answers left.
        paths = list(dict.fromkeys({route: path for path in paths for route in path if unsaid[route]}.values()))
    return dialogues


def turn_before(tree: Tree, state: str, book: Mapping[Route, Sequence[str]], random: Random) -> Turn:
    """A patient's turn that leads to this question."""
    routes = [route for route in book if tree.after(route) == state]
    if not routes:
        return Turn("")
    route = random.choice(routes)
    return Turn(random.choice(book[route]), route)


def windows(dialogues: Iterable[Dialogue], random: Random) -> list[list[Context]]:
    """The distinct windows, in one shuffled group for each question and answer. They differ in the earlier turn."""
    groups: dict[tuple[Turn, Turn], dict[Turn, None]] = {}
    for dialogue in dialogues:
        turns = dialogue.turns
        for earlier, question, answer in zip(turns[::2], turns[1::2], turns[2::2], strict=False):
            groups.setdefault((question, replace(answer, text=answer.plain)), {})[earlier] = None
    return [
        [Context(earlier, *exchange) for earlier in random.sample(list(earliers), len(earliers))]
        for exchange, earliers in groups.items()
    ]


def _paths(tree: Tree) -> Iterator[tuple[Route, ...]]:
    """Topic by topic, since whole interviews would multiply them."""
    openers = {question.topic: state for state, question in reversed(list(tree.questions.items())) if state != END}
    count = 0
    for topic, opener in reversed(openers.items()):
        unfinished: list[tuple[Route, ...]] = [(route,) for route in tree.routes[opener]]
        while unfinished:
            path = unfinished.pop()
            state = tree.after(path[-1])
            if tree.questions[state].topic == topic:
                skipped = any(len(route) > 1 for route in path)
                unfinished += [(*path, route) for route in tree.routes[state] if len(route) == 1 or not skipped]
                continue
            count += 1
            if count > MAX_PATHS:
                raise BedsideError(f"the tree has more than {MAX_PATHS:,} paths: split the topic '{topic}' in two")
            yield path
