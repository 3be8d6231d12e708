"""Where something stands in a case's files, and what is wrong there."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bedside.errors import BedsideError


@dataclass(frozen=True, slots=True)
class Origin:
    file: Path
    line: int
    sheet: str = ""  # In a workbook, where `line` is a row.

    def __str__(self) -> str:
        return f"{self.file}, sheet {self.sheet}, row {self.line}" if self.sheet else f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Problem:
    origin: Origin
    cause: str

    def __str__(self) -> str:
        return f"{self.origin}: {self.cause}"


class CaseError(BedsideError):
    """A case cannot be loaded. The message gives the first problem; `problems` has them all."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        more = len(self.problems) - 1
        super().__init__(f"{self.problems[0]}" + (f" (and {more} more: run `bedside case check`)" if more else ""))
