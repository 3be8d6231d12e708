"""Render a page. Every value is escaped, and the browser is told to run and load only what this gateway serves."""

from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute

from bedside.report.build import patient_name
from bedside_gateway.errors import Invalid, NotFound, Unauthorized
from bedside_gateway.records.indexes import lot
from bedside_gateway.web import wording

if TYPE_CHECKING:
    from jinja2 import Environment

STATIC = Path(__file__).parent / "static"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


def render(template: str, status: int = 200, **context: object) -> Response:
    return HTMLResponse(_templates().get_template(template).render(context), status, HEADERS)


def giving(media_type: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """`documented`, for a route that answers with something other than JSON."""
    content = {200: {"description": "The file.", "content": {media_type: {"schema": {"type": "string"}}}}}
    return {**arguments, "response_class": Response, "responses": content | arguments["responses"]}


class PageRoute(APIRoute):
    """Shows a browser its errors as pages. Other clients get them as JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_for_people(request: Request) -> Response:
            if "text/html" not in request.headers.get("accept", ""):
                return await handle(request)
            try:
                return await handle(request)
            except Unauthorized as error:
                return render("sign_in.html", 401, cause=str(error) if "token" in request.query_params else "")
            except (NotFound, Invalid) as error:
                return render("error.html", 404, cause=str(error))
            except RequestValidationError:
                return render("error.html", 404, cause="the address is not valid")

        return handle_for_people


def link(path: str, **query: object) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given)}" if given else path


def _when(time: datetime) -> str:
    return f"{time.astimezone(UTC):%d %b %Y, %H:%M} UTC"


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # A gateway that serves only the API does without.

    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"percent": wording.percent, "when": _when, "lot": lot, "count_of": wording.count_of}
    templates.globals |= {
        "link": link,
        "patient_name": patient_name,
        "remarks": wording.remarks,
        "cost_of": wording.cost_of,
    }
    return templates
