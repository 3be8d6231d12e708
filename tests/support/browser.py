"""Headless Chromium. Playwright's blocking API runs an event loop, so open it for no longer than a module."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from harness.processes import PATIENCE

PHONE = {"width": 360, "height": 740}
MARKUP = """"'><img src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """The headless shell has the same engine as the whole browser, and takes half its CPU."""
    with _playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell") or _program())


@contextmanager
def chromium_with_profile(preferences: Mapping[str, Any]) -> Iterator[Browser]:
    """For settings that have no command-line flag."""
    with _playwright() as playwright, TemporaryDirectory() as profile:
        Path(profile, "Default").mkdir()
        Path(profile, "Default", "Preferences").write_text(json.dumps(preferences))
        with playwright.chromium.launch_persistent_context(profile, executable_path=_program()) as context:
            yield context.browser


def _program() -> str:
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise RuntimeError("chromium is not installed: run scripts/install-programs")
    return program


def _playwright() -> AbstractContextManager[Playwright]:
    expect.set_options(timeout=PATIENCE * 1000)
    return sync_playwright()


@contextmanager
def watched_page(browser: Browser, url: str, *other_sites: str, **options: Any) -> Iterator[Page]:
    """Fails if a script throws, opens a dialog, breaks the content policy or calls another site."""
    faults: list[str] = []
    sites = (url, *other_sites)
    with browser.new_context(base_url=url, **options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda call: call.url.removeprefix("blob:").startswith(sites) or faults.append(call.url))
        yield context.new_page()
    assert faults == []


def check_page(page: Page) -> None:
    """It passes axe, holds none of `MARKUP` as elements, and fits a phone's width."""
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.locator("img[src=x], main script").count() == 0
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size(size)
