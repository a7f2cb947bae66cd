"""Dead-end filling: fill every blind alley back to its junction. What stays open is the route."""

from __future__ import annotations

from meiro.core.cells import WAYS, at, first_way, has_several, neighbor, unlink
from meiro.core.kernels import kernel
from meiro.core.trace import MARK, record
from meiro.solvers.breadth_first import flood
from meiro.solvers.search import Search, Solver, is_goal


@kernel
def fill_dead_ends(search: Search) -> int:
    unfilled = search.scratch
    for cell in range(len(unfilled)):
        unfilled[cell] = search.cells[cell]
    for cell in range(len(unfilled)):
        while _is_dead_end(search, cell):
            record(search.log, MARK, cell, 0)
            way = first_way(at(unfilled, cell) & WAYS)
            unlink(unfilled, search.steps, cell, way)
            cell = neighbor(search.steps, cell, way)
    return flood(search, unfilled, None)  # loops stay open too, so the route is picked from what is left


@kernel
def _is_dead_end(search: Search, cell: int) -> bool:
    ways = at(search.scratch, cell) & WAYS
    return ways != 0 and not has_several(ways) and cell != search.start and not is_goal(search.marks, cell)


SOLVER = Solver(
    "dead-end-filling",
    "Looks from above and fills in every blind alley, until only the way through is left.",
    fill_dead_ends,
    walks=False,
    needs_scratch=True,
)
