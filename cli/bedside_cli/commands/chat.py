"""`bedside chat`: an interview in the terminal."""

import sys
import time
import uuid
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bedside.errors import BedsideError
from bedside_cli.commands.up import DEFAULT_URL

if TYPE_CHECKING:
    import httpx

ATTEMPTS = 4


class _Refused(BedsideError):
    """This question was refused, but the interview can go on."""


def register(app: typer.Typer) -> None:
    app.command()(chat)


def chat(
    url: Annotated[str, typer.Option("--url", metavar="URL", help="The gateway's address.")] = DEFAULT_URL,
    case: Annotated[str | None, typer.Option("--case", metavar="ID", help="A case that the gateway serves.")] = None,
    labels: Annotated[bool, typer.Option("--labels", help="Show how each question was understood.")] = False,
) -> None:
    """Interview a patient in the terminal."""
    import httpx

    try:
        client = httpx.Client(base_url=url if "://" in url else f"http://{url}", timeout=30)
    except httpx.InvalidURL as error:
        raise BedsideError(f"--url {url}: {error}") from None
    with client:
        begun = _post(client, "/conversations/", {"patient": case, "client": "bedside chat"}, attempts=1)
        client.headers["Authorization"] = f"Bearer {begun['uuid']}"
        typer.secho("Type a question and press Enter. Ctrl-D or /quit ends the interview.", dim=True)
        typer.secho(f"Patient: {begun['greeting']}", fg="cyan")
        for question in _questions():
            try:
                answer = _post(client, f"{begun['resource']}query/", {"query": question}, ATTEMPTS)
            except _Refused as error:
                typer.echo(f"error: {error}", err=True)
                continue
            typer.secho(f"Patient: {answer['reply']}", fg="cyan")
            if hint := answer.get("hint"):
                typer.secho(f"  Hint: {hint}", dim=True)
            if labels:
                typer.secho(f"  [{'; '.join(answer['labels'])}]", dim=True)


def _questions() -> Iterator[str]:
    typed = sys.stdin.isatty()
    if typed:
        import readline  # noqa: F401  Gives input() line editing and history.
    while True:
        try:
            line = input("You: " if typed else "").strip()
        except (EOFError, KeyboardInterrupt):
            typer.echo(nl=typed)
            return
        except UnicodeDecodeError:
            raise BedsideError(f"the input is not {sys.stdin.encoding} text") from None
        if line == "/quit":
            return
        if line:
            yield line.encode(errors="replace").decode()


def _post(client: "httpx.Client", path: str, body: dict[str, str | None], attempts: int) -> Any:
    """Retries under one Idempotency-Key, so that a question never counts twice."""
    import httpx

    headers = {"Idempotency-Key": str(uuid.uuid4())}
    for attempt in range(attempts):
        time.sleep(attempt)
        try:
            response = client.post(path, json=body, headers=headers)
        except httpx.TransportError as error:
            cause = f"cannot reach {client.base_url} ({error}): is `bedside up` running?"
            continue
        try:
            answer = response.json()
            if answer["status"] == "ok" and response.status_code == 201:
                return answer
            cause = answer["detail"]
        except (ValueError, KeyError, TypeError):
            cause = f"{client.base_url} answered {response.status_code}, and not as Bedside does"
        if response.status_code < 500:
            raise (_Refused if response.status_code in (413, 422) else BedsideError)(cause)
    raise BedsideError(cause)
