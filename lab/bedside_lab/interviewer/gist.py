"""A patient's turn as frozen sentence vectors, with cues for what those blur."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from bedside.text import words
from bedside_lab.mining.language import is_negative, yes_or_no
from bedside_lab.mining.vectors import Embedder

CUES = 5

_CLAUSE = re.compile(r"[,.;!?]\s+|\s(?:and|but|because|since|so|though)\s")
_CLAUSES = 4
_GOOD = ("i feel good", "it is fine", "i am happy and calm", "that is easy", "it is going well", "no problem at all")
_BAD = ("i feel bad", "it is awful", "i am sad and upset", "that is hard", "it is going badly", "a serious problem")


@dataclass(frozen=True)
class Gist:
    whole: Tensor
    clauses: Tensor  # A fixed number for each text: the last is repeated.
    cues: Tensor  # Yes, no, negation, nothing but the yes or no, and whether the news is good or bad.

    @property
    def opening(self) -> Tensor:
        """What tells which kind of answer it is."""
        return torch.cat([self.whole, self.clauses[:, 0], self.cues], dim=1)


def gist(texts: Sequence[str], embedder: Embedder, description: str = "") -> Gist:
    vectors = embedder.sentences([piece for text in texts for piece in _pieces(text)], description)
    pieces = vectors.view(len(texts), -1, embedder.size)
    good_news = functional.normalize(embedder.sentences(_GOOD).sum(dim=0) - embedder.sentences(_BAD).sum(dim=0), dim=0)
    cues = torch.cat([torch.tensor([_cues(text) for text in texts]), 3 * pieces[:, :1] @ good_news], dim=1)
    return Gist(pieces[:, 0], pieces[:, 1:], cues)


def _pieces(text: str) -> list[str]:
    clauses = [clause for clause in _CLAUSE.split(text) if words(clause)] or [text]
    return [text, *(clauses + clauses[-1:] * _CLAUSES)[:_CLAUSES]]


def _cues(text: str) -> list[bool]:
    word, rest = yes_or_no(text)
    return [word == "yes", word == "no", not word and is_negative(_CLAUSE.split(rest)[0]), not rest]
