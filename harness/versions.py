"""Versions of one small case, and conversations as they were stored before cases had versions."""

import json
from pathlib import Path

from bedside_gateway.interview import publishing
from bedside_gateway.interview.gateway import Gateway
from bedside_gateway.store import Change, Store
from harness.cases import HEAD

PETS = "Do you keep llamas?"


def llama_files(reply: str, question: str = "do you keep llamas") -> dict[str, bytes]:
    """A case whose rubric has one item, which `PETS` earns."""
    rubric = f"rubric:\n  - section: Home\n    items:\n      - {{name: Pets, questions: [{question}]}}\n"
    entry = f"    phrasings: [{PETS!r}]\n    patterns: ['(llama)']\n    replies: {reply}\n"
    return {
        "case.yaml": (HEAD + rubric).encode(),
        "pets.yaml": f"topic: Pets\nquestions:\n  {question}:\n{entry}".encode(),
    }


def write_files(folder: Path, files: dict[str, bytes]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


async def publish(gateway: Gateway, files: dict[str, bytes], case_id: str = "llamas") -> str:
    """Over whatever version is current. Returns the new one."""
    over = await publishing.current_version(gateway, case_id)
    return (await publishing.publish(gateway, case_id, files, over=over, who="Author")).version


async def forget_version(store: Store, num: int) -> None:
    [stored] = await store.read(num, ["conversation"])
    record = json.loads(stored)
    del record["version"]
    assert await store.write(num, [Change("conversation", json.dumps(record).encode(), stored)])
