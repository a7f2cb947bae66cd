"""Breadth-first search: spread from the start like water, so that every cell is reached by a shortest route."""

from __future__ import annotations

from meiro.core.arrays import Buffer
from meiro.core.cells import BACK_BITS, at, has, neighbor, way_back, way_count
from meiro.core.kernels import kernel, uint64
from meiro.core.trace import MARK, record
from meiro.solvers.search import QUEUE_FULL, STUCK, WAY_HOME, Search, Solver, is_goal, is_seen, see


@kernel
def flood(search: Search, cells: Buffer, distances: Buffer | None) -> int:
    """Spread until a goal is met. The frontier is a ring of cells, each with its way home."""
    frontier, ring = search.queue, len(search.queue) - 1
    frontier[0] = search.start << BACK_BITS | WAY_HOME
    head, tail = 0, 1
    distance, last_at_distance = 0, 0
    while head < tail:
        entry = at(frontier, head & ring)
        cell, way_home = entry >> BACK_BITS, entry & WAY_HOME
        if not is_seen(search.marks, cell):
            see(search.marks, cell, way_home)
            record(search.log, MARK, cell, 0)
            if distances is not None:
                distances[uint64(cell)] = distance
            if is_goal(search.marks, cell):
                return cell
            if tail - head + way_count(search.steps) > ring:
                return QUEUE_FULL
            tail = _enqueue(search, cell, at(cells, cell) & ~(1 << way_home), tail)
        if head == last_at_distance:
            distance, last_at_distance = distance + 1, tail - 1
        head += 1
    return STUCK


@kernel
def _enqueue(search: Search, cell: int, ways: int, tail: int) -> int:
    # Every neighbour is written, and kept only if its way is open: a branch here would be guessed wrong half the time.
    for way in range(way_count(search.steps)):
        entry = neighbor(search.steps, cell, way) << BACK_BITS | way_back(search.steps, cell, way)
        search.queue[uint64(tail & (len(search.queue) - 1))] = entry
        tail += has(ways, way)
    return tail


@kernel
def breadth_first(search: Search) -> int:
    return flood(search, search.cells, None)


SOLVER = Solver(
    "shortest",
    "Spreads from the start like water, so the first route to arrive is a shortest one.",
    breadth_first,
    walks=False,
    aliases=("bfs", "breadth-first", "幅優先探索"),
)
