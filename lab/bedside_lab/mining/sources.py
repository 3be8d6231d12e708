"""The known phrasings of a case or a corpus, and the corpus that mining writes."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bedside.case import NO_ANSWER, Case, slots
from bedside.corpus import Example, write_csv
from bedside.text import normalize
from bedside_lab.mining.search import Find, Source

COLUMNS = ("question", "label", "labelled_by", "similarity", "source", "origin")


def case_sources(case: Case) -> list[Source]:
    """Remarks and out-of-scope questions are rivals only."""
    sources: dict[tuple[str, str], Source] = {}
    values = slots.main_values(case.about)
    for phrasing in case.phrasings:
        question = case.questions.get(phrasing.label)
        text = normalize(slots.fill(phrasing.text, values))
        after = normalize(question.replies[0]) if question else ""
        sources[text, phrasing.label] = Source(text, phrasing.label, "", after, bool(question and question.asks))
    return list(sources.values())


def corpus_sources(examples: Sequence[Example], labels: Iterable[str]) -> list[Source]:
    """The name of each of `labels`, and a corpus's rows. A reply counts only where it answered the right label."""
    sources = {(label, label): Source(label, label) for label in labels if label != NO_ANSWER}
    for example in examples:
        text, label = normalize(example.question), example.label
        after = normalize(example.reply or "") if example.rule_label in (None, label) else ""
        sources.setdefault((text, label), Source(text, label, "", after, label != NO_ANSWER))
    return list(sources.values())


def write_corpus(path: Path, finds: Iterable[Find]) -> None:
    rows = (
        (f.candidate.text, f.source.label, "machine", round(f.similarity, 3), f.source.text, f.candidate.origin)
        for f in finds
    )
    write_csv(path, COLUMNS, rows)
