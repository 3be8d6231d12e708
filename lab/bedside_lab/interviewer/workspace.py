"""The interviewer's folder: what `build` made of a tree, and the models trained on that."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Protocol

import safetensors.torch
import torch
from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError

from bedside.errors import BedsideError
from bedside_lab.interviewer.answers import mined_answers, phrasebook
from bedside_lab.interviewer.classifier import Classifier
from bedside_lab.interviewer.dialogues import Context, Dialogue, Turn, make_dialogues, windows
from bedside_lab.interviewer.tree import Tree
from bedside_lab.mining.pool import Candidate
from bedside_lab.mining.vectors import Embedder

if TYPE_CHECKING:
    from bedside_lab.interviewer.generator import Generator

BUILD = "dialogues.json"
MODELS = ("classifier", "generator")

_TRAINED_ON = "trained_on"


class Interviewer(Protocol):
    tree: Tree

    def reply(self, contexts: Sequence[Context]) -> list[Turn]: ...


@dataclass(frozen=True)
class Build:
    tree: Tree
    dialogues: list[Dialogue]
    mined: int
    source: Path | None = None  # The tree's file, beside which its evaluation answers lie.


def build(tree: Tree, seed: int, pool: Sequence[Candidate] = (), source: Path | None = None) -> Build:
    random = Random(seed)
    mined = mined_answers(tree, pool, Embedder()) if pool else {}
    dialogues = make_dialogues(tree, phrasebook(tree, mined, random), random)
    return Build(replace(tree, short={}), dialogues, sum(map(len, mined.values())), source)


def save_build(built: Build, folder: Path) -> None:
    _write(folder / BUILD, TypeAdapter(Build).dump_json(built))


def load_build(folder: Path) -> Build:
    try:
        return TypeAdapter(Build).validate_json((folder / BUILD).read_bytes())
    except OSError as error:
        raise BedsideError(f"{folder / BUILD}: {error.strerror}: run `bedside interviewer build`") from None
    except ValidationError:
        raise BedsideError(f"{folder / BUILD} is damaged: run `bedside interviewer build` again") from None


def train(name: str, built: Build, seed: int, folder: Path | None = None) -> Interviewer:
    """With a folder, the weights are saved there."""
    torch.manual_seed(seed)
    random = Random(seed)
    model = _untrained(name, built.tree)
    model.fit(windows(built.dialogues, random), random)
    if folder:
        weights = {**model.state_dict(), _TRAINED_ON: _fingerprint(built)}
        _write(folder / f"{name}.safetensors", safetensors.torch.save(weights))
    return model


def load_model(name: str, built: Build, folder: Path) -> Interviewer | None:
    """None if it was never trained, or was trained on other dialogues."""
    path = folder / f"{name}.safetensors"
    if not path.exists():
        return None
    try:
        weights = safetensors.torch.load(path.read_bytes())
        if not weights.pop(_TRAINED_ON).equal(_fingerprint(built)):
            return None
        model = _untrained(name, built.tree)
        model.load_state_dict(weights)
    except (OSError, SafetensorError, KeyError, RuntimeError):
        raise BedsideError(f"{path} is damaged, or for another base model: run `bedside interviewer train`") from None
    return model


def _untrained(name: str, tree: Tree) -> "Classifier | Generator":
    if name == "classifier":
        return Classifier(tree, Embedder())
    from bedside_lab.interviewer.generator import Generator  # It takes seconds to import.

    return Generator(tree, Embedder())


def _fingerprint(built: Build) -> torch.Tensor:
    content = TypeAdapter(Build).dump_json(replace(built, source=None))
    return torch.tensor(list(hashlib.sha256(content).digest()), dtype=torch.uint8)


def _write(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise BedsideError(f"cannot write {path}: {error.strerror}") from None
