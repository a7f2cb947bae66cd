"""How much the route gains by passing through each cell."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Flags, Ints
from meiro.core.dice import below, roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run
from meiro.core.masks import SIDES_AND_CORNERS
from meiro.pictures.parts import members_of

BACKGROUND = -2
INK = 2
STROKE = 12  # pays for the way back beside a line one cell wide, even a slanting one
PINNED = 60
GAP_SPACING = 10  # cells

_SQUARE = np.ones((2, 2), bool)


def worth_of(grid: SquareGrid, picture: Flags) -> Ints:
    worth = np.zeros(grid.size, np.int16)
    grid.view(worth)[:] = np.select([_strokes(picture), picture, thickened(picture)], [STROKE, INK, 0], BACKGROUND)
    return worth


def leave_gaps(grid: SquareGrid, picture: Flags, worth: Ints, dice: Ints) -> None:
    """Keep the route off a few cells inside the picture, which would otherwise show by having no dead ends."""
    inner = members_of(grid, ndimage.binary_erosion(picture, SIDES_AND_CORNERS, border_value=1))
    run(grid.size // GAP_SPACING**2, _scatter_gaps, worth, inner, grid.stride, dice)


@kernel
def _scatter_gaps(worth: Buffer, inner: Buffer, stride: int, dice: Buffer) -> None:
    """One at a random place in each block: evenly spread, but in no pattern."""
    rows = len(worth) // stride
    for top in range(0, rows, GAP_SPACING):
        for left in range(0, stride, GAP_SPACING):
            bits = roll(dice)
            x, y = left + below(bits, GAP_SPACING), top + below(bits >> 32, GAP_SPACING)
            if x < stride and y < rows and inner[y * stride + x]:
                worth[y * stride + x] = BACKGROUND


def thickened(picture: Flags) -> Flags:
    """With strokes of one cell widened to two, since a route that goes along one must also come back."""
    return picture | ndimage.binary_dilation(_strokes(picture), _SQUARE)


def _strokes(picture: Flags) -> Flags:
    """The cells of lines and dots: those that neither belong to a solid square of four nor adjoin one."""
    return picture & ~ndimage.binary_dilation(ndimage.binary_opening(picture, _SQUARE))
