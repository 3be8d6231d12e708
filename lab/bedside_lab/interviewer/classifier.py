"""The classifier: picks the next state from the last three turns, and says the author's sentence for it.

It is two linear models on frozen sentence vectors. One finds the place in the tree. The other finds which kind of
answer was given there, and whether some clause of it answers the next question too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from bedside_lab.interviewer.dialogues import Context, Shown, Turn, doctor_turn
from bedside_lab.interviewer.gist import CUES, Gist, gist
from bedside_lab.interviewer.tree import Tree
from bedside_lab.mining.vectors import Embedder
from bedside_lab.progress import track

_STEPS = 60
_DECAY = 1e-4


@dataclass(frozen=True)
class _Features:
    place: Tensor  # The earlier turn and the question, with their states.
    answer: Gist
    told: Tensor  # For each route, whether the answer came with those states.


class Classifier(nn.Module):
    def __init__(self, tree: Tree, embedder: Embedder) -> None:
        super().__init__()
        self.tree, self._embedder = tree, embedder
        self._routes = [route for routes in tree.routes.values() for route in routes]
        self._questions = {state: number for number, state in enumerate(tree.questions)}
        self._answers = {state: number for number, state in enumerate(tree.answers)}
        self._asked = torch.tensor([self._questions[tree.asked(route)] for route in self._routes])
        self._after = torch.tensor([self._questions[tree.after(route)] for route in self._routes])
        self._first = torch.tensor([self._answers[route[0]] for route in self._routes])
        self._last = torch.tensor([self._answers[route[-1]] for route in self._routes])
        self._short = torch.tensor([len(route) > 1 for route in self._routes])
        self._sign = torch.tensor([{"yes": 1.0, "no": -1.0}.get(a.kind, 0.0) for a in tree.answers.values()])
        size, answers, places = embedder.size, len(self._answers), len(self._questions) - 1
        self.place = nn.Linear(2 * size + len(self._questions) + answers, places)
        self.kind = nn.Linear(2 * size + CUES, answers)
        self.agrees = nn.Linear(2 * size + CUES, 1)  # Shared by all questions that take a yes or a no.
        self.covers = nn.Linear(size, answers)
        self.says_more = nn.Linear(size + CUES, 1)  # Shared by all short forms.
        self.trust = nn.Parameter(torch.zeros(1))
        for parameter in self.parameters():
            nn.init.zeros_(parameter)

    @torch.no_grad()
    def reply(self, contexts: Sequence[Context]) -> list[Turn]:
        features = self._features(contexts)
        places = self.place(features.place).softmax(dim=1)[:, self._asked]
        scores = self._route_scores(features).double().exp()
        totals = torch.zeros(len(contexts), len(self._questions), dtype=scores.dtype)
        chances = places * scores / totals.index_add(1, self._asked, scores)[:, self._asked]
        states = list(self._questions)
        return [
            doctor_turn(self.tree, states[best]) for best in totals.index_add(1, self._after, chances).argmax(dim=1)
        ]

    def fit(self, groups: Sequence[Sequence[Context]], random: Random) -> None:
        """States are hidden from a share of the windows, so that one model serves the ablations too."""
        shown: tuple[Shown, ...] = ("doctor", "none", "doctor", "all")
        labelled = [group[0] for group in groups]
        gist([context.answer.plain for context in labelled], self._embedder, "Encoding the answers")
        routes = torch.tensor([self._routes.index(context.answer.states) for context in labelled])
        places = self._features([context.showing(random.choice(shown)) for context in labelled]).place
        features = self._features([context.showing("doctor") for context in labelled])
        told = functional.one_hot(routes, len(self._routes))
        elsewhere = self._asked[routes, None] != self._asked
        optimiser = torch.optim.Adam(self.parameters(), lr=0.1)
        for _ in track(range(_STEPS), "Classifier", _STEPS):
            scores = self._route_scores(features).masked_fill(elsewhere, -1e4)
            loss = functional.cross_entropy(scores, routes)
            loss = loss + functional.cross_entropy(scores.detach() + self.trust * told, routes)
            loss = loss + functional.cross_entropy(self.place(places), self._asked[routes])
            penalised = (self.kind, self.agrees, self.covers, self.says_more)
            loss = loss + _DECAY * torch.stack([layer.weight.square().sum() for layer in penalised]).sum()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()

    def _route_scores(self, features: _Features) -> Tensor:
        answer = features.answer
        kinds = self.kind(answer.opening) + self.agrees(answer.opening) * self._sign
        covered = self.covers(answer.clauses).amax(dim=1) + self.covers(answer.whole)
        covered = covered + self.says_more(torch.cat([answer.whole, answer.cues], dim=1))
        scores: Tensor = kinds[:, self._first] + self._short * covered[:, self._last]
        return scores + self.trust * features.told

    def _features(self, contexts: Sequence[Context]) -> _Features:
        embed = self._embedder.sentences
        place = [
            embed([c.earlier.plain for c in contexts]) / 4,  # It matters only where two questions read alike.
            embed([c.question.plain for c in contexts]),
            _marks([c.question.states for c in contexts], self._questions),
            _marks([c.earlier.states for c in contexts], self._answers),
        ]
        routes = {" ".join(route): number for number, route in enumerate(self._routes)}
        told = _marks([[" ".join(c.answer.states)] for c in contexts], routes)
        return _Features(torch.cat(place, dim=1), gist([c.answer.plain for c in contexts], self._embedder), told)


def _marks(rows: Sequence[Sequence[str]], numbers: dict[str, int]) -> Tensor:
    marks = torch.zeros(len(rows), len(numbers))
    for row, states in enumerate(rows):
        marks[row, [numbers[state] for state in states if state in numbers]] = 1
    return marks
