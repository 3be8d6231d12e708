"""A gateway that is killed while it publishes: the files are stored, and the publication is not."""

import asyncio
import os
import signal

from bedside.case import load_cases
from bedside.settings import read_settings
from bedside_gateway.interview.gateway import open_gateway
from bedside_gateway.settings import GatewaySettings
from bedside_gateway.store import SHARED
from harness.versions import llama_files, publish


async def main():
    async with open_gateway(read_settings(GatewaySettings), load_cases(["back_pain"])) as gateway:
        write = gateway.store.write

        async def write_or_die(num, changes):
            if num == SHARED:
                os.kill(os.getpid(), signal.SIGKILL)
            return await write(num, changes)

        gateway.store.write = write_or_die
        await publish(gateway, llama_files("Never published."))


if __name__ == "__main__":
    asyncio.run(main())
