"""What the load programs do around their measurements."""

import signal
import sys
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import orjson
import uvloop

from bedside.errors import BedsideError

OUT = Path(__file__).parents[1] / "out"


def run_and_save(measure: Callable[[Path], Awaitable[dict[str, Any]]], out: Path) -> dict[str, Any]:
    """`measure` gets a scratch folder beside `out`, since /tmp may be in memory, where an fsync costs nothing."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # So that the servers are stopped.
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix="run-", dir=out.parent.resolve()) as folder:
            result = uvloop.run(measure(Path(folder)))
    except BedsideError as error:
        sys.exit(f"error: {error}")
    text = orjson.dumps(result, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    out.write_bytes(text)
    sys.stdout.buffer.write(text)
    return result
