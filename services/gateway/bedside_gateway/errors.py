"""Why a request is refused. `http.errors` gives each its status."""

from bedside.errors import BedsideError


class NotFound(BedsideError):
    pass


class Unauthorized(BedsideError):
    pass


class Forbidden(BedsideError):
    pass


class Invalid(BedsideError):
    pass


class Conflict(BedsideError):
    pass


class TooLarge(BedsideError):
    pass


class TooMany(BedsideError):
    pass


class Unavailable(BedsideError):
    """Worth trying again in a moment."""


class StoreError(Unavailable):
    """The store is down, late or unreadable. The message may name a path or a host, so clients do not see it."""
