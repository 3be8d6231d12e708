"""Numbers in a clause: lengths of time, scores out of ten, ages and plain counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bedside.english.data import read_words
from bedside.english.tokens import Token

Unit = Literal["days", "out of ten", "years old", "count"]

TOLERANCE = 1.2  # "About twenty days" is three weeks, but a month is not.

_FORMS = read_words("forms.yaml")
_DIGITS = re.compile(r"\d[\d,]*(?:\.\d+)?")


@dataclass(frozen=True, slots=True)
class Quantity:
    unit: Unit
    least: float
    most: float
    start: int  # Tokens.
    end: int
    noun: str = ""  # Of a count: what is counted, as "pack" is in "half a pack".

    def measures_the_same(self, other: "Quantity") -> bool:
        return (self.unit, self.noun) == (other.unit, other.noun)

    def agrees_with(self, other: "Quantity") -> bool:
        slack = TOLERANCE if self.unit == "days" else 1
        return self.measures_the_same(other) and self.least <= other.most * slack and other.least <= self.most * slack


def quantities(tokens: Sequence[Token], *, since: bool = False) -> Iterator[Quantity]:
    """With `since`, the words answer "since when?", so that a bare "yesterday" is a length of time."""
    words, at = [token.stem for token in tokens], 0
    while at < len(words):
        found = _time_ago(words, at, since) or _counted(words, at)
        if found is None and at > 0 and words[at - 1] == "for":
            found = _vague_length(words, at)
        if found:
            yield found
        at = found.end if found else at + 1


def _time_ago(words: list[str], at: int, since: bool) -> Quantity | None:
    """Of "since yesterday" or "it started last night". Elsewhere such words say when, and not how long."""
    for length in (1, 2):
        days = _FORMS["times ago"].get(" ".join(words[at : at + length]))
        if days and ((since and at <= 1) or {"since", "start", "begin"}.intersection(words[:at])):
            return Quantity("days", float(days) / 2, float(days) * 1.4, at, at + length)
    return None


def _vague_length(words: list[str], at: int) -> Quantity | None:
    days = _FORMS["vague lengths"].get(words[at])
    return Quantity("days", float(days[0]), float(days[1]), at, at + 1) if days else None


def _counted(words: list[str], start: int) -> Quantity | None:
    number = _range(words, start)
    if number is None:
        return None
    least, most, end = number
    end += words[end : end + 1] == ["of"] and words[start] in _FORMS["vague numbers"]
    after = words[end : end + 3]
    if after[:2] == ["year", "old"]:
        return Quantity("years old", least, most, start, end + 2)
    if after and (days := _FORMS["units of time"].get(after[0])):
        return Quantity("days", least * float(days), most * float(days), start, end + 1)
    for scale in (["out", "of"], ["or"]):  # "7/10" is read as "7 or 10".
        if after[: len(scale)] == scale and after[len(scale) :][:1] in (["10"], ["ten"]):
            return Quantity("out of ten", least, most, start, end + len(scale) + 1)
    if words[start] in ("a", "an"):
        return None
    noun = "time" if words[start] in ("once", "twice") else next((w for w in after if w not in ("a", "of")), "")
    return Quantity("count", least, most, start, end, _FORMS["same measure"].get(noun, noun) if noun.isalpha() else "")


def _range(words: list[str], at: int) -> tuple[float, float, int] | None:
    """The least, the most and the end of "five", "four or five", "4-5" or "a few"."""
    if vague := _FORMS["vague numbers"].get(words[at]):
        return float(vague[0]), float(vague[1]), at + 1
    if words[at] in ("a", "an"):
        is_length = (at > 0 and words[at - 1] in _FORMS["before a length of time"]) or "ago" in words[at + 2 : at + 3]
        return (1, 1, at + 1) if is_length else None
    first = _number(words, at)
    if first is None:
        return None
    least, end = first
    second = _number(words, end + (words[end : end + 1] in (["or"], ["to"])))
    if second and least < second[0] <= 2 * least + 1 and second[0] != 10:
        return least, second[0], second[1]
    return least, least, end


def _number(words: list[str], at: int) -> tuple[float, int] | None:
    if at >= len(words):
        return None
    if _DIGITS.fullmatch(words[at]):
        return float(words[at].replace(",", "")), at + 1
    if words[at] not in _FORMS["numbers"]:
        return None
    value = float(_FORMS["numbers"][words[at]])
    units = float(_FORMS["numbers"].get("".join(words[at + 1 : at + 2]), 0))
    return (value + units, at + 2) if value >= 20 and 1 <= units <= 9 else (value, at + 1)
