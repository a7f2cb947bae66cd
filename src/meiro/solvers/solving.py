"""`solve` and `distances`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from meiro.core.arrays import Ints
from meiro.core.errors import MazeError, NoRouteError
from meiro.core.grids import Position
from meiro.core.maze import Maze, Unit
from meiro.core.trace import MAX_EVENTS, Trace, capture
from meiro.solvers import DEFAULT_SOLVER, SOLVERS
from meiro.solvers.ends import Place, checked_maze, ready_to_solve, with_ends
from meiro.solvers.running import distance_field, run_solver
from meiro.solvers.search import Solver


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """A route through `maze`, which has the start and the goals that were used."""

    maze: Maze
    solver: str
    path: Ints  # n×2 x, y from start to goal, no cell twice

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def unit(self) -> Unit:
        return self.maze.unit

    @cached_property
    def walk(self) -> Ints:
        """Every position in order, dead ends included. For a solver that does not walk, this is the path."""
        solver = SOLVERS[self.solver]
        return _walk(self.maze, solver) if solver.walks else self.path

    @property
    def walk_steps(self) -> int:
        return len(self.walk) - 1

    def __repr__(self) -> str:
        return f"<Solution of {self.steps} steps in {self.unit}, by {self.solver}>"

    def _repr_png_(self) -> bytes:
        from meiro.drawing import thumbnail

        return thumbnail(self.maze, self)


Route = Solution | Iterable[Position] | bool | None  # True asks for the shortest


def solve(
    maze: Maze, solver: str = DEFAULT_SOLVER, *, start: Place | None = None, goal: Place | None = None
) -> Solution:
    """Find a route from the start to a goal, or raise `NoRouteError`."""
    method = SOLVERS.find(solver)
    maze = ready_to_solve(maze, start, goal)
    route = run_solver(maze, method)
    if route is None:
        raise _failure(maze, method)
    path = maze.grid.positions(route)
    path.flags.writeable = False
    return Solution(maze, method.name, path)


def distances(maze: Maze, start: Place | None = None) -> Ints:
    """[y, x], the fewest steps from the start; -1 where there is no way."""
    maze = with_ends(checked_maze(maze), start)
    if maze.start is None:
        raise MazeError("the maze has no start to measure from; mark one with @, or give --start")
    return maze.grid.view(distance_field(maze, maze.start))


def trace_solver(maze: Maze, solver: Solver, most: int = MAX_EVENTS) -> Trace:
    """What a solver does in a maze that is ready to solve, whether or not it arrives."""
    return capture(maze.cells, lambda log: run_solver(maze, solver, log), most)


def route_of(maze: Maze, route: Route) -> tuple[Maze, Ints | None]:
    """The positions of a route to draw or save, and the maze with the ends that it was found for."""
    checked_maze(maze)
    if route is None or route is False:
        return maze, None
    if route is True:
        route = solve(maze)
    if not isinstance(route, Solution):
        return maze, maze.grid.positions(checked_walk(maze, route))
    solved = route.maze
    if solved.cells is not maze.cells and (solved.grid != maze.grid or not np.array_equal(solved.cells, maze.cells)):
        raise MazeError("the solution belongs to another maze; solve this one, or pass solution=True")
    return maze.replace(start=solved.start, goals=solved.goals), route.path


def checked_walk(maze: Maze, walk: Iterable[Position]) -> Ints:
    """The cells of a user's own walk or route. It may stand still, but it cannot jump or pass through a wall."""
    positions = np.asarray(walk if isinstance(walk, np.ndarray) else [maze.floor_at(spot) for spot in walk])
    if positions.ndim != 2 or positions.shape[1] != 2 or positions.dtype.kind not in "iu" or not len(positions):
        raise MazeError("a walk must be a list of x, y positions, with at least one")
    positions = positions.astype(np.int64)
    inside = ((positions >= 0) & (positions < (maze.width, maze.height))).all(axis=1)
    cells = maze.grid.cells_at(positions)
    maze.floor_at(positions[inside.argmin()])
    maze.floor_at(positions[maze.floor()[positions[:, 1], positions[:, 0]].argmin()])
    here, there = cells[:-1], cells[1:]
    legal = here == there
    for way in range(maze.grid.ways):
        legal |= (maze.cells[here] & 1 << way != 0) & (maze.grid.across(here, way)[0] == there)
    if not legal.all():
        step = int(legal.argmin())
        (x, y), (to_x, to_y) = positions[step : step + 2].tolist()
        raise MazeError(f"step {step + 1} goes from {x},{y} to {to_x},{to_y}, but no way is open between them", (x, y))
    return cells


def _walk(maze: Maze, solver: Solver) -> Ints:
    assert maze.start is not None
    moves = trace_solver(maze, solver, maze.grid.ways * maze.grid.size).cells
    return maze.grid.positions(np.insert(moves, 0, maze.grid.cell(maze.start)))


def _failure(maze: Maze, solver: Solver) -> NoRouteError:
    assert maze.start is not None
    walk = _walk(maze, solver) if solver.walks else np.array([maze.start], np.int32)
    if solver.walks and run_solver(maze, SOLVERS[DEFAULT_SOLVER]) is not None:
        message = (
            f"following the wall cannot reach this goal: after {len(walk) - 1:,} steps the walker is back where it "
            "began; --solver tremaux or shortest can"
        )
        return NoRouteError(message, "circling", walk)
    (x, y), (goal_x, goal_y) = maze.start, maze.goals[0]
    goal = "any goal" if len(maze.goals) > 1 else f"the goal {goal_x},{goal_y}"
    return NoRouteError(f"there is no route from the start {x},{y} to {goal}: walls part them", "no-route", walk)
