"""The one move that reshapes a route: toggle the four edges of a 2×2 square, which is named by its top left cell.

    o   o      o───o      o───o      o───o      o───o      o   o
          <->  │   │      │     <->      │            <->  │   │
    o───o      o   o      o   o      o   o      o───o      o   o

It adds or drops two cells, turns a corner the other way, or swaps a pair of parallel edges.
"""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, NORTH, SOUTH, WEST, at
from meiro.core.kernels import kernel, uint64
from meiro.pictures.hidden.texture import Market, toggle_cost

# The ways of each corner that lie within the square.
TOP_LEFT = 1 << EAST | 1 << SOUTH
TOP_RIGHT = 1 << SOUTH | 1 << WEST
BOTTOM_LEFT = 1 << NORTH | 1 << EAST
BOTTOM_RIGHT = 1 << NORTH | 1 << WEST


@kernel
def toggle(cells: Buffer, stride: int, square: int) -> None:
    cells[uint64(square)] ^= TOP_LEFT
    cells[uint64(square + 1)] ^= TOP_RIGHT
    cells[uint64(square + stride)] ^= BOTTOM_LEFT
    cells[uint64(square + stride + 1)] ^= BOTTOM_RIGHT


@kernel
def square_cost(market: Market, cells: Buffer, stride: int, square: int) -> int:
    return (
        toggle_cost(market, cells, square, TOP_LEFT)
        + toggle_cost(market, cells, square + 1, TOP_RIGHT)
        + toggle_cost(market, cells, square + stride, BOTTOM_LEFT)
        + toggle_cost(market, cells, square + stride + 1, BOTTOM_RIGHT)
    )


@kernel
def edges_of(cells: Buffer, stride: int, square: int) -> int:
    """The open edges of a square, a bit for each. Opposite edges are two bits apart."""
    return at(cells, square) & TOP_LEFT | at(cells, square + stride + 1) & BOTTOM_RIGHT


@kernel
def are_parallel(edges: int) -> bool:
    return edges == 0b0101 or edges == 0b1010


@kernel
def square_beside(steps: Buffer, cell: int, way: int, side: int) -> int:
    """The square that lies to one `side` of the edge that leaves `cell` by `way`."""
    return cell + min(at(steps, way), 0) + min(at(steps, side), 0)
