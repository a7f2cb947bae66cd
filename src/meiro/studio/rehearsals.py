"""Small jobs that between them run every kernel in every variant that the studio uses."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from meiro.analysis.report import check
from meiro.formats.loading import load
from meiro.formats.saving import encode
from meiro.generators import DEFAULT_GENERATOR, GENERATORS
from meiro.making.completing import complete
from meiro.making.generating import generate
from meiro.making.picturing import picture
from meiro.solvers import SOLVERS
from meiro.studio.books import BookOptions, Pdf
from meiro.studio.showing import run_data

_GRIDS = ("square", "hex")  # one whose neighbours are offsets, and one whose neighbours are a table
_SKETCH = "\n".join(["#########", "#@oo    #", "#  o #  #", "#  o    #", "#  o    #", "#  ooooG#", "#########"])


def rehearsals() -> Iterator[Callable[[], object]]:
    """First come the jobs that are too slow to interpret: large mazes, pictures and images."""
    yield partial(_make_and_check, "square")
    yield partial(picture, text="Hi", seed=1)
    yield _read_an_image
    yield partial(_make_and_check, "hex")
    yield Pdf(book=BookOptions(seed=1, count=4, ages="3-5", grid="all")).answer
    yield from quick_rehearsals()


def quick_rehearsals() -> Iterator[Callable[[], object]]:
    """Every method and solver, and the drawing of downloads."""
    for grid in _GRIDS:
        for method in GENERATORS.values():
            if grid == "square" or not method.squares_only:
                yield partial(_make, algorithm=method.name, grid=grid)
        for solver in SOLVERS:
            yield partial(_solve, solver, grid)
    for algorithm in GENERATORS:
        yield partial(_make, algorithm=algorithm, shape_text="Hi", width=24)
        yield partial(complete, _SKETCH, algorithm=algorithm, seed=1, trace=True)
    for grid in _GRIDS:
        yield partial(_draw, grid)


def _make(width: int = 6, algorithm: str = DEFAULT_GENERATOR, **options: Any) -> None:
    generate(width, algorithm=algorithm, seed=1, trace=True, braid=0.5, **options)


def _make_and_check(grid: str) -> None:
    check(generate(6, grid=grid, seed=1, start="farthest", goal="farthest"))


def _solve(solver: str, grid: str) -> None:
    run_data(generate(6, grid=grid, seed=1), solver)


def _read_an_image() -> None:
    load(encode(generate(6, seed=1), "png"))


def _draw(grid: str) -> None:
    maze = generate(24, grid=grid, shape_text="Hi", seed=1)
    for format in ("png", "svg", "gif"):
        encode(maze, format, True, heatmap=True)
