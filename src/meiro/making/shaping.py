"""The plan and the doors of a shaped maze."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.core.errors import MazeError
from meiro.core.grids import Grid, Position
from meiro.core.options import given
from meiro.generators.fitting import Plan
from meiro.making.artwork import read_ink
from meiro.pictures.ink import PictureSource
from meiro.pictures.lettering import FontSource
from meiro.pictures.shapes import rim_cells, shape_of


def shaped_plan(
    grid: str,
    width: int | None,
    height: int | None,
    shape: PictureSource | None = None,
    shape_text: str | None = None,
    font: FontSource = None,
    invert: bool = False,
    threshold: float | None = None,
    colorize: bool = False,
) -> tuple[Plan, Bytes | None]:
    """The plan, and the colours of its cells if they are wanted."""
    if shape is None and shape_text is None:
        option = next(iter(given(font=font, invert=invert, threshold=threshold, colorize=colorize)))
        raise MazeError(f"--{option} applies only to a shape; give --shape or --shape-text too")
    if shape is not None and shape_text is not None:
        raise MazeError("give --shape or --shape-text, not both")
    if colorize and shape is None:
        raise MazeError("--colorize takes the colours of an image, and words have none; use --floor-color")
    found = shape_of(read_ink(shape, shape_text, font, invert, threshold), width, height, grid)
    return Plan(found.grid, found.mask), found.colors if colorize else None


def rim_ends(grid: Grid, mask: Flags) -> tuple[Position, Position]:
    """Two cells of the outer edge that lie far apart, the one nearer the top left first."""
    rim = rim_cells(grid, mask)
    points = grid.centers(rim)

    def farthest_from(index: int) -> int:
        return int(np.square(points - points[index]).sum(axis=1).round(6).argmax())

    one = farthest_from(0)
    first, last = sorted((one, farthest_from(one)), key=lambda index: round(points[index].sum(), 6))
    return grid.position(rim[first]), grid.position(rim[last])
