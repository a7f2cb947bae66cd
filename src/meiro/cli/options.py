"""The options that several commands share. Their names are the library's keywords."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

import typer

from meiro.cli.groups import Group
from meiro.core.errors import MazeError
from meiro.core.grids import GRIDS
from meiro.drawing.look import STYLES, THEMES
from meiro.generators import GENERATORS
from meiro.solvers import SOLVERS
from meiro.solvers.ends import FARTHEST, PLACES


def option(panel: str | None, help: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


def read_size(size: str | None) -> tuple[int | None, int | None]:
    """`30x20` as a width and a height, and `30` as a width alone."""
    if size is None:
        return None, None
    if typed := re.fullmatch(r"\s*(-?\d{1,18})\s*(?:[xX×*]\s*(-?\d{1,18})\s*)?", size):
        return int(typed[1]), typed[2] and int(typed[2])  # type: ignore[return-value]
    raise MazeError(f"--size must be WxH, such as 30x20, or one number, not {size!r}")


_METHODS = ", ".join(
    name + "".join(f" ({alias})" for alias in method.aliases[:1] if not alias.isascii())
    for name, method in GENERATORS.items()
)

MazeFile = Annotated[str, typer.Argument(help="A text map, an image, .json or .npy; - reads standard input.")]
Size = Annotated[str | None, option(None, "WxH in cells, or one number.", "--size", metavar="WxH")]
Algorithm = Annotated[str | None, option(None, f"One of {_METHODS}.", "--algorithm", "-a", metavar="NAME")]
Seed = Annotated[int | None, option(None, "The same seed gives the same maze.", metavar="N")]
SolverName = Annotated[str | None, option(None, f"One of {', '.join(SOLVERS)}.", "--solver", metavar="NAME")]
Braid = Annotated[
    float | None, option("Texture", "Open this share of the dead ends, from 0 to 1, making loops.", metavar="P")
]
WithSolution = Annotated[bool, option(None, "Show the solution too.", "--solution")]
AsJson = Annotated[bool, option(None, "Print the result as JSON.", "--json")]
Encoding = Annotated[str | None, option("Reading", "The text's encoding, such as cp1252.", metavar="NAME")]


@dataclass(frozen=True)
class Ends(Group):
    start: Annotated[str | None, option(None, f"X,Y, or {', '.join(PLACES)} or {FARTHEST}.", metavar="PLACE")] = None
    goal: Annotated[str | None, option(None, "As --start.", metavar="PLACE")] = None


@dataclass(frozen=True)
class Steering(Group):
    algorithm: Algorithm = None
    seed: Seed = None
    bias: Annotated[
        float | None, option("Texture", "The weight of horizontal moves, from 0 to 1; 0.5 is even.", metavar="P")
    ] = None
    run: Annotated[
        int | None, option("Texture", "Wall extension: a horizontal step lays N walls in a row.", metavar="N")
    ] = None
    long_walls: Annotated[
        int | None, option("Texture", "Wall extension: first grow N long, level walls.", metavar="N")
    ] = None


@dataclass(frozen=True)
class Ink(Group):
    font: Annotated[str | None, option("Picture", "A font for the words, in any script.", metavar="FILE")] = None
    invert: Annotated[bool, option("Picture", "Swap the picture and its background.", "--invert")] = False
    threshold: Annotated[
        float | None, option("Picture", "Take what is darker than this for the picture.", metavar="LEVEL")
    ] = None


@dataclass(frozen=True)
class Making(Ink, Steering):
    size: Size = None
    grid: Annotated[str | None, option(None, f"One of {', '.join(GRIDS)}.", metavar="NAME")] = None
    difficulty: Annotated[
        str | None, option(None, "easy, medium, hard or expert; without --size it chooses that too.", metavar="LEVEL")
    ] = None
    braid: Braid = None
    shape: Annotated[str | None, option("Picture", "Make the maze in this outline.", metavar="IMAGE")] = None
    shape_text: Annotated[str | None, option("Picture", "Make the maze in these words.", metavar="WORDS")] = None
    colorize: Annotated[bool, option("Picture", "Keep the image's colours in the cells.", "--colorize")] = False

    def keywords(self) -> dict[str, Any]:
        width, height = read_size(self.size)
        return {"width": width, "height": height, **self.given("size")}

    def files(self) -> list[str | None]:
        return [self.shape, self.font]


@dataclass(frozen=True)
class Reading(Group):
    level: Annotated[int | None, option("Reading", "Which of the file's mazes, from 1.", metavar="N")] = None
    format: Annotated[
        str | None, option("Reading", "Read the text as this family of map.", "--from", metavar="FORMAT")
    ] = None
    legend: Annotated[
        str | None, option("Reading", "What the characters mean, such as 'wall=X floor=.'.", metavar="LEGEND")
    ] = None
    encoding: Encoding = None
    unit: Annotated[str | None, option("Reading", "Convert to cells or tiles first.", metavar="UNIT")] = None


@dataclass(frozen=True)
class Drawing(Group):
    style: Annotated[str | None, option("Drawing", f"{' or '.join(STYLES)}.", metavar="NAME")] = None
    theme: Annotated[str | None, option("Drawing", f"One of {', '.join(THEMES)}.", metavar="NAME")] = None
    cell_size: Annotated[str | None, option("Drawing", "In pixels, or such as 5mm.", metavar="LENGTH")] = None
    wall_width: Annotated[str | None, option("Drawing", "In pixels, or such as 1pt.", metavar="LENGTH")] = None
    dpi: Annotated[float | None, option("Drawing", "The pixels in an inch.", metavar="N")] = None
    wall_color: Annotated[str | None, option("Drawing", "A name, or #rrggbb.", metavar="COLOR")] = None
    floor_color: Annotated[str | None, option("Drawing", "As --wall-color.", metavar="COLOR")] = None
    route_color: Annotated[str | None, option("Drawing", "As --wall-color.", metavar="COLOR")] = None
    background: Annotated[str | None, option("Drawing", "As --wall-color.", metavar="COLOR")] = None
    heatmap: Annotated[bool, option("Drawing", "Colour the floor by distance from the start.", "--heatmap")] = False
