"""What the service needs of a rule engine, and the choice of one."""

from collections.abc import Callable
from typing import Protocol

from bedside.case import Case
from bedside.errors import BedsideError
from bedside.opinions import Matches
from bedside.rules.embedded import EmbeddedEngine
from bedside.rules.spelling import load_dictionaries
from bedside_chatscript.client import Address, ChatScriptClient
from bedside_chatscript.remote import RemoteEngine
from bedside_chatscript.settings import BridgeSettings
from bedside_chatscript.team_bot import TeamBot


class Engine(Protocol):
    """The rules of one case. Either method raises a VolleyError while the engine cannot answer."""

    async def match(self, text: str) -> Matches: ...

    async def check(self) -> None: ...


class _InProcess:
    def __init__(self, case: Case) -> None:
        if case.about.bot:
            raise BedsideError(
                f"the case '{case.id}' is a ChatScript bot: set BEDSIDE_CHATSCRIPT_ADDRESS to its server"
            )
        self._engine = EmbeddedEngine(case)

    async def match(self, text: str) -> Matches:
        return self._engine.match(text)

    async def check(self) -> None:
        """It needs nothing outside this process."""


def engine_builder(settings: BridgeSettings) -> Callable[[Case], Engine | TeamBot]:
    if settings.chatscript_address is None:
        load_dictionaries()
        return _InProcess
    # One client for all cases, so that its bound on volleys is a bound on the server's load.
    client = ChatScriptClient(
        Address.parse(settings.chatscript_address),
        settings.chatscript_deadline,
        settings.chatscript_max_volleys,
        settings.chatscript_max_reply,
    )
    return lambda case: TeamBot(case, client) if case.about.bot else RemoteEngine(case, client)
