"""What a drawing shows, settled before any size or format: the style, the doors, the marks and the route."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from meiro.core import lattice
from meiro.core.arrays import Floats, Ints
from meiro.core.cells import Tile
from meiro.core.errors import MazeError
from meiro.core.grids import Position, SquareGrid
from meiro.core.lattice import Door
from meiro.core.masks import box_around, corner_of
from meiro.core.maze import Maze
from meiro.drawing.doors import door_beside
from meiro.drawing.look import Look
from meiro.solvers.solving import Route, route_of


@dataclass(frozen=True, eq=False)
class Plan:
    """Points are in cells, as the grid's geometry gives them. Tile x, y has its middle at x/2, y/2."""

    maze: Maze
    route: Ints | None  # n×2 positions in `maze`
    look: Look
    blocks: bool
    drawn: Maze  # `maze`, or the maze of cells that a tile map is drawn as
    origin: Position = (0, 0)  # the tile of `maze` at the top left of `drawn`

    @property
    def square(self) -> bool:
        return isinstance(self.maze.grid, SquareGrid)

    @property
    def extent(self) -> tuple[float, float]:
        """The point at the bottom right, in the middle of the outer wall. The top left one is 0, 0."""
        width, height = self.drawn.grid.extent
        return (width, height) if self.drawn.unit == "cells" else ((width - 1) / 2, (height - 1) / 2)

    @property
    def outlined(self) -> bool:
        """Whether this is the classic look: outlined wall tiles, a closed outer wall, marks that fill their tiles."""
        return self.blocks and self.look.theme.outline is not None

    @property
    def fills_route(self) -> bool:
        return self.outlined or self.maze.picture is not None

    @cached_property
    def entrance(self) -> Door | None:
        return self._door(self.drawn.start)

    @cached_property
    def exit(self) -> Door | None:
        alone = len(self.drawn.goals) == 1 and self.drawn.goal != self.drawn.start
        return self._door(self.drawn.goal) if alone else None

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """Every gap in the outer wall."""
        return tuple(dict.fromkeys(door for door in (self.entrance, self.exit, *self.drawn.doors) if door))

    @property
    def marks(self) -> dict[str, Ints]:
        """The n×2 positions of the start and of the goals, unless two doors in a plain outline say it all."""
        if self.entrance and self.exit and len(self.doors) == 2 and self._has_plain_outline:
            return {}
        ends = {"start": [self.maze.start] if self.maze.start else [], "goal": self.maze.goals}
        return {role: np.array(positions) for role, positions in ends.items() if positions}

    @cached_property
    def _has_plain_outline(self) -> bool:
        """In a ragged or a round one, a door is easily missed."""
        return bool(self.drawn.floor().all())

    def door_at(self, position: Position) -> Door | None:
        """The entrance or the exit, if it belongs to this position of `maze`."""
        return self.entrance if position == self.maze.start else self.exit if position == self.maze.goal else None

    def points(self, positions: Ints) -> Floats:
        """The middles of positions in `maze`."""
        if self.maze.unit == "cells":
            return self.maze.grid.centers(self.maze.grid.cells_at(positions))
        return np.subtract(positions, self.origin) / 2

    def tiles_along(self, positions: Ints) -> Ints:
        """The tiles of `drawn` that a walk through `maze` covers."""
        return lattice.tiles_along(positions) if self.maze.unit == "cells" else positions - self.origin

    def _door(self, end: Position | None) -> Door | None:
        if end is None or self.outlined or self.drawn.unit != "cells":
            return None
        return door_beside(self.drawn, end)


def make_plan(maze: Maze, solution: Route, look: Look) -> Plan:
    maze, route = route_of(maze, solution)
    if route is None and "route_color" in look.given:
        raise MazeError("--route-color has no route to colour; add --solution")
    square = isinstance(maze.grid, SquareGrid)
    if look.style == "blocks" and not square:
        raise MazeError(f"--style blocks is only for squares; a {maze.grid.name} maze is drawn with --style lines")
    blocks = look.style == "blocks" or (look.style is None and square and look.theme.outline is not None)
    plan = Plan(maze, route, look, blocks, maze) if blocks or maze.unit == "cells" else _map_plan(maze, route, look)
    if plan.blocks and look.wall_width and maze.image is None:
        raise MazeError("--wall-width applies only to --style lines; blocks are half a cell wide")
    return plan


def _map_plan(maze: Maze, route: Ints | None, look: Look) -> Plan:
    """Lines for a tile map that lies on the post lattice, and blocks for any other."""
    if maze.image is None:
        try:
            drawn, tiles = maze.to_cells(), maze.tiles()
        except MazeError as error:
            if look.style == "lines":
                raise MazeError(f"--style lines cannot apply, as {error}; use --style blocks") from None
        else:
            left, top = corner_of(box_around(tiles != Tile.OUTSIDE))
            has_rock = (tiles[top + 1 :: 2, left + 1 :: 2] == Tile.WALL).any()  # lines would show it as a room
            if look.style == "lines" or not has_rock:
                return Plan(maze, route, look, False, drawn, (left, top))
    return Plan(maze, route, look, True, maze)
