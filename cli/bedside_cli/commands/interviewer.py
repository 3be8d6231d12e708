"""`bedside interviewer`: the system plays the doctor, as a dialogue tree teaches it."""

import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bedside.errors import BedsideError
from bedside_cli.commands.chat import typed_lines
from bedside_cli.options import CaseArgument, EncodingOption, JsonOption, SeedOption, print_json
from bedside_cli.student_client import ATTEMPTS, connect, post

if TYPE_CHECKING:
    import httpx

    from bedside_lab.interviewer.demo import Step
    from bedside_lab.interviewer.workspace import Build, Interviewer

FOLDER = Path(".bedside/interviewer")
FIRST_TREE = "wellbeing"
NOTICE = (
    "This is a teaching tool, not care: it cannot assess or help you, and nobody reads what you type.\n"
    "If you are unwell or in danger, call your doctor or your emergency number."
)


class Model(StrEnum):
    classifier = "classifier"
    generator = "generator"


FolderOption = Annotated[Path, typer.Option("--dir", metavar="DIR", help="The folder for dialogues and models.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Have the system play the doctor, from a dialogue tree.")
    for command in (build, train, evaluate, chat, demo):
        group.command()(command)
    app.add_typer(group, name="interviewer")


def build(
    tree: Annotated[str, typer.Argument(metavar="TREE", help="A YAML file, wellbeing or back_pain.")] = FIRST_TREE,
    pool: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Mine more patient answers here; repeat it for more.")
    ] = None,
    folder: FolderOption = FOLDER,
    encoding: EncodingOption = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Make training dialogues from every path of a tree."""
    built = _build(tree, pool or [], encoding, seed, folder)
    forms, questions = Counter(dialogue.form for dialogue in built.dialogues), len(built.tree.questions) - 1
    if as_json:
        counts = {"questions": questions, "answers": len(built.tree.answers), "mined": built.mined}
        print_json({"tree": built.tree.title, **counts, "long": forms["long"], "short": forms["short"]})
        return
    typer.echo(
        f"{built.tree.title}: {questions} questions, {len(built.tree.answers)} kinds of answer, {built.mined} mined\n"
        f"Wrote {forms['long']} long and {forms['short']} short dialogues to {folder}\n"
        f"Next: bedside interviewer train{_again(folder)}"
    )


def train(
    model: Annotated[Model | None, typer.Option(help="Train only this one. Default: both.")] = None,
    folder: FolderOption = FOLDER,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Fit the classifier and the generator to the dialogues."""
    from bedside_lab.interviewer import workspace

    built, seconds = _built(folder), {}
    for name in [model] if model else Model:
        started = time.monotonic()
        workspace.train(name, built, seed, folder)
        seconds[name.value] = round(time.monotonic() - started, 1)
        typer.echo(f"Trained the {name} in {seconds[name]:.0f} s", err=as_json)
    if as_json:
        print_json({"tree": built.tree.title, "seconds": seconds})
    else:
        typer.echo(f"Next: bedside interviewer chat{_again(folder)}")


def evaluate(
    answers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The answers to test on. Default: TREE.test.yaml.")
    ] = None,
    folder: FolderOption = FOLDER,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
) -> None:
    """Score the trained models on answers that training never saw."""
    from bedside_lab.interviewer import evaluation, workspace

    built = workspace.load_build(folder)
    held_out, left_out = evaluation.held_out_answers(built, answers)
    models = {name.value: workspace.load_model(name, built, folder) for name in Model}
    if not any(models.values()):
        raise BedsideError(f"no model is trained on these dialogues: run `bedside interviewer train{_again(folder)}`")
    scores = {name: evaluation.evaluate(model, held_out, seed) if model else None for name, model in models.items()}
    deaf = evaluation.deaf_f1(built.tree, held_out)
    if as_json:
        print_json({"tree": built.tree.title, "seen_in_training": left_out, "first_branch_f1": deaf, **scores})
        return
    for name, result in scores.items():
        typer.echo(evaluation.as_text(name, result) if result else f"{name}: not trained\n")
    typer.echo(
        f"Always taking the first branch: state F1 {deaf:.2f}. Left out, as training has them: {left_out} answers."
    )


def chat(
    model: Annotated[Model, typer.Option(help="The classifier says only what the author wrote.")] = Model.classifier,
    folder: FolderOption = FOLDER,
    states: Annotated[bool, typer.Option("--states", help="Show the state of each question.")] = False,
) -> None:
    """Be the patient. A teaching tool, not care."""
    typer.secho(f"{NOTICE}\nCtrl-D or /quit ends the interview.", bold=True)
    from bedside_lab.interviewer.interview import Interview

    doctor = _trained(model, folder)
    interview, lines = Interview(doctor.tree), typed_lines()
    while not interview.lost:
        tag = f"  [{interview.states[-1]}]" if states else ""
        typer.secho(f"Doctor: {interview.asked[-1].text}{tag}", fg="cyan")
        if interview.over or (line := next(lines, None)) is None:
            return
        interview.asked += doctor.reply([interview.add_answer(line)])
    typer.echo("The interviewer has lost its place in the tree, so the interview ends here.")


def demo(
    case: CaseArgument = "back_pain",
    url: Annotated[str | None, typer.Option("--url", metavar="URL", help="A gateway. Default: start one.")] = None,
    tree: Annotated[
        str | None, typer.Option("--tree", metavar="TREE", help="Default: the case's namesake, or else its rubric.")
    ] = None,
    cohort: Annotated[str | None, typer.Option(help="A class, if the gateway asks for one.")] = None,
    access_code: Annotated[str | None, typer.Option(help="The cohort's access code, if it has one.")] = None,
    at_least: Annotated[float, typer.Option(min=0, max=1, help="Fail if the score is lower.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Interview a virtual patient through the HTTP API, and show the score report."""
    from bedside.case import find_case, load_case
    from bedside_cli.own_stack import own_stack
    from bedside_lab.interviewer.tree_file import SHIPPED_TREES, find_tree, read_tree

    case_id = case if url and not Path(case).is_dir() else find_case(case).name
    written = read_tree(find_tree(tree or case_id)) if tree or case_id in SHIPPED_TREES else None
    with ExitStack() as cleanup:
        started = None if url else cleanup.enter_context(own_stack(case))
        from bedside_lab.interviewer import workspace
        from bedside_lab.interviewer.demo import rubric_tree, take_history

        doctor = workspace.train(Model.classifier, workspace.build(written or rubric_tree(load_case(case)), 0), 0)
        client = cleanup.enter_context(connect(started() if started else str(url)))
        body = {"patient": case_id, "client": "bedside interviewer demo", "cohort": cohort, "access_code": access_code}
        begun = post(client, "/conversations/", body, attempts=1)
        client.headers["Authorization"] = f"Bearer {begun['uuid']}"
        if not as_json:
            typer.echo(f"Following: {doctor.tree.title}\n")
        steps = take_history(
            doctor,
            lambda query: post(client, f"{begun['resource']}query/", {"query": query}, ATTEMPTS),
            (lambda _: None) if as_json else _show_step,
        )
        report = _finish(client, begun["resource"])
    if as_json:
        turns = [asdict(step) for step in steps]
        print_json(
            {"case": case_id, "tree": doctor.tree.title, "score": report["score"], "turns": turns, "report": report}
        )
    else:
        _show_report(report)
    if report["score"] < at_least:
        raise BedsideError(f"the score of {report['score']:.1%} is below {at_least:.1%}")


def _build(reference: str, pool: list[Path], encoding: str | None, seed: int, folder: Path) -> "Build":
    from bedside_lab.interviewer.tree_file import find_tree, read_tree
    from bedside_lab.mining.pool import assertions, read_pool

    path = find_tree(reference)
    tree, candidates = read_tree(path), assertions(read_pool(pool, encoding))
    if pool and not candidates:
        raise BedsideError("no turn of the pool is a patient's answer")
    from bedside_lab.interviewer import workspace

    built = workspace.build(tree, seed, candidates, path.resolve())
    workspace.save_build(built, folder)
    return built


def _built(folder: Path) -> "Build":
    """Someone who has built nothing yet gets the first shipped tree."""
    from bedside_lab.interviewer import workspace

    if folder == FOLDER and not (folder / workspace.BUILD).exists():
        typer.echo(f"Nothing is built yet, so building the tree '{FIRST_TREE}'", err=True)
        return _build(FIRST_TREE, [], None, 0, folder)
    return workspace.load_build(folder)


def _trained(model: Model, folder: Path) -> "Interviewer":
    from bedside_lab.interviewer import workspace

    built = _built(folder)
    if loaded := workspace.load_model(model, built, folder):
        return loaded
    typer.echo(f"The {model} is not trained on these dialogues yet, so training it", err=True)
    return workspace.train(model, built, 0, folder)


def _again(folder: Path) -> str:
    return "" if folder == FOLDER else f" --dir {folder}"


def _finish(client: "httpx.Client", resource: str) -> Any:
    import httpx

    try:
        return client.post(f"{resource}finish/", json={}).raise_for_status().json()
    except httpx.HTTPError as error:
        raise BedsideError(f"cannot get the report: {str(error).splitlines()[0]}") from None


def _show_step(step: "Step") -> None:
    typer.echo(f"Doctor:  {step.query}")
    typer.secho(f"Patient: {step.reply}", fg="cyan")


def _show_report(report: Any) -> None:
    for section in report["sections"]:
        typer.secho(f"\n{section['name']}: {section['score']:.0%}", bold=True)
        for item in section["items"]:
            if item["covered"]:
                typer.echo(f"  [x] {item['name']}: {item['query']}")
            else:
                typer.secho(f"  [ ] {item['name']}{' (red flag)' if item['red_flag'] else ''}", fg="yellow")
    for turn in report["transcript"]:
        if turn["query_num"] in report["style"]["misunderstood"]:
            typer.secho(f"Not understood: {turn['query']}", fg="yellow")
    typer.secho(f"\nScore: {report['score']:.0%}", bold=True)
