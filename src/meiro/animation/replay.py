"""One maze's acts, played onto a board. The terminal and the GIF both show this, each at its own beat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from meiro.animation.acts import Act, Building, Routing, Searching, Walking
from meiro.animation.boards import NOWHERE, Board, new_board
from meiro.animation.inks import Ink
from meiro.core.arrays import Bytes, Ints
from meiro.core.cells import FLOOR
from meiro.core.errors import MazeError, NoRouteError
from meiro.core.grids import Position
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.solvers.search import Solver
from meiro.solvers.solving import checked_walk, solve, trace_solver

MAX_WALK = 1_000_000  # positions taken one by one, from a generator that may never end
_CHUNK = 1 << 16  # ticks painted at a time


class Replay:
    """The building of a maze, if it has a trace, and then `acts`. `failure` is why its solver did not arrive."""

    def __init__(self, board: Board, acts: Sequence[Act] = (), failure: NoRouteError | None = None) -> None:
        self.board, self.maze, self.failure = board, board.maze, failure
        trace = self.maze.trace
        self.acts = [*([Building(board, trace)] if trace else []), *acts]
        self._ends = self._spots_at(self.maze.goals), self._spots_at([self.maze.start] if self.maze.start else [])
        self._act = self.tick = 0
        self.head = NOWHERE
        self._under_head: tuple[Ints, Bytes] = np.zeros(0, np.int64), np.zeros(0, np.uint8)
        if trace:
            board.lay(trace.before)
            board.inks[board.rooms(np.flatnonzero(trace.before == FLOOR))] = Ink.ROCK
        else:
            self._lay_finished_maze()

    @property
    def act(self) -> Act | None:
        """The act under way, or None after the last."""
        return self.acts[self._act] if self._act < len(self.acts) else None

    def advance(self, ticks: int) -> Ints | None:
        """Play on, but not past the end of this act. Returns the spots that changed, or None for any of them."""
        act = self.act
        if act is None:
            return np.zeros(0, np.int64)
        low, high = self.tick, min(self.tick + ticks, act.ticks)
        self.tick = high
        if high == act.ticks:
            self._act, self.tick = self._act + 1, 0
            if isinstance(act, Building):
                self._lay_finished_maze()
                return None
        changed = [self._lift_head()]
        for start in range(low, high, _CHUNK):
            changed[1:] = [self._paint(act, start, min(start + _CHUNK, high))]
        if not isinstance(act, Building):
            self._mark_ends()
        if high < act.ticks or type(act) is Walking:
            changed.append(self._set_head())
        spots = np.concatenate(changed)
        return spots.compress(spots != NOWHERE) if high - low <= _CHUNK else None

    def finish(self) -> None:
        while self.act:
            self.advance(self.act.ticks)

    def _paint(self, act: Act, low: int, high: int) -> Ints:
        spots, inks, self.head = act.strokes(low, high)
        inks, spots = np.broadcast_to(inks, spots.shape).reshape(-1, 1), spots.ravel()
        covered = self.board.brush(spots) if act.uses_pen else spots[:, None]
        self.board.inks[covered] = inks  # of several strokes on one spot, NumPy keeps the last
        self.board.apply_tints(covered)
        return covered.ravel()

    def _lay_finished_maze(self) -> None:
        self._lift_head()
        self.board.lay(self.maze.cells)
        self.board.apply_tints()
        self._mark_ends()
        self.head = int(self.board.rooms(self.act.cells[:1])[0]) if self.act and len(self.act.cells) else NOWHERE

    def _mark_ends(self) -> None:
        self.board.inks[self._ends[0]] = Ink.GOAL
        self.board.inks[self._ends[1]] = Ink.START

    def _set_head(self) -> Ints:
        spots = self.board.brush(np.array([self.head])).ravel()
        self._under_head = spots, self.board.inks[spots]
        self.board.inks[spots] = Ink.WALKER
        return spots

    def _lift_head(self) -> Ints:
        spots, inks = self._under_head
        self.board.inks[spots] = inks
        self._under_head = spots[:0], inks[:0]
        return spots

    def _spots_at(self, positions: Sequence[Position]) -> Ints:
        cells = self.maze.grid.cells_at(np.array(positions, np.int64).reshape(-1, 2))
        return self.board.brush(self.board.rooms(cells))


def replay_solver(maze: Maze, solver: Solver) -> Replay:
    """A solver at work in a maze that is ready to solve, whether or not it arrives."""
    assert maze.start is not None
    board, cells = new_board(maze), trace_solver(maze, solver).cells
    first = Walking(board, np.insert(cells, 0, maze.grid.cell(maze.start))) if solver.walks else Searching(board, cells)
    try:
        path = solve(maze, solver.name).path
    except NoRouteError as failure:
        return Replay(board, [first], failure)
    return Replay(board, [first] if solver.walks else [first, Routing(board, maze.grid.cells_at(path))])


def replay_walk(maze: Maze, cells: Ints | None, manner: type[Walking] = Walking) -> Replay:
    """A walk or a route that is known already, or none."""
    board = new_board(maze)
    return Replay(board, [] if cells is None else [manner(board, cells)])


def own_walk(maze: Maze, walk: Iterable[Position]) -> Ints:
    """The cells of a user's walk, which may come from a generator."""
    if not isinstance(walk, Iterable):
        raise MazeError(f"a walk must be a list of x, y positions, not {type(walk).__name__}")
    if not isinstance(walk, np.ndarray):
        walk = list(islice(walk, MAX_WALK + 1))
        refuse_above(MAX_WALK, len(walk), "positions or more", "the walk", "see that it ends, or pass a NumPy array")
    return checked_walk(maze, walk)
