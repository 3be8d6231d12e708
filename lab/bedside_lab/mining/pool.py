"""The pool: unlabelled turns from transcripts, plain text or an export, and the candidates among them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import orjson

from bedside.corpus import from_cell
from bedside.errors import BedsideError, TableError
from bedside.tables import MAX_BYTES, read_table
from bedside.text import words
from bedside_lab.mining.language import is_question, sentences, tidy

MAX_TURNS = 500_000
MAX_TURN_CHARACTERS = 2000
MAX_WORDS = 30
TEXT_COLUMNS = ("text", "question", "query", "utterance")

_DOCTORS = ("doctor", "dr", "d", "student", "clinician", "physician", "nurse", "interviewer")
_PATIENTS = ("patient", "pt", "p")
_SPEAKER = re.compile(rf"\s*({'|'.join(_DOCTORS + _PATIENTS)})\s*:(.*)", re.IGNORECASE)
_LEANS_ON_CONTEXT = frozenset(("it", "it's", "that", "this", "they", "them", "those", "these"))


@dataclass(frozen=True, slots=True)
class Turn:
    text: str
    speaker: str  # In lower case. Empty if unknown.
    conversation: str | None  # None for a line that stands alone.
    origin: str  # File and line.


@dataclass(frozen=True, slots=True)
class Candidate:
    text: str
    before: str = ""  # The end of the other speaker's last turn.
    origin: str = ""


def read_pool(paths: Sequence[Path], encoding: str | None = None) -> list[Turn]:
    turns: list[Turn] = []
    for path in paths:
        reader = {".csv": _table, ".tsv": _table, ".xlsx": _table, ".jsonl": _export}.get(path.suffix.lower(), _plain)
        before = len(turns)
        for turn in reader(path, encoding):
            if turn.text.strip():
                turns.append(turn)
            if len(turns) > MAX_TURNS:
                raise BedsideError(f"{path}: the pool has more than {MAX_TURNS:,} turns: mine it in parts")
        if len(turns) == before:
            raise BedsideError(f"{path}: holds no text to mine")
    return turns


def questions(turns: Sequence[Turn]) -> list[Candidate]:
    """The distinct questions of everyone but patients. Only one such as "when did it start" keeps its context."""
    found: dict[tuple[str, str], Candidate] = {}
    for turn, before in _with_context(turns):
        if turn.speaker in _PATIENTS:
            continue
        for sentence in filter(is_question, sentences(tidy(turn.text[-MAX_TURN_CHARACTERS:]))):
            text, its_words = sentence.strip(" .?!,"), words(sentence)
            if 2 <= len(its_words) <= MAX_WORDS:
                context = _ending(before) if len(its_words) < 4 or _LEANS_ON_CONTEXT.intersection(its_words) else ""
                found.setdefault((text, context), Candidate(text, context, turn.origin))
    return list(found.values())


def assertions(turns: Sequence[Turn]) -> list[Candidate]:
    """The distinct short turns that ask nothing, of everyone but doctors."""
    found: dict[tuple[str, str], Candidate] = {}
    for turn, before in _with_context(turns):
        if turn.speaker in _DOCTORS:
            continue
        text = tidy(turn.text[-MAX_TURN_CHARACTERS:])
        if 2 <= len(words(text)) <= MAX_WORDS and not any(map(is_question, sentences(text))):
            context = _ending(before)
            found.setdefault((text, context), Candidate(text, context, turn.origin))
    return list(found.values())


def _with_context(turns: Iterable[Turn]) -> Iterator[tuple[Turn, str]]:
    last: dict[str, tuple[Turn, str]] = {}  # By conversation: a log may interleave them.
    for turn in turns:
        before = ""
        if turn.conversation is not None:
            if turn.conversation in last:
                previous, its_context = last[turn.conversation]
                before = its_context if turn.speaker and previous.speaker == turn.speaker else previous.text
            last[turn.conversation] = turn, before
        yield turn, before


def _ending(turn: str) -> str:
    """The last sentence that says something, since a turn often trails off in "yeah"."""
    parts = sentences(tidy(turn[-MAX_TURN_CHARACTERS:]))
    last = next((part for part in reversed(parts) if len(words(part)) > 2), "")
    return " ".join(last.split()[-MAX_WORDS:])


def _table(path: Path, encoding: str | None) -> Iterator[Turn]:
    for column in TEXT_COLUMNS:
        try:
            rows = read_table(path, (column,), encoding)
            break
        except TableError as error:
            if "no header row" not in str(error):
                raise
    else:
        raise TableError(f"{path}: found no column named {', '.join(TEXT_COLUMNS)} (name plain lines .txt)")
    for row in rows:
        cells, origin = row.cells, f"{path}:{row.line}"
        together = cells.keys() & {"conversation", "speaker", "reply"}
        conversation = f"{path}/{cells.get('conversation', '')}" if together else None
        speaker = cells.get("speaker", "doctor" if "reply" in cells else "").lower()
        yield Turn(from_cell(cells[column]), speaker, conversation, origin)
        if "reply" in cells:
            yield Turn(from_cell(cells["reply"]), "patient", conversation, origin)


def _plain(path: Path, encoding: str | None) -> Iterator[Turn]:
    """Lines that begin "Doctor:" or "Patient:" are a transcript. Other lines stand alone."""
    for number, line in _lines(path, encoding):
        if spoken := _SPEAKER.match(line):
            yield Turn(spoken[2], spoken[1].lower(), str(path), f"{path}:{number}")
        else:
            yield Turn(line, "", None, f"{path}:{number}")


def _export(path: Path, encoding: str | None) -> Iterator[Turn]:
    for number, line in _lines(path, encoding):
        try:
            entry = orjson.loads(line)
            if entry["kind"] != "turn":
                continue
            conversation, record = f"{path}/{entry['conversation']}", entry["record"]
            spoken = (("doctor", record["query"].strip()), ("patient", record["reply"].strip()))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise BedsideError(f"{path}:{number}: not a line that `bedside export` wrote") from None
        yield from (Turn(text, speaker, conversation, f"{path}:{number}") for speaker, text in spoken)


def _lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BedsideError(f"{path}: larger than {MAX_BYTES // 2**20} MiB")
        with path.open(encoding=encoding or "utf-8-sig") as file:
            yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())
    except OSError as error:
        raise BedsideError(f"{path}: {error.strerror}") from None
    except LookupError:
        raise BedsideError(f"unknown encoding '{encoding}'") from None
    except UnicodeError:
        raise BedsideError(f"{path}: not {encoding or 'UTF-8'} text: name its encoding with --encoding") from None
