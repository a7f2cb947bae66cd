"""How much the route gains by passing through each cell."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import SquareGrid

BACKGROUND = -2
INK = 2
STROKE = 12  # pays for the way back beside a line one cell wide, even a slanting one
PINNED = 60

TOUCHING = np.ones((3, 3), bool)
_SQUARE = np.ones((2, 2), bool)


def worth_of(grid: SquareGrid, picture: Flags) -> Ints:
    worth = np.zeros(grid.size, np.int16)
    grid.view(worth)[:] = np.select([_strokes(picture), picture, thickened(picture)], [STROKE, INK, 0], BACKGROUND)
    return worth


def thickened(picture: Flags) -> Flags:
    """With strokes of one cell widened to two, since a route that goes along one must also come back."""
    return picture | ndimage.binary_dilation(_strokes(picture), _SQUARE)


def _strokes(picture: Flags) -> Flags:
    """The cells of lines and dots: those that neither belong to a solid square of four nor adjoin one."""
    return picture & ~ndimage.binary_dilation(ndimage.binary_opening(picture, _SQUARE))
