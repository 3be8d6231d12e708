"""Follow-ups: which complaint, medicine or other subject a question is about."""

import re
from collections.abc import Mapping, Sequence
from weakref import WeakKeyDictionary

from bedside.case import Case
from bedside.english.data import read_words
from bedside.english.text import normalize, words
from bedside.memo import memoized

REMEMBERED = 6

# Words that a bare follow-up may carry and stay bare: "ok, and about how often is that?"
_FILLER = frozenset(read_words("forms.yaml")["fillers"])
_FINDERS: WeakKeyDictionary[Case, tuple[re.Pattern[str], dict[str, str]]] = WeakKeyDictionary()


def mentioned(case: Case, text: str) -> list[str]:
    """The subjects that normalised text names, the last named first."""
    if case not in _FINDERS:
        subject_of = {word: subject for subject, names in reversed(list(case.subjects.items())) for word in names}
        choices = "|".join(map(re.escape, sorted(subject_of, key=len, reverse=True)))
        _FINDERS[case] = re.compile(rf"\b({choices})(?:s|es|d|ed|ing|ful)?\b"), subject_of
    finder, subject_of = _FINDERS[case]
    return list(dict.fromkeys(subject_of[word] for word in reversed(finder.findall(text))))


@memoized(maxsize=2048)
def mentioned_in_reply(case: Case, reply: str) -> list[str]:
    return mentioned(case, normalize(reply))


def bare_follow_up(case: Case, text: str, recent: Sequence[str]) -> str | None:
    """The label of a wording such as "how often?", which means nothing without a subject."""
    written = words(text)
    needed = [word for word in written[:-1] if word not in _FILLER]
    group = (
        case.bare.get(" ".join([*needed, *written[-1:]]))
        or (  # The "now" of "and now?" is no filler.
            case.bare.get(" ".join(needed)) if _FILLER.issuperset(written[-1:]) else None
        )
    )
    return _first(group, recent) if group else None


def about_the_subject(case: Case, label: str, text: str, recent: Sequence[str]) -> str:
    """The same question about the subject that the text names, or else about the one last spoken of."""
    group = case.siblings.get(label)
    if not group:
        return label
    return _first(group, mentioned(case, text)) or _first(group, recent) or label


def remember(recent: Sequence[str], subjects: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*subjects, *recent)))[:REMEMBERED]


def _first(group: Mapping[str, str], subjects: Sequence[str]) -> str | None:
    return next((group[subject] for subject in subjects if subject in group), None)
