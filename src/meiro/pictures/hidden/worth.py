"""How much the route gains by passing through each cell."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Flags, Ints
from meiro.core.dice import below, roll
from meiro.core.kernels import kernel, run
from meiro.core.grids import SquareGrid

BACKGROUND = -2
INK = 2
STROKE = 12  # pays for the way back beside a line one cell wide, even a slanting one
PINNED = 60
GAP_SPACING = 10
ER = 1

TOUCHING = np.ones((3, 3), bool)
_SQUARE = np.ones((2, 2), bool)


def worth_of(grid: SquareGrid, picture: Flags, dice: Ints) -> Ints:
    worth = np.zeros(grid.size, np.int16)
    grid.view(worth)[:] = np.select([_strokes(picture), picture, thickened(picture)], [STROKE, INK, 0], BACKGROUND)
    inner = np.zeros(grid.size, bool)
    grid.view(inner)[:] = ndimage.binary_erosion(picture, TOUCHING, iterations=ER, border_value=1)
    run(grid.size, scatter_gaps, worth, inner, grid.stride, dice, GAP_SPACING)
    return worth


@kernel
def scatter_gaps(worth: Buffer, inner: Buffer, stride: int, dice: Buffer, spacing: int) -> None:
    for top in range(0, len(worth) // stride, spacing):
        for left in range(0, stride, spacing):
            bits = roll(dice)
            x, y = left + below(bits, spacing), top + below(bits >> 32, spacing)
            cell = y * stride + x
            if x < stride and cell < len(worth) and inner[cell]:
                worth[cell] = BACKGROUND


def thickened(picture: Flags) -> Flags:
    """With strokes of one cell widened to two, since a route that goes along one must also come back."""
    return picture | ndimage.binary_dilation(_strokes(picture), _SQUARE)


def _strokes(picture: Flags) -> Flags:
    """The cells of lines and dots: those that neither belong to a solid square of four nor adjoin one."""
    return picture & ~ndimage.binary_dilation(ndimage.binary_opening(picture, _SQUARE))
