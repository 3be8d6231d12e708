"""The training of sections 4.1 and 4.2 of Stiff et al. (2022)."""

import copy
from collections.abc import Callable, Iterable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from bedside_lab.progress import track
from bedside_lab.training.batches import Batch, Batches
from bedside_lab.training.cnn import CharacterCnn, StackedCnn, TextCnn, WordCnn
from bedside_lab.training.fit import fast_arithmetic
from bedside_lab.training.lessons import Lesson
from bedside_lab.training.pretrained import WordTable
from bedside_lab.training.recipes import Recipe

MEMBERS = 5
BATCH = 50
ROW_NORM = 3.0


def fit_paper_cnn(batches: Batches, table: WordTable, recipe: Recipe) -> StackedCnn:
    classes, epochs = len(batches.index), recipe.words.epochs
    words = [WordCnn(table.size, recipe.words, classes) for _ in range(MEMBERS)]
    characters = [CharacterCnn(recipe.character_size, recipe.characters, classes) for _ in range(MEMBERS)]
    for number, split in enumerate(_splits(batches)):
        name = f"CNN {number + 1} of {MEMBERS}"
        _fit_member(f"Word {name}", words[number], lambda batch: table(batch.words), batches, split, epochs)
        _fit_member(f"Character {name}", characters[number], lambda batch: batch.characters, batches, split, epochs)
    model = StackedCnn(table, words, characters, voting=True).eval()
    with torch.no_grad():
        votes = [(model.ensembles(b.words, b.characters)[0], b.targets) for b in batches.epoch(BATCH)]
    optimiser = _adadelta([model.stacking])
    for _ in range(epochs):
        for outputs, targets in votes:
            _step(optimiser, outputs @ model.stacking, targets)
    return model


def _splits(batches: Batches) -> Iterable[tuple[list[Lesson], list[Lesson]]]:
    """For each member, another ninth as its development set. A class's first lesson, its name, is always taught."""
    lessons = batches.course.lessons
    names = {lesson.key: index for index, lesson in reversed(list(enumerate(lessons)))}
    others = sorted(set(range(len(lessons))) - set(names.values()))
    batches.random.shuffle(others)
    for member in range(MEMBERS):
        development = set(others[member::9])
        yield [x for i, x in enumerate(lessons) if i not in development], [lessons[i] for i in sorted(development)]


def _fit_member(
    description: str,
    cnn: TextCnn,
    inputs: Callable[[Batch], Tensor],
    batches: Batches,
    split: tuple[Sequence[Lesson], Sequence[Lesson]],
    epochs: int,
) -> None:
    _initialise(cnn)
    optimiser, development = _adadelta(cnn.parameters()), list(batches.epoch(BATCH, lessons=split[1]))
    best, most_right = cnn.state_dict(), -1
    for _ in track(range(epochs), description, epochs):
        cnn.train()
        for batch in batches.epoch(BATCH, lessons=split[0]):
            with fast_arithmetic():
                scores = cnn(inputs(batch))
            _step(optimiser, scores.float(), batch.targets)
            cnn.output.weight.data = functional.normalize(cnn.output.weight.data, dim=1) * ROW_NORM
        cnn.eval()
        with torch.no_grad(), fast_arithmetic():
            right = sum(int((cnn(inputs(batch)).argmax(dim=1) == batch.targets).sum()) for batch in development)
        if right >= most_right:
            best, most_right = copy.deepcopy(cnn.state_dict()), right
    cnn.load_state_dict(best)


def _initialise(cnn: TextCnn) -> None:
    """A character CNN's weights keep PyTorch's default, which is the paper's: uniform within 1/sqrt(inputs)."""
    for layer in cnn.modules():
        if isinstance(layer, nn.Linear):
            nn.init.zeros_(layer.bias)
            if isinstance(cnn, WordCnn):
                nn.init.uniform_(layer.weight, -0.01, 0.01)
    if isinstance(cnn, WordCnn):
        nn.init.normal_(cnn.output.weight, std=0.01)


def _adadelta(parameters: Iterable[nn.Parameter]) -> torch.optim.Optimizer:
    return torch.optim.Adadelta(parameters, lr=1.0, rho=0.9, eps=1e-6)


def _step(optimiser: torch.optim.Optimizer, scores: Tensor, targets: Tensor) -> None:
    optimiser.zero_grad()
    functional.cross_entropy(scores, targets).backward()
    optimiser.step()
