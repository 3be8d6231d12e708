"""The sentence encoder with a cosine head.

It runs MiniLM's weights on a batch's tokens laid end to end, so that no time goes into padding, and it reads word
vectors, not ids, so that a bundle stores the word table once.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from bedside_cnn.inputs import MAX_TOKENS
from bedside_lab.training.pretrained import Pretrained

HEADS = 12
SCALE = 20.0


@dataclass(frozen=True)
class _Layout:
    """How tokens laid end to end map to a padded batch, and back."""

    texts: int
    spread: Tensor
    gather: Tensor
    mask: Tensor


class _Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        # These attributes name the weights in a bundle's encoder, which a warm start reads, so they cannot be renamed.
        self.attend = _linear(weights, *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")))
        self.mix = _linear(weights, f"{prefix}.attention.output.dense")
        self.widen = _linear(weights, f"{prefix}.intermediate.dense")
        self.narrow = _linear(weights, f"{prefix}.output.dense")
        self.first_norm = _norm(weights, f"{prefix}.attention.output.LayerNorm")
        self.second_norm = _norm(weights, f"{prefix}.output.LayerNorm")

    def forward(self, tokens: Tensor, layout: _Layout | None) -> Tensor:
        size = self.mix.in_features
        projected = self.attend(tokens)
        if layout:  # Attention alone needs the texts apart again.
            projected = projected.index_select(0, layout.spread)
        by_head = projected.reshape(layout.texts if layout else 1, -1, 3, HEADS, size // HEADS).permute(2, 0, 3, 1, 4)
        with torch.autocast("cpu", enabled=False):  # Products this small are slower in 16 bits.
            queries, keys, values = by_head.float()
            affinity = queries @ keys.transpose(2, 3) * (size // HEADS) ** -0.5
            attended = (affinity + layout.mask if layout else affinity).softmax(dim=3) @ values
        attended = attended.transpose(1, 2).reshape(-1, size)
        tokens = self.first_norm(tokens + self.mix(attended.index_select(0, layout.gather) if layout else attended))
        result: Tensor = self.second_norm(tokens + self.narrow(functional.gelu(self.widen(tokens))))
        return result


class Encoder(nn.Module):
    positions: Tensor
    means: Tensor

    def __init__(self, pretrained: Pretrained, classes: int) -> None:
        super().__init__()
        weights = pretrained.weights
        positions = weights["embeddings.position_embeddings.weight"][:MAX_TOKENS]
        self.register_buffer("positions", positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = _norm(weights, "embeddings.LayerNorm")
        self.dropout = nn.Dropout(0.1)
        depth = sum(name.endswith("intermediate.dense.weight") for name in weights)
        self.layers = nn.ModuleList(_Layer(weights, f"encoder.layer.{index}") for index in range(depth))
        self.head = nn.Parameter(torch.zeros(classes, positions.shape[1]))
        self.register_buffer("means", torch.zeros(classes, positions.shape[1]))

    def embed(self, vectors: Tensor, present: Tensor) -> Tensor:
        """Unit vectors for a padded batch, in which `present` marks the real tokens."""
        text, place = present.nonzero(as_tuple=True)
        spread, gather = present.flatten().cumsum(dim=0) - 1, text * present.shape[1] + place
        layout = _Layout(len(vectors), spread, gather, (~present * -1e4)[:, None, None, :])
        tokens = self._encode(vectors[text, place] + self.positions[place], layout)
        sums = torch.zeros(len(vectors), tokens.shape[1]).index_add(0, text, tokens.float())
        return functional.normalize(sums, dim=1)

    def scores(self, embedded: Tensor) -> Tensor:
        return SCALE * embedded @ functional.normalize(self.head, dim=1).T

    def forward(self, vectors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For one text: each class's score, the cosine with the mean of its phrasings, and each token's vector."""
        tokens = self._encode(vectors + self.positions[: vectors.shape[0]], None)
        embedded = functional.normalize(tokens.sum(dim=0, keepdim=True), dim=1)
        return self.scores(embedded), embedded @ self.means.T, tokens

    def _encode(self, tokens: Tensor, layout: _Layout | None) -> Tensor:
        tokens = self.dropout(self.norm(tokens))
        for layer in self.layers:
            tokens = layer(tokens, layout)
        encoded: Tensor = tokens
        return encoded


def _linear(weights: dict[str, Tensor], *names: str) -> nn.Linear:
    state = {part: torch.cat([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")}
    layer = nn.Linear(state["weight"].shape[1], state["weight"].shape[0])
    layer.load_state_dict(state)
    return layer


def _norm(weights: dict[str, Tensor], name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(len(weights[f"{name}.weight"]), eps=1e-12)
    layer.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return layer
