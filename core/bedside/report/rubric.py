"""Which rubric items an interview covered."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bedside.case import Case
from bedside.case.schema import RubricItem
from bedside.report.model import Exchange, Item, Section

SENTENCE_WORDS = 6
_ASKS = re.compile(r"(?:any\w*|are|can|could|did|do|does|has|have|how|is|may|was|were|wh\w+|would)\b")
_INVITES = ("tell ", "describe ")


def score_rubric(case: Case, exchanges: Sequence[Exchange]) -> tuple[Section, ...]:
    """An item is earned once, by the first turn that was understood as any of its questions."""
    first = {label: exchange for exchange in reversed(exchanges) for label in exchange.understood}
    sections = [(part.section, tuple(_item(case, item, first) for item in part.items)) for part in case.rubric]
    return tuple(Section(name=name, score=weighted_share(items), items=items) for name, items in sections)


def weighted_share(items: Iterable[Item]) -> float:
    weights = [(item.weight, item.covered) for item in items]
    total = sum(weight for weight, _ in weights)
    return round(sum(weight for weight, covered in weights if covered) / total, 4) if total else 0.0


def spoken(case: Case, label: str) -> str:
    """A label as a student might say it. A name such as "to summarize" is only a tag, so a phrasing stands in."""
    text = label
    if not _ASKS.match(label) and not label.startswith(_INVITES):
        phrasings = (p.text for p in case.phrasings if p.label == label and "{" not in p.text)
        text = next((phrasing for phrasing in phrasings if len(phrasing.split()) >= SENTENCE_WORDS), label)
    patient, mark = case.about.patient, "?" if _ASKS.match(text) else "."
    for name in filter(None, ("I", patient.title, patient.first_name, patient.nickname, patient.last_name)):
        text = re.sub(rf"(?<!\w){re.escape(name.lower())}(?!\w)", name.replace("\\", ""), text)
    return text[0].upper() + text[1:].rstrip(".?") + mark


def _item(case: Case, item: RubricItem, first: Mapping[str, Exchange]) -> Item:
    earned = min((first[label] for label in item.questions if label in first), key=lambda e: e.query_num, default=None)
    return Item(
        name=item.name,
        weight=item.weight,
        red_flag=item.red_flag,
        covered=earned is not None,
        query_num=earned.query_num if earned else None,
        query=earned.query if earned else None,
        suggestion=spoken(case, item.questions[0]) if item.questions and not earned else None,
    )
