from pathlib import Path

import pytest

from bedside_lab.interviewer.tree_file import read_tree


@pytest.fixture(scope="session")
def small_file():
    return Path(__file__).with_name("small.yaml")


@pytest.fixture(scope="session")
def small(small_file):
    return read_tree(small_file)
