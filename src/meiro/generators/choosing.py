"""Checks the user's choice of method against the grid and the other options."""

from __future__ import annotations

from collections.abc import Callable

from meiro.core.errors import MazeError, number_between, whole_number
from meiro.core.grids import Grid, SquareGrid
from meiro.core.limits import MAX_SIDE
from meiro.core.options import flag
from meiro.generators import GENERATORS
from meiro.generators.building import Tuning
from meiro.generators.method import Generator

_UNTUNED = Tuning()


def method_for(algorithm: str, grid: Grid) -> Generator:
    method = GENERATORS.find(algorithm)
    if method.squares_only and not isinstance(grid, SquareGrid):
        others = _names(lambda other: not other.squares_only)
        raise MazeError(f"{method.name} is only for squares; on a {grid.name} grid use {others}")
    method.check_size(grid)
    return method


def tuning_for(method: Generator, bias: float | None, run: int | None, long_walls: int | None) -> Tuning:
    if bias is None and run is None and long_walls is None:
        return _UNTUNED
    for option, value in (("bias", bias), ("run", run), ("long_walls", long_walls)):
        if value is not None and option not in method.options:
            others = _names(lambda other: option in other.options)  # noqa: B023 (called at once)
            raise MazeError(f"{flag(option)} does not apply to {method.name}; it is for {others}")
    return Tuning(
        _UNTUNED.bias if bias is None else number_between(f"--bias for {method.name}", bias, *method.bias_range),
        _UNTUNED.run if run is None else whole_number("--run", run, 1, MAX_SIDE),
        _UNTUNED.long_walls if long_walls is None else whole_number("--long-walls", long_walls, 0, 10_000),
    )


def _names(fits: Callable[[Generator], bool]) -> str:
    return ", ".join(name for name, method in GENERATORS.items() if fits(method))
