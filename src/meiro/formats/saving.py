"""`save`: picks a format for each file, and writes all of them or none."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from meiro.core.errors import MazeError
from meiro.core.files import FilePath, writing
from meiro.core.grids import SquareGrid
from meiro.core.maze import Maze
from meiro.core.options import flag, given
from meiro.core.progress import Stage
from meiro.drawing.look import LookOptions
from meiro.formats.writers import FORMATS, Format
from meiro.solvers.ends import checked_maze
from meiro.solvers.solving import Route


class SaveOptions(LookOptions, total=False):
    page: str | None
    corridor: int | None


class Target(NamedTuple):
    path: Path
    format: Format

    @property
    def tileset(self) -> Path | None:
        """The image that a Tiled map needs beside it."""
        return self.path.with_name(f"{self.path.stem}-tileset.png") if self.format.name == "tmj" else None


def save(
    maze: Maze, path: FilePath, *, solution: Route = None, format: str | None = None, **options: Unpack[SaveOptions]
) -> None:
    """Write a maze in the format of the path's extension, or in `format`."""
    save_all(checked_maze(maze), [target_for(path, format)], solution, **options)


def target_for(path: FilePath, format: str | None = None) -> Target:
    path = Path(path)
    if format is None and not path.suffix:
        raise MazeError(f"{path} has no extension to tell its format; add one such as .png, or give --to")
    return Target(path, FORMATS.find(path.suffix[1:] if format is None else format))


def save_all(maze: Maze, targets: Sequence[Target], solution: Route, **options: Any) -> None:
    """Each format gets the options that it takes."""
    refuse_unused((target.format for target in targets), solution=solution, **options)
    with ExitStack() as drafts:
        for target in targets:
            own = _own_options(maze, target.format, options)
            if target.tileset:
                from meiro.formats.tiled import write_tileset

                write_tileset(drafts.enter_context(writing(target.tileset)))
                own["tileset"] = target.tileset.name
            with Stage(f"Writing {target.path.name}"):
                target.format.write(drafts.enter_context(writing(target.path)), maze, solution, **own)


def encode(maze: Maze, format: str, solution: Route = None, **options: Any) -> bytes:
    """The bytes of the file that `save` would write."""
    kind = FORMATS.find(format)
    if kind.name == "tmj":
        raise MazeError("a Tiled map needs its tileset beside it; save it with -o FILE.tmj")
    refuse_unused([kind], solution=solution, **options)
    kind.write(file := io.BytesIO(), maze, solution, **_own_options(maze, kind, options))
    return file.getvalue()


def refuse_unused(formats: Iterable[Format], **options: Any) -> None:
    """Refuse by name an option that none of the formats takes."""
    formats = list(formats)
    for option in given(**options):
        if not any(option in kind.options for kind in formats):
            others = ", ".join(name for name, kind in FORMATS.items() if option in kind.options)
            if not others:
                raise MazeError(f"unknown option {option!r}; save takes {', '.join(SaveOptions.__annotations__)}")
            raise MazeError(f"{flag(option)} does not apply to {formats[0].name} output; it is for {others}")


def _own_options(maze: Maze, kind: Format, options: dict[str, Any]) -> dict[str, Any]:
    if kind.squares_only and not isinstance(maze.grid, SquareGrid):
        others = ", ".join(f".{name}" for name, other in FORMATS.items() if not other.squares_only)
        raise MazeError(f"the {kind.name} format is only for squares; save a {maze.grid.name} maze with -o as {others}")
    return {option: value for option, value in given(**options).items() if option in kind.options}
