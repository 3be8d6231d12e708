import pytest

from harness.servers import serve_gateway
from tests.support.browser import chromium, watched_page


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def site(request, stack, back_ends, tmp_path_factory):
    """The shared gateway's address, or that of an empty one where the module gives `SETTINGS`."""
    if not hasattr(request.module, "SETTINGS"):
        yield stack.url
        return
    with serve_gateway(tmp_path_factory.mktemp("site"), back_ends, **request.module.SETTINGS) as gateway:
        yield gateway.wait_ready().url


@pytest.fixture
def page(browser, site):
    with watched_page(browser, site) as opened:
        yield opened
