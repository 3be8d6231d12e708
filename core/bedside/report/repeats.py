"""Whether a student asked the same thing twice running, which a study counts against the patient."""

import re

from bedside.case import NEGATIVE_SYMPTOMS, NO_ANSWER
from bedside.text import normalize, words

STEM = 5  # Letters.
_EMPTY = frozenset(
    re.findall(
        r"\w+",
        "a about an and any are at be been can could did do does for had has have i in is it me mr mrs ms of ok okay "
        "on or please so tell that the there this to was were with would you your",
    )
)


def asks_again(last_query: str, last_label: str, query: str, label: str) -> bool:
    """It got the same answer, or most of the two questions' content words are shared."""
    if label == last_label and label not in (NO_ANSWER, NEGATIVE_SYMPTOMS):
        return True
    before, now = content_words(last_query), content_words(query)
    return 2 * len(before & now) > len(before | now)


def content_words(text: str) -> set[str]:
    return {word[:STEM] for word in words(normalize(text)) if word not in _EMPTY}
