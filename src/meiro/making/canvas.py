"""A sketch laid on the post lattice, wherever on its page it was drawn."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import NoReturn

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.errors import MazeError
from meiro.core.grids import Position
from meiro.core.masks import box_around, first
from meiro.formats.text.sketches import SketchText

_FRAME = 2  # tiles added all round, so that a route at the very edge has room for a wall


class SketchError(MazeError):
    """`problem` is the message without its line and column, for a page that points at `position` instead."""

    problem = ""


@dataclass(frozen=True)
class Canvas:
    """[y, x] tiles with a post at every corner, cut to what is drawn."""

    walls: Flags
    route: Flags
    dots: Flags
    start: Position | None
    goal: Position | None
    origin: Position  # where tile 0, 0 lies in the sketch
    text: SketchText

    def refuse(self, tile: Position, problem: str) -> NoReturn:
        position = tile[0] + self.origin[0], tile[1] + self.origin[1]
        error = SketchError(f"{self.text.where(*position)}: {problem}", position)
        error.problem = problem
        raise error

    def refuse_any(self, tiles: Flags, problem: str) -> None:
        if tile := first(tiles):
            self.refuse(tile, problem)


def lay_out(text: SketchText) -> Canvas:
    if not (text.walls | text.route).any():
        raise MazeError("the sketch is empty; draw walls with #, or a route with o from @ to G")
    odd_x, odd_y = min(product((0, 1), repeat=2), key=lambda parity: _misfit(text, *parity))
    rows, columns = box_around(text.walls | text.route)
    left, top = columns.start - (columns.start - odd_x) % 2, rows.start - (rows.start - odd_y) % 2
    width, height = max(3, (columns.stop - left) | 1), max(3, (rows.stop - top) | 1)

    def cut(tiles: Flags) -> Flags:
        return np.pad(tiles, _FRAME)[top + _FRAME :, left + _FRAME :][:height, :width]

    def moved(mark: Position | None) -> Position | None:
        return mark and (mark[0] - left, mark[1] - top)

    return Canvas(
        cut(text.walls), cut(text.route), cut(text.dots), moved(text.start), moved(text.goal), (left, top), text
    )


def _misfit(text: SketchText, odd_x: int, odd_y: int) -> tuple[int, ...]:
    """How badly a sketch fits the lattice whose posts are in the odd columns or not, and the odd rows or not."""
    posts, cells = np.s_[odd_y::2, odd_x::2], np.s_[1 - odd_y :: 2, 1 - odd_x :: 2]
    marks_off_cells = sum(mark[0] % 2 == odd_x or mark[1] % 2 == odd_y for mark in (text.start, text.goal) if mark)
    misplaced = int(text.walls[cells].sum() + text.route[posts].sum())
    # Walls drawn without their posts fit two lattices. On the right one, the outermost lie on lines of posts.
    rows, columns = box_around(text.walls if text.walls.any() else text.route)
    edges_off_posts = (columns.start % 2 != odd_x) + (rows.start % 2 != odd_y)
    return misplaced, marks_off_cells + edges_off_posts * text.walls.any(), -int(text.walls[posts].sum())
