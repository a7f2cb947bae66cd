"""Takes the studio's pictures for the README and the docs: python scripts/studio_screenshots.py"""

import io
import runpy
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).parent.parent
driver = runpy.run_path(str(ROOT / "tests" / "studio" / "driver.py"))
settle, slide = driver["settle"], driver["slide"]

RACE = "watch?grid=hex&width=22&height=12&algorithm=growing-tree&solver=left-hand,right-hand,astar,shortest&seed=11"
NAME = "make?kind=picture&text=Mia%0Ais+7&width=76&route_color=%23ff8a65&seed=2&solution=true"
GAP = 48  # pixels between the phones


def shot(browser, address, screen, act=None, **device):
    with browser.new_page(reduced_motion="reduce", **device) as page:
        page.goto(f"{address}#/{screen}")
        settle(page)
        if act:
            act(page)
            settle(page)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def phones(browser, address):
    screens = [
        ("watch?grid=polar&width=8&algorithm=backtracker&seed=5", lambda page: slide(page, "Position", 0.95), "light"),
        ("draw?seed=1&finished=true", None, "dark"),
        ("play?job=generate&grid=triangle&width=17&height=11&seed=3", lambda page: page.keyboard.press("h"), "light"),
    ]
    device = {"viewport": driver["PHONE"], "device_scale_factor": 1.5, "has_touch": True}
    shots = [shot(browser, address, screen, act, color_scheme=shade, **device) for screen, act, shade in screens]
    width, height = shots[0].size
    corners = Image.new("L", (2 * width, 2 * height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 64, 255)
    row = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#d9cfb8")
    for index, each in enumerate(shots):
        row.paste(each, (GAP + index * (width + GAP), GAP), corners.reduce(2))
    return row


def keep(name, image):
    few_colors = image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1, dither=Image.Dither.NONE)
    few_colors.save(ROOT / "docs" / "images" / f"studio-{name}.png", optimize=True)


if __name__ == "__main__":
    with driver["chromium"]() as browser, driver["studio_command"]() as address:
        desktop = {"viewport": driver["DESKTOP"]}
        keep(
            "watch",
            shot(browser, address, RACE, lambda page: slide(page, "Position", 0.8), color_scheme="dark", **desktop),
        )
        keep("make", shot(browser, address, NAME, **desktop))
        keep("phone", phones(browser, address))
