"""What a page shows, read back from its pixels and its downloads."""

import base64
import io
import re
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import expect
from studio.driver import settle


def canvas_of(page):
    settle(page)
    data = page.locator("canvas").first.evaluate("(canvas) => canvas.toDataURL()").partition(",")[2]
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")).astype(int)


def ink(page, role):
    style = f"getComputedStyle(document.documentElement).getPropertyValue('--maze-{role}')"
    return ImageColor.getrgb(page.evaluate(style).strip())


def painted(pixels, color):
    return np.abs(pixels - color).max(axis=-1) < 12


class Sight:
    """Finds a maze's cells on the canvas from its two marks alone."""

    def __init__(self, page, maze):
        self.page, self.grid, self.pixels = page, maze.grid, canvas_of(page)
        start, goal = (
            np.argwhere(painted(self.pixels, ink(page, role))).mean(axis=0)[::-1] for role in ("start", "goal")
        )
        one, other = self.centers([maze.start, maze.goal])
        self.scale = np.hypot(*(goal - start)) / np.hypot(*(other - one))
        self.origin = start + 0.5 - one * self.scale

    def centers(self, positions):
        return self.grid.centers(self.grid.cells_at(np.array(positions)))

    def is_inked(self, points, role):
        x, y = (points * self.scale + self.origin).astype(int).T
        return painted(self.pixels[y, x], ink(self.page, role))

    def on_screen(self, position):
        box = self.page.locator("canvas").bounding_box()
        return self.centers([position])[0] * self.scale + self.origin + (box["x"], box["y"])


def settings_of(page, having):
    """The values in the address, once it has `having`."""
    expect(page).to_have_url(re.compile(re.escape(having)))
    return dict(parse_qsl(page.url.partition("?")[2]))


def downloaded(page, format):
    settle(page)
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile(f"^{format}")).click()
    return Path(download.value.path()).read_bytes()


def png_of(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def choose_file(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
