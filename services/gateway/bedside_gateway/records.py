"""The kinds of record in the store. Export, import, retention and deletion cover every kind in `KINDS`."""

import hashlib
from typing import ClassVar, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from bedside.case.schema import Emotion
from bedside.dialogue import Memory
from bedside.opinions import Reading, Source
from bedside_gateway.errors import StoreError
from bedside_gateway.store import Change

Arm = Literal["control", "test"]
System = Literal["cnn", "chatscript", "chooser"]
Scalar = str | bool | int | None

BY_NUMBER = "number"
BY_CREATION = "created"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def by_student(student_id: str) -> str:
    return f"student/{digest(student_id)}"


def by_cohort(cohort: str) -> str:
    return f"cohort/{digest(cohort)}"


class Record(BaseModel):
    # Fields that a newer gateway added are kept, so that old and new can run side by side.
    model_config = ConfigDict(frozen=True, extra="allow", ser_json_inf_nan="strings")

    kind: ClassVar[str]
    format: Literal[1] = 1

    @property
    def name(self) -> str:
        """Unique among its conversation's records: the kind, then `/` and an id where there can be several."""
        return self.kind

    def indexes(self, num: int) -> dict[str, float]:
        """Its score in each index that lists it."""
        return {}

    def change(self, num: int, old: bytes | None = None) -> Change:
        return Change(self.name, self.model_dump_json().encode(), old, self.indexes(num))

    @classmethod
    def decode(cls, body: bytes | None) -> Self:
        try:
            return cls.model_validate_json(body or b"")
        except ValidationError:
            raise StoreError(f"a stored {cls.kind} is missing, damaged or in a newer format") from None


class Conversation(Record):
    """What is fixed when a conversation begins."""

    kind = "conversation"

    case: str
    secret_hash: str
    created: AwareDatetime
    arm: Arm | None = None
    cohort: str | None = None
    student_id: str | None = None
    first: str | None = None
    last: str | None = None
    client: Scalar = None
    input: Scalar = None
    mic: Scalar = None

    def indexes(self, num: int) -> dict[str, float]:
        scores: dict[str, float] = {BY_NUMBER: num, BY_CREATION: self.created.timestamp()}
        if self.student_id:
            scores[by_student(self.student_id)] = num
        if self.cohort:
            scores[by_cohort(self.cohort)] = num
        return scores


class State(Record):
    """What each turn replaces."""

    kind = "state"

    query_count: int = Field(ge=0)
    memory: Memory


class Turn(Record):
    """Never rewritten."""

    kind = "turn"

    query_num: int = Field(ge=1)
    time: AwareDatetime
    request_id: str
    query: str
    reply: str
    emotion: Emotion
    labels: tuple[str, ...] = Field(min_length=1)
    credited: tuple[str, ...]
    confidence: float
    source: Source
    readings: tuple[Reading, ...]
    latencies: dict[str, float]  # Seconds, by system. The store's is that of loading the state.
    degraded: tuple[System, ...]

    @property
    def label(self) -> str:
        return self.labels[-1]

    @property
    def name(self) -> str:
        return self.name_of(self.query_num)

    @classmethod
    def name_of(cls, query_num: int) -> str:
        return f"{cls.kind}/{query_num}"


class Receipt(Record):
    """The turn that an Idempotency-Key was first sent with."""

    kind = "receipt"

    key_hash: str
    query_num: int = Field(ge=1)

    @property
    def name(self) -> str:
        return self.name_of(self.key_hash)

    @classmethod
    def name_of(cls, key_hash: str) -> str:
        return f"{cls.kind}/{key_hash}"


# In the order of an export. The state is last, so that a file cut short inside a conversation is noticed.
KINDS: dict[str, type[Record]] = {kind.kind: kind for kind in (Conversation, Turn, Receipt, State)}
