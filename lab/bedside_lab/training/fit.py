"""The training loops of the `quick` and `best` recipes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from bedside_lab.progress import track
from bedside_lab.training.batches import Batch, Batches
from bedside_lab.training.cnn import CharacterCnn, StackedCnn, WordCnn
from bedside_lab.training.encoder import Encoder
from bedside_lab.training.lessons import Lesson
from bedside_lab.training.pretrained import WordTable, load_pretrained
from bedside_lab.training.recipes import Recipe

BATCH = 32
FEWEST_STEPS = 200  # A tiny corpus gets more epochs.


def fast_arithmetic() -> AbstractContextManager[object]:
    """16-bit matrix products, on the processors that do them natively."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def fit_stacked_cnn(batches: Batches, table: WordTable, recipe: Recipe, held_out: Sequence[Lesson]) -> StackedCnn:
    classes = len(batches.index)
    words = WordCnn(table.size, recipe.words, classes)
    characters = CharacterCnn(recipe.character_size, recipe.characters, classes)

    def word_scores(batch: Batch) -> Tensor:
        scores: Tensor = words(table(batch.words))
        return scores

    groups = [{"params": words.parameters(), "lr": 4e-3}]
    _fit("Word CNN", words, word_scores, groups, _stream(batches, recipe.words.epochs, 2 * BATCH, typos=0.15))
    groups = [{"params": characters.parameters(), "lr": 5e-3}]
    stream = _stream(batches, recipe.characters.epochs, 2 * BATCH, typos=0.3)
    _fit("Character CNN", characters, lambda batch: characters(batch.characters), groups, stream)
    model = StackedCnn(table, [words], [characters], voting=False).eval()
    _fit_stacking(model, batches, held_out)
    return model


def fit_encoder(batches: Batches, table: WordTable, recipe: Recipe) -> Encoder:
    encoder = Encoder(load_pretrained(), len(batches.index))

    def embed(batch: Batch) -> Tensor:
        return encoder.embed(table(batch.words), batch.words > 0)

    @torch.no_grad()
    def class_means(description: str) -> Tensor:
        encoder.eval()
        sums = torch.zeros_like(encoder.means)
        with fast_arithmetic():
            for batch in track(batches.epoch(BATCH), description, batches.count(BATCH)):
                sums.index_add_(0, batch.targets, embed(batch))
        return functional.normalize(sums, dim=1)

    # Starting at the class means spares a class with one example from being learnt from nothing.
    encoder.head.data = class_means("Class means")
    groups = [{"params": encoder.layers.parameters(), "lr": 1.2e-4}, {"params": [encoder.head], "lr": 1e-3}]
    stream = _stream(batches, recipe.encoder_epochs, BATCH, typos=0.15)
    _fit("Encoder", encoder, lambda batch: encoder.scores(embed(batch)), groups, stream)
    encoder.means = class_means("Class means, again")
    return encoder


def _stream(batches: Batches, epochs: int, size: int, typos: float) -> tuple[Iterator[Batch], int]:
    epochs = max(epochs, -(-FEWEST_STEPS // batches.count(size)))
    return (batch for _ in range(epochs) for batch in batches.epoch(size, typos, 0.12)), epochs * batches.count(size)


def _fit(
    description: str,
    model: nn.Module,
    scores: Callable[[Batch], Tensor],
    groups: Sequence[dict[str, Any]],
    stream: tuple[Iterator[Batch], int],
) -> None:
    batches, steps = stream
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min(10 * (n + 1), (steps - n) / 0.9) / steps)
    model.train()
    for batch in track(batches, description, steps):
        with fast_arithmetic():
            loss = functional.cross_entropy(scores(batch).float(), batch.targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    model.eval()


def _fit_stacking(model: StackedCnn, batches: Batches, held_out: Sequence[Lesson]) -> None:
    """On held-out questions. With too few of those, on training questions so misspelt that they are nearly new."""
    known = [lesson for lesson in held_out if lesson.key in batches.index]
    lessons = batches.course.lessons
    sample = batches.random.sample(lessons, min(len(lessons), 2000))
    enough = len(known) >= 100
    rows = list(batches.epoch(BATCH, lessons=known) if enough else batches.epoch(BATCH, 0.95, 0.5, sample))
    with torch.no_grad():
        outputs = torch.cat([model.ensembles(batch.words, batch.characters)[0] for batch in rows])
    targets = torch.cat([batch.targets for batch in rows])
    optimiser = torch.optim.Adam([model.stacking], lr=0.02)
    for _ in range(80):
        # Familiar questions would make the weights overconfident, so there only their ratio is learnt.
        weights = model.stacking if enough else model.stacking.softmax(dim=0)
        optimiser.zero_grad()
        functional.cross_entropy(outputs @ weights, targets).backward()
        optimiser.step()
    if not enough:
        model.stacking.data = model.stacking.data.softmax(dim=0)
