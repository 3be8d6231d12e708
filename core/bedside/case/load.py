"""Find a case's files and load them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bedside.case.document import Document, read_document
from bedside.case.merge import Merger
from bedside.case.model import Case
from bedside.case.problems import CaseError, Problem
from bedside.case.schema import CaseFile, TopicFile
from bedside.errors import BedsideError

DEFAULT_CASE = "back_pain"

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the cases inside the package; a checkout has them at its root.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1] / "cases"
LIBRARY = SHIPPED / "library"


def shipped_ids() -> list[str]:
    """The default case first."""
    ids = (path.parent.name for path in SHIPPED.glob("*/case.yaml"))
    return sorted(ids, key=lambda case_id: (case_id != DEFAULT_CASE, case_id))


def find_case(reference: str | Path) -> Path:
    """The folder of a shipped id or of a path."""
    for folder in (Path(reference), SHIPPED / reference):
        if (folder / "case.yaml").is_file():
            return folder.resolve()
    shipped = ", ".join(shipped_ids())
    raise BedsideError(f"no case '{reference}': give a folder that holds case.yaml, or one of {shipped}")


def topic_files(folder: Path) -> list[Path]:
    files = (path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in files if path.name != "case.yaml" and not path.name.startswith("."))


def load_case(reference: str | Path = DEFAULT_CASE) -> Case:
    folder = find_case(reference)
    head, own = read_document(folder / "case.yaml", CaseFile), read_topics(folder)
    bundle = folder / "bundle" if (folder / "bundle").exists() else LIBRARY / "bundle"
    return Merger(head, own, library_topics()).case(folder, bundle)


def load_cases(references: Iterable[str | Path]) -> dict[str, Case]:
    """By id, in the order given. With no references, every shipped case."""
    cases: dict[str, Case] = {}
    for case in map(load_case, list(references) or [SHIPPED / case_id for case_id in shipped_ids()]):
        for other in cases.values():
            if other.folder != case.folder and other.id == case.id:
                raise BedsideError(f"two cases have the id '{case.id}': {other.folder} and {case.folder}")
            if other.id != case.id and case.about.number is not None and other.about.number == case.about.number:
                raise BedsideError(f"cases '{other.id}' and '{case.id}' both have the number {case.about.number}")
        cases[case.id] = case
    return cases


def read_topics(folder: Path) -> list[Document[TopicFile]]:
    documents = []
    problems: list[Problem] = []
    for path in topic_files(folder):
        try:
            documents.append(read_document(path, TopicFile))
        except CaseError as error:
            problems += error.problems
    if problems:
        raise CaseError(problems)
    return documents


@cache
def library_topics() -> list[Document[TopicFile]]:
    return read_topics(LIBRARY)
