"""The one representation: a byte for each cell, and the helpers through which kernels see any grid.

The low six bits of a cell say which of its ways are open; ways are numbered clockwise. The top two hold its `Tile`.
A border of outside cells surrounds the maze, so a kernel may look at any neighbour of a floor cell unchecked.

`steps` leads from a cell to its neighbours. On the square grid it is four offsets. On any other it is a table whose
rows repeat along the cells, each entry an offset times eight plus the way back. Numba prunes the branch on `ndim`.
"""

from enum import IntEnum

from meiro.core.arrays import Buffer
from meiro.core.kernels import int64, kernel, uint64


class Tile(IntEnum):
    """What stands at a position."""

    OUTSIDE = 0
    FLOOR = 1
    WALL = 2


TILE_SHIFT = 6
FLOOR = 1 << TILE_SHIFT  # also the whole byte of a floor cell with no way open yet
WALL = 2 << TILE_SHIFT
WAYS = FLOOR - 1

NORTH, EAST, SOUTH, WEST = range(4)
BACK_BITS = 3


@kernel
def way_count(steps: Buffer) -> int:
    if steps.ndim == 1:
        return 4
    return int64(steps.shape[1])


@kernel
def neighbor(steps: Buffer, cell: int, way: int) -> int:
    if steps.ndim == 1:
        return cell + int64(steps[uint64(way)])
    return cell + (int64(steps[uint64(cell & (len(steps) - 1)), uint64(way)]) >> BACK_BITS)


@kernel
def way_back(steps: Buffer, cell: int, way: int) -> int:
    """The way that leads from that neighbour to `cell`."""
    if steps.ndim == 1:
        return way ^ 2
    return int64(steps[uint64(cell & (len(steps) - 1)), uint64(way)]) & 7


@kernel
def at(buffer: Buffer, index: int) -> int:
    """`buffer[index]` as a signed number, without Numba's test for a negative index."""
    return int64(buffer[uint64(index)])


@kernel
def has(ways: int, way: int) -> int:
    """1 if the set of `ways` holds `way`, or else 0."""
    return (ways >> way) & 1


@kernel
def has_several(ways: int) -> bool:
    return ways & (ways - 1) != 0


@kernel
def first_way(ways: int) -> int:
    """The lowest way in a set that is not empty."""
    lowest = ways & -ways
    return (lowest & 0b101010 != 0) + 2 * (lowest & 0b001100 != 0) + 4 * (lowest & 0b110000 != 0)


@kernel
def link(cells: Buffer, steps: Buffer, cell: int, way: int) -> int:
    """Open a passage from both its ends, and return the cell that it leads to."""
    beyond = neighbor(steps, cell, way)
    cells[uint64(cell)] |= 1 << way
    cells[uint64(beyond)] |= 1 << way_back(steps, cell, way)
    return beyond


@kernel
def unlink(cells: Buffer, steps: Buffer, cell: int, way: int) -> None:
    cells[uint64(cell)] &= ~(1 << way)
    cells[uint64(neighbor(steps, cell, way))] &= ~(1 << way_back(steps, cell, way))
