"""The peak memory of `bedside import` as the file grows: python -m benchmarks.import_memory"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import orjson

from bedside.dialogue import Memory
from bedside_gateway.store.records import Conversation, State
from bedside_gateway.store.transfer.lines import FIRST, LAST, format_line
from harness.processes import BEDSIDE

SAMPLE = Path(__file__).parents[1] / "tests" / "store" / "released" / "export.jsonl"
TURNS_EACH = 50


def export_of(conversations: int) -> Iterator[bytes]:
    """Every turn is a copy of one real turn."""
    sample = map(orjson.loads, SAMPLE.read_bytes().splitlines())
    turn = next(line["record"] for line in sample if line["kind"] == "turn")
    begun = Conversation(case="back_pain", secret_hash="", created=datetime.now(UTC))
    state = State(query_count=TURNS_EACH, memory=Memory())
    yield format_line(FIRST, 0, {"format": 1})
    for num in range(1, conversations + 1):
        for record in (begun, state):
            yield format_line(record.kind, num, record.model_dump(mode="json"))
        for query_num in range(1, TURNS_EACH + 1):
            yield format_line("turn", num, turn | {"query_num": query_num})
    yield format_line(LAST, 0, {"format": 1, "lines": conversations * (TURNS_EACH + 2) + 2})


def measure(turns: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        child = subprocess.Popen([*BEDSIDE, "import", "-", "--data", folder], stdin=subprocess.PIPE)
        assert child.stdin
        with child.stdin as pipe:
            sent = sum(map(pipe.write, export_of(turns // TURNS_EACH)))
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("the import failed")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu = usage.ru_utime + usage.ru_stime
    return f"{turns:,} turns, {sent / 2**20:,.0f} MiB: peak memory {peak:.0f} MiB, {cpu:.0f} s of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turns", type=int, nargs="*", default=[10_000, 1_000_000])
    for turns in parser.parse_args().turns:
        print(measure(turns), flush=True)


if __name__ == "__main__":
    main()
