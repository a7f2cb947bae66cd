"""Draws the pictures of the README and the docs: python scripts/gallery.py"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

import meiro
from meiro.generators import GENERATORS
from meiro.pictures.lettering import BUNDLED_FONT

IMAGES = Path(__file__).parent.parent / "docs" / "images"

ROCKET = """\
⬜⬜⬜⬜🟥⬜⬜⬜⬜
⬜⬜⬜🟥🟥🟥⬜⬜⬜
⬜⬜🟥🟥🟥🟥🟥⬜⬜
⬜⬜🟨🟨🟨🟨🟨⬜⬜
⬜⬜🟨🟦🟦🟦🟨⬜⬜
⬜⬜🟨🟦🟦🟦🟨⬜⬜
⬜⬜🟨🟨🟨🟨🟨⬜⬜
⬜🟥🟨🟨🟨🟨🟨🟥⬜
🟥🟥🟨🟨🟨🟨🟨🟥🟥
🟥🟥⬜🟧🟧🟧⬜🟥🟥
🟥⬜⬜⬜🟧⬜⬜⬜🟥"""

SKETCH = """\
    ###############
    #@            #
#####o            #####
#    ooooooooooooo    #
#                o    #
#     #######    o    #
#                o    #
#  ooooooooooooooo    #
#  o                  #
#  o      #######     #
#  o                  #
#  ooooooooooooooooooG#
#######################"""


def cat() -> Image.Image:
    sheet = Image.new("L", (800, 720), "white")
    pen = ImageDraw.Draw(sheet)
    pen.ellipse((60, 170, 740, 700), "black")
    for side in (-1, 1):
        pen.polygon([(400 + side * 320, 360), (400 + side * 300, 20), (400 + side * 60, 200)], "black")
        pen.ellipse((345 + side * 150, 330, 455 + side * 150, 470), "white")
    pen.polygon([(340, 510), (460, 510), (400, 590)], "white")
    return sheet


def side_by_side(name: str, panels: dict[str, Image.Image], gap: int = 24) -> None:
    """One picture of panels with captions."""
    font = ImageFont.truetype(BUNDLED_FONT, 17)
    height = max(panel.height for panel in panels.values())
    sheet = Image.new("RGB", (sum(panel.width + gap for panel in panels.values()) + gap, height + 50), "white")
    left = gap
    for caption, panel in panels.items():
        sheet.paste(panel, (left, 8 + (height - panel.height) // 2))
        ImageDraw.Draw(sheet).text((left + panel.width // 2, height + 28), caption, "#556", font, anchor="mm")
        left += panel.width + gap
    sheet.quantize(128, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def draw_gallery() -> None:
    hidden = meiro.picture(cat(), 76, seed=2)
    side_by_side(
        "picture.png",
        {
            "The puzzle": meiro.render(hidden, cell_size=7),
            "Its solution": meiro.render(hidden, solution=True, cell_size=7),
        },
    )
    side_by_side(
        "shapes.png",
        {
            "Pixel art": meiro.render(meiro.generate(27, shape=ROCKET, colorize=True, seed=1), cell_size=10),
            "Words": meiro.render(meiro.generate(60, shape_text="2027", seed=1), solution=True, cell_size=8),
            "An image": meiro.render(meiro.generate(42, shape=cat(), grid="hex", seed=1), cell_size=10),
        },
    )
    sizes = {"square": (15, 15, 18), "hex": (17, 14, 18), "triangle": (25, 14, 12), "polar": (9, 9, 15)}
    side_by_side(
        "grids.png",
        {
            grid: meiro.render(meiro.generate(*size, grid=grid, seed=4), solution=True, cell_size=cell)
            for grid, (*size, cell) in sizes.items()
        },
        gap=8,
    )
    meiro.watch(seed=1, theme="dark", rounds=2, cell_size=32, output=IMAGES / "watch.gif")


def draw_manual() -> None:
    for algorithm in GENERATORS:
        maze = meiro.generate(24, 12, algorithm=algorithm, seed=1)
        meiro.save(maze, IMAGES / "methods" / f"{algorithm}.png", solution=True, cell_size=14)
    sideways = {"--bias 0.85": {"bias": 0.85}, "--run 4": {"run": 4}, "--long-walls 8": {"long_walls": 8}}
    side_by_side(
        "sideways.png",
        {
            caption: meiro.render(meiro.generate(30, 24, algorithm="wall-extension", seed=1, **option), cell_size=11)
            for caption, option in sideways.items()
        },
    )
    side_by_side(
        "sketch.png",
        {
            algorithm: meiro.render(meiro.complete(SKETCH, algorithm=algorithm, seed=1), solution=True)
            for algorithm in ("pole-toppling", "wall-extension", "kruskal")
        },
    )


if __name__ == "__main__":
    (IMAGES / "methods").mkdir(parents=True, exist_ok=True)
    draw_gallery()
    draw_manual()
