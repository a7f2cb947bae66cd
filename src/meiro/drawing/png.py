"""PNG files."""

from __future__ import annotations

import io
from typing import BinaryIO, Unpack

from PIL import Image

from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.plan import make_plan
from meiro.drawing.rendering import draw
from meiro.drawing.themes import BLACK, WHITE
from meiro.solvers.solving import Route

_QUICK_ABOVE = 2_000_000  # pixels, past which tighter compression is a wait that users notice


def write_png(file: BinaryIO, maze: Maze, solution: Route = None, **look: Unpack[LookOptions]) -> None:
    plan = make_plan(maze, solution, Look(**look))
    _save(file, draw(plan), plan.look.resolution if plan.look.on_paper else None)


def _save(file: BinaryIO, image: Image.Image, dpi: float | None = None) -> None:
    with Stage("Writing the PNG"):
        level = 1 if image.width * image.height > _QUICK_ABOVE else 6
        _fewest_bits(image).save(file, "PNG", compress_level=level, dpi=dpi and (dpi, dpi))


def png_bytes(image: Image.Image) -> bytes:
    _save(file := io.BytesIO(), image)
    return file.getvalue()


def _fewest_bits(image: Image.Image) -> Image.Image:
    """A plain maze in black and white takes one bit a pixel."""
    if image.mode == "P" and image.getpalette() == [*WHITE, *WHITE, *BLACK]:
        return image.convert("1", dither=Image.Dither.NONE)
    return image
