"""Progress on standard error: a bar in a terminal, and a line now and then in a log."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich import progress
from rich.console import Console

T = TypeVar("T")

console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)

_LOG_EVERY = 15  # Seconds.


def track(steps: Iterable[T], description: str, total: int) -> Iterator[T]:
    if console.is_terminal:
        yield from progress.track(steps, description, total, console=console)
        return
    started = logged = time.monotonic()
    for done, step in enumerate(steps):
        if time.monotonic() - logged > _LOG_EVERY:
            logged = time.monotonic()
            console.print(f"{description}: {done / total:.0%}")
        yield step
    console.print(f"{description}: done in {time.monotonic() - started:.0f} s")
