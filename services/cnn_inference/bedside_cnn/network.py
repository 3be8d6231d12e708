"""A bundle's ONNX graphs: the stacked CNN, and the sentence encoder that is consulted when the CNNs are unsure."""

from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from bedside.bundle import CLASSES, CNN, ENCODER, TOKENIZER, Bundle, Classes
from bedside_cnn.inputs import WordIds, character_ids

Vector = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class CnnOutput:
    scores: Vector  # Stacked, one for each key.
    strengths: Vector  # Each key's unnormalised score, averaged over the CNNs.
    word_vectors: Vector  # The encoder reads these too, so that the word table is stored once.


@dataclass(frozen=True, slots=True)
class EncoderOutput:
    scores: Vector  # One for each key.
    nearness: Vector  # The text's cosine with the mean of each key's phrasings.
    token_vectors: Vector


class Network:
    """Texts run one at a time: on a CPU, padding them to one length costs more than a batch saves."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle, self.hash = bundle, bundle.hash
        self.classes = bundle.read(CLASSES, Classes)
        self._word_ids = WordIds(Tokenizer.from_file(str(bundle.folder / TOKENIZER)))
        self._cnn = open_session(bundle.folder / CNN)
        self._encoder = _open_encoder(bundle.folder / ENCODER) if ENCODER in bundle.manifest.files else None

    def cnn(self, text: str) -> CnnOutput:
        words = np.array([self._word_ids(text)], dtype=np.int64)
        characters = np.frombuffer(character_ids(text), dtype=np.uint8).astype(np.int64)[None]
        scores, strengths, vectors = self._cnn.run(None, {"words": words, "characters": characters})
        return CnnOutput(scores[0], strengths[0], vectors[0])

    def encode(self, output: CnnOutput) -> EncoderOutput:
        assert self._encoder, "only a bundle with an encoder is ever unsure"
        scores, nearness, tokens = self._encoder.run(None, {"vectors": output.word_vectors})
        return EncoderOutput(scores[0], nearness[0], tokens)

    @property
    def has_encoder(self) -> bool:
        return self._encoder is not None

    @cached_property
    def learned(self) -> set[str]:
        """The fingerprint of every phrasing that it was trained on."""
        return self.bundle.learned()


def _open_encoder(path: Path) -> onnxruntime.InferenceSession:
    """An older bundle's graph gives only scores. The token vectors, which its last sum takes, become an output."""
    session = open_session(path)
    if len(session.get_outputs()) == len(fields(EncoderOutput)):
        return session
    import onnx  # Only here, since it takes a second to import.

    model = onnx.load(path)
    pooling = [node for node in model.graph.node if node.op_type == "ReduceSum"][-1]
    model.graph.output.append(onnx.ValueInfoProto(name=pooling.input[0]))
    return open_session(model.SerializeToString())


def open_session(graph: Path | bytes) -> onnxruntime.InferenceSession:
    # Left alone, the runtime sizes its pool to the host, not the pod, and spins while idle.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
