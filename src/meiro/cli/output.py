"""Where a command's maze goes: files, a terminal or a pipe."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from meiro.cli.messages import showing_progress, tell
from meiro.cli.options import Drawing, option
from meiro.core.errors import MazeError
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.drawing.look import Look
from meiro.formats.saving import Target, encode, refuse_unused, save_all, target_for
from meiro.formats.writers import FORMATS, Format
from meiro.solvers.solving import Solution


@dataclass(frozen=True)
class Output(Drawing):
    output: Annotated[
        list[str] | None,
        option(
            "Output",
            "A file to write, in the format of its extension; may be repeated.",
            "--output",
            "-o",
            metavar="FILE",
        ),
    ] = None
    to: Annotated[str | None, option("Output", f"The format: {', '.join(FORMATS)}.", metavar="FORMAT")] = None
    page: Annotated[str | None, option("Output", "A PDF's page: A4, letter, or such as 6x9in.", metavar="SIZE")] = None
    corridor: Annotated[int | None, option("Output", "A tile export's floor is N tiles wide.", metavar="N")] = None

    @property
    def targets(self) -> list[Target]:
        return [target_for(name, self.to) for name in self.output or () if name != "-"]

    @property
    def prints(self) -> bool:
        return not self.output or "-" in self.output

    def check(self, *inputs: str | None) -> None:
        """Find what is wrong with these options now, before the work of a large maze is done."""
        Look(**self.given("output", "to", "page", "corridor"))
        refuse_to_overwrite([path for target in self.targets for path in (target.path, target.tileset) if path], inputs)
        if not self._is_for_the_eye():
            refuse_unused(self._formats(), **self.given("output", "to"))

    def check_room(self, cells: int) -> None:
        """Refuse a maze that is too large to be saved, before it is made."""
        advice = f"choose a smaller size, or save it as {'.json' if cells > FORMATS['png'].max_cells else '.png'}"
        for kind in self._formats():
            refuse_above(kind.max_cells, cells, "cells", f"this maze, for {kind.name} output,", advice)

    def deliver(self, maze: Maze, solution: Solution | None = None) -> None:
        options = self.given("output", "to")
        if self.targets:
            with showing_progress():
                save_all(maze, self.targets, solution, **options)
        if self.prints and self._is_for_the_eye():
            from meiro.watching.still import print_maze

            print_maze(solution.maze if solution else maze, solution and solution.path, **options)
        elif self.prints:
            kind = FORMATS.find(self.to or "text")
            if kind.is_binary and sys.stdout.isatty():
                raise MazeError(f"a terminal cannot show {kind.name}; give -o FILE.{kind.name}")
            with showing_progress():
                data = encode(maze, kind.name, solution, **{key: options[key] for key in options.keys() & kind.options})
            sys.stdout.buffer.write(data)

    def _formats(self) -> list[Format]:
        return [target.format for target in self.targets] + [FORMATS.find(self.to or "text")] * self.prints

    def _is_for_the_eye(self) -> bool:
        return self.prints and self.to is None and self.corridor is None and sys.stdout.isatty()


def refuse_to_overwrite(outputs: Iterable[Path], inputs: Iterable[str | None]) -> None:
    """Refuse an output that is one of the inputs, or that cannot be written."""
    sources = [Path(name) for name in inputs if name and os.path.isfile(name)]  # noqa: PTH113 (never raises)
    for path in outputs:
        if path.exists() and any(map(path.samefile, sources)):
            raise MazeError(f"{path} is also the input, and writing it would destroy it; choose another name for -o")
        if not path.parent.is_dir():
            raise MazeError(f"cannot write {path}: there is no folder {path.parent}")


def deliver_made(maze: Maze, seed: int | None, with_solution: bool, output: Output) -> None:
    """Hand over a maze that was just made, with the seed that makes it again if the user gave none."""
    from meiro.solvers.solving import solve

    with showing_progress():
        solution = solve(maze) if with_solution else None
    output.deliver(maze, solution)
    tell(*maze.notes, *[f"seed {maze.seed}"] * (seed is None))
