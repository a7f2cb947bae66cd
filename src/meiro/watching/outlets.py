"""Where rounds are shown: live on a terminal, as text in a pipe, or as a GIF in a file or a notebook."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from rich.console import Console

from meiro.animation.pace import Speed
from meiro.animation.replay import Replay
from meiro.core.errors import MazeError
from meiro.core.files import FilePath, writing
from meiro.core.grids import SquareGrid
from meiro.core.limits import refuse_above
from meiro.drawing.look import Look, LookOptions
from meiro.watching.live import LiveView
from meiro.watching.rounds import Round, Rounds
from meiro.watching.still import print_board, terminal_look

MAX_RECORDED_ROUNDS = 100

Progress = Callable[[], AbstractContextManager[object]]


@dataclass(frozen=True)
class Show:
    """Each method shows `count` rounds, and then raises the last one's failure, if it has one."""

    make: Callable[[int], Round]
    speed: Speed
    look: LookOptions
    progress: Progress

    def play(self, console: Console, count: int | None) -> None:
        """The last round stays on the terminal, unless the user quits first."""
        look = terminal_look(self.look)
        with self.progress():
            rounds = Rounds(self.make, count)
        try:
            if not LiveView(console, rounds, self.speed, look).run():
                return
            print_board(console, rounds.current.replay.board, look)
        finally:
            tell(rounds.current.status())
        _conclude(rounds.current)

    def print_text(self, count: int) -> None:
        from meiro.formats.text.writing import to_text

        look = terminal_look(self.look)
        for number in range(count):
            with self.progress():
                shown = self.make(number)
                shown.replay.finish()
            maze = shown.replay.maze
            if number:
                print()
            if isinstance(maze.grid, SquareGrid):
                print(to_text(maze, path=shown.path).rstrip("\n"), flush=True)
            else:
                print_board(Console(color_system=None), shown.replay.board, look)
            tell(shown.status())
            _conclude(shown, is_last=number == count - 1)

    def record(self, output: FilePath, count: int) -> None:
        if Path(output).suffix.lower() != ".gif":
            raise MazeError(f"watch records only GIF files, so it cannot write {output}; end the name with .gif")
        with writing(output) as file:
            last = self._write_gif(file, count)
        _conclude(last)

    def display(self, count: int) -> None:
        file, notebook = io.BytesIO(), import_module("IPython.display")
        last = self._write_gif(file, count)
        notebook.display(notebook.Image(file.getvalue(), format="gif"))
        _conclude(last)

    def _write_gif(self, file: BinaryIO, count: int) -> Round:
        from meiro.animation.gif import write_replays

        refuse_above(MAX_RECORDED_ROUNDS, count, "rounds", "the recording", "choose fewer --rounds")
        Look(**self.look)  # checked now, before the work of a large maze is done
        latest: list[Round] = []

        def replays() -> Iterator[Replay]:
            for number in range(count):
                if latest:
                    _conclude(latest.pop(), is_last=False)
                latest.append(self.make(number))
                yield latest[0].replay
                tell(latest[0].status())

        with self.progress():
            write_replays(file, replays(), self.speed, self.look)
        return latest[0]


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def _conclude(shown: Round, is_last: bool = True) -> None:
    if is_last and shown.replay.failure:
        raise shown.replay.failure
    if shown.remark:
        tell(shown.remark)
