"""`bedside rules`: try ChatScript patterns."""

from pathlib import Path
from typing import Annotated

import typer

from bedside_cli.options import EncodingOption, JsonOption, print_json


def register(app: typer.Typer) -> None:
    rules = typer.Typer(no_args_is_help=True, help="Try ChatScript patterns.")
    rules.command("test")(check_patterns)
    app.add_typer(rules, name="rules")


def check_patterns(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table of pattern, sentence and matches (yes or no).")],
    concepts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A ChatScript file that declares the concepts.")
    ] = None,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run each pattern on its sentence, and count the rows where the embedded engine agrees."""
    from bedside_chatscript.verdicts import check_table, read_concepts

    verdicts = check_table(file, read_concepts(concepts, encoding) if concepts else {}, encoding)
    differing = [verdict for verdict in verdicts if verdict.matched != verdict.expected]
    total, agreed = len(verdicts), len(verdicts) - len(differing)
    if as_json:
        print_json({"total": total, "agreed": agreed})
        return
    for verdict in differing:
        outcome = "matches, but should miss" if verdict.matched else "misses, but should match"
        typer.echo(f"{file}:{verdict.line}: {verdict.pattern} {outcome}: {verdict.sentence}")
    typer.echo(f"{agreed} of {total} rows agree ({agreed / total:.1%}).")
