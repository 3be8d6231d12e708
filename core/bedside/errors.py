"""The errors that a user can cause and mend. Each message is one line that names the cause."""


class BedsideError(Exception):
    """Shown to the user as it is, with no traceback."""


class TableError(BedsideError):
    """A CSV or Excel file cannot be read."""


class BundleError(BedsideError):
    """A trained bundle is missing or damaged."""
