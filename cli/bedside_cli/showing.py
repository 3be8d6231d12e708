"""Where a command's results go: the terminal, or a file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

from bedside.errors import BedsideError


def show(tables: Iterable[Sequence[Sequence[str]]], remarks: Iterable[str]) -> None:
    """Each table has its header first. One with no rows is left out."""
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    for header, *rows in tables:
        table = Table(*header, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*row)
        if rows:
            console.print(table, "")
    typer.echo("\n".join(remarks))


def check_output(path: Path, inputs: Iterable[Path]) -> None:
    """Before the work, so that none is lost."""
    if path.is_dir() or not path.parent.is_dir() or path.resolve() in {each.resolve() for each in inputs}:
        raise BedsideError(f"cannot write {path}: it must be a file in an existing folder, and not an input")
