"""Kernels that run the generators' and solvers' own kernels over many seeds, without a return to the interpreter.

They are closures, since a kernel that is passed as an argument cannot be cached on disk.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from meiro.core.arrays import Buffer
from meiro.core.cells import EAST, SOUTH, at, has
from meiro.core.dice import below, noise, scramble
from meiro.core.kernels import kernel, uint64
from meiro.generators.braiding import BRAID_STREAM, open_dead_ends
from meiro.generators.method import Corners
from meiro.generators.site import Site, cell_at
from meiro.solvers.breadth_first import breadth_first
from meiro.solvers.search import GOAL, Search, follow_home

ENDS_STREAM = 2
FNV_BASIS, FNV_PRIME = 0xCBF2_9CE4_8422_2325, 0x100_0000_01B3

Build = Callable[[Site], None]


class Job(NamedTuple):
    seeds: Buffer
    untouched: Buffer  # the cells before a maze is built
    braid: float
    random_ends: bool


class Harvest(NamedTuple):
    """Flat buffers that take the results, maze after maze."""

    passages: Buffer
    steps: Buffer
    routes: Buffer  # the cells of each route, from start to goal
    way_home: Buffer  # scratch: one route, from goal to start


@cache
def hashing_loop(build: Build) -> Callable[[Site, Site | None, Job, Buffer], None]:
    @kernel
    def hash_mazes(site: Site, braiding: Site | None, job: Job, hashes: Buffer) -> None:
        for item in range(len(job.seeds)):
            seed = at(job.seeds, item)
            _clear_site(site, job.untouched, seed)
            build(site)
            _braid(braiding, job.braid, seed)
            hashes[item] = _hash_of(site.cells)

    return hash_mazes


@cache
def solving_loop(build: Build, corners: Corners) -> Callable[[Site, Site | None, Job, Search, Harvest], int]:
    @kernel
    def solve_mazes(site: Site, braiding: Site | None, job: Job, search: Search, harvest: Harvest) -> int:
        """Return how many cells the routes have in all."""
        filled = 0
        for item in range(len(job.seeds)):
            seed = at(job.seeds, item)
            _clear_site(site, job.untouched, seed)
            build(site)
            start, goal = corners(site.cells, site.width, site.height, site.stride)
            if job.random_ends:
                start, goal = _random_ends(site, seed)
            _braid(braiding, job.braid, seed)
            breadth_first(_aimed(search, start, goal))
            length = follow_home(search.marks, search.steps, start, goal, harvest.way_home)
            _keep_passages(site, harvest.passages, item)
            _keep_route(harvest, filled, length)
            harvest.steps[item] = length - 1
            filled += length
        return filled

    return solve_mazes


@kernel
def _random_ends(site: Site, seed: int) -> tuple[int, int]:
    """Any two different cells, each pair as likely."""
    bits, count, width = noise(seed, ENDS_STREAM), site.width * site.height, site.width
    start = below(bits, count)
    goal = (start + 1 + below(bits >> 32, count - 1)) % count
    return cell_at(site, start % width, start // width), cell_at(site, goal % width, goal // width)


@kernel
def _clear_site(site: Site, untouched: Buffer, seed: int) -> None:
    for cell in range(len(untouched)):
        site.cells[uint64(cell)] = untouched[uint64(cell)]
    _zero(site.numbers)
    _zero(site.marks)
    site.dice[0] = noise(seed, 0)


@kernel
def _zero(buffer: Buffer) -> None:
    for index in range(len(buffer)):
        buffer[uint64(index)] = 0


@kernel
def _braid(site: Site | None, share: float, seed: int) -> None:
    if site is not None:
        site.dice[0] = noise(seed, BRAID_STREAM)
        open_dead_ends(site, share)


@kernel
def _aimed(search: Search, start: int, goal: int) -> Search:
    _zero(search.marks)
    search.marks[uint64(goal)] = GOAL
    return Search(search.cells, search.steps, search.marks, search.queue, search.scratch, None, start, search.compass)


@kernel
def _keep_passages(site: Site, passages: Buffer, item: int) -> None:
    plane = site.width * site.height
    for y in range(site.height):
        row, place = cell_at(site, 0, y), 2 * plane * item + y * site.width
        for x in range(site.width):
            ways = at(site.cells, row + x)
            passages[uint64(place + x)] = has(ways, SOUTH)
            passages[uint64(place + x + plane)] = has(ways, EAST)


@kernel
def _keep_route(harvest: Harvest, place: int, length: int) -> None:
    for step in range(length):
        harvest.routes[uint64(place + step)] = harvest.way_home[uint64(length - 1 - step)]


@kernel
def _hash_of(cells: Buffer) -> int:
    """63 bits that depend on the walls alone: FNV-1a, scrambled."""
    digest = uint64(FNV_BASIS)
    for cell in range(len(cells)):
        digest = uint64((digest ^ uint64(cells[uint64(cell)])) * uint64(FNV_PRIME))
    return scramble(digest)
