"""An *order* is all that it takes to get one maze again: a job of the library, and that job's keywords."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Annotated, Any, Literal

from PIL.Image import Image
from pydantic import BaseModel, ConfigDict, Field

from meiro.core.errors import MazeError
from meiro.core.grids import Grid, PolarGrid, make_grid
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.formats.arrays import NPY_MAGIC
from meiro.formats.document import is_json
from meiro.formats.loading import load
from meiro.generators import DEFAULT_GENERATOR, GENERATORS
from meiro.making.completing import complete
from meiro.making.generating import generate
from meiro.making.orders import DEFAULT_SIZE
from meiro.making.picturing import picture
from meiro.pictures.images import HEAD_BYTES, is_image, open_image
from meiro.pictures.ink import ink_of
from meiro.studio.limits import MAX_CELLS, MAX_PICTURE_PIXELS, MAX_STEPS, MAX_TILES, TOO_LARGE
from meiro.studio.uploads import uploaded

_KEPT_MAZES = 6  # so that a download, a hint or another colour does not make the maze again
_MOST_BYTES_A_TILE = 4

Upload = Annotated[str, Field(pattern=r"^[0-9a-f]{20}$")]
Side = Annotated[int, Field(ge=1)]


class Options(BaseModel):
    """The library checks the values, so that it and the studio refuse the same things in the same words."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    def keywords(self, *without: str) -> dict[str, Any]:
        return self.model_dump(exclude={"job", *without}, exclude_none=True)


class _Ends(Options):
    start: str | None = None
    goal: str | None = None


class _Steering(Options):
    algorithm: str | None = None
    seed: int
    bias: float | None = None
    run: int | None = None
    long_walls: int | None = None


class _Pictured(_Ends):
    width: Side | None = None
    height: Side | None = None
    font: Upload | None = None
    invert: bool | None = None
    threshold: float | None = None

    def keywords_with_files(self, image_option: str) -> dict[str, Any]:
        """The library would take a string for a path, so it is given only what was uploaded."""
        keywords = self.keywords()
        for option, read in ((image_option, picture_in), ("font", uploaded)):
            if option in keywords:
                keywords[option] = read(keywords[option])
        return keywords


class Generate(_Pictured, _Steering):
    job: Literal["generate"]
    grid: str = "square"
    difficulty: str | None = None
    braid: float | None = None
    shape: Upload | None = None
    shape_text: str | None = None
    colorize: bool | None = None

    def work(self) -> int:
        """About how many cell visits it takes."""
        width = self.width or self.height or DEFAULT_SIZE
        grid = make_grid(self.grid, width, self.height or width)
        return GENERATORS.find(self.algorithm or DEFAULT_GENERATOR).work(grid)

    def make(self, trace: bool) -> Maze:
        refuse_above(MAX_CELLS, self._cells(), "cells", "this maze", TOO_LARGE)
        if trace:
            refuse_above(MAX_STEPS, self.work(), "steps or so", "the animation", TOO_LARGE)
        return generate(**self.keywords_with_files("shape"), trace=trace)

    def _cells(self) -> int:
        side = self.width or self.height or DEFAULT_SIZE
        if self.width and self.height:
            grid = make_grid(self.grid, self.width, self.height)
        elif self.shape or self.shape_text:
            tallness = _tallness(self.shape, self.shape_text, self.font, bool(self.invert), self.threshold)
            return side * math.ceil(side * tallness if self.width else side / tallness)
        else:
            grid = make_grid(self.grid, side, side)
        return _places_in(grid)


class Picture(_Pictured):
    job: Literal["picture"]
    image: Upload | None = None
    text: str | None = None
    margin: int | None = None
    algorithm: str | None = None
    seed: int

    def work(self) -> int:
        return MAX_CELLS  # even a small one is annealed, which is too slow to interpret

    def make(self, trace: bool) -> Maze:
        return picture(**self.keywords_with_files("image"))


class Complete(_Steering):
    job: Literal["complete"]
    sketch: str

    def work(self) -> int:
        return 10 * len(self.sketch)

    def make(self, trace: bool) -> Maze:
        _refuse_sprawling(self.sketch.encode())
        return complete(self.sketch, **self.keywords("sketch"), trace=trace)


class Load(_Ends):
    job: Literal["load"]
    file: Upload
    level: int | None = None
    format: str | None = None
    legend: str | None = None
    encoding: str | None = None
    unit: str | None = None

    def work(self) -> int:
        data = uploaded(self.file)
        return MAX_CELLS if is_image(data[:HEAD_BYTES]) else 4 * len(data)

    def make(self, trace: bool) -> Maze:
        data = uploaded(self.file)
        if not (is_image(data[:HEAD_BYTES]) or is_json(data[:HEAD_BYTES]) or data.startswith(NPY_MAGIC)):
            _refuse_sprawling(data)
        maze = load(data, **self.keywords("file"), max_pixels=MAX_TILES)
        limit = MAX_CELLS if maze.unit == "cells" else MAX_TILES
        refuse_above(limit, _places_in(maze.grid), maze.unit, "this maze", "use the command line")
        return maze


Order = Annotated[Generate | Picture | Complete | Load, Field(discriminator="job")]


@lru_cache(maxsize=_KEPT_MAZES)
def maze_for(order: Order, trace: bool = False) -> Maze:
    """With `trace`, a maze that is built step by step keeps those steps."""
    return order.make(trace)


@lru_cache(maxsize=2)
def picture_in(key: str) -> Image:
    data = uploaded(key)
    if not is_image(data[:HEAD_BYTES]):
        raise MazeError("this file is not a picture; choose a PNG, JPEG, GIF, WebP or SVG")
    return open_image(data, max_pixels=MAX_PICTURE_PIXELS)


def _places_in(grid: Grid) -> int:
    return int(grid.lengths.sum()) if isinstance(grid, PolarGrid) else grid.width * grid.height


def _refuse_sprawling(text: bytes) -> None:
    """Short rows are filled up to the longest, so a small text can stand for a vast map."""
    rows = text.splitlines()
    tiles = len(rows) * max(map(len, rows), default=0) // _MOST_BYTES_A_TILE
    refuse_above(MAX_TILES, tiles, "tiles or more", "this map", "use the command line")


@lru_cache(maxsize=8)
def _tallness(image: str | None, text: str | None, font: str | None, invert: bool, threshold: float | None) -> float:
    """The height of a shape over its width, from which the side that was left out will follow."""
    source, face = picture_in(image) if image else None, uploaded(font) if font else None
    width, height = ink_of(source, text=text, font=face, invert=invert, threshold=threshold).cropped().size
    return height / width
