"""Figures in the terminal."""

from collections.abc import Iterable, Sequence

import typer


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
