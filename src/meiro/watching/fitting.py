"""Chooses how to show a board in a window of characters, each of which is about twice as tall as it is wide."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from meiro.animation.boards import Board, PolygonBoard, TileBoard
from meiro.animation.polygons import PolygonView, ShrunkPolygonView
from meiro.animation.views import ShrunkView, TileView, View
from meiro.core.grids import Grid, PolarGrid

_PIXELS_TO_A_CORRIDOR = 3  # what a close view of an image keeps


class Density(NamedTuple):
    """The pixels that one character holds."""

    across: float
    down: int


WIDE = Density(0.5, 1)  # two characters make a square
HALF_BLOCKS = Density(1, 2)
NARROW = Density(1, 1)  # without colour, a character cannot hold two inks


class Fit(NamedTuple):
    view: View
    density: Density

    def room(self, columns: float, rows: float) -> tuple[float, float]:
        """The pixels that a window holds."""
        return max(1.0, float(np.floor(columns * self.density.across))), rows * self.density.down

    def overflow(self, columns: float, rows: float) -> float:
        """How many times too large the picture is: 1 or less if it fits."""
        width, height = self.room(columns, rows)
        return max(self.view.whole.right / width, self.view.whole.bottom / height)


def close_fit(board: Board, columns: float, rows: float, dense: Density) -> Fit:
    """The largest picture that fits, or else a small one in which every passage can still be made out."""
    fits = _polygon_fits(board, dense) if isinstance(board, PolygonBoard) else _tile_fits(board, dense)
    return next((fit for fit in fits if fit.overflow(columns, rows) <= 1), fits[-1])


def whole_fit(board: Board, columns: float, rows: float, dense: Density) -> Fit:
    """A picture that fits, however much detail that costs."""
    fit = close_fit(board, columns, rows, dense)
    if fit.overflow(columns, rows) <= 1:
        return fit
    square = _with_square_pixels(dense)
    if isinstance(board, TileBoard):
        return Fit(ShrunkView(board, math.ceil(Fit(TileView(board), square).overflow(columns, rows))), square)
    assert isinstance(board, PolygonBoard)
    (width, height), (across, down) = fit._replace(density=square).room(columns, rows), board.grid.extent
    scale = min(max(width - 1, 1) / across, max(height - 1, 1) / down)
    return Fit(ShrunkPolygonView(board, scale), square)


def _with_square_pixels(dense: Density) -> Density:
    return WIDE if dense == NARROW else dense


def _tile_fits(board: Board, dense: Density) -> list[Fit]:
    assert isinstance(board, TileBoard)
    factors = range(2, int(board.corridor / _PIXELS_TO_A_CORRIDOR) + 1)
    view = TileView(board)
    return [Fit(view, WIDE), Fit(view, dense), *(Fit(ShrunkView(board, factor), dense) for factor in factors)]


def _polygon_fits(board: PolygonBoard, dense: Density) -> list[Fit]:
    across, down = _pitch(board.grid)

    def view(column: int, row: int) -> View:
        """With so many pixels to a column and to a row."""
        return PolygonView(board, (column / across, row / down))

    roomy = _with_square_pixels(dense)
    usual = Fit(view(4, 4), dense)
    squeezed = [] if isinstance(board.grid, PolarGrid) else [Fit(view(3, 4), dense)]  # rings would lose passages
    return [Fit(view(8, 8), roomy), Fit(view(6, 6), roomy), Fit(view(4, 4), roomy), usual, *squeezed, usual]


def _pitch(grid: Grid) -> tuple[float, float]:
    """How far apart the columns and the rows lie. With whole pixels to each, every cell is drawn alike."""
    if isinstance(grid, PolarGrid):
        return 1.0, 1.0
    first, beside, below = grid.centers(grid.cells_at(np.array([(0, 0), (1, 0), (0, 2)])))
    return beside[0] - first[0], (below[1] - first[1]) / 2
