"""A bundle: the folder of trained files that the classifier and the chooser serve from. It holds no pickle."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError

from bedside.case import Phrasing
from bedside.errors import BundleError

FORMAT = 1
MANIFEST = "manifest.json"
CNN = "cnn.onnx"
ENCODER = "encoder.onnx"
TOKENIZER = "tokenizer.json"
CLASSES = "classes.json"
CHOOSER = "chooser.json"
TROUBLE = "trouble.json"
LEARNED = "learned.txt"

Model = TypeVar("Model", bound=BaseModel)
T = TypeVar("T")


class Manifest(BaseModel):
    format: int = FORMAT
    recipe: str
    seed: int
    cases: tuple[str, ...] = ()
    training_data: dict[str, str] = {}  # SHA-256, by name.
    files: dict[str, str] = {}  # SHA-256, by file name.


class Classes(BaseModel):
    """What the classifier needs beside its graphs."""

    keys: tuple[str, ...]
    sure: float = 0.0  # The encoder is consulted where the CNNs' best probability is below this.
    mix: tuple[float, float, float] = (1, 0, 0)  # Then the weights of their scores, its scores and its cosines.
    context: dict[str, dict[str, float]] = {}  # Previous key -> key -> what is added to that key's score.
    agreement: tuple[float, float] = (0.0, 1.0)  # Bias and slope from the log-odds to `agreed_confidence`.


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @property
    def hash(self) -> str:
        return hashlib.sha256(repr(sorted(self.manifest.files.items())).encode()).hexdigest()[:16]

    def read(self, name: str, schema: type[Model]) -> Model:
        return read_file(self.folder, name, schema)

    def learned(self) -> set[str]:
        """The `fingerprint` of every phrasing that it was trained on."""
        return set((self.folder / LEARNED).read_text().split()) if LEARNED in self.manifest.files else set()


def fingerprint(phrasing: Phrasing) -> str:
    return hashlib.sha256(f"{phrasing.key}\n{phrasing.text}".encode()).hexdigest()[:10]


def verify_bundle(folder: Path) -> Bundle:
    manifest = read_file(folder, MANIFEST, Manifest)
    if manifest.format != FORMAT:
        raise BundleError(f"the bundle {folder} has format {manifest.format}; this version of Bedside reads {FORMAT}")
    for name in dict.fromkeys((CNN, TOKENIZER, CLASSES, *manifest.files)):
        if not (folder / name).is_file():
            raise _damaged(folder, f"{name} is missing")
        if not _has_hash(folder / name, manifest.files.get(name)):
            raise _damaged(folder, f"{name} does not match its hash")
    return Bundle(folder, manifest)


def shared_loader(load: Callable[[Bundle], T]) -> Callable[[Path], T]:
    """Verifies and loads the bundle in a folder, unless an earlier case still holds the result for that very bundle."""
    held: WeakValueDictionary[tuple[Path, str], T] = WeakValueDictionary()

    def load_once(folder: Path) -> T:
        if loaded := held.get((folder, Bundle(folder, read_file(folder, MANIFEST, Manifest)).hash)):
            return loaded
        bundle = verify_bundle(folder)
        loaded = held[folder, bundle.hash] = load(bundle)
        return loaded

    return load_once


def seal(folder: Path, manifest: Manifest) -> Bundle:
    """Write the manifest, with the hashes of the files as they now are."""
    files = {path.name: file_hash(path) for path in sorted(folder.iterdir()) if path.name != MANIFEST}
    manifest = manifest.model_copy(update={"files": files})
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n")
    return Bundle(folder, manifest)


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `folder` if the block ends well."""
    if folder.exists() and not (folder.is_dir() and _holds_only_a_bundle(folder)):
        raise BundleError(f"{folder} holds other things than a bundle: choose another folder with --out")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=".bundle-", dir=folder.parent))
    except OSError as error:
        raise BundleError(f"cannot write {folder}: {error.strerror}") from None
    try:
        (scratch / "new").mkdir()
        yield scratch / "new"
        if folder.exists():
            folder.rename(scratch / "old")
        (scratch / "new").rename(folder)
    finally:
        shutil.rmtree(scratch)


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _has_hash(path: Path, expected: str | None) -> bool:
    """A text file may have either kind of line end, since Git's `core.autocrlf` converts them in a team's own clone."""
    if path.suffix not in (".json", ".txt"):
        return file_hash(path) == expected
    content = path.read_bytes()
    with_lf = content.replace(b"\r\n", b"\n")
    with_crlf = with_lf.replace(b"\n", b"\r\n")
    return any(hashlib.sha256(form).hexdigest() == expected for form in (content, with_lf, with_crlf))


def _holds_only_a_bundle(folder: Path) -> bool:
    names = {path.name for path in folder.iterdir()}
    try:
        listed = set(read_file(folder, MANIFEST, Manifest).files)
    except BundleError:
        listed = set()
    return names <= listed | {MANIFEST, CNN, ENCODER, TOKENIZER, CLASSES, CHOOSER, TROUBLE, LEARNED}


def read_file(folder: Path, name: str, schema: type[Model]) -> Model:
    try:
        return schema.model_validate_json((folder / name).read_bytes())
    except OSError:
        raise _damaged(folder, f"{name} is missing") from None
    except ValidationError:
        raise _damaged(folder, f"{name} is not valid") from None


def _damaged(folder: Path, cause: str) -> BundleError:
    return BundleError(f"the bundle {folder} is damaged: {cause} (restore it, or run `bedside train`)")
