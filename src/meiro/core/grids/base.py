"""What every grid offers: a layout in memory, neighbours for kernels, and geometry for drawing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from meiro.core.arrays import Bytes, Flags, Floats, Ints
from meiro.core.cells import BACK_BITS, FLOOR
from meiro.core.errors import whole_number
from meiro.core.limits import MAX_CELLS, MAX_SIDE, refuse_above

Position = tuple[int, int]
_SMALL = 4096  # cells, up to which a table is quicker than arithmetic
Scalar = TypeVar("Scalar", bound=np.generic)


class Grid(ABC):
    """`width` by `height` places, stored row by row within a border. A *cell* is an index into that store."""

    name: ClassVar[str]
    ways: ClassVar[int]
    sideways: ClassVar[int]  # the ways that a bias calls horizontal
    doorways: ClassVar[tuple[int, ...]]  # the ways in which a door is best cut, the best first
    max_cells: ClassVar[int] = MAX_CELLS
    # Two places are at least max(rows + a * columns, b * columns) steps apart, with (a, b) as given here.
    column_steps: ClassVar[tuple[int, int]] = (1, 1)

    def __init__(self, width: int, height: int) -> None:
        self.width = whole_number("the width", width, 1)
        self.height = whole_number("the height", height, 1)
        subject = f"a {self.width}x{self.height} {self.name} grid"
        refuse_above(self.max_cells, self.width * self.height, "cells", subject)
        refuse_above(MAX_SIDE, max(self.width, self.height), "cells along one side", subject)
        self.stride = self._stride()
        self.size = self.stride * (self.height + 2)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.width}, {self.height})"

    def _stride(self) -> int:
        return self.width + 2

    def cell(self, position: Position) -> int:
        return (position[1] + 1) * self.stride + position[0] + 1

    def position(self, cell: int) -> Position:
        row, column = divmod(int(cell), self.stride)
        return column - 1, row - 1

    def cells_at(self, positions: Ints) -> Ints:
        """`cell` for an n×2 array of x, y."""
        return (positions[:, 1] + 1) * self.stride + positions[:, 0] + 1

    def positions(self, cells: Ints) -> Ints:
        """`position` for many cells, as an n×2 array of x, y."""
        return self._all_positions.take(cells, axis=0) if self.size <= _SMALL else self._positions(cells)

    @cached_property
    def _all_positions(self) -> Ints:
        return self._positions(np.arange(self.size))

    def _positions(self, cells: Ints) -> Ints:
        found = np.empty((len(cells), 2), np.int32)
        np.divmod(cells - self.stride, self.stride, out=(found[:, 1], found[:, 0]))
        found[:, 0] -= 1
        return found

    def view(self, flat: NDArray[Scalar]) -> NDArray[Scalar]:
        """An array with an item for each cell, seen as [y, x] without its border."""
        return flat.reshape(-1, self.stride)[1:-1, 1 : self.width + 1]

    def blank(self, mask: Flags | None = None) -> Bytes:
        """Cells with no way open: floor everywhere, or where the [y, x] `mask` says."""
        cells = np.zeros(self.size, np.uint8)
        self.view(cells)[...] = FLOOR if mask is None else mask * np.uint8(FLOOR)
        return cells

    def across(self, cells: Ints, ways: Ints | int) -> tuple[Ints, Ints]:
        """For many cells at once: the neighbours that lie those ways, and the ways back from them."""
        entries = self.steps[cells & (len(self.steps) - 1), ways]
        return cells + (entries >> BACK_BITS), entries & 7

    @cached_property
    def steps(self) -> Ints:
        """What `neighbor` and `way_back` read."""
        steps = self._steps()
        steps.flags.writeable = False
        return steps

    @abstractmethod
    def _steps(self) -> Ints: ...

    # Geometry has y pointing down, and about 1 between the centres of neighbours.

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The width and height of the box around the grid, whose top left is 0, 0."""

    @abstractmethod
    def centers(self, cells: Ints) -> Floats:
        """The n×2 points in the middle of cells."""

    @abstractmethod
    def corners(self, cells: Ints) -> Floats:
        """n × ways × 2 points, clockwise. Side `way` runs from that corner to the next, and may have no length."""


def step_entry(offset: Any, back: Any) -> Any:
    """An entry, or an array of entries, for a table of steps."""
    return (offset << BACK_BITS) + back
