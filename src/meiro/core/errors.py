"""The errors that users see."""

from __future__ import annotations

import numbers
from typing import Any, Literal

import numpy as np

from meiro.core.arrays import Ints


class MazeError(ValueError):
    """Bad input or options. `position` is the x, y of the fault, where it has one."""

    def __init__(self, message: str, position: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.position = position


class NoRouteError(MazeError):
    """The solver did not reach a goal: there is no route, or a wall follower circles past one."""

    def __init__(self, message: str, reason: Literal["no-route", "circling"], walk: Ints) -> None:
        super().__init__(message)
        self.reason = reason
        self.walk = walk

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.reason, self.walk)


def whole_number(name: str, value: Any, least: int, most: int | None = None) -> int:
    """`value` as an int, or an error that names the option and its range."""
    is_whole = type(value) is int or isinstance(value, np.integer)
    if is_whole and value >= least and (most is None or value <= most):
        return int(value)
    span = f"of at least {least:,}" if most is None else f"from {least:,} to {most:,}"
    raise MazeError(f"{name} must be a whole number {span}, not {value!r}")


def number_between(name: str, value: Any, least: float, most: float) -> float:
    """`value` as a float, or an error that names the option and its range."""
    if isinstance(value, numbers.Real) and least <= float(value) <= most:
        return float(value)
    raise MazeError(f"{name} must be a number from {least:g} to {most:g}, not {value!r}")
