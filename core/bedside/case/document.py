"""A YAML file read as text only, checked against a schema, that remembers the line of every value."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bedside.case.problems import CaseError, Origin, Problem

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 12

Model = TypeVar("Model", bound=BaseModel)
Location = tuple[str | int, ...]


@dataclass(frozen=True)
class Document(Generic[Model]):
    path: Path
    content: Model
    lines: dict[Location, int]
    raw: bytes = field(default=b"", repr=False)  # The very bytes that were parsed.
    # What the merge has built from it, so that all the cases which use a file of the library share one copy.
    built: dict[tuple[str, ...], Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def origin(self, *location: str | int) -> Origin:
        """Where the value at `location` stands, or else the nearest value that holds it."""
        return _origin(self.path, self.lines, location)


def read_document(path: Path, schema: type[Model], raw: bytes | None = None) -> Document[Model]:
    """With `raw`, the file is not read, and `path` only names it."""
    raw = read_start(path, MAX_BYTES + 1) if raw is None else raw
    if len(raw) > MAX_BYTES:
        raise CaseError([Problem(Origin(path, 1), f"larger than {MAX_BYTES // 2**20} MiB")])
    lines: dict[Location, int] = {(): 1}
    try:
        return Document(path, schema.model_validate(_parse(path, raw, lines) or {}), lines, raw)
    except ValidationError as error:
        raise CaseError(
            Problem(_origin(path, lines, fault["loc"]), _explain(fault["loc"], fault["type"], fault["msg"]))
            for fault in error.errors()
        ) from None


def lines_of(text: str) -> dict[Location, int]:
    """The line of every value, outer values first."""
    lines: dict[Location, int] = {}
    _parse(Path(), text.encode(), lines)
    return lines


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise CaseError([Problem(Origin(path, 1), f"cannot be read: {error.strerror}")]) from None


def _parse(path: Path, raw: bytes, lines: dict[Location, int]) -> object:
    """Build values straight from the parser's events, so that no scalar is taken for a number or a boolean."""

    def fail(line: int, cause: str) -> CaseError:
        return CaseError([Problem(Origin(path, line), cause)])

    def build(event: yaml.Event, location: Location) -> object:
        line = _line(event.start_mark)
        lines.setdefault(location, line)
        # YAML would take the first word of such text for an alias, anchor or tag, and drop it.
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise fail(line, "text that starts with *, & or ! needs quotes")
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if len(location) > MAX_DEPTH:
            raise fail(line, "nested too deeply")
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[object] = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                items.append(build(item, (*location, len(items))))
            return items
        mapping: dict[str, object] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            line = _line(key.start_mark)
            if not isinstance(key, yaml.ScalarEvent):
                raise fail(line, "a name that starts with { or [ needs quotes")
            if key.value in mapping:
                raise fail(line, f"duplicate: '{key.value}' is also on line {lines[(*location, key.value)]}")
            lines[(*location, key.value)] = line
            mapping[key.value] = build(next(events), (*location, key.value))
        return mapping

    try:
        events = yaml.parse(raw.decode("utf-8-sig"), Loader=yaml.CBaseLoader)
        roots = [build(event, ()) for event in events if isinstance(event, yaml.NodeEvent)]
    except UnicodeDecodeError as error:
        raise fail(error.object.count(b"\n", 0, error.start) + 1, "not UTF-8: save the file as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        hint = "indent with spaces, and put quotes round text that holds ': ' or starts with a sign"
        if ":\xa0".encode() in raw:  # As in text copied from a web page. It looks like any other space.
            hint = f"the file has a no-break space after a colon: retype it as a plain one; also {hint}"
        raise fail(_line(error.problem_mark), f"not valid YAML: {error.problem} ({hint})") from None
    except yaml.YAMLError as error:
        raise fail(1, f"not valid YAML: {str(error).splitlines()[0]}") from None
    if any(roots[1:]):
        raise fail(1, "holds several documents: remove the line '---' between them")
    return roots[0] if roots else None


def _line(mark: object) -> int:
    return int(getattr(mark, "line", 0)) + 1


def _origin(path: Path, lines: dict[Location, int], location: Location) -> Origin:
    while location not in lines:
        location = location[:-1]
    return Origin(path, lines[location])


def _explain(location: Location, kind: str, message: str) -> str:
    name = next((part for part in reversed(location) if isinstance(part, str)), "the file")
    return {
        "missing": f"'{name}' is missing",
        "string_too_short": f"{name}: the text is empty",
        "too_short": f"{name}: needs at least one",
        "bool_parsing": f"{name}: expected yes or no",
        "extra_forbidden": f"unknown field '{name}'",
        "model_type": f"{name}: expected lines of the form 'name: value'",
        "string_type": f"{name}: expected text (put quotes round text that holds ': ' or starts with {{ or [)",
    }.get(kind, f"{name}: {message.removeprefix('Value error, ')}")
