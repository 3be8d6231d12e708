"""Start a corpus's encoder from the library's, which has already learnt how questions are put to a patient."""

from dataclasses import replace
from pathlib import Path
from random import Random

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor

from bedside.bundle import ENCODER, verify_bundle
from bedside.case import LIBRARY, NO_ANSWER
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network
from bedside_lab.progress import console
from bedside_lab.training.encoder import Encoder
from bedside_lab.training.lessons import Course
from bedside_lab.training.recipes import EncoderTuning, Recipe

SAMPLE = 200  # Texts.
RECOGNISED = 0.5  # The probability from which the library's classifier counts as knowing a text.


def with_warm_start(recipe: Recipe, course: Course) -> Recipe:
    """The recipe as it is, unless it has an encoder and the course is about interviewing a patient."""
    if not recipe.encoder_epochs:
        return recipe
    library = verify_bundle(LIBRARY / "bundle")
    if ENCODER not in library.manifest.files or recognised_share(Network(library), course) < 0.5:
        return recipe
    console.print("These are questions to a patient, so the encoder starts from the library's")
    # An encoder that starts trained needs fewer epochs, and its scores get more weight against the CNNs'.
    tuning = EncoderTuning(library.folder / ENCODER, frozen_layers=2, learning_rate=1e-4, label_smoothing=0.1)
    return replace(recipe, encoder_epochs=3, tuning=tuning, mix=(0.12, 0.5, 7))


def recognised_share(network: Network, course: Course) -> float:
    """The share of the course's texts that the network takes for one of its own questions."""
    classifier = Classifier(network)
    lessons = Random(0).sample(course.lessons, min(SAMPLE, len(course.lessons)))
    opinions = [classifier.classify(lesson.text) for lesson in lessons]
    known = [scores.labels[0] != NO_ANSWER and scores.probabilities[0] >= RECOGNISED for scores in opinions]
    return sum(known) / len(known)


def load_layers(encoder: Encoder, graph: Path) -> None:
    """Give the encoder the layers of an exported one. Its head stays as it is, since the classes differ."""
    stored = {tensor.name: torch.tensor(to_array(tensor)) for tensor in onnx.load(graph).graph.initializer}
    encoder.layers.load_state_dict({name: _weights(stored, f"layers.{name}") for name in encoder.layers.state_dict()})


def _weights(stored: dict[str, Tensor], name: str) -> Tensor:
    if name in stored:
        return stored[name]
    # The export stores a matrix transposed, as integers with a scale for each column.
    values, zero, scale = (stored[f"{name}_Transposed_{part}"].float() for part in ("quantized", "zero_point", "scale"))
    return ((values - zero) * scale).T
