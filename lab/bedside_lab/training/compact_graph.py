"""Rebuild a bundle's CNN graph with far fewer nodes. The weights, inputs and outputs stay the same.

An exported graph has some 270 nodes, and on one short text their overhead is much of its time. Here one product
applies the filters of every width: a narrow filter is filled up with zeros to the size of the widest.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from bedside_cnn.inputs import MAX_CHARACTERS, MAX_TOKENS

WORD_LENGTH = 5  # The word CNN reads vectors that are scaled to this length.

_FILTER_BIAS = re.compile(r"(words|characters)\.0\.filters\.\d+\.bias")
_CONTRIBUTED = "com.microsoft"  # ONNX Runtime's own operators.

Array = NDArray[Any]


@dataclass(frozen=True)
class _Linear:
    """A layer with 8-bit weights, and a scale for each output."""

    weights: Array
    scales: Array
    bias: Array


def compact_cnn(path: Path) -> bytes | None:
    """The graph for one text at a time. None unless it has one CNN of each kind, with 8-bit weights."""
    graph = onnx.load(path).graph
    weights = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    layers = _linear_layers(graph, weights)
    filters = [name for name in weights if _FILTER_BIAS.fullmatch(name)]
    if not filters or layers.keys() != {*filters, "words.0.output.bias", "characters.0.output.bias"}:
        return None
    if not weights.keys() >= {"stacking", "table.values", "table.scales", "characters.0.table.weight"}:
        return None
    return _build(weights, layers)


def _linear_layers(graph: onnx.GraphProto, weights: Mapping[str, Array]) -> dict[str, _Linear]:
    """By the name of the bias, since the exporter gives the weights only numbers."""
    reader = {name: node for node in graph.node for name in node.input}
    layers = {}
    for product in graph.node:
        if product.op_type != "MatMulInteger" or weights[product.input[3]].any():  # Its zero points.
            continue
        node = product
        while node.op_type != "Add" and node.output[0] in reader:
            node = reader[node.output[0]]
        for bias in weights.keys() & node.input:
            scales = weights[product.input[1].removesuffix("_quantized") + "_scale"]
            layers[bias] = _Linear(weights[product.input[1]], scales, weights[bias])
    return layers


def _build(weights: Mapping[str, Array], layers: Mapping[str, _Linear]) -> bytes:
    graph = _Graph()
    values = graph.node("Cast", graph.node("Gather", weights["table.values"], "words"), to=TensorProto.FLOAT)
    graph.node("Mul", values, graph.node("Gather", weights["table.scales"], "words"), output="vectors")
    words = graph.node("Mul", graph.node("LpNormalization", "vectors"), np.array([WORD_LENGTH], np.float32))
    characters = graph.node("Gather", weights["characters.0.table.weight"], "characters")
    both = graph.node(
        "Concat",
        _cnn(graph, words, weights["table.values"].shape[1], MAX_TOKENS, layers, "words"),
        _cnn(
            graph, characters, weights["characters.0.table.weight"].shape[1], MAX_CHARACTERS + 2, layers, "characters"
        ),
        axis=0,
    )
    stacking = graph.node("Unsqueeze", graph.constant(weights["stacking"], "stacking"), _integers(0))
    graph.node("MatMul", stacking, both, output="scores")
    graph.node("MatMul", np.array([[0.5, 0.5]], np.float32), both, output="strengths")
    return graph.serialised(inputs=("words", "characters"), outputs=("scores", "strengths", "vectors"))


def _cnn(graph: "_Graph", vectors: str, size: int, longest: int, layers: Mapping[str, _Linear], kind: str) -> str:
    """From vectors of shape (1, length, size) to scores of shape (1, classes)."""
    count = sum(name.startswith(f"{kind}.0.filters.") for name in layers)
    filters = _side_by_side([layers[f"{kind}.0.filters.{number}.bias"] for number in range(count)])
    widest = len(filters.weights) // size
    padded = graph.node("Pad", vectors, _integers(0, 0, 0, 0, widest, 0))
    # A window starts at each place of the text, and one more holds only padding.
    starts = graph.node("Sub", graph.node("Shape", padded, start=1, end=2), _integers(widest - 1))
    every_window = np.arange(longest + 1)[:, None] + np.arange(widest)
    places = graph.node("Slice", every_window, _integers(0), starts)
    windows = graph.node("Reshape", graph.node("Gather", padded, places, axis=1), _integers(1, -1, widest * size))
    pooled = graph.node("ReduceMax", graph.linear(windows, filters), _integers(1), keepdims=0)
    return graph.linear(graph.node("Relu", pooled), layers[f"{kind}.0.output.bias"])


def _integers(*values: int) -> Array:
    return np.array(values, np.int64)


def _side_by_side(layers: Sequence[_Linear]) -> _Linear:
    inputs = max(len(layer.weights) for layer in layers)
    return _Linear(
        np.hstack([np.pad(layer.weights, ((0, inputs - len(layer.weights)), (0, 0))) for layer in layers]),
        np.concatenate([layer.scales for layer in layers]),
        np.concatenate([layer.bias for layer in layers]),
    )


class _Graph:
    """Collects nodes. An input is the name of a value, or an array that becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        output = output or f"value {len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def linear(self, values: str, layer: _Linear) -> str:
        no_zero_point = ""
        return self.node(
            "DynamicQuantizeMatMul", values, layer.weights, layer.scales, no_zero_point, layer.bias, domain=_CONTRIBUTED
        )

    def serialised(self, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
        graph = helper.make_graph(
            self._nodes,
            "cnn",
            [helper.make_tensor_value_info(name, TensorProto.INT64, [1, f"{name}_length"]) for name in inputs],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIBUTED, 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString())

    def constant(self, array: Array, name: str = "") -> str:
        self._constants.append(numpy_helper.from_array(array, name or f"constant {len(self._constants)}"))
        return self._constants[-1].name
