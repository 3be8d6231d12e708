"""The bridge's settings."""

from bedside.settings import BackEndSettings


class BridgeSettings(BackEndSettings):
    pass
