"""The grids that mazes are made on."""

from functools import lru_cache

from meiro.core.errors import whole_number
from meiro.core.grids.base import Grid, Position
from meiro.core.grids.hexagon import HexGrid
from meiro.core.grids.polar import PolarGrid
from meiro.core.grids.square import SquareGrid
from meiro.core.grids.triangle import TriangleGrid
from meiro.core.registry import match_name

__all__ = ["GRIDS", "Grid", "HexGrid", "PolarGrid", "Position", "SquareGrid", "TriangleGrid", "make_grid"]

GRIDS: dict[str, type[Grid]] = {grid.name: grid for grid in (SquareGrid, HexGrid, TriangleGrid, PolarGrid)}


def make_grid(name: str, width: int, height: int) -> Grid:
    return _grid(
        match_name("grid", name, GRIDS), whole_number("the width", width, 1), whole_number("the height", height, 1)
    )


@lru_cache(maxsize=2)
def _grid(name: str, width: int, height: int) -> Grid:
    """The last grids are kept, with their tables of neighbours."""
    return GRIDS[name](width, height)
