"""The pretrained model that gives the tokenizer, the word table and the encoder's first weights."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from huggingface_hub.utils.tqdm import disable_progress_bars
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn

from bedside.errors import BedsideError

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_FILES = ["tokenizer.json", "model.safetensors"]


@dataclass(frozen=True)
class Pretrained:
    tokenizer: Tokenizer
    weights: dict[str, Tensor]


class WordTable(nn.Module):
    """Fixed word vectors, held as 8-bit integers from the start so that training sees what is served."""

    values: Tensor
    scales: Tensor

    def __init__(self, pretrained: Pretrained) -> None:
        super().__init__()
        table = pretrained.weights["embeddings.word_embeddings.weight"]
        scales = table.abs().amax(dim=1, keepdim=True) / 127
        self.register_buffer("values", (table / scales).round().to(torch.int8))
        self.register_buffer("scales", scales.index_fill(0, torch.tensor(0), 0))  # Padding is the zero vector.
        self.size = table.shape[1]

    def forward(self, ids: Tensor) -> Tensor:
        return self.values[ids].float() * self.scales[ids]


@cache
def load_pretrained() -> Pretrained:
    """From Hugging Face, or from a copy of that model in the folder `BEDSIDE_PRETRAINED`."""
    disable_progress_bars()
    try:
        folder = Path(os.environ.get("BEDSIDE_PRETRAINED") or snapshot_download(MODEL, allow_patterns=_FILES))
        tokenizer = Tokenizer.from_str((folder / _FILES[0]).read_text(encoding="utf-8"))
        weights = load_file(folder / _FILES[1])
    except OSError as error:
        cause = str(error).splitlines()[0]
        raise BedsideError(f"cannot load {MODEL}: {cause} (BEDSIDE_PRETRAINED may name a folder with a copy)") from None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return Pretrained(tokenizer, weights)
