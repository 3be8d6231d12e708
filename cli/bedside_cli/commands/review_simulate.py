"""`bedside review simulate`: what labelling the least confident questions first is worth."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bedside_cli.commands.review import review_app
from bedside_cli.options import EncodingOption, JsonOption, SeedOption, print_json
from bedside_cli.showing import show

if TYPE_CHECKING:
    from bedside_lab.review_experiment import Experiment


def register(app: typer.Typer) -> None:
    review_app.command()(simulate)


def simulate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A labelled corpus.")],
    start: Annotated[int, typer.Option(min=0, max=5000, help="Questions that are labelled at the start.")] = 500,
    add: Annotated[int, typer.Option(min=1, max=5000, help="Questions that each strategy adds.")] = 300,
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="How many runs, from --seed up.")] = 10,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
    encoding: EncodingOption = None,
) -> None:
    """Compare labelling the least confident, random and distinct random questions of a corpus."""
    from bedside.corpus import read_corpus
    from bedside_lab.review_experiment import run_experiment

    result = run_experiment(read_corpus(file, encoding), start, add, range(seed, seed + seeds))
    (print_json if as_json else _show)(result)


def _show(result: "Experiment") -> None:
    curve = [[f"{point['added']}", *(f"{100 * v:.1f}" for v in list(point.values())[1:])] for point in result.curve]
    top = [
        (name, f"{points:.1f}", f"{result.top_three_accuracy[name]:.1%}") for name, points in result.top_three.items()
    ]
    gains = [
        f"Least confident against {name}: {100 * gain.mean:+.1f} points"
        + (f" [{100 * gain.interval[0]:+.1f}, {100 * gain.interval[1]:+.1f}]" if gain.interval else "")
        + f", ahead in {gain.wins} of {result.seeds} seeds."
        for name, gain in result.least_confident_over.items()
    ]
    show(
        [
            [("Added", "Least confident, %", "Random, %", "Distinct, %"), *curve],
            [("Top three", f"Points of {result.top_three_questions:.0f}", "Accuracy"), *top],
        ],
        gains,
    )
