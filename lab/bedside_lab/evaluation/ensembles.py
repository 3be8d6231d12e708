"""The word CNNs and the character CNNs of a stacked CNN, each kind alone."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx

from bedside.bundle import CNN, Classes
from bedside.corpus import Example
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network

_STACKING = {"word cnns": (1, 0), "character cnns": (0, 1), "stacked cnn": None}


def ensemble_labels(network: Network, test: Sequence[Example]) -> dict[str, list[str]]:
    """With no encoder and no context."""
    labels = {}
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(network.bundle.folder, Path(scratch, "bundle"))
        for name, weights in _STACKING.items():
            graph = onnx.load(network.bundle.folder / CNN)
            [stacking] = (tensor for tensor in graph.graph.initializer if tensor.name == "stacking")
            if weights:
                stacking.CopyFrom(onnx.numpy_helper.from_array(np.array(weights, dtype=np.float32), "stacking"))
            onnx.save(graph, folder / CNN)
            alone = Network(replace(network.bundle, folder=folder))
            alone.classes = Classes(keys=network.classes.keys)
            classifier = Classifier(alone)
            labels[name] = [classifier.classify(row.question).labels[0] for row in test]
    return labels
