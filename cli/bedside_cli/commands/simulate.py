"""`bedside simulate` and `bedside compare`: try a case on simulated students, and set corpora side by side."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bedside_cli.options import CaseArgument, EncodingOption, JsonOption, SeedOption, print_json
from bedside_cli.showing import check_output, show
from bedside_cli.student_client import ATTEMPTS, connect, post

if TYPE_CHECKING:
    import httpx

    from bedside_lab.simulation.interviews import Conversation

AT_ONCE = 8  # Students on a gateway.
_GATEWAY = "Through a gateway"


def register(app: typer.Typer) -> None:
    app.command()(simulate)
    app.command()(compare)


def simulate(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the interviews, as a corpus.")],
    case: CaseArgument = "back_pain",
    students: Annotated[int, typer.Option(min=1, max=10_000, help="How many.")] = 150,
    model: Annotated[Literal["random", "prob-correct", "sequence"], typer.Option(help="How they ask.")] = "sequence",
    corpus: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Real interviews to draw on. Default: the case itself.")
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Its address. It stores them.", rich_help_panel=_GATEWAY)
    ] = None,
    cohort: Annotated[str | None, typer.Option(help="The cohort that they join.", rich_help_panel=_GATEWAY)] = None,
    access_code: Annotated[str | None, typer.Option(help="That cohort's code.", rich_help_panel=_GATEWAY)] = None,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
    encoding: EncodingOption = None,
) -> None:
    """Have simulated students interview a patient, and see what they cannot reach and what gets confused."""
    from bedside.case import load_case
    from bedside.corpus import read_corpus
    from bedside_lab.evaluation.patient import Patient
    from bedside_lab.simulation import findings, interviews, repertoire
    from bedside_lab.simulation.students import MODELS

    check_output(out, filter(None, [corpus]))
    patient, random = load_case(case), Random(seed)
    if corpus:
        student = MODELS[model](repertoire.of_corpus(patient, read_corpus(corpus, encoding), random))
    else:
        student = MODELS[model](repertoire.of_case(patient, random))
    with ExitStack() as opened:
        if url:
            fields = {"patient": patient.id, "client": "bedside simulate", "cohort": cohort, "access_code": access_code}
            begin = partial(_on_gateway, opened.enter_context(connect(url)), fields)
        else:
            begin = partial(interviews.in_process, Patient(patient))
        transcripts = interviews.simulate(student, begin, students, seed, AT_ONCE if url else 1)
    interviews.write_corpus(out, transcripts)
    found = findings.findings(patient, transcripts)
    if as_json:
        print_json(found)
    else:
        show(findings.tables(found), [*findings.remarks(found), f"Wrote {out}"])


def compare(
    a: Annotated[Path, typer.Argument(metavar="A", help="A corpus of interviews, such as real ones.")],
    b: Annotated[Path, typer.Argument(metavar="B", help="Another.")],
    case: Annotated[
        str | None, typer.Option("--case", metavar="CASE", help="Coverage is of its rubric. Default: of A's labels.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="OUT.html", help="Write a page with a plot.")] = None,
    as_json: JsonOption = False,
    seed: SeedOption = 0,
    encoding: EncodingOption = None,
) -> None:
    """Set two corpora side by side, with each difference against that between random halves of A."""
    from bedside.case import load_case
    from bedside_lab.simulation import comparison
    from bedside_lab.simulation.comparison_report import remarks, tables, write_report
    from bedside_lab.simulation.measures import read_interviews

    if report:
        check_output(report, (a, b))
    first, second = read_interviews(a, encoding), read_interviews(b, encoding)
    compared = comparison.compare(first, second, load_case(case) if case else None, seed)
    if report:
        write_report(report, compared, a, b)
    if as_json:
        print_json(compared)
    else:
        show(tables(compared), remarks(compared, a, b))


def _on_gateway(client: "httpx.Client", fields: dict[str, str | None]) -> "Conversation":
    from bedside_lab.simulation.interviews import Response

    begun = post(client, "/conversations/", fields, attempts=1)

    def ask(question: str) -> Response:
        answer = post(client, f"{begun['resource']}query/", {"query": question}, ATTEMPTS, begun["uuid"])
        return Response(tuple(answer["labels"]), answer["reply"], bool(answer.get("check")))

    return ask
