"""Checks the cases and bundles for `bedside up`, in a process of its own so that the supervisor never holds them."""

import sys

from bedside.bundle import verify_bundle
from bedside.case import load_cases
from bedside.errors import BedsideError
from bedside.settings import Settings, read_settings
from bedside_cli.lifeline import hold_lifeline


def main() -> None:
    hold_lifeline()
    try:
        for bundle in dict.fromkeys(case.bundle for case in load_cases(read_settings(Settings).cases).values()):
            verify_bundle(bundle)
    except BedsideError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
