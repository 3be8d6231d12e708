"""`bedside trouble`: how well misunderstood turns and failing interviews are predicted."""

from pathlib import Path
from typing import Annotated

import typer

from bedside.errors import TableError
from bedside_cli.options import EncodingOption, JsonOption, RecipeOption, SeedOption, print_json
from bedside_cli.showing import show


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Predict misunderstood turns and failing interviews.")
    group.command()(evaluate)
    app.add_typer(group, name="trouble")


def evaluate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A corpus of interviews, or DBDC3's exchanges.")],
    case: Annotated[
        str | None, typer.Option("--case", metavar="CASE", help="Score this case's bundle as it is. Learn nothing.")
    ] = None,
    folds: Annotated[int, typer.Option(min=2, help="Folds, by conversation.")] = 5,
    recipe: RecipeOption = "quick",
    cache: Annotated[Path, typer.Option(metavar="DIR", help="Trained folds are kept here, to resume.")] = Path(
        ".bedside/evaluation"
    ),
    problematic: Annotated[
        float, typer.Option(min=0, max=1, help="An interview is, if more than this share of its labels is wrong.")
    ] = 0.15,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
    encoding: EncodingOption = None,
) -> None:
    """Cross-validate the hybrid on a corpus, and both stages of trouble prediction on its mistakes."""
    from bedside.case import load_case
    from bedside.corpus import read_corpus
    from bedside.tables import read_table
    from bedside_lab.trouble.dialogues import TRANSCRIPT_COLUMNS
    from bedside_lab.trouble.evaluate import on_case, on_outcomes, on_transcripts
    from bedside_lab.trouble.summary import remarks, tables

    rows = read_table(file, ("conversation",), encoding)
    if not rows:
        raise TableError(f"{file}: has a header but no rows")
    if case:
        figures = on_case(load_case(case), read_corpus(file, encoding), problematic)
    elif "user_text" in rows[0].cells:
        figures = on_transcripts(file, read_table(file, TRANSCRIPT_COLUMNS, encoding), folds, seed)
    else:
        from bedside_lab.evaluation.of_corpus import Plan, cross_validate
        from bedside_lab.training.recipes import find_recipe

        plan = Plan(find_recipe(recipe), seed, cache)
        figures = on_outcomes(cross_validate(read_corpus(file, encoding), folds, plan), problematic)
    if as_json:
        print_json(figures)
    else:
        show(tables(figures), remarks(figures))
