import pytest
from typer.testing import CliRunner

from bedside_cli.main import app


@pytest.fixture
def run():
    """A command's standard output. Its errors are raised."""
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout
