import pytest

from bedside_lab.mining.vectors import Embedder


@pytest.fixture(scope="package")
def embedder():
    return Embedder()
