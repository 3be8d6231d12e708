"""Small cases, written for one test."""

from pathlib import Path
from textwrap import dedent

HEAD = """\
format: 1
title: Sore jaw
briefing: Take a history.
patient: {first_name: Ada, last_name: Reyes, age: 50}
greeting: Hello.
fallback_replies: Pardon?
complaints: [{name: pain, full_name: jaw pain, site: jaw}]
"""


def write_case(folder: Path, head: str = "", case_format: int = 1, **topics: str) -> Path:
    """`head` follows the seven lines of HEAD in case.yaml. Each keyword names a topic file."""
    folder.mkdir(exist_ok=True)
    start = HEAD.replace("format: 1", f"format: {case_format}")
    (folder / "case.yaml").write_text(start + dedent(head), encoding="utf-8")
    for name, text in topics.items():
        (folder / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
    return folder
