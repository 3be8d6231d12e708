"""The HTTP API, the turn and the store."""
