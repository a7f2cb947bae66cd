"""Starts the studio and a browser on it: for the tests, the screenshots and the benchmark."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 800}

_OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
_DRAG = "(range, value) => { range.value = value; range.dispatchEvent(new Event('input')); }"


@contextmanager
def studio_command(**options):
    """The address of `meiro studio`, in a process of its own."""
    command = [sys.executable, "-m", "meiro", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)


def settle(page):
    """Wait until the page has its answers and has drawn them."""
    page.wait_for_selector(".stage:not([aria-busy])", timeout=120_000)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def slide(page, label, share):
    """Move a slider to a share of its way."""
    slider = page.get_by_role("slider", name=label)
    least, most = (float(slider.get_attribute(end)) for end in ("min", "max"))
    slider.evaluate(_DRAG, least + share * (most - least))
