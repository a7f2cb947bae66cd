"""Sets up the buffers for the loops and runs them. Each call has its own, so calls may run side by side."""

from __future__ import annotations

import numpy as np

from meiro.batches.loops import Harvest, Job, hashing_loop, solving_loop
from meiro.batches.order import Order
from meiro.core.arrays import Flags, Ints
from meiro.core.dice import new_dice
from meiro.core.kernels import run
from meiro.generators.building import Tuning, new_site, starting_cells
from meiro.generators.site import Site
from meiro.solvers.search import Compass, Search


def wall_hashes(order: Order, seeds: Ints) -> Ints:
    """For each seed a number that equal mazes share."""
    hashes = np.empty(len(seeds), np.int64)
    run(len(seeds) * order.work, hashing_loop(order.method.kernel), *_set_up(order, seeds), hashes)
    return hashes


def solve_into(order: Order, seeds: Ints, passages: Flags, steps: Ints) -> Ints:
    """Fill in `passages` and `steps` for these seeds, and return the cells of all their routes."""
    loop = solving_loop(order.method.kernel, order.method.corners)
    site, braiding, job = _set_up(order, seeds)
    routes = np.empty(len(seeds) * order.cells, np.int32)  # only the part that is written takes up memory
    harvest = Harvest(passages.reshape(-1).view(np.uint8), steps, routes, np.empty(order.cells, np.int32))
    filled = run(len(seeds) * order.work, loop, site, braiding, job, _search(site), harvest)
    return routes[:filled].copy()


def _set_up(order: Order, seeds: Ints) -> tuple[Site, Site | None, Job]:
    grid, dice = order.grid, new_dice(0)
    untouched = starting_cells(order.method, grid)
    site = new_site(grid, untouched.copy(), dice, order.tuning, order.method)
    braiding = new_site(grid, site.cells, dice, Tuning()) if order.braid else None
    return site, braiding, Job(np.array(seeds, np.int64), untouched, order.braid, order.ends == "random")


def _search(site: Site) -> Search:
    size = len(site.cells)
    queue = np.empty(2 << size.bit_length(), np.int64)  # with room for every passage, so it is never full
    anywhere = Compass(site.stride, 0, 0, site.width - 1, site.height - 1, 1, 1)
    return Search(site.cells, site.steps, np.empty(size, np.uint8), queue, np.empty(0, np.uint8), None, 0, anywhere)
