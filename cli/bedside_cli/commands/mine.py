"""`bedside mine`: find real phrasings of a case's questions in unlabelled text."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bedside.errors import BedsideError
from bedside_cli.options import CaseArgument, EncodingOption, JsonOption, print_json


def register(app: typer.Typer) -> None:
    app.command()(mine)


def mine(
    case: CaseArgument = "back_pain",
    *,
    pool: Annotated[
        list[Path], typer.Option(metavar="FILE", help="A table of turns, plain lines or an export; repeat it for more.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The corpus to write, as CSV.")],
    threshold: Annotated[float, typer.Option(min=0, max=1, help="The least similarity to a known phrasing.")] = 0.7,
    per_label: Annotated[int, typer.Option(min=1, max=1000, help="The most phrasings kept for one label.")] = 10,
    encoding: EncodingOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find real phrasings of a case's questions in unlabelled text."""
    from bedside.case import load_case
    from bedside_lab.mining.pool import questions, read_pool

    # Checked first, since the search takes minutes.
    if out.resolve() in [path.resolve() for path in pool]:
        raise BedsideError(f"--out {out} is a file of the pool: choose another name")
    if out.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
        raise BedsideError(f"cannot write {out}: give a file in a folder that exists")
    loaded, turns = load_case(case), read_pool(pool, encoding)
    candidates = questions(turns)
    if not candidates:
        raise BedsideError(f"none of the pool's {len(turns):,} turns is a doctor's question")

    from bedside_lab.mining import search
    from bedside_lab.mining.sources import case_sources, write_corpus
    from bedside_lab.mining.vectors import Embedder

    harvest = search.mine(case_sources(loaded), candidates, Embedder(), search.Criteria(threshold, per_label))
    write_corpus(out, harvest.finds)
    mined, labels = len(harvest.finds), len({find.source.label for find in harvest.finds})
    if as_json:
        counts = {"turns": len(turns), "questions": len(candidates), "mined": mined, "labels": labels}
        print_json({**counts, "dropped": dict(harvest.dropped), "out": str(out)})
        return
    typer.echo(f"Read {len(turns):,} turns, with {len(candidates):,} distinct questions. Dropped:")
    for reason, count in harvest.dropped.most_common():
        typer.echo(f"{count:9,}  {reason.replace('_', ' ')}")
    typer.echo(f"Wrote {mined:,} machine-labelled phrasings of {labels:,} questions to {out}")
    if mined:
        typer.echo(
            f"  Review them:    bedside review import {out} --case {case}\n"
            f"  Train on them:  bedside train {case} --corpus {out}"
        )
