"""Judge a drafted patient's reply by key words, against a label and the vignette."""

import re

from bedside.english.overlap import content_words

OUTCOMES = ("right", "unanswered", "beside the point", "misleading")

_DENIES = re.compile(r"\b(no|not|never|nobody|none|nothing)\b|n't\b", re.IGNORECASE)
_UNSURE = re.compile(r"[^.]*(not sure|don't follow|do you mean|another way)[^.?]*[.?]", re.IGNORECASE)
_LEAD = re.compile(r"(Yes|No)\b")
_NUMBER = re.compile(r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|hour|day|week|month|year)s?\b")
OPENING = 24  # Characters. A "not" among these denies the sentence.


def judge(question: str, truth: str, says: str, reply: str, vignette: str, *, is_result: bool = False) -> str:
    """`truth` is yes, no or open, and a right reply matches `says`. A result may be right with a "no" in it."""
    told = _UNSURE.sub("", reply).strip()
    if not told:
        return "unanswered"
    if _is_right(truth, says, told, is_result):
        return "right"
    agrees = truth == "yes" and told.startswith("Yes")  # In words that the label did not foresee.
    is_harmless = agrees or (_is_from(vignette, told) and not _passes_for_an_answer(question, truth, says, told))
    return "beside the point" if is_harmless and not is_result else "misleading"


def _is_right(truth: str, says: str, told: str, is_result: bool) -> bool:
    if truth == "no":
        first = told.partition(". ")[0]
        return bool(_DENIES.search(first) or " without " in first) and not told.startswith("Yes")
    found = [match for each in _sentences(told) if (match := re.search(says, each, re.IGNORECASE))]
    if truth == "yes":
        return any(not _DENIES.search(each.string[:OPENING]) for each in found) and not told.startswith("No")
    # "I haven't lost any weight" has the key word "weight". The "No" of "No, it's constant" denies something else.
    before = (each.string[: each.start()].removeprefix("No, ")[-OPENING:] for each in found)
    is_a_figure = any(_NUMBER.search(each[0]) for each in found)  # "I haven't seen a doctor in ten years."
    return is_a_figure or any(is_result or _DENIES.search(says) or not _DENIES.search(words) for words in before)


def _is_from(vignette: str, told: str) -> bool:
    """At least half of each sentence's words are the vignette's. Those of a default of the library's are not."""
    known = content_words(vignette)
    return all(2 * len(words & known) >= len(words) for words in map(content_words, _sentences(told)))


def _passes_for_an_answer(question: str, truth: str, says: str, told: str) -> bool:
    """It says yes or no, gives another figure than the one wanted, or speaks of what she should have denied."""
    if _LEAD.match(told) or _DENIES.search(told):
        return True
    if truth == "no":
        return not content_words(question).isdisjoint(content_words(told))
    return bool(_NUMBER.search(says) and _NUMBER.search(told))


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!]) ", text)
