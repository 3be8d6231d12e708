"""Delete conversations once they are older than the retention period."""

import asyncio
import logging
import time

from bedside_gateway.conversations import delete_listed
from bedside_gateway.errors import StoreError
from bedside_gateway.records import BY_CREATION
from bedside_gateway.store import Store

DAY = 86_400
LONGEST_PAUSE = 600

log = logging.getLogger(__name__)


async def enforce_retention(store: Store, days: float) -> None:
    """Runs until cancelled. Any number of gateways may do so at once."""
    while True:
        try:
            if deleted := await delete_listed(store, BY_CREATION, time.time() - days * DAY):
                log.info("deleted old conversations", extra={"conversations": deleted})
        except StoreError as error:
            log.warning("could not delete old conversations: %s", error)
        await asyncio.sleep(min(LONGEST_PAUSE, max(1, days * DAY / 10)))
