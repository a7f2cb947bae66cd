"""What the page may ask for. Each ask knows about how much work it is, and gives its own answer."""

from __future__ import annotations

import io
from abc import abstractmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import Field

from meiro.analysis.report import check
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.formats.saving import encode, save
from meiro.formats.writers import FORMATS
from meiro.solvers.ends import ready_to_solve
from meiro.studio.limits import MAX_TILES
from meiro.studio.orders import Options, Order, maze_for
from meiro.studio.packets import packed
from meiro.studio.showing import maze_data, route_data, run_data

MAX_RACERS = 4


class Ask(Options):
    @abstractmethod
    def work(self) -> int:
        """In cell visits."""

    @abstractmethod
    def answer(self) -> bytes: ...


class LookOptions(Options):
    style: str | None = None
    theme: str | None = None
    cell_size: str | None = None
    wall_width: str | None = None
    dpi: float | None = None
    wall_color: str | None = None
    floor_color: str | None = None
    route_color: str | None = None
    background: str | None = None
    heatmap: bool | None = None


class _AboutMaze(Ask):
    order: Order

    def work(self) -> int:
        return self.order.work()


class Show(_AboutMaze):
    """A maze, with as much as a screen needs of its building, its solving and its figures."""

    look: LookOptions = LookOptions()
    trace: bool = False
    solvers: Annotated[tuple[str, ...], Field(max_length=MAX_RACERS)] = ()
    solution: bool = False
    report: bool = False
    overlay: bool = False  # for a maze that was read from an image: that image with the route drawn in

    def answer(self) -> bytes:
        maze = maze_for(self.order, self.trace)
        if maze.start:
            maze = ready_to_solve(maze)
        answer = maze_data(maze, self.look.keywords())
        answer["runs"] = [run_data(maze, solver) for solver in self.solvers]
        if self.solution and maze.start:
            answer |= route_data(maze)
        if self.report:
            answer["report"] = dict(check(maze))
        if self.overlay and maze.image and "route" in answer:
            answer["solvedImage"] = encode(maze, "png", True)
        return packed(answer)


class Hint(_AboutMaze):
    """The way to the goal from where a player stands."""

    position: tuple[int, int]

    def answer(self) -> bytes:
        maze = ready_to_solve(maze_for(self.order, False))
        return packed(route_data(maze.marked(self.position, maze.goals)))


class Download(_AboutMaze):
    look: LookOptions = LookOptions()
    format: str
    solution: bool = False
    page: str | None = None
    corridor: int | None = None

    def answer(self) -> bytes:
        format = FORMATS.find(self.format).name
        maze = maze_for(self.order, format == "gif")
        if self.corridor:
            tiles = maze.width * maze.height * (self.corridor + 1) ** 2
            refuse_above(MAX_TILES, tiles, "tiles", "this map", "choose narrower corridors, or use the command line")
        options = self.look.keywords() | self.keywords("order", "look", "format")
        return packed({"file": _zipped_map(maze, options) if format == "tmj" else encode(maze, format, **options)})


def _zipped_map(maze: Maze, options: dict[str, Any]) -> bytes:
    """A Tiled map and its tileset are two files, and a download is one."""
    with TemporaryDirectory() as folder, ZipFile(archive := io.BytesIO(), "w", ZIP_DEFLATED) as zipped:
        save(maze, Path(folder, "maze.tmj"), **options)
        for file in sorted(Path(folder).iterdir()):
            zipped.write(file, file.name)
    return archive.getvalue()
