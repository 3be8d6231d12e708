"""The generator: a fine-tuned GPT-2 that predicts the next state and then writes the doctor's turn word by word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache

from bedside_lab.interviewer.dialogues import Context, Shown, Turn
from bedside_lab.interviewer.gist import CUES, gist
from bedside_lab.interviewer.gpt2 import MAX_TOKENS, load_gpt2
from bedside_lab.interviewer.tree import Tree
from bedside_lab.mining.vectors import Embedder
from bedside_lab.progress import track

EPOCHS = 4
FEWEST_STEPS = 150

_BATCH = 16
_SPOKEN = 5  # Of a batch, the windows that also get the language-model and next-turn losses, which cost most.
_EARLIER_TOKENS = 6
_SHOWN: tuple[Shown, ...] = ("doctor", "doctor", "doctor", "doctor", "doctor", "doctor", "none", "all")
_EARLIER, _QUESTION, _ANSWER, _REPLY = range(4)


@dataclass(frozen=True)
class _Encoded:
    """A batch of contexts as the top layer has read them."""

    state_scores: Tensor
    cache: Any
    present: Tensor


class Generator(nn.Module):
    """Each token is the sum of its word, its turn and that turn's states. It writes only words that the doctor uses."""

    def __init__(self, tree: Tree, embedder: Embedder) -> None:
        super().__init__()
        self.tree, self._embedder = tree, embedder
        self._reader, self.top = load_gpt2()
        self._states = {state: number for number, state in enumerate([*tree.questions, *tree.answers])}
        self._texts = [question.text for question in tree.questions.values()]
        self._words = torch.tensor(sorted({word for text in self._texts for word in self._reader.ids(text)}))
        size = self.top.config.n_embd
        self.turns = nn.Parameter(torch.zeros(4, size))
        self.states = nn.Parameter(torch.randn(len(self._states), size) * self._reader.read(self._texts)[0].std() / 2)
        # A few of GPT-2's dimensions dwarf the rest, which would stall a new head.
        self.state_head = nn.Sequential(nn.BatchNorm1d(size), nn.Dropout(0.5), nn.Linear(size, len(self._texts)))
        # From a handful of examples GPT-2 alone learns little of what a new answer means.
        self.gist_head = nn.Linear(2 * embedder.size + CUES, len(self._texts), bias=False)
        self.word_head = nn.Parameter(self._reader.layers.wte.weight[self._words].clone())
        self.next_turn_head = nn.Sequential(nn.BatchNorm1d(size), nn.Linear(size, 1))
        self.eval()

    @torch.no_grad()
    def reply(self, contexts: Sequence[Context]) -> list[Turn]:
        return [turn for start in range(0, len(contexts), 64) for turn in self._write(contexts[start : start + 64])]

    def fit(self, groups: Sequence[Sequence[Context]], random: Random) -> None:
        """States are hidden from a share of the windows, so that one model serves the ablations too."""
        self._reader.read([c.answer.plain for c, *_ in groups], "Reading the answers")
        gist([c.answer.plain for c, *_ in groups], self._embedder, "Encoding the answers")
        each = -(-len(groups) // _BATCH)
        epochs = max(EPOCHS, -(-FEWEST_STEPS // each))
        steps = epochs * each
        heads = [*self.state_head.parameters(), *self.next_turn_head.parameters(), self.word_head]
        rates = [
            {"params": self.top.h.parameters(), "lr": 5e-4},
            {"params": heads, "lr": 3e-3},
            {"params": [self.turns, self.states, self.gist_head.weight], "lr": 5e-2},
        ]
        optimiser = torch.optim.AdamW(rates, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.02, steps)
        self.train()
        for batch in track(self._batches(groups, epochs, random), "Generator", steps):
            self.zero_grad()
            self._loss(batch, random).backward()
            optimiser.step()
            schedule.step()
        self.eval()

    def _batches(self, groups: Sequence[Sequence[Context]], epochs: int, random: Random) -> Iterator[list[Context]]:
        for epoch in range(epochs):
            rows = [group[epoch % len(group)] for group in groups]
            rows += random.choices(rows, k=-len(rows) % _BATCH)
            # Windows of like length pad less. The noise keeps a batch mixed.
            rows.sort(key=lambda c: len(c.question.text) + len(c.answer.text) + random.uniform(0, 40))
            for start in random.sample(range(0, len(rows), _BATCH), len(rows) // _BATCH):
                yield random.sample(rows[start : start + _BATCH], _BATCH)

    def _loss(self, batch: Sequence[Context], random: Random) -> Tensor:
        encoded = self._encode([context.showing(random.choice(_SHOWN)) for context in batch])
        targets = [self._states[self.tree.after(context.answer.states)] for context in batch]
        state_loss = functional.cross_entropy(encoded.state_scores, torch.tensor(targets), label_smoothing=0.05)

        # Each right turn, then a distractor for each.
        count = len(self._texts)
        turns = [*targets[:_SPOKEN], *((right + random.randrange(1, count)) % count for right in targets[:_SPOKEN])]
        texts, rows = [self._texts[turn] for turn in turns], torch.arange(_SPOKEN).repeat(2)
        read = [activations[:-1] for activations in self._reader.read(texts)]
        tokens = pad_sequence(read, batch_first=True) + self.turns[_REPLY] + self.states[turns][:, None]
        encoded.cache.batch_select_indices(rows)
        present = functional.pad(encoded.present[rows], (0, tokens.shape[1]), value=True)
        hidden = self._top(tokens, encoded.cache, present)
        said = torch.cat([hidden[row, : len(read[row])] for row in range(_SPOKEN)])
        words = torch.tensor([word for text in texts[:_SPOKEN] for word in self._reader.ids(text)[1:]])
        language_loss = functional.cross_entropy(said @ self.word_head.T, torch.searchsorted(self._words, words))
        right, wrong = self.next_turn_head(hidden[torch.arange(len(read)), [len(r) - 1 for r in read]]).chunk(2)
        return state_loss + language_loss + 0.5 * functional.softplus(wrong - right).mean()

    def _encode(self, contexts: Sequence[Context]) -> _Encoded:
        texts = [text for c in contexts for text in (c.earlier.plain, c.question.text, c.answer.plain)]
        read, rows = self._reader.read(texts), []
        for context, earlier, question, answer in zip(contexts, read[::3], read[1::3], read[2::3], strict=True):
            asked = self._state(context.question)
            parts = [
                self._reader.first,
                earlier[1:][-_EARLIER_TOKENS:] + self.turns[_EARLIER] + self._state(context.earlier),
                question[1:-1] + self.turns[_QUESTION] + asked,
                answer[1:] + self.turns[_ANSWER] + asked + self._state(context.answer),
            ]
            rows.append(torch.cat(parts))
        tokens = pad_sequence(rows, batch_first=True)
        present = torch.arange(tokens.shape[1]) < torch.tensor([len(row) for row in rows])[:, None]
        cache = DynamicCache()
        hidden = self._top(tokens, cache, present)
        answers = [
            h[len(row) - len(a) + 1 : len(row)].mean(dim=0) for h, row, a in zip(hidden, rows, read[2::3], strict=True)
        ]
        meaning = gist([context.answer.plain for context in contexts], self._embedder).opening
        return _Encoded(self.state_head(torch.stack(answers)) + self.gist_head(meaning), cache, present)

    def _write(self, contexts: Sequence[Context]) -> list[Turn]:
        """Greedily. A turn that has ended leaves the batch."""
        encoded, reader = self._encode(contexts), self._reader
        states, present, below = encoded.state_scores.argmax(dim=1), encoded.present, DynamicCache()
        written: list[list[int]] = [[] for _ in contexts]
        rows, ids = torch.arange(len(contexts)), torch.tensor([[reader.start, reader.end]] * len(contexts))
        for _ in range(MAX_TOKENS):
            token = reader.layers(ids, below).last_hidden_state[:, -1] + self.turns[_REPLY] + self.states[states[rows]]
            present = functional.pad(present, (0, 1), value=True)
            words = self._words[
                (self._top(token[:, None], encoded.cache, present)[:, 0] @ self.word_head.T).argmax(dim=1)
            ]
            going = (words != reader.end).nonzero()[:, 0]
            if not len(going):
                break
            rows, ids, present = rows[going], words[going, None], present[going]
            for cache in (below, encoded.cache):
                cache.batch_select_indices(going)
            for row, word in zip(rows.tolist(), ids[:, 0].tolist(), strict=True):
                written[row].append(word)
        names = list(self.tree.questions)
        return [Turn(reader.tokenizer.decode(w).strip(), (names[s],)) for w, s in zip(written, states, strict=True)]

    def _top(self, tokens: Tensor, cache: Any, present: Tensor) -> Tensor:
        positions = torch.zeros(tokens.shape[:2], dtype=torch.long)
        output = self.top(None, cache, attention_mask=present, position_ids=positions, inputs_embeds=tokens)
        hidden: Tensor = output.last_hidden_state
        return hidden

    def _state(self, turn: Turn) -> Tensor:
        return self.states[[self._states[state] for state in turn.states]].sum(dim=0)
