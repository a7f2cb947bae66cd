import os
import threading

import pytest
from playwright.sync_api import expect
from studio.driver import CHROMIUM, DESKTOP, chromium, settle

from meiro.studio.serving import address_of, listen, new_server

expect.set_options(timeout=60_000)  # a first run compiles


@pytest.fixture(scope="package")
def address():
    """A server that never warms up, and so interprets what it can."""
    listener, server = listen(0), new_server(threading.Event())
    address = address_of(listener)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    yield address
    server.should_exit = True
    thread.join(10)


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("MEIRO_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the studio's browser tests need chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Opens a screen in a fresh profile. A script's error, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def visit(screen="", **options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, "reduced_motion": "reduce", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
        page.goto(address + (f"#/{screen}" if screen else ""))
        settle(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
