"""The maze itself."""

from __future__ import annotations

import dataclasses
import operator
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, InitVar, dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from meiro.core import lattice
from meiro.core.arrays import Bytes, Flags
from meiro.core.cells import FLOOR, TILE_SHIFT, WALL, Tile, has, neighbor
from meiro.core.errors import MazeError
from meiro.core.grids import Grid, Position, SquareGrid
from meiro.core.lattice import Door
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.soundness import sound_copy
from meiro.core.trace import Trace

if TYPE_CHECKING:
    from PIL.Image import Image

Unit = Literal["cells", "tiles", "pixels"]

RECIPE_VERSION = 1  # raised whenever a seed's maze changes


@dataclass(frozen=True)
class Source:
    """How a file was read."""

    format: str
    description: str
    levels: int = 1


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """An immutable maze. Get one from `generate`, `load`, `parse` or `Maze.from_tiles`."""

    grid: Grid
    cells: Bytes
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    _: KW_ONLY
    unit: Unit = "cells"
    doors: tuple[Door, ...] = ()  # gaps that were read in the outer wall of a maze of cells
    recipe: Mapping[str, Any] | None = None  # the options that made it, with "version" and "seed"
    colors: Bytes | None = None  # [y, x, rgb], the colour of each cell
    picture: Flags | None = None  # [y, x], the picture that the solution is meant to draw
    image: Image | None = None  # the image that a maze of pixels was read from
    source: Source | None = None
    trace: Trace | None = None  # how it was built, where that was asked for
    notes: tuple[str, ...] = ()  # what was assumed, for the user to be told
    trusted: InitVar[bool] = False  # the cells come from one of our kernels, and nobody else holds them

    def __post_init__(self, trusted: bool) -> None:
        if not trusted:
            vars(self).update(cells=sound_copy(self.grid, self.cells))
            self._check_ends()
        self.cells.flags.writeable = False

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.cells.flags.writeable = False

    @classmethod
    def from_tiles(
        cls, tiles: ArrayLike, start: Position | None = None, goal: Position | None = None, *, unit: Unit = "tiles"
    ) -> Maze:
        """A maze from a [y, x] array of `Tile`, or of booleans that are true for walls."""
        array = _as_tiles(tiles)
        grid = SquareGrid(array.shape[1], array.shape[0])
        return cls(grid, grid.from_tiles(array), unit=unit, trusted=True).marked(start, () if goal is None else [goal])

    @property
    def width(self) -> int:
        return self.grid.width

    @property
    def height(self) -> int:
        return self.grid.height

    @property
    def goal(self) -> Position | None:
        """The first goal."""
        return self.goals[0] if self.goals else None

    @property
    def seed(self) -> int | None:
        return self.recipe.get("seed") if self.recipe else None

    def floor(self) -> Flags:
        """[y, x], true where one can stand."""
        return (self.grid.view(self.cells) & FLOOR).astype(bool)

    def floor_at(self, position: Any, role: str = "the position") -> Position:
        """`position` as two ints, or an error that says why nobody can stand there."""
        try:
            x, y = map(operator.index, position)
        except (TypeError, ValueError):
            raise MazeError(f"{role} must be two whole numbers, x and y, not {position!r}") from None
        if not (0 <= x < self.width and 0 <= y < self.height):
            span = f"0,0 to {self.width - 1},{self.height - 1}"
            raise MazeError(f"{role} {x},{y} is off the map, whose {self.unit} run from {span}")
        byte = self.cells.item(self.grid.cell((x, y)))
        if not byte & FLOOR:
            place = "in a wall" if byte & WALL else "outside the maze"
            raise MazeError(f"{role} {x},{y} is {place}; choose a position on the floor", (x, y))
        return x, y

    def neighbors(self, position: Position) -> list[Position]:
        """The positions one step away, clockwise from north."""
        grid, steps = self.grid, self.grid.steps.data
        cell = grid.cell(self.floor_at(position))
        ways = self.cells.item(cell)
        return [grid.position(neighbor(steps, cell, way)) for way in range(grid.ways) if has(ways, way)]

    def marked(self, start: Position | None, goals: Iterable[Position]) -> Maze:
        """The same maze with another start and other goals."""
        return self.replace(start=start, goals=goals)

    def replace(self, **changes: Any) -> Maze:
        """A copy with other values for some fields. Those that a kernel will read are checked."""
        maze = dataclasses.replace(self, trusted=not changes.keys() & {"grid", "cells"}, **changes)
        if changes.keys() & {"start", "goals"}:
            maze._check_ends()
        return maze

    def _check_ends(self) -> None:
        start = None if self.start is None else self.floor_at(self.start, "the start")
        vars(self).update(start=start, goals=tuple(self.floor_at(goal, "the goal") for goal in self.goals))

    def tiles(self) -> Bytes:
        """The [y, x] array of `Tile`. A maze of W×H cells has (2W+1)×(2H+1)."""
        if self.unit != "cells":
            return (self.grid.view(self.cells) >> TILE_SHIFT).view(np.uint8)
        if not isinstance(self.grid, SquareGrid):
            raise MazeError(f"a {self.grid.name} maze has no tiles; save it as .png, .svg, .pdf, .gif or .json")
        return lattice.to_tiles(self.grid, self.cells, self.doors)

    def to_tiles(self) -> Maze:
        """The same maze measured in tiles, with twice the steps."""
        if self.unit != "cells":
            return self
        count = (2 * self.width + 1) * (2 * self.height + 1)
        refuse_above(MAX_TILES, count, "tiles", "the maze", "save it as .json, or choose a smaller size")
        tiled = Maze.from_tiles(self.tiles()).replace(source=self.source, notes=self.notes)
        return tiled.marked(self.start and lattice.tile_of(self.start), map(lattice.tile_of, self.goals))

    def to_cells(self) -> Maze:
        """The maze of cells that a map on the post lattice is. A mark in a doorway moves to the cell behind it."""
        if self.unit == "cells":
            return self
        grid, cells, doors, (left, top) = lattice.from_tiles(self.tiles())

        def cell_of(tile: Position) -> Position:
            x, y = tile[0] - left, tile[1] - top
            before = (x - 1) // 2, (y - 1) // 2
            return before if cells[grid.cell(before)] else (x // 2, y // 2)

        maze = Maze(grid, cells, doors=doors, source=self.source, notes=self.notes, trusted=True)
        return maze.marked(self.start and cell_of(self.start), map(cell_of, self.goals))

    def __eq__(self, other: object) -> bool:
        """Mazes are equal when their walls, marks and unit are, however they came about."""
        if not isinstance(other, Maze):
            return NotImplemented
        return self._outline() == other._outline() and np.array_equal(self.cells, other.cells)

    def __hash__(self) -> int:
        return hash((self._outline(), self.cells.tobytes()))

    def _outline(self) -> tuple[object, ...]:
        return self.grid, self.unit, self.start, frozenset(self.goals), frozenset(self.doors)

    def __repr__(self) -> str:
        return f"<Maze of {self.width}x{self.height} {self.grid.name} {self.unit}, from {self.start} to {self.goal}>"

    def __str__(self) -> str:
        from meiro.formats.text.writing import to_text

        return to_text(self) if isinstance(self.grid, SquareGrid) else repr(self)

    def _repr_png_(self) -> bytes:
        from meiro.drawing import thumbnail

        return thumbnail(self)


def _as_tiles(tiles: ArrayLike) -> Bytes:
    try:
        array = np.asarray(tiles)
    except ValueError:
        raise MazeError("the rows of tiles differ in length") from None
    if array.ndim != 2 or not array.size or array.dtype.kind not in "biu":
        raise MazeError(f"tiles must be a 2-D array of whole numbers or booleans, not {array.dtype} {array.shape}")
    refuse_above(MAX_TILES, array.size, "tiles", "the array")
    if array.dtype == np.bool_:
        array = array + np.uint8(Tile.FLOOR)
    if array.min() < Tile.OUTSIDE or array.max() > Tile.WALL:
        y, x = np.argwhere((array < Tile.OUTSIDE) | (array > Tile.WALL))[0].tolist()
        raise MazeError(f"the tile at {x},{y} is {array[y, x]}; use 0 for outside, 1 for floor and 2 for wall", (x, y))
    if not (array == Tile.FLOOR).any():
        raise MazeError("the map has no floor")
    return array.astype(np.uint8, copy=False)
