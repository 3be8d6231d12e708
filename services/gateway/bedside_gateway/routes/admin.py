"""Educators' routes. Everything on this router needs the admin key."""

import hmac
from typing import Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from bedside_gateway.conversations import delete_listed
from bedside_gateway.errors import Unauthorized
from bedside_gateway.http.messages import bearer, gateway_of
from bedside_gateway.http.openapi import documented
from bedside_gateway.records import by_student, digest


async def require_admin(request: Request) -> None:
    key = gateway_of(request).settings.admin_key
    if not key:
        raise Unauthorized("educators' routes are off: BEDSIDE_ADMIN_KEY is not set")
    if not hmac.compare_digest(digest(bearer(request) or ""), digest(key.get_secret_value())):
        raise Unauthorized("send the admin key as the header 'Authorization: Bearer <key>'")


router = APIRouter(prefix="/admin", tags=["Educators"], dependencies=[Depends(require_admin)])


class Deleted(BaseModel):
    status: Literal["ok"]
    deleted: int = Field(description="How many conversations were deleted.")


@router.delete("/students/{student_id:path}", **documented(401, 422, 503, security="admin"))
async def delete_student(request: Request, student_id: str) -> Deleted:
    """Delete every conversation begun with this `student_id`, and all that is kept with it. Safe to repeat."""
    index = by_student(student_id.removesuffix("/"))
    return Deleted(status="ok", deleted=await delete_listed(gateway_of(request).store, index))
