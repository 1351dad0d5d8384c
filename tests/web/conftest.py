import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.player import Player

# Nothing but loopback can be resolved, so neither the page nor the browser reaches anything else.
ARGUMENTS = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("no browser: install Chromium (Debian: apt install chromium) to test the game")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=ARGUMENTS)


@pytest.fixture
def visit(browser, server):
    """Opens pages, each as a new visitor. A script error, a CSP violation or an outside request fails."""
    contexts, faults = [], []

    def open_page(path="/", base=server.url, **options):
        # A service worker costs each visit a process, so only the tests of it have one.
        contexts.append(browser.new_context(**{"service_workers": "block"} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda entry: "Content Security Policy" in entry.text and faults.append(entry.text)
        )
        page.on(
            "request", lambda sent: sent.url.startswith((base, "blob:", "data:")) or faults.append(sent.url)
        )
        page.goto(base + path)
        return Player(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
