"""The slips and preambles of real typing, added to clean phrasings."""

from random import Random

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {key: row[max(i - 1, 0) : i] + row[i + 1 : i + 2] for row in _ROWS for i, key in enumerate(row)}
_PREAMBLES = (
    "ok",
    "ok,",
    "okay,",
    "ok and",
    "okay so",
    "alright,",
    "and",
    "so",
    "so,",
    "now,",
    "well,",
    "also,",
    "i see,",
    "got it,",
    "right, and",
    "great,",
    "good, and",
    "oh ok,",
    "just to check,",
    "if you don't mind me asking,",
)


def with_typo(text: str, random: Random) -> str:
    """One letter dropped, doubled, swapped or missed for its neighbour, or one space lost or moved."""
    if len(text) < 6:
        return text
    at = random.randrange(1, len(text) - 1)
    before, here, following, after = text[:at], text[at], text[at + 1], text[at + 2 :]
    slips = (following, here * 2 + following, following + here, random.choice(_NEIGHBOURS.get(here, here)) + following)
    return before + random.choice(slips) + after


def with_noise(text: str, random: Random, typos: float, preambles: float) -> str:
    if len(text.split()) > 2 and random.random() < preambles:
        text = f"{random.choice(_PREAMBLES)} {text}"
    for _ in range(3):
        if random.random() >= typos:
            break
        text = with_typo(text, random)
    return text
