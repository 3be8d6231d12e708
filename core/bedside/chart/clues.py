"""Words by which a sentence may bear on a term or a question without naming it. They are data, in clues.yaml."""

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from bedside.english.clauses import Clause
from bedside.english.tokens import stem

Section = Literal["terms", "questions"]
Clue = tuple[frozenset[str], ...]  # Groups of stems. A sentence needs one stem of each.


def clued(section: Section, sentence: Clause, question: Clause) -> Iterator[str]:
    """The ids of terms, or the names of questions, to which a sentence in the reply to `question` has a clue."""
    own = _stems(sentence)
    both = own | _stems(question)
    for name, clues in clues_of(section).items():
        if any(_has(clue, both if section == "questions" else own, both) for clue in clues):
            yield name


def _has(clue: Clue, own: Set[str], both: Set[str]) -> bool:
    return not clue[-1].isdisjoint(own) and not any(group.isdisjoint(both) for group in clue[:-1])


def _stems(clause: Clause) -> set[str]:
    """Of "39.8", only the 39."""
    return {token.stem.partition(".")[0] for token in clause.tokens}


@cache
def clues_of(section: Section) -> Mapping[str, list[Clue]]:
    content = yaml.load(Path(__file__).with_name("clues.yaml").read_bytes(), yaml.CBaseLoader)

    def read(written: str) -> Clue:
        whole = re.sub(r"<(\w+)>", lambda found: content["groups"][found[1]], written)
        return tuple(frozenset(map(stem, group.split("|"))) for group in whole.split())

    return {name: [read(each) for each in clues] for name, clues in content[section].items()}
