"""A student's side of the gateway's API."""

import time
import uuid
from typing import TYPE_CHECKING, Any

from bedside.errors import BedsideError

if TYPE_CHECKING:
    import httpx

ATTEMPTS = 4


class Refused(BedsideError):
    """This question was refused, but the interview can go on."""


def connect(url: str) -> "httpx.Client":
    import httpx

    try:
        return httpx.Client(base_url=url if "://" in url else f"http://{url}", timeout=30)
    except httpx.InvalidURL as error:
        raise BedsideError(f"--url {url}: {error}") from None


def post(client: "httpx.Client", path: str, body: dict[str, str | None], attempts: int, secret: str = "") -> Any:
    """Retries under one Idempotency-Key, so that a question never counts twice."""
    import httpx

    headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {secret}"} if secret else {})
    for attempt in range(attempts):
        time.sleep(attempt)
        try:
            response = client.post(path, json=body, headers=headers)
        except httpx.TransportError as error:
            cause = f"cannot reach {client.base_url} ({error}): is `bedside up` running?"
            continue
        try:
            answer = response.json()
            if response.is_success and ("resource" in answer or "score" in answer):  # Something made, or a report.
                return answer
            cause = answer["detail"]
        except (ValueError, KeyError, TypeError):
            cause = f"{client.base_url} answered {response.status_code}, and not as Bedside does"
        if response.status_code < 500:
            raise (Refused if response.status_code in (413, 422) else BedsideError)(cause)
    raise BedsideError(cause)
