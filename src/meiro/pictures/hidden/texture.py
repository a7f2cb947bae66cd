"""What the eye sees of a maze: the shapes of its cells. Route and background pay a price for each, to look alike.

Prices are whole numbers, so that a seed gives the same maze on any machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Bytes, Flags, Ints
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at
from meiro.core.dice import roll
from meiro.core.grids import SquareGrid
from meiro.core.kernels import int64, kernel, uint64

UNUSED, DEAD_END, BEND, ACROSS, UPRIGHT, FORK = SHAPES = range(6)

NAT = 32  # a change that costs this much is made e times less often than a free one
FORBIDDEN = 30_000
MILLE = 1000  # shares of cells are in thousandths

_DEAREST = 8 * NAT  # that steering makes a shape
_BLUR = np.array([1, 2, 3, 4, 5, 6, 7, 6, 5, 4, 3, 2, 1])


def _shape(ways: int) -> int:
    straights = {1 << EAST | 1 << WEST: ACROSS, 1 << NORTH | 1 << SOUTH: UPRIGHT}
    return straights.get(ways, (UNUSED, DEAD_END, BEND, FORK, FORK)[ways.bit_count()])


SHAPE_OF = np.array([_shape(byte & 0b1111) for byte in range(256)], np.uint8)
_ODDS = np.array(list(accumulate(range(16 * NAT), lambda odds, _: odds * NAT // (NAT + 1), initial=2**62)), np.int64)


class Market(NamedTuple):
    """What a kernel needs to weigh a change."""

    prices: Buffer  # [shape, cell]
    shape_of: Buffer  # by the byte of a cell
    odds: Buffer  # by cost, out of 2**62
    dice: Buffer


def new_market(grid: SquareGrid, dice: Ints) -> Market:
    return Market(np.zeros((len(SHAPES), grid.size), np.int16), SHAPE_OF, _ODDS, dice)


@kernel
def toggle_cost(market: Market, cells: Buffer, cell: int, ways: int) -> int:
    """How much dearer a cell gets if each of `ways` changes from open to shut or from shut to open."""
    byte, place = at(cells, cell), uint64(cell)
    before, after = uint64(at(market.shape_of, byte)), uint64(at(market.shape_of, byte ^ ways))
    return int64(market.prices[after, place]) - int64(market.prices[before, place])


@kernel
def accepts(market: Market, cost: int) -> bool:
    """The Metropolis rule: always take a gain, and a loss the more rarely the greater it is."""
    return cost <= 0 or (cost < len(market.odds) and roll(market.dice) >> 1 < at(market.odds, cost))


def steer(market: Market, grid: SquareGrid, shapes: Bytes, steered: Sequence[int], share: int, gain: int) -> None:
    """Make each of some shapes dearer wherever it has more than its share of the used cells, and cheaper elsewhere."""
    due = (shapes != UNUSED) * np.int32(share)
    for shape in steered:
        excess = blurred((shapes == shape) * np.int32(MILLE) - due)
        prices = grid.view(market.prices[shape])
        prices[:] = np.clip(prices + (excess * gain + MILLE // 2) // MILLE, -_DEAREST, _DEAREST)


def blurred(values: Ints) -> Ints:
    """The weighted mean around each cell: what is left of a texture at arm's length."""
    for axis in (0, 1):
        values = ndimage.correlate1d(values, _BLUR, axis)
    return values // int(_BLUR.sum()) ** 2


def shapes_of(grid: SquareGrid, cells: Bytes) -> Bytes:
    """[y, x], the shape of each cell."""
    return SHAPE_OF[grid.view(cells)]


def used_cells(grid: SquareGrid, cells: Bytes) -> Flags:
    """[y, x], true where a cell has an open way."""
    return np.not_equal(shapes_of(grid, cells), UNUSED)
