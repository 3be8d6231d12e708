from bedside.v1 import classifier_pb2 as _classifier_pb2
from bedside.v1 import rules_pb2 as _rules_pb2
from bedside.v1 import text_pb2 as _text_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChooseRequest(_message.Message):
    __slots__ = ("opinions",)
    OPINIONS_FIELD_NUMBER: _ClassVar[int]
    opinions: _containers.RepeatedCompositeFieldContainer[Opinions]
    def __init__(self, opinions: _Optional[_Iterable[_Union[Opinions, _Mapping]]] = ...) -> None: ...

class Opinions(_message.Message):
    __slots__ = ("text", "scores", "matches")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    text: _text_pb2.Text
    scores: _classifier_pb2.Scores
    matches: _rules_pb2.Matches
    def __init__(self, text: _Optional[_Union[_text_pb2.Text, _Mapping]] = ..., scores: _Optional[_Union[_classifier_pb2.Scores, _Mapping]] = ..., matches: _Optional[_Union[_rules_pb2.Matches, _Mapping]] = ...) -> None: ...

class ChooseResponse(_message.Message):
    __slots__ = ("decisions",)
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    decisions: _containers.RepeatedCompositeFieldContainer[Decision]
    def __init__(self, decisions: _Optional[_Iterable[_Union[Decision, _Mapping]]] = ...) -> None: ...

class Decision(_message.Message):
    __slots__ = ("label", "source", "confidence", "other_bundle")
    LABEL_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    OTHER_BUNDLE_FIELD_NUMBER: _ClassVar[int]
    label: str
    source: str
    confidence: float
    other_bundle: bool
    def __init__(self, label: _Optional[str] = ..., source: _Optional[str] = ..., confidence: _Optional[float] = ..., other_bundle: _Optional[bool] = ...) -> None: ...
