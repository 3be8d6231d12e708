"""The bridge's settings."""

from pydantic import Field, field_validator

from bedside.settings import BackEndSettings
from bedside_chatscript.client import Address


class BridgeSettings(BackEndSettings):
    chatscript_address: str | None = Field(
        None, description="A ChatScript server, as `host:port`. Default: the embedded engine."
    )
    chatscript_deadline: float = Field(1, gt=0, description="Seconds for a volley, its wait for a free slot included.")
    chatscript_max_volleys: int = Field(4, ge=1, description="Volleys sent to the server at once.")
    chatscript_max_reply: int = Field(65536, ge=1, description="Bytes in the longest reply that is accepted.")
    chatscript_check_interval: float = Field(2, gt=0, description="Seconds between the volleys that check readiness.")

    @field_validator("chatscript_address")
    @classmethod
    def _host_and_port(cls, address: str | None) -> str | None:
        return address and str(Address.parse(address))
