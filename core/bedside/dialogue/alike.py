"""Whether two questions' replies tell a student the same, so that it matters little which of them was meant."""

from functools import lru_cache

from bedside.case import Case
from bedside.chart import chart_of
from bedside.english.clauses import Clause
from bedside.english.text import normalize
from bedside.memo import memoized

SHARED = 0.5  # The share of one reply's content words that the other must have.
# Two questions with one of these roles, about one subject, ask for the same detail of it.
DETAIL_ROLES = ("since", "onset", "character", "pattern", "course", "severity", "site", "spreads to")


@memoized(maxsize=16384)
def tells_the_same(case: Case, given: str, meant: str) -> bool:
    """Whether the reply to the question `given` tells what the reply to `meant` would have."""
    if given == meant:
        return True
    first, second = case.questions.get(given), case.questions.get(meant)
    if first is None or second is None:
        return False
    if not (first.asks or second.asks):  # Replies to remarks tell no facts.
        return True
    if first.role in DETAIL_ROLES and (first.role, first.subject) == (second.role, second.subject):
        return True
    told, wanted = content_of(first.replies[0]), content_of(second.replies[0])
    if len(wanted) < 2:  # A bare "No, never." means something else after each question.
        scopes = chart_of(case).scopes.by_name
        return told >= wanted and bool(scopes[meant].terms) and scopes[meant].terms <= scopes[given].terms
    return len(told & wanted) >= SHARED * len(wanted)


@lru_cache(maxsize=4096)
def content_of(reply: str) -> frozenset[str]:
    """The stems of its words, less those that say nothing by themselves."""
    clause = Clause.of(normalize(reply))
    return frozenset(token.stem for place, token in enumerate(clause.tokens) if place not in clause.tags.structural)
