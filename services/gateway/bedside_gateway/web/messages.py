"""Read requests and write responses. FastAPI's dependencies would cost more than a turn's logic."""

from collections.abc import Mapping
from typing import Any, TypeVar

import orjson
from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from bedside_gateway.errors import Invalid

M = TypeVar("M", bound=BaseModel)


def bearer(request: Request) -> str | None:
    """The token; None with no Authorization header, and empty with one of another scheme."""
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def read_body(request: Request, model: type[M]) -> M:
    """The body as JSON, whatever its Content-Type says: old clients send none. No body counts as `{}`."""
    try:
        return model.model_validate_json((await request.body()).removeprefix(b"\xef\xbb\xbf") or b"{}")
    except ValidationError as error:
        raise Invalid(describe(error.errors()[0])) from None


def describe(fault: Mapping[str, Any]) -> str:
    """One of pydantic's errors, as the field and the cause."""
    location = fault["loc"] or ("body",)
    fields = [part for part in location if part not in ("body", "path")]
    place = fields[0] if fields else location[0]
    return f"{place}: {fault['msg'].removeprefix('Value error, ')}"


def json_response(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(orjson.dumps(content), status, headers, "application/json")
