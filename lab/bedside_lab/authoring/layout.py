"""The sheets of a case's spreadsheet, and how a value is spelled in a cell. Export and import both follow this."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import get_args, get_origin

from pydantic import BaseModel

from bedside.case.schema import CaseFile, Emotion, Kind


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    width: int
    many: bool = False  # A list: one item on each line of the cell.
    choices: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return self.name.replace("_", " ")


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    hint: str
    columns: tuple[Column, ...]
    keys: int = 1  # How many columns name a row. They stay in view.


Cells = dict[str, str]
Book = dict[Sheet, list[Cells]]

NOTE = Column("note", 40)  # Comments in the YAML.
_TOPIC, _QUESTION, _NAME = Column("topic", 18), Column("question", 42), Column("name", 28)
_CALLED, _WORDS = Column("called", 32, many=True), Column("words", 32, many=True)
_REPLIES, _EMOTION = Column("replies", 60, many=True), Column("emotion", 12, choices=get_args(Emotion))
_LISTS = "In a list, put each item on its own line of the cell (Alt+Enter)."

CASE = Sheet("Case", f"The patient. {_LISTS}", (Column("field", 22), Column("value", 80), NOTE))
COMPLAINTS = Sheet(
    "Complaints",
    "The main one first. 'called' is what students may call it.",
    (_NAME, Column("full_name", 24), Column("site", 14), _CALLED, _WORDS, NOTE),
)
MEDICINES = Sheet("Medicines", "What the patient takes. 'called' lists brand names.", (_NAME, _CALLED, NOTE))
QUESTIONS = Sheet(
    "Questions",
    f"This patient's own replies. A question asked again gets the next reply. {_LISTS}",
    (
        _TOPIC,
        _QUESTION,
        _REPLIES,
        _EMOTION,
        Column("phrasings", 50, many=True),
        Column("patterns", 50, many=True),
        Column("kind", 12, choices=get_args(Kind)),
        Column("falls_under", 32),
        Column("check", 32),
        Column("denies", 20, many=True),
        Column("renames", 32),
        NOTE,
    ),
    keys=2,
)
LIBRARY = Sheet(
    "Library",
    "Every other question that the patient knows. Where 'says now' is wrong for your patient, fill in 'replies'.",
    (_TOPIC, _QUESTION, Column("says_now", 60), _REPLIES, _EMOTION, Column("default_denies", 32)),
    keys=2,
)
RUBRIC = Sheet(
    "Rubric",
    "A student earns an item by asking any of its questions.",
    (
        Column("section", 26),
        Column("item", 34),
        Column("weight", 9),
        Column("red_flag", 10, choices=("yes", "no")),
        Column("questions", 56, many=True),
        NOTE,
    ),
    keys=2,
)
DIFFERENTIAL = Sheet("Differential", "The diagnoses, the most likely first.", (_NAME, _CALLED, NOTE))
CONCEPTS = Sheet("Concepts", "Sets of words, for use in patterns as ~name.", (_TOPIC, _NAME, _WORDS, NOTE), keys=2)
SUBJECTS = Sheet("Subjects", "The words that mention a subject of follow-ups.", (_TOPIC, _NAME, _WORDS, NOTE), keys=2)
FOLLOW_UPS = Sheet(
    "Follow-ups",
    "The same question about several subjects: one 'subject: question' on each line.",
    (_TOPIC, Column("questions", 60, many=True), Column("bare", 32, many=True), NOTE),
)
TOPICS = Sheet("Topics", "Each topic is one file of the case.", (_TOPIC, Column("title", 32), NOTE))

SHEETS = (CASE, COMPLAINTS, MEDICINES, QUESTIONS, LIBRARY, RUBRIC, DIFFERENTIAL, CONCEPTS, SUBJECTS, FOLLOW_UPS, TOPICS)
NAMED_LISTS = {"complaints": COMPLAINTS, "medicines": MEDICINES, "differential": DIFFERENTIAL}
WORD_SETS = {"concepts": CONCEPTS, "subjects": SUBJECTS}

# A line break inside one text, and characters that a workbook cannot hold or that would pass for line breaks.
_TO_ESCAPE = re.compile(r"\\(?=[\\nu]|[^ -~])|[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ESCAPED = re.compile(r"\\(\\|n|u(?![dD][89a-fA-F])[0-9a-f]{4})")


def case_fields(model: type[BaseModel] = CaseFile) -> Iterator[tuple[tuple[str, ...], bool]]:
    """The path of each row of the Case sheet, and whether it holds a list."""
    for name, field in model.model_fields.items():
        if isinstance(field.annotation, type) and issubclass(field.annotation, BaseModel):
            yield from (((name, *path), many) for path, many in case_fields(field.annotation))
        elif name not in (*NAMED_LISTS, "rubric"):
            yield (name,), get_origin(field.annotation) is tuple


def field_name(path: Iterable[str]) -> str:
    return " ".join(path).replace("_", " ")


def to_cell(value: object) -> str:
    if isinstance(value, tuple | list):
        return "\n".join(map(to_cell, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return _TO_ESCAPE.sub(lambda m: {"\\": "\\\\", "\n": "\\n"}.get(m[0], f"\\u{ord(m[0]):04x}"), text)


def text_of(cell: str) -> str:
    lines = "\n".join(cell.splitlines())
    return _ESCAPED.sub(lambda m: {"\\": "\\", "n": "\n"}.get(m[1]) or chr(int(m[1][1:], 16)), lines)


def items_of(cell: str) -> list[str]:
    return [text_of(line.strip()) for line in cell.splitlines() if line.strip()]
