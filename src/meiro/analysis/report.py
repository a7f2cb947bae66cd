"""`check`: the figures of a maze."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from meiro.analysis.difficulty import MAX_RATED, Difficulty, difficulty_of
from meiro.core.arrays import Ints
from meiro.core.cells import FLOOR, WALL, WAYS, Tile
from meiro.core.grids import Position, SquareGrid
from meiro.core.masks import full_squares
from meiro.core.maze import Maze, Unit
from meiro.core.progress import Stage
from meiro.solvers import DEFAULT_SOLVER, SOLVERS
from meiro.solvers.ends import checked_maze, ready_to_solve
from meiro.solvers.regions import region_sizes
from meiro.solvers.running import run_solver


@dataclass(frozen=True)
class Report(Mapping[str, Any]):
    """Read a figure as `report.loops` or as `report["loops"]`."""

    grid: str
    unit: Unit
    width: int
    height: int
    floor: int  # tiles; on a grid that has none, cells
    wall: int  # tiles; on a grid that has none, closed sides
    start: Position | None
    goals: tuple[Position, ...]
    closed: bool  # no floor touches the outside
    regions: int
    loops: int
    perfect: bool
    solvable: bool | None  # None without a start
    steps: int | None  # of a shortest route
    dead_ends: int | None  # these two are None in an image with corridors wider than a pixel
    junctions: int | None
    # These six are None without a route.
    difficulty: str | None  # easy, medium, hard or expert
    rating: float | None  # one more is twice the effort
    decisions: int | None  # forks on the route, where a wrong way is not seen through at a glance
    wrong_turn_depth: float | None  # the mean, in cells
    deepest_wrong_turn: int | None
    turns: int | None
    levels: int
    format: str | None
    read_as: str | None
    notes: tuple[str, ...]

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return (field.name for field in fields(self))

    def __len__(self) -> int:
        return len(fields(self))


def check(maze: Maze) -> Report:
    """Measure a maze: its size and marks, whether it is closed, perfect and solvable, its character and difficulty."""
    source = checked_maze(maze).source
    with Stage("Checking the maze"):
        openings = np.bitwise_count(maze.cells & WAYS)
        places, passages = int(np.count_nonzero(maze.cells & FLOOR)), int(openings.sum(dtype=np.int64)) // 2
        regions = int(np.count_nonzero(region_sizes(maze)))
        # In an image, only a way round a wall is a loop, and wide corridors have no dead ends to count pixel by pixel.
        squares = full_squares(maze.floor()) if maze.unit == "pixels" else 0
        loops = passages - places + regions - squares
        floor, wall = _floor_and_wall(maze, places, passages)
        ready = ready_to_solve(maze) if maze.start else maze
        route = run_solver(ready, SOLVERS[DEFAULT_SOLVER]) if maze.start else None
        difficulty, notes = _difficulty(ready, route)
    return Report(
        grid=maze.grid.name,
        unit=maze.unit,
        width=maze.width,
        height=maze.height,
        floor=floor,
        wall=wall,
        start=maze.start,
        goals=maze.goals,
        closed=_is_closed(maze),
        regions=regions,
        loops=loops,
        perfect=regions == 1 and loops == 0,
        solvable=route is not None if maze.start else None,
        steps=None if route is None else len(route) - 1,
        dead_ends=None if squares else int(np.count_nonzero(openings == 1)),
        junctions=None if squares else int(np.count_nonzero(openings > 2)),
        **difficulty,
        levels=source.levels if source else 1,
        format=source.format if source else None,
        read_as=source.description if source else None,
        notes=(*ready.notes, *notes),
    )


def _difficulty(maze: Maze, route: Ints | None) -> tuple[dict[str, Any], list[str]]:
    unrated = dict.fromkeys(Difficulty._fields)
    if route is None:
        return unrated, []
    if maze.width * maze.height > MAX_RATED:
        return unrated, [f"a maze of more than {MAX_RATED:,} {maze.unit} is not rated"]
    return difficulty_of(maze.replace(goals=(maze.grid.position(route[-1]),)))._asdict(), []


def _floor_and_wall(maze: Maze, places: int, passages: int) -> tuple[int, int]:
    if maze.unit != "cells":
        return places, int(np.count_nonzero(maze.cells == WALL))
    if isinstance(maze.grid, SquareGrid):
        return places + passages + len(maze.doors), int(np.count_nonzero(maze.tiles() == Tile.WALL))
    return places, _closed_sides(maze)


def _closed_sides(maze: Maze) -> int:
    grid, count = maze.grid, 0
    for low in range(0, grid.size, 1 << 16):
        cells = np.flatnonzero(maze.cells[low : low + (1 << 16)]) + low
        corners = grid.corners(cells)
        for way in range(grid.ways):
            beyond = grid.across(cells, way)[0]
            exists = ~np.isclose(corners[:, way], corners[:, (way + 1) % grid.ways], rtol=0).all(axis=1)
            is_own = (beyond > cells) | (maze.cells[beyond] == 0)  # a side between two cells counts once
            count += int(np.count_nonzero(exists & is_own & (maze.cells[cells] & 1 << way == 0)))
    return count


def _is_closed(maze: Maze) -> bool:
    if maze.unit == "cells":
        return not maze.doors
    floor, outside = maze.cells & FLOOR != 0, maze.cells == 0
    return not any(
        (floor[:-step] & outside[step:]).any() or (floor[step:] & outside[:-step]).any()
        for step in (1, maze.grid.stride)
    )
