"""What a case's files may hold, as written. docs/educator/case-format.md describes each field."""

from pathlib import PureWindowsPath
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

FORMAT = 2
FORMATS = (1, FORMAT)
DEFAULT_MINUTES = 10
MAX_MINUTES = 600
# No SVG, since it can hold a script.
PICTURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp"}


def _as_list(value: object) -> object:
    """An author may write one value in place of a list, or leave the list empty."""
    if isinstance(value, list | tuple):
        return value
    return [value] if value else []


T = TypeVar("T")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
_AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)

Emotion = Literal["neutral", "pain", "sadness", "fear", "happiness", "surprise", "anger", "contempt", "disgust"]
Kind = Literal["closed", "open", "empathy", "statement"]
FactKind = Literal["symptom", "condition", "drug", "procedure", "test", "habit"]
Value = Literal["key", "needless", "harmful"]
Role = Literal[
    "opening", "agenda", "closing", "summary", "repeat", "acknowledgement", "denial", "ideas", "age",
    "introduction", "signpost", "confidentiality",
    "since", "onset", "character", "site", "spreads to", "severity", "pattern", "course", "factors", "other symptoms",
    "conditions", "medicines", "medicine", "surgery", "allergies", "family", "contacts", "examination", "tests",
]  # fmt: skip
"""What a question is for. Code that needs a particular question asks for its role, and never knows its name."""


Opener = Literal["rapport", "asking again", "confidentiality"]
"""What can bring a patient to tell something that is guarded."""


def _openers(value: object) -> object:
    """`yes` stands for all of them."""
    written = [str(each).strip().lower() for each in (value if isinstance(value, list | tuple) else [value])]
    if written in (["yes"], ["true"]):
        return get_args(Opener)
    return () if written in ([""], ["no"], ["false"]) else written


Guard = Annotated[tuple[Opener, ...], BeforeValidator(_openers)]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Patient(Schema):
    title: str = ""
    first_name: Text
    nickname: str = ""
    last_name: Text
    age: Text
    sex: str = ""


class Medicine(Schema):
    name: Text
    called: Many[Text] = ()


class Complaint(Medicine):
    full_name: str = ""
    site: str = ""
    words: Many[Text] = ()


class FactEntry(Schema):
    """One fact of the chart, under the name of its term."""

    says: str = ""
    of: Many[Text] = ()  # Relatives. With none, the fact is the patient's own.
    has: bool = True
    past: bool = False
    called: Many[Text] = ()
    kind: Annotated[FactKind, _AnyCase] | None = None  # For a term that the vocabulary lacks.
    since: str = ""
    frequency: str = ""
    dose: str = ""
    reason: str = ""
    treated_with: Many[Text] = ()
    age: str = ""
    site: Many[Text] = ()
    spreads_to: Many[Text] = ()
    character: Many[Text] = ()
    onset: str = ""
    severity: str = ""
    constant: bool | None = None
    course: str = ""
    guarded: Guard = ()
    deflection: str = ""  # What she says while it is guarded.
    source: str = ""  # The sentence of a vignette that it came from. Students never see it.

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, value: object) -> object:
        """A text alone is what she says, and `spreads to` is `spreads_to`."""
        if isinstance(value, dict):
            return {str(name).replace(" ", "_"): each for name, each in value.items()}
        return {"says": value} if isinstance(value, str) else value


Facts = Annotated[tuple[FactEntry, ...], BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v])]


class PictureEntry(Schema):
    file: Text  # Relative to the case's folder.
    alt: Text

    @field_validator("file")
    @classmethod
    def _inside_the_case(cls, value: str) -> str:
        path = PureWindowsPath(value)  # It reads both kinds of slash.
        if path.anchor or ".." in path.parts:
            raise ValueError("give a path inside the case's folder, such as pictures/ecg.png")
        if path.suffix.lower() not in PICTURE_TYPES:
            raise ValueError(f"a picture's name ends in one of {', '.join(PICTURE_TYPES)}")
        return path.as_posix()


class ResultEntry(Schema):
    """What an examination or a test shows in this case, and whether it should be done."""

    result: str = ""  # With none, or with "normal", it is the library's normal result.
    reaction: str = ""  # What she says while it is done.
    emotion: Annotated[Emotion, _AnyCase] = "pain"  # That of her reaction.
    declines: str = ""  # What she says to refuse it. It is then never done.
    value: Annotated[Value, _AnyCase] | None = None
    why: str = ""
    picture: PictureEntry | None = None
    own: bool = False  # The library lacks it. A student can ask for it by name, but it is in no list.
    called: Many[Text] = ()  # Other names of one that is the case's own.
    source: str = ""

    @property
    def is_abnormal(self) -> bool:
        return self.result.lower() not in ("", "normal")

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: object) -> object:
        return {"result": value} if isinstance(value, str) else value


# A section that is there but empty, or says "normal", means that nothing is abnormal.
ResultEntries = Annotated[dict[Text, ResultEntry] | None, BeforeValidator(lambda v: {} if v in ("", "normal") else v)]


class RubricItem(Schema):
    name: Text
    weight: float = Field(default=1, gt=0, allow_inf_nan=False)
    red_flag: bool = False
    questions: Many[Text] = ()
    terms: Many[Text] = ()  # Asking about one earns the item, whatever the answer.
    facts: Many[Text] = ()  # Being told one earns it, whatever the question.
    why: str = ""  # Why it matters for this patient. Without it, the library's reason for one of its questions.
    bears_on: Many[Text] = ()  # Diagnoses of the differential.

    @property
    def names(self) -> tuple[str, ...]:
        return self.questions


class MergedItem(RubricItem):
    """In a loaded case, `questions` holds labels, which several questions may share."""

    written: tuple[str, ...] = Field(default=(), exclude=True)

    @property
    def names(self) -> tuple[str, ...]:
        return self.written


class RubricSection(Schema):
    section: Text
    items: Many[RubricItem]


class Diagnosis(Schema):
    name: Text
    called: Many[Text] = ()
    why: str = ""  # What speaks for it and against it in this patient.


class NextStep(Schema):
    name: Text
    called: Many[Text] = ()
    harmful: bool = False
    why: str = ""


class Cue(Schema):
    """Something that she lets drop, which a student should pick up."""

    says: Text  # Words of her greeting or of a reply.
    questions: Many[Text] = ()  # Asking one follows the cue. So do empathy, and taking up her words.
    why: str = ""


class CaseFile(Schema):
    format: int
    number: int | None = None
    title: Text
    briefing: Text
    patient: Patient
    informant: str = ""  # Who speaks for the patient, such as "mother".
    greeting: Text
    fallback_replies: Many[Text] = Field(min_length=1)
    complaints: Many[Complaint] = Field(min_length=1)
    medicines: Many[Medicine] = ()
    findings: Many[Text] = ()
    facts: Annotated[dict[Text, Facts], BeforeValidator(lambda value: value or {})] = {}
    units: Annotated[Literal["us", "si"], _AnyCase] = "us"
    examination: ResultEntries = None
    tests: ResultEntries = None
    caution: float = Field(default=0.3, ge=0, le=1)
    checks: bool = True
    bot: Annotated[str, StringConstraints(pattern=r"^\w*$")] = ""  # A team's own ChatScript bot, which then replies.
    rubric: Many[RubricSection] = ()
    differential: Many[Diagnosis] = ()
    next_steps: Many[NextStep] = ()
    key_facts: Many[Text] = ()  # What a summary should give. Without them, they come from the chart and the rubric.
    cues: Many[Cue] = ()
    teaching: str = ""
    sources: Many[Text] = ()  # The guidance that the teaching note rests on.
    minutes: float | None = Field(default=None, gt=0, le=MAX_MINUTES)  # Of a timed interview.

    @field_validator("format")
    @classmethod
    def _known_format(cls, value: int) -> int:
        if value not in FORMATS:
            raise ValueError(f"this version of Bedside reads format 1 or {FORMAT}, not {value}")
        return value

    @field_validator("facts", "examination", "tests")
    @classmethod
    def _in_their_format(cls, value: T, info: ValidationInfo) -> T:
        if value and info.data.get("format") == 1:
            raise ValueError(f"they need 'format: {FORMAT}'")
        return value


class Entry(Schema):
    """One question in a topic file."""

    replies: Many[Text] = ()
    emotion: Annotated[Emotion, _AnyCase] | None = None
    kind: Annotated[Kind, _AnyCase] | None = None
    role: Annotated[Role, _AnyCase] | None = None
    phrasings: Many[Text] = ()
    patterns: Many[Text] = ()
    check: str = ""
    falls_under: str = ""
    denies: Many[Text] = ()
    renames: str = ""
    guarded: Guard = ()
    deflection: str = ""
    source: str = ""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: object) -> object:
        return {"replies": value} if isinstance(value, str | list) else value


class FollowUp(Schema):
    """Questions that ask the same thing of different subjects, and the wordings that leave the subject out."""

    questions: dict[Text, Text]
    bare: Many[Text] = ()


class TopicFile(Schema):
    topic: str = ""
    since_format: int = 1  # In the library: a case of an earlier format may have its own questions of these names.
    courtesy: bool = False  # Its questions are good manners, and no part of the history.
    concepts: dict[Text, Many[Text]] = {}
    subjects: dict[Text, Many[Text]] = {}
    follow_ups: Many[FollowUp] = ()
    questions: dict[Text, Entry] = {}

    @field_validator("concepts", "subjects", "questions", mode="before")
    @classmethod
    def _may_be_empty(cls, value: object) -> object:
        return value or {}
