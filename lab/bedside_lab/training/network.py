"""Train a recipe's network on a course, and write the classifier's part of a bundle."""

from pathlib import Path

import torch

from bedside.bundle import CLASSES, CNN, ENCODER, TOKENIZER, Classes
from bedside.errors import BedsideError
from bedside_lab.training.batches import Batches
from bedside_lab.training.export import export_cnn, export_encoder
from bedside_lab.training.fit import fit_encoder, fit_stacked_cnn
from bedside_lab.training.fit_paper import fit_paper_cnn
from bedside_lab.training.lessons import Course, context_lifts
from bedside_lab.training.pretrained import WordTable, load_pretrained
from bedside_lab.training.recipes import Recipe


def train_network(course: Course, recipe: Recipe, seed: int, folder: Path) -> None:
    if len(course.keys) < 2:
        raise BedsideError("training needs questions of at least two labels")
    torch.manual_seed(seed)
    pretrained, batches = load_pretrained(), Batches(course, seed)
    table = WordTable(pretrained)
    if recipe.as_in_paper:
        export_cnn(fit_paper_cnn(batches, table, recipe), folder / CNN)
    else:
        export_cnn(fit_stacked_cnn(batches, table, recipe), folder / CNN)
    if recipe.encoder_epochs:
        export_encoder(fit_encoder(batches, table, recipe), folder / ENCODER)
    (folder / CLASSES).write_text(classes_of(course, recipe).model_dump_json(), encoding="utf-8")
    pretrained.tokenizer.save(str(folder / TOKENIZER), pretty=False)


def classes_of(course: Course, recipe: Recipe) -> Classes:
    context = context_lifts(course.orders, recipe.context)
    return Classes(keys=course.keys, sure=recipe.sure, mix=recipe.mix, context=context)
