"""The empty sheet of posts, as a page to draw on by hand."""

from __future__ import annotations

from dataclasses import replace
from typing import BinaryIO

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.maze import Maze
from meiro.drawing.layers import Layer
from meiro.drawing.paths import polylines
from meiro.drawing.pdf import write_scene_pdf
from meiro.drawing.rendering import render
from meiro.drawing.scene import make_scene
from meiro.drawing.svg import write_scene_svg

_SQUARE = 24  # pixels
_LINE_COLOR = (160, 172, 190)


def write_sheet(file: BinaryIO, posts: Flags, format: str, grid_lines: bool, page: str | None) -> None:
    """Draw the [y, x] squares that are `posts`."""
    sheet = Maze.from_tiles(posts)
    if format == "png":
        image = render(sheet, style="blocks", cell_size=2 * _SQUARE)
        left, top = (image.width - sheet.width * _SQUARE) // 2, (image.height - sheet.height * _SQUARE) // 2
        for start, end in _rulings(sheet) * _SQUARE + (left, top) if grid_lines else ():
            image.paste(_LINE_COLOR, (*start.tolist(), *(end + 1).tolist()))
        image.save(file, "PNG")
        return
    scene = make_scene(sheet, style="blocks", cell_size=2 * _SQUARE)
    if grid_lines:
        lines = Layer("grid", _LINE_COLOR, polylines(_rulings(sheet) / 2 - 0.25), 0.5 / _SQUARE, "square")
        scene = replace(scene, layers=(lines, *scene.layers))
    if format == "svg":
        write_scene_svg(file, scene)
    else:
        write_scene_pdf(file, scene, page)


def _rulings(sheet: Maze) -> Ints:
    """The two ends of each line between squares."""
    upright = [((x, 0), (x, sheet.height)) for x in range(sheet.width + 1)]
    return np.array(upright + [((0, y), (sheet.width, y)) for y in range(sheet.height + 1)])
