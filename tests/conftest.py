import os
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from bedside.case import load_cases
from harness.servers import ADMIN_KEY, UNHURRIED, Redis, run_back_ends, serve_gateway, targets

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SLOW_FOLDERS = {"system", "deploy", "web", "lti"}


def pytest_collection_modifyitems(items):
    """Slow tests go first, so that no worker is left with one at the end. A file's tests keep their order."""
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


@pytest.fixture(scope="session")
def corpora():
    named = os.environ.get("BEDSIDE_CORPORA")
    folder = Path(named or Path(__file__).parents[2] / "shared" / "data")
    if named and not folder.is_dir():
        pytest.fail(f"BEDSIDE_CORPORA is {named}, which is not a folder")
    if not folder.is_dir():
        pytest.skip(f"the public corpora are not in {folder}: set BEDSIDE_CORPORA")
    return folder


@pytest.fixture(scope="session")
def shipped():
    """The shipped cases, by id."""
    return load_cases(())


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server.wait_ready()


@pytest.fixture
def redis_url(redis_server):
    """Of an empty Redis."""
    redis_server.empty()
    return redis_server.url


@pytest.fixture(scope="session")
def back_ends(tmp_path_factory):
    """The three real back ends with the shipped cases, by name. They are shared: do not stop them."""
    with run_back_ends(tmp_path_factory.mktemp("back_ends"), log_level="debug") as running:
        yield running


@pytest.fixture(scope="session")
def stack(back_ends, tmp_path_factory):
    """A gateway process on SQLite, at `stack.url`. It is shared, so it holds other tests' conversations too."""
    with serve_gateway(tmp_path_factory.mktemp("stack"), back_ends, log_level="debug") as gateway:
        yield gateway.wait_ready()


@pytest.fixture
async def new_api(back_ends, shipped, tmp_path):
    """`await new_api(**settings)` opens a gateway in this process. Those of one test share a new SQLite store."""
    async with _apis(back_ends, shipped, tmp_path) as new:
        yield new


@pytest.fixture
async def api(new_api):
    return await new_api()


@pytest.fixture
async def scripted():
    """Back ends whose answers the test sets. Until it does, they take every question for `where is the pain`."""
    from tests.support.scripted import run_scripted

    async with run_scripted("where is the pain") as running:
        yield running


@pytest.fixture
async def new_scripted_api(scripted, shipped, tmp_path):
    """As `new_api`, over the `scripted` back ends."""
    async with _apis(scripted, shipped, tmp_path) as new:
        yield new


@pytest.fixture(params=["sqlite", "redis"])
def either_store(request, tmp_path):
    """The settings of an empty store. The test runs once for each kind."""
    return {"redis_url": request.getfixturevalue("redis_url")} if request.param == "redis" else {"data": tmp_path}


@asynccontextmanager
async def _apis(back_ends, shipped, folder):
    from harness.api import open_api

    async with AsyncExitStack() as opened:

        async def new(cases=shipped, **settings):
            defaults = {"data": folder / "data", "admin_key": ADMIN_KEY, **UNHURRIED, **targets(back_ends)}
            api = await opened.enter_async_context(open_api(cases, **defaults | settings))
            await api.wait_degraded()
            return api

        yield new
