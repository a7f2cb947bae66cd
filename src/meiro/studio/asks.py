"""What the page may ask for. Each ask knows about how much work it is, and gives its own answer."""

from __future__ import annotations

from abc import abstractmethod
from typing import Annotated

from pydantic import Field

from meiro.analysis.report import check
from meiro.formats.saving import encode
from meiro.formats.writers import FORMATS
from meiro.solvers.ends import ready_to_solve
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

    def answer(self) -> bytes:
        maze = maze_for(self.order, FORMATS.find(self.format).name == "gif")
        return packed({"file": encode(maze, self.format, self.solution, page=self.page, **self.look.keywords())})
