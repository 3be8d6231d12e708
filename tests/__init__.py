"""A regular package, or the `tests` package that wittgenstein installs would hide `tests.support`."""
