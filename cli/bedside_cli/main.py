"""The entry point. Each command lives in a module of its own, which imports what it needs only when it runs."""

import sys

import typer

from bedside.errors import BedsideError

TRAINING_PACKAGES = {"torch", "transformers", "sklearn", "scipy", "matplotlib", "onnx", "snowballstemmer"}

app = typer.Typer(
    help="A virtual patient on which medical students practise taking a history.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    try:
        app()
    except BedsideError as error:
        sys.exit(f"error: {error}")
    except ModuleNotFoundError as error:
        if error.name not in TRAINING_PACKAGES:
            raise
        sys.exit(f"error: this command needs {error.name}: run `make dev`, or `pip install '.[train]'` in a checkout")
