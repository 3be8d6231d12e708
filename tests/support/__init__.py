"""Helpers that only the tests use. Those that the benchmarks use too are in harness/."""
