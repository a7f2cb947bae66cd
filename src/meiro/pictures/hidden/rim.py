"""The rim of a route: where it runs beside enough background for a long wrong turn to leave it.

Inside a solid shape there is none, so long stretches there are broken up and shared out among shorter ones.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Buffer, Bytes, Ints
from meiro.core.cells import FLOOR, WAYS, at, first_way, neighbor
from meiro.core.grids import SquareGrid
from meiro.core.kernels import kernel, run
from meiro.pictures.hidden.squares import toggle

ROOMY = 30  # cells of background in one piece
STRETCHES = 20  # the aim is that no stretch away from the rim is longer than this fraction of the route
MOST_MOVES = 30
MOST_CHOICES = 500


def route_and_rim(grid: SquareGrid, cells: Bytes, start: int) -> tuple[Ints, Ints]:
    """The cells of the route in order, and the places in that order that are on the rim."""
    route = np.zeros(np.count_nonzero(cells > FLOOR), np.int64)
    run(len(route), _follow, cells, grid.steps, start, route)
    spaces = ndimage.label((cells == FLOOR).reshape(-1, grid.stride))[0].ravel()
    roomy = (np.bincount(spaces) >= ROOMY)[spaces] & (spaces > 0)
    return route, np.flatnonzero(np.any([roomy[route + step] for step in grid.steps], axis=0))


@kernel
def _follow(cells: Buffer, steps: Buffer, cell: int, route: Buffer) -> None:
    behind = 0
    for index in range(len(route)):
        route[index] = cell
        way = first_way(at(cells, cell) & WAYS & ~behind)
        cell, behind = neighbor(steps, cell, way), 1 << (way ^ 2)


def even_out(grid: SquareGrid, cells: Bytes, start: int) -> None:
    """Reorder the route, over the same cells, so that it comes back to the rim often."""
    for _ in range(MOST_MOVES):
        route, rim = route_and_rim(grid, cells, start)
        bounds = np.concatenate([[0], rim, [len(route)]])
        move = _best_move(_facing_edges(grid, route), bounds) if np.diff(bounds).max() > len(route) // STRETCHES else ()
        if not move:
            return
        for square in move:
            toggle(cells.data, grid.stride, square)


def _facing_edges(grid: SquareGrid, route: Ints) -> Ints:
    """3×n: each square that the route crosses once each way, and the places of its first and second crossing."""
    places = np.full(grid.size, -2, np.int32)
    places[route] = np.arange(len(route))
    found = []
    for along, across in ((1, grid.stride), (grid.stride, 1)):
        here, facing = places[route], places[route + across]
        heading = places[route + along] - here
        crossed = (abs(heading) == 1) & (places[route + across + along] - facing == -heading)
        crossed &= (abs(facing - here) > 1) & (abs(facing - here - 2 * heading) > 1)  # or else it is a hairpin
        one, other = np.minimum(here, here + heading)[crossed], np.minimum(facing, facing - heading)[crossed]
        found.append([route[crossed], np.minimum(one, other), np.maximum(one, other)])
    return np.hstack(found)


def _best_move(facing: Ints, bounds: Ints) -> tuple[int, ...]:
    """Two squares to toggle: one splits a loop off the longest stretch, the other joins it to a shorter one."""
    squares, firsts, seconds = facing
    lengths = np.diff(bounds)
    longest = int(lengths.argmax())
    first_in, second_in = ((bounds[longest] <= places) & (places < bounds[longest + 1]) for places in (firsts, seconds))
    splits, joints = np.flatnonzero(first_in & second_in), np.flatnonzero(first_in != second_in)
    splits = splits[np.argsort(firsts[splits] - seconds[splits], kind="stable")[:MOST_CHOICES], None]
    joints = joints[:: len(joints) // MOST_CHOICES + 1]
    near, far = np.where(first_in[joints], (firsts[joints], seconds[joints]), (seconds[joints], firsts[joints]))
    loops, hosts = seconds[splits] - firsts[splits], lengths[np.searchsorted(bounds, far, "right") - 1]
    gains = np.minimum(loops, lengths[longest] - hosts - loops) * ((firsts[splits] < near) & (near < seconds[splits]))
    if gains.max(initial=0) <= 0:
        return ()
    split, joint = divmod(int(gains.argmax()), len(joints))
    return int(squares[splits[split, 0]]), int(squares[joints[joint]])
