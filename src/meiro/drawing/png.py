"""PNG files."""

from __future__ import annotations

import io
from typing import BinaryIO, Unpack

import numpy as np
from PIL import Image

from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.plan import Route, make_plan
from meiro.drawing.rendering import draw
from meiro.drawing.themes import BLACK, WHITE

THUMBNAIL_SIDE = 800
_QUICK_ABOVE = 2_000_000  # pixels, past which tighter compression is a wait that users notice


def write_png(file: BinaryIO, maze: Maze, solution: Route = None, **look: Unpack[LookOptions]) -> None:
    plan = make_plan(maze, solution, Look(**look))
    save_png(file, draw(plan), plan.look.resolution if plan.look.on_paper else None)


def save_png(file: BinaryIO, image: Image.Image, dpi: float | None = None) -> None:
    """Black and white takes one bit a pixel."""
    with Stage("Writing the PNG"):
        level = 1 if image.width * image.height > _QUICK_ABOVE else 6
        _fewest_bits(image).save(file, "PNG", compress_level=level, dpi=dpi and (dpi, dpi))


def small_png(maze: Maze, solution: Route) -> bytes:
    plan = make_plan(maze, solution, Look())
    image = draw(plan).convert("RGB")
    image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    file = io.BytesIO()
    save_png(file, image)
    return file.getvalue()


def _fewest_bits(image: Image.Image) -> Image.Image:
    if image.mode == "P" and image.getpalette() == [*WHITE, *WHITE, *BLACK]:
        return Image.frombytes("1", image.size, np.packbits(np.asarray(image) < 2, axis=1))
    return image
