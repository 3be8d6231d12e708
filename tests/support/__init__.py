"""Starts the real parts of Bedside for tests and benchmarks. tests/conftest.py offers them as fixtures."""
