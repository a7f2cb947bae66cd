"""A*: always go on from the cell whose steps so far, plus the least that can remain, are fewest."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import BACK_BITS, at, has, neighbor, way_back, way_count
from meiro.core.kernels import kernel
from meiro.core.trace import MARK, record
from meiro.solvers.search import QUEUE_FULL, STUCK, WAY_HOME, Compass, Search, Solver, is_goal, is_seen, see

# A step raises that total by 0, 1 or 2, so three stacks serve as the priority queue. They lie interleaved in the
# queue, after their three heights.
STACKS = 3


@kernel
def astar(search: Search) -> int:
    queue, lowest = search.queue, 0
    for stack in range(STACKS):
        queue[stack] = 0
    _push(queue, lowest, search.start << BACK_BITS)
    while queue[0] + queue[1] + queue[2] > 0:
        while queue[lowest] == 0:
            lowest = (lowest + 1) % STACKS
        entry = _pop(queue, lowest)
        cell = entry >> BACK_BITS
        if is_seen(search.marks, cell):
            continue
        see(search.marks, cell, entry & WAY_HOME)
        record(search.log, MARK, cell, 0)
        if is_goal(search.marks, cell):
            return cell
        if (max(queue[0], queue[1], queue[2]) + way_count(search.steps) + 1) * STACKS > len(queue):
            return QUEUE_FULL
        _push_neighbors(search, cell, lowest)
    return STUCK


@kernel
def _push_neighbors(search: Search, cell: int, stack: int) -> None:
    remaining = _least_remaining(search.compass, cell)
    for way in range(way_count(search.steps)):
        beyond = neighbor(search.steps, cell, way)
        if has(at(search.cells, cell), way) and not is_seen(search.marks, beyond):
            rise = 1 + _least_remaining(search.compass, beyond) - remaining
            _push(search.queue, (stack + rise) % STACKS, beyond << BACK_BITS | way_back(search.steps, cell, way))


@kernel
def _least_remaining(compass: Compass, cell: int) -> int:
    y, x = cell // compass.stride - 1, cell % compass.stride - 1
    rows = max(compass.top - y, y - compass.bottom, 0)
    columns = max(compass.left - x, x - compass.right, 0)
    return max(rows + compass.slant * columns, compass.across * columns)


@kernel
def _push(queue: Buffer, stack: int, entry: int) -> None:
    queue[stack] += 1
    queue[at(queue, stack) * STACKS + stack] = entry


@kernel
def _pop(queue: Buffer, stack: int) -> int:
    queue[stack] -= 1
    return at(queue, (at(queue, stack) + 1) * STACKS + stack)


SOLVER = Solver(
    "astar",
    "Searches first where the route looks shortest as the crow flies, and still finds a shortest one.",
    astar,
    walks=False,
    aliases=("a*", "a-star"),
)
