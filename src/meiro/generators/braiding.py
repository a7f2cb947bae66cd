"""Braiding: open dead ends, which makes loops."""

from __future__ import annotations

from meiro.core.arrays import Bytes
from meiro.core.cells import WAYS, at, has_several, neighbor, way_count
from meiro.core.dice import below, new_dice, roll
from meiro.core.grids import Grid
from meiro.core.kernels import kernel, run
from meiro.core.progress import Stage
from meiro.generators.building import Tuning, new_site
from meiro.generators.site import Site, choose_way, dig, floor_ways

BRAID_STREAM = 1


def braid(grid: Grid, cells: Bytes, share: float, seed: int) -> None:
    """Open that share of the dead ends in place, as far as they have a wall that can be opened."""
    site = new_site(grid, cells, new_dice(seed, BRAID_STREAM), Tuning())
    with Stage("Braiding"):
        run(grid.size, open_dead_ends, site, share)


@kernel
def open_dead_ends(site: Site, share: float) -> None:
    """Each is taken with the odds of what is still wanted among what is left, which meets the quota evenly."""
    dead_ends = left = 0
    for cell in range(len(site.cells)):
        dead_ends += _is_dead_end(site, cell)
        left += _ways_out(site, cell) != 0
    quota = round(share * dead_ends)
    for cell in range(len(site.cells)):
        ways = _ways_out(site, cell)
        if ways:
            if below(roll(site.dice), left) < quota:
                # Joining two dead ends would use up two of the quota, so it is the last resort.
                way = choose_way(site, ways & ~_ways_to_dead_ends(site, cell) or ways)
                beyond = neighbor(site.steps, cell, way)
                quota -= 1 + _is_dead_end(site, beyond)
                left -= _is_dead_end(site, beyond) and beyond > cell
                dig(site, cell, way)
            left -= 1


@kernel
def _is_dead_end(site: Site, cell: int) -> bool:
    ways = at(site.cells, cell) & WAYS
    return ways != 0 and not has_several(ways)


@kernel
def _ways_out(site: Site, cell: int) -> int:
    """The walls of a dead end that could be opened; none for any other cell."""
    return floor_ways(site, cell) & ~at(site.cells, cell) if _is_dead_end(site, cell) else 0


@kernel
def _ways_to_dead_ends(site: Site, cell: int) -> int:
    ways = 0
    for way in range(way_count(site.steps)):
        ways |= _is_dead_end(site, neighbor(site.steps, cell, way)) << way
    return ways
