"""The stacked CNN: word CNNs and character CNNs, combined by learned stacking weights."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from bedside_cnn.inputs import ALPHABET
from bedside_lab.training.pretrained import WordTable
from bedside_lab.training.recipes import CnnShape


class TextCnn(nn.Module):
    """One layer of filters of several widths, max-pooled over the text, then a linear layer."""

    def __init__(self, size: int, shape: CnnShape, classes: int) -> None:
        super().__init__()
        self.size, self.widths = size, shape.widths
        self.filters = nn.ModuleList(nn.Linear(size * width, shape.filters) for width in shape.widths)
        self.dropout = nn.Dropout(0.5)
        self.output = nn.Linear(shape.filters * len(shape.widths), classes)

    def convolve(self, vectors: Tensor) -> Tensor:
        # Every filter sees one window of padding alone, so further padding in a batch changes nothing.
        widest, length = max(self.widths), vectors.shape[1] + 1
        padded = functional.pad(vectors, (0, 0, 0, widest))
        windows = torch.cat([padded[:, shift : shift + length] for shift in range(widest)], dim=2)
        pooled = [
            filters(windows[:, :, : self.size * width]).max(dim=1).values
            for width, filters in zip(self.widths, self.filters, strict=True)
        ]
        scores: Tensor = self.output(self.dropout(torch.cat(pooled, dim=1).relu()))
        return scores


class WordCnn(TextCnn):
    def forward(self, vectors: Tensor) -> Tensor:
        return self.convolve(functional.normalize(vectors, dim=2, eps=1e-6) * 5)


class CharacterCnn(TextCnn):
    def __init__(self, size: int, shape: CnnShape, classes: int) -> None:
        super().__init__(size, shape, classes)
        self.table = nn.Embedding(ALPHABET, size, padding_idx=0)

    def forward(self, characters: Tensor) -> Tensor:
        return self.convolve(self.table(characters))


class StackedCnn(nn.Module):
    def __init__(
        self, table: WordTable, words: Sequence[WordCnn], characters: Sequence[CharacterCnn], voting: bool
    ) -> None:
        super().__init__()
        self.table, self.voting = table, voting
        self.words, self.characters = nn.ModuleList(words), nn.ModuleList(characters)
        self.stacking = nn.Parameter(torch.full((2,), 1.0 if voting else 0.5))

    def ensembles(self, words: Tensor, characters: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The two ensembles' outputs side by side, the CNNs' mean scores, and the word vectors."""
        vectors = self.table(words)
        kinds = [
            torch.stack([cnn(vectors) for cnn in self.words]),
            torch.stack([cnn(characters) for cnn in self.characters]),
        ]
        outputs = [self._votes(scores) if self.voting else scores.mean(dim=0) for scores in kinds]
        return torch.stack(outputs, dim=2), torch.cat(kinds).mean(dim=0), vectors

    def forward(self, words: Tensor, characters: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        outputs, strengths, vectors = self.ensembles(words, characters)
        return (outputs * self.stacking).sum(dim=2), strengths, vectors

    @staticmethod
    def _votes(scores: Tensor) -> Tensor:
        return (scores == scores.amax(dim=2, keepdim=True)).float().sum(dim=0)
