"""What the service does for speed gives the results of the plain way."""

import shutil

import numpy as np
import onnx
import pytest
import torch
from tokenizers import Tokenizer

from bedside.bundle import CNN, TOKENIZER
from bedside.case import load_case
from bedside.text import normalize
from bedside_cnn.inputs import WordIds, character_ids, word_ids
from bedside_cnn.network import open_session
from bedside_lab.training.cnn import CharacterCnn, StackedCnn, WordCnn
from bedside_lab.training.compact_graph import compact_cnn
from bedside_lab.training.export import export_cnn, prepare_for_serving, to_eight_bits
from bedside_lab.training.pretrained import WordTable, load_pretrained
from bedside_lab.training.recipes import CnnShape

ODD_TEXTS = [
    "",
    "?",
    "a",
    "¿dónde le duele?",
    "疼吗 it's 3.5mg/kg",
    "[SEP] [sep]",
    "x" * 300,
    "does it ever hurt " * 40,
]


@pytest.fixture(scope="module")
def shipped():
    case = load_case()
    texts = [normalize(phrasing.text) for phrasing in case.phrasings[::40]]
    return case.bundle, Tokenizer.from_file(str(case.bundle / TOKENIZER)), [*texts, *ODD_TEXTS]


def test_words_are_split_into_the_tokens_of_the_whole_text(shipped):
    _, tokenizer, texts = shipped
    assert list(map(WordIds(tokenizer), texts)) == [word_ids(tokenizer, text) for text in texts]


def export(path, members):
    torch.manual_seed(0)
    table = WordTable(load_pretrained())
    words = [WordCnn(table.size, CnnShape(8, (1, 3), 0), 7) for _ in range(members)]
    characters = [CharacterCnn(6, CnnShape(8, (2, 3, 5), 0), 7) for _ in range(members)]
    export_cnn(StackedCnn(table, words, characters, voting=False), path)
    return path


def test_the_compact_graph_gives_the_exported_one_s_outputs(shipped, tmp_path):
    _, tokenizer, texts = shipped
    plain = export(tmp_path / "plain.onnx", members=1)
    served = shutil.copy(plain, tmp_path / CNN)
    to_eight_bits(plain)
    prepare_for_serving(served)
    assert len(onnx.load(served).graph.node) < len(onnx.load(plain).graph.node) / 4
    exported, compact = open_session(plain), open_session(served)
    for text in texts:
        inputs = {"words": np.int64([word_ids(tokenizer, text)]), "characters": np.int64([list(character_ids(text))])}
        for expected, found in zip(exported.run(None, inputs), compact.run(None, inputs), strict=True):
            np.testing.assert_allclose(found, expected, atol=0.02)


@pytest.mark.parametrize(("members", "eight_bits"), [(2, True), (1, False)])
def test_another_kind_of_graph_is_left_as_it_is(tmp_path, members, eight_bits):
    export(tmp_path / CNN, members)
    if eight_bits:
        to_eight_bits(tmp_path / CNN)
    assert compact_cnn(tmp_path / CNN) is None
