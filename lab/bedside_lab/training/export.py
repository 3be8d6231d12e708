"""PyTorch models as ONNX graphs."""

import logging
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from bedside_lab.training.cnn import StackedCnn
from bedside_lab.training.compact_graph import compact_cnn
from bedside_lab.training.encoder import Encoder


def export_cnn(model: StackedCnn, path: Path) -> None:
    inputs = {"words": torch.ones(1, 7, dtype=torch.int64), "characters": torch.ones(1, 23, dtype=torch.int64)}
    axes = {name: {0: "texts", 1: f"{name}_length"} for name in inputs}
    _export(model, inputs, ["scores", "strengths", "vectors"], axes, path)


def export_encoder(model: Encoder, path: Path) -> None:
    inputs = {"vectors": torch.ones(7, model.head.shape[1])}
    _export(model, inputs, ["scores", "nearness", "tokens"], {"vectors": {0: "length"}}, path)
    to_eight_bits(path)


def to_eight_bits(path: Path) -> None:
    """Quantize a graph's weights in place. It must then be given one text at a time, as the service does."""
    logging.disable(logging.WARNING)
    try:
        # Seven bits of range, or processors without VNNI would saturate.
        quantize_dynamic(onnx.load(path), path, ["MatMul", "Gemm"], True, True, QuantType.QInt8)
    finally:
        logging.disable(logging.NOTSET)


def prepare_for_serving(cnn: Path) -> None:
    """Give an exported CNN graph 8-bit weights and, where its shape allows, fewer nodes."""
    to_eight_bits(cnn)
    if compact := compact_cnn(cnn):
        cnn.write_bytes(compact)


def _export(
    model: nn.Module, inputs: dict[str, Tensor], outputs: list[str], axes: dict[str, dict[int, str]], path: Path
) -> None:
    with warnings.catch_warnings(action="ignore"):
        # The tracing exporter, unlike its successor, writes no source paths into the graph.
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=20,
            dynamo=False,
        )
