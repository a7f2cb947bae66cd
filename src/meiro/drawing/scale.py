"""How large a plan is drawn, in pixels."""

from __future__ import annotations

import math
from typing import NamedTuple

from meiro.core.errors import MazeError
from meiro.core.limits import MAX_TILES
from meiro.drawing.look import SCREEN_DPI
from meiro.drawing.plan import Plan

WALL_SHARE = 0.1  # of a cell
USUAL_CELL, CLASSIC_CELL = 24, 30  # pixels on a screen
USUAL_PIXELS = 16_000_000  # cells shrink to keep an image near this size
FINE_CELL = 6  # the least that has room for a route or a mark, and keeps slanting walls apart


class Scale(NamedTuple):
    cell: float
    wall: float
    margin: float  # beyond the outer wall

    @property
    def origin(self) -> float:
        """The distance of the point 0, 0 from the top and from the left."""
        return self.margin + self.wall / 2

    def size(self, plan: Plan) -> tuple[int, int]:
        width, height = (math.ceil(side * self.cell + 2 * self.origin - 1e-6) for side in plan.extent)
        return width, height


def wall_share(plan: Plan, cell: float) -> float:
    """The thickness of a wall in cells, where a cell is so many pixels."""
    look = plan.look
    if look.wall_width is None:
        return 0.5 if plan.blocks else WALL_SHARE
    share = look.wall_width.pixels(look.resolution) / cell
    if share > 0.75:
        raise MazeError("--wall-width leaves no room for corridors; keep it within three quarters of --cell-size")
    return share


def margin_share(plan: Plan) -> int:
    """The cells of blank space round the maze. Blocks fill the image, unless arrows need the room."""
    return int(not plan.blocks or bool(plan.entrance or plan.exit))


def cell_pixels(plan: Plan) -> float:
    """The cell size that the user gave, or else the usual one."""
    look = plan.look
    if look.cell_size:
        return look.cell_size.pixels(look.resolution)
    return (CLASSIC_CELL if plan.outlined else USUAL_CELL) * look.resolution / SCREEN_DPI


def raster_scale(plan: Plan) -> Scale:
    """Whole pixels on squares, so that their edges are crisp."""
    cell = cell_pixels(plan) if plan.look.cell_size else _fitting_cell(plan)
    if round(cell) < 2:
        raise MazeError("--cell-size must be at least 2 pixels: one for the wall and one for the floor")
    if plan.square:
        cell = 2 * round(cell / 2 - 0.01) if plan.blocks else round(cell)
    wall = wall_share(plan, cell) * cell
    if plan.square:
        wall = min(max(1, round(wall)), cell - 1)
    elif plan.look.wall_width is None:
        wall = max(wall, min(1.5, cell / 3))
    return Scale(cell, wall, 0 if plan.blocks and cell < FINE_CELL else margin_share(plan) * cell)


def _fitting_cell(plan: Plan) -> int:
    width, height = plan.extent
    area = (width + 3) * (height + 3)
    least = 2 if plan.square else min(FINE_CELL, max(2, math.isqrt(int(MAX_TILES / area))))
    if plan.look.wall_width:
        least = max(least, math.ceil(2 * plan.look.wall_width.pixels(plan.look.resolution)))
    return max(least, min(int(cell_pixels(plan)), math.isqrt(int(USUAL_PIXELS / area))))
