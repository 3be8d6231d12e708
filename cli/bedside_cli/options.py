"""Options that several commands share."""

from typing import Annotated

import orjson
import typer

CaseArgument = Annotated[str, typer.Argument(metavar="CASE", help="A shipped case's id, or a case's folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
EncodingOption = Annotated[str | None, typer.Option(help="The encoding of CSV files that are not UTF-8.")]
RecipeOption = Annotated[str, typer.Option(metavar="quick|best|paper", help="How to train.")]
SeedOption = Annotated[int, typer.Option(min=0, max=2**31, help="Seeds everything random.")]


def print_json(result: object) -> None:
    typer.echo(orjson.dumps(result, option=orjson.OPT_INDENT_2 | orjson.OPT_SERIALIZE_NUMPY))
