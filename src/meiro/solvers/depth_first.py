"""Depth-first search: go on while there is a new cell to enter, and back up when there is none."""

from __future__ import annotations

from meiro.core.cells import at, has, neighbor, way_back, way_count
from meiro.core.kernels import kernel
from meiro.core.trace import MOVE, record
from meiro.solvers.search import STUCK, WAY_HOME, Search, Solver, is_goal, is_seen, see


@kernel
def depth_first(search: Search) -> int:
    cell = search.start
    see(search.marks, cell, 0)
    while not is_goal(search.marks, cell):
        way = _way_to_new_cell(search, cell)
        if way >= 0:
            cell, way_home = neighbor(search.steps, cell, way), way_back(search.steps, cell, way)
            see(search.marks, cell, way_home)
        elif cell == search.start:
            return STUCK
        else:
            cell = neighbor(search.steps, cell, at(search.marks, cell) & WAY_HOME)
        record(search.log, MOVE, cell, 0)
    return cell


@kernel
def _way_to_new_cell(search: Search, cell: int) -> int:
    """Clockwise from east, as goals mostly lie to the right and below; -1 if there is none."""
    count = way_count(search.steps)
    for turns in range(1, count + 1):
        way = turns % count
        if has(at(search.cells, cell), way) and not is_seen(search.marks, neighbor(search.steps, cell, way)):
            return way
    return -1


SOLVER = Solver(
    "dfs",
    "Goes on while there is a new cell to enter, and backs up when there is none.",
    depth_first,
    walks=True,
    aliases=("depth-first", "深さ優先探索"),
)
