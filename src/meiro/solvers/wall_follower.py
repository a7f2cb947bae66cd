"""Keep one hand on the wall."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import NORTH, WAYS, at, has, neighbor, way_back, way_count
from meiro.core.kernels import kernel
from meiro.core.trace import MOVE, record
from meiro.solvers.search import STUCK, Search, Solver, is_goal, is_seen, see


@kernel
def follow_wall(search: Search, turn: int) -> int:
    """Walk until the goal, or until the first move comes round again, as it must if any move does."""
    cell = search.start
    see(search.marks, cell, 0)
    if at(search.cells, cell) & WAYS == 0:
        return cell if is_goal(search.marks, cell) else STUCK
    way = first_move = _next_open_way(search.cells, search.steps, cell, NORTH, turn)  # it starts facing south
    while not is_goal(search.marks, cell):
        cell, behind = neighbor(search.steps, cell, way), way_back(search.steps, cell, way)
        record(search.log, MOVE, cell, 0)
        if not is_seen(search.marks, cell):
            see(search.marks, cell, behind)
        way = _next_open_way(search.cells, search.steps, cell, behind, turn)
        if cell == search.start and way == first_move:
            return STUCK
    return cell


@kernel
def _next_open_way(cells: Buffer, steps: Buffer, cell: int, behind: int, turn: int) -> int:
    """Clockwise from the way behind come left, ahead, right and back."""
    count = way_count(steps)
    way = (behind + turn) % count
    while not has(at(cells, cell), way):
        way = (way + turn) % count
    return way


@kernel
def left_hand(search: Search) -> int:
    return follow_wall(search, 1)


@kernel
def right_hand(search: Search) -> int:
    return follow_wall(search, -1)


LEFT_HAND = Solver(
    "left-hand",
    "Keeps its left hand on the wall: it takes the first open way of left, ahead, right and back.",
    left_hand,
    walks=True,
    aliases=("左手法",),
)
RIGHT_HAND = Solver(
    "right-hand",
    "Keeps its right hand on the wall: it takes the first open way of right, ahead, left and back.",
    right_hand,
    walks=True,
    aliases=("右手法",),
)
