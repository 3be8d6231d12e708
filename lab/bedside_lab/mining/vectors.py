"""Sentence vectors and BERTScore, both from the pretrained encoder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from bedside.text import normalize
from bedside_cnn.inputs import word_ids
from bedside_lab.progress import track
from bedside_lab.training.encoder import Encoder
from bedside_lab.training.pretrained import WordTable, load_pretrained

_BATCH = 96
_KEPT_TOKEN_SETS = 4000  # About 80 MB.


class _TokenEncoder(Encoder):
    """Keeps the last batch's token vectors, which BERTScore compares."""

    tokens: Tensor

    def _encode(self, tokens: Tensor, layout: Any) -> Tensor:
        self.tokens = super()._encode(tokens, layout)
        return self.tokens


class Embedder:
    """Encodes each distinct text once."""

    def __init__(self) -> None:
        pretrained = load_pretrained()
        self._tokenizer, self._table = pretrained.tokenizer, WordTable(pretrained)
        self._encoder = _TokenEncoder(pretrained, classes=1).eval()
        self.size: int = self._table.size
        self._sentences: dict[str, Tensor] = {"": torch.zeros(self.size)}
        self._tokens: dict[str, Tensor] = {}

    def sentences(self, texts: Sequence[str], description: str = "") -> Tensor:
        """A unit vector for each text, and zeros for an empty one. With a description, progress is shown."""
        for batch, vectors, _ in self._encode((text for text in texts if text not in self._sentences), description):
            self._sentences.update(zip(batch, vectors, strict=True))
        return torch.stack([self._sentences[text] for text in texts]) if texts else torch.zeros(0, self.size)

    def tokens(self, texts: Sequence[str]) -> list[Tensor]:
        """For each text, a unit vector for each of its tokens."""
        if len(self._tokens) > _KEPT_TOKEN_SETS:
            self._tokens.clear()
        for batch, _, by_text in self._encode(text for text in texts if text not in self._tokens):
            for text, tokens in zip(batch, by_text, strict=True):
                self._tokens[text] = functional.normalize(tokens[1:-1] if len(tokens) > 2 else tokens, dim=1)
        return [self._tokens[text] for text in texts]

    def bertscore(self, candidate: str, reference: str) -> tuple[float, float]:
        """Recall and F1: how well each token of one text is matched by some token of the other."""
        ours, theirs = self.tokens([candidate, reference])
        cosines = (ours @ theirs.T).clamp(min=1e-6)
        precision, recall = float(cosines.amax(dim=1).mean()), float(cosines.amax(dim=0).mean())
        return recall, 2 * precision * recall / (precision + recall)

    def _encode(
        self, texts: Iterable[str], description: str = ""
    ) -> Iterator[tuple[list[str], Tensor, Sequence[Tensor]]]:
        ordered = sorted(dict.fromkeys(texts), key=len)
        starts: Iterable[int] = range(0, len(ordered), _BATCH)
        if description and ordered:
            starts = track(starts, description, -(-len(ordered) // _BATCH))
        for start in starts:
            batch = ordered[start : start + _BATCH]
            rows = [torch.tensor(word_ids(self._tokenizer, normalize(text))) for text in batch]
            lengths = [len(row) for row in rows]
            ids = pad_sequence(rows, batch_first=True)
            with torch.no_grad():
                vectors = self._encoder.embed(
                    self._table(ids), torch.arange(ids.shape[1]) < torch.tensor(lengths)[:, None]
                )
            yield batch, vectors, self._encoder.tokens.split(lengths)
