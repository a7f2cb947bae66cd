"""Trémaux's method: chalk each passage, and walk none more than twice."""

from __future__ import annotations

from meiro.core.cells import WAYS, at, first_way, link, neighbor, way_back
from meiro.core.kernels import kernel
from meiro.core.trace import MOVE, record
from meiro.solvers.search import STUCK, WAY_HOME, Search, Solver, is_goal, is_seen, see


@kernel
def tremaux(search: Search) -> int:
    chalked, cell = search.scratch, search.start
    see(search.marks, cell, 0)
    while not is_goal(search.marks, cell):
        fresh = at(search.cells, cell) & WAYS & ~at(chalked, cell)
        if fresh:
            way = first_way(fresh)
            beyond = link(chalked, search.steps, cell, way)
            if is_seen(search.marks, beyond):
                record(search.log, MOVE, beyond, 0)  # an old place by a new passage: turn straight back
            else:
                see(search.marks, beyond, way_back(search.steps, cell, way))
                cell = beyond
        elif cell == search.start:
            return STUCK
        else:
            cell = neighbor(search.steps, cell, at(search.marks, cell) & WAY_HOME)
        record(search.log, MOVE, cell, 0)
    return cell


SOLVER = Solver(
    "tremaux",
    "Chalks each passage that it walks, and turns back on meeting its own chalk, so loops cannot trap it.",
    tremaux,
    walks=True,
    aliases=("trémaux", "トレモー法"),
    needs_scratch=True,
)
