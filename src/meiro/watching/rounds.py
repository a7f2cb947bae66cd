"""A round is one maze, made and solved. While one is shown, a thread prepares the next."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from meiro.animation.acts import Building, Routing, Searching, Walking
from meiro.animation.replay import Replay
from meiro.core.arrays import Ints
from meiro.core.kernels import WORTH_COMPILING, Engine, engine
from meiro.core.maze import Maze
from meiro.generators import GENERATORS
from meiro.solvers.solving import solve

OWN_WALK = "your walk"


@dataclass(frozen=True)
class Round:
    replay: Replay
    solver: str

    @property
    def path(self) -> Ints | None:
        """The solver's route, or the user's own walk."""
        maze = self.replay.maze
        if self.solver == OWN_WALK:
            return maze.grid.positions(self.replay.acts[-1].cells)
        return None if self.replay.failure else solve(maze, self.solver).path

    @property
    def remark(self) -> str:
        """What went amiss, if anything did."""
        if self.replay.failure:
            return str(self.replay.failure)
        maze = self.replay.maze
        if self.solver == OWN_WALK and maze.goals:
            x, y = maze.grid.position(self.replay.acts[-1].cells[-1])
            return "" if (x, y) in maze.goals else f"the walk ends at {x},{y}, which is not a goal"
        return ""

    def status(self) -> str:
        """The maze, the method and the steps so far."""
        replay = self.replay
        act = replay.act or replay.acts[-1]
        count = replay.tick // act.ticks_per_step if replay.act else act.steps
        steps = f"{count:,} step{'' if count == 1 else 's'}"
        progress = {
            Building: f"building: {steps}",
            Searching: f"{self.solver}: {count:,} marked",
            Walking: f"{self.solver}: {steps}",
            Routing: f"{self.solver}: route of {steps}",
        }[type(act)]
        return f"{_title(replay.maze)} | {progress}"


def _title(maze: Maze) -> str:
    size = f"{maze.height} rings" if maze.grid.name == "polar" else f"{maze.width}x{maze.height}"
    algorithm = str((maze.recipe or {}).get("algorithm"))
    if algorithm in GENERATORS and isinstance(maze.seed, int):  # a recipe from a file may hold any text
        return f"{algorithm} {size}, seed {maze.seed}"
    return f"{size} {maze.unit}"


class Rounds:
    """`count` rounds, or rounds without end. `make` takes a round's number, from 0."""

    def __init__(self, make: Callable[[int], Round], count: int | None) -> None:
        self._make, self._count, self._number = make, count, 0
        self.current = make(0)
        self._next: Future[Round] | None = None

    @property
    def is_last(self) -> bool:
        return self._number + 1 == self._count

    def prepare_next(self) -> None:
        """Start on the next round, unless that is done. The thread is a daemon, so quitting need not wait for it."""
        if self._next is None and not self.is_last:
            self._next = Future()
            threading.Thread(target=self._prepare, args=(self._next,), daemon=True).start()

    def advance(self) -> bool:
        """Make the next round the current one, if it is ready."""
        if self._next is None or not self._next.done():
            return False
        self.current, self._next = self._next.result(), None
        self._number += 1
        return True

    def _prepare(self, outcome: Future[Round]) -> None:
        # A small round takes far longer to watch than to interpret, so the compiler would only make frames late.
        steps = sum(act.steps for act in self.current.replay.acts)
        choice: Engine = "interpreted" if max(steps, self.current.replay.maze.grid.size) < WORTH_COMPILING else "auto"
        try:
            with engine(choice):
                outcome.set_result(self._make(self._number + 1))
        except Exception as error:
            outcome.set_exception(error)
