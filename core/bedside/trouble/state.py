"""What is carried between turns to notice trouble, and what is noted of each turn. Neither grows with the turns."""

from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["yes", "no"]


@dataclass(frozen=True, slots=True)
class Tallies:
    """The exchanges so far, as the features need them."""

    turns: int = 0
    words: int = 0
    refused: int = 0
    repeated: int = 0
    rephrased: int = 0
    doubt: float = 0.0  # The sum of 1 - confidence.
    last_doubt: float = 0.0
    last_refused: bool = False
    last_text: str = ""  # Word stems.
    last_taken_for: str = ""


@dataclass(frozen=True, slots=True)
class Risks:
    """Stage 1's output so far."""

    total: float = 0.0
    earlier_high: int = 0  # Before the last turn, whose risk the student may yet settle with a yes or a no.
    last: float = 0.0


@dataclass(frozen=True, slots=True)
class Watch:
    tallies: Tallies = field(default_factory=Tallies)
    risks: Risks = field(default_factory=Risks)
    pending: str = ""  # The label that the patient has just checked.
    misses: int = 0  # In a row.
    troubled: bool = False
    ever_troubled: bool = False


@dataclass(frozen=True, slots=True)
class Trouble:
    """What was noticed in one turn, and done about it."""

    risk: float | None = None  # The chance that it was misunderstood. None where the model does not apply.
    check: str = ""  # The patient said this in place of the reply to the turn's last label.
    verdict: Verdict | None = None  # On the check of the turn before. After a yes, the first label is the checked one.
    asks: bool = True  # False if the turn is nothing but that verdict.
    hint: str = ""
    troubled: bool = False  # The interview, up to here.
    first_troubled: bool = False
