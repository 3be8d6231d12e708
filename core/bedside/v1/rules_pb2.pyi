from bedside.v1 import text_pb2 as _text_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MatchRequest(_message.Message):
    __slots__ = ("texts",)
    TEXTS_FIELD_NUMBER: _ClassVar[int]
    texts: _containers.RepeatedCompositeFieldContainer[_text_pb2.Text]
    def __init__(self, texts: _Optional[_Iterable[_Union[_text_pb2.Text, _Mapping]]] = ...) -> None: ...

class MatchResponse(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Matches]
    def __init__(self, matches: _Optional[_Iterable[_Union[Matches, _Mapping]]] = ...) -> None: ...

class RespondRequest(_message.Message):
    __slots__ = ("text", "label")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    text: _text_pb2.Text
    label: str
    def __init__(self, text: _Optional[_Union[_text_pb2.Text, _Mapping]] = ..., label: _Optional[str] = ...) -> None: ...

class Matches(_message.Message):
    __slots__ = ("labels", "reply", "emotion")
    LABELS_FIELD_NUMBER: _ClassVar[int]
    REPLY_FIELD_NUMBER: _ClassVar[int]
    EMOTION_FIELD_NUMBER: _ClassVar[int]
    labels: _containers.RepeatedScalarFieldContainer[str]
    reply: str
    emotion: str
    def __init__(self, labels: _Optional[_Iterable[str]] = ..., reply: _Optional[str] = ..., emotion: _Optional[str] = ...) -> None: ...
