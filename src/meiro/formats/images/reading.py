"""`read_image`: tries the ways of taking a picture until one of them is a maze with a route."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from meiro.core.cells import Tile
from meiro.core.errors import MazeError
from meiro.core.grids import Position, SquareGrid
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.maze import Maze, Source
from meiro.core.progress import Stage
from meiro.formats.images.boxes import box_layout
from meiro.formats.images.edgeless import edgeless_layout
from meiro.formats.images.ends import Ends, find_ends, settle, with_given
from meiro.formats.images.inks import Ink, read_inks
from meiro.formats.images.layout import Layout
from meiro.formats.images.outline import outline_layout
from meiro.formats.images.tones import read_tones

if TYPE_CHECKING:
    from PIL.Image import Image

_WORTH_A_LONG_SHOT = 2_000_000  # pixels


class _Reading(NamedTuple):
    ink: Ink
    layout: Layout
    ends: Ends


def read_image(image: Image, *, start: Position | None = None, goal: Position | None = None) -> Maze:
    """The maze in a picture, with a cell for each pixel. It has no start if the picture shows none."""
    refuse_above(MAX_TILES, image.width * image.height, "pixels", "the image", "scale it down")
    start, goal = (None if spot is None else _position(spot) for spot in (start, goal))
    with Stage("Finding the maze in the image"):
        ink, layout, ends = _best_reading(image, [spot for spot in (start, goal) if spot and _is_on(image, spot)])
        settled = [settle(layout, spot) if spot and _is_on(image, spot) else spot for spot in (start, goal)]
        ends = with_given(ends, *settled)
        maze = _maze_of(ink, _repaired(layout, ink, ends)).marked(ends.start, ends.goals)
    notes = tuple(
        f"{role} {asked[0]},{asked[1]} is not on the floor of the maze, so it was moved to {spot[0]},{spot[1]}"
        for role, asked, spot in zip(("the start", "the goal"), (start, goal), settled, strict=True)
        if asked and spot and spot != asked
    )
    source = Source("image", f"an image of {ink.description}, {ends.description}")
    return maze.replace(image=image, source=source, notes=notes)


def _position(spot: Any) -> Position:
    try:
        x, y = map(operator.index, spot)
    except (TypeError, ValueError):
        raise MazeError(f"a pixel must be two whole numbers, x and y, not {spot!r}") from None
    return x, y


def _is_on(image: Image, spot: Position) -> bool:
    return 0 <= spot[0] < image.width and 0 <= spot[1] < image.height


def _best_reading(image: Image, given: list[Position]) -> _Reading:
    """The first reading that is borne out, or else the likeliest."""
    likeliest = None
    for ink in read_inks(read_tones(image)):
        reading = _read(ink, given)
        if reading and _is_borne_out(reading):
            return reading
        likeliest = likeliest or reading
    if likeliest is None:
        raise MazeError("the image shows no maze: no corridors lie between its lines")
    return likeliest


def _read(ink: Ink, given: list[Position]) -> _Reading | None:
    layout = box_layout(ink.walls)
    if layout is None and (not ink.long_shot or ink.walls.size <= _WORTH_A_LONG_SHOT):
        layout = outline_layout(ink.walls)
        layout = edgeless_layout(ink.walls, layout, ink.marks, given) or layout
    if layout is None or not layout.floor.any():
        return None
    return _Reading(ink, layout, find_ends(layout, ink))


def _is_borne_out(reading: _Reading) -> bool:
    ink, layout, (start, goals, _) = reading
    if not (start and goals) or (ink.long_shot and len(layout.doors) != 2):
        return False
    return not ink.doubtful or layout.joins(start, goals)


def _repaired(layout: Layout, ink: Ink, ends: Ends) -> Layout:
    start, goals, _ = ends
    if ink.pinholes is None or not (start and goals and all(map(layout.holds, (start, *goals)))):
        return layout
    return layout.without_cracks(ink.walls, ink.pinholes, start, goals)


def _maze_of(ink: Ink, layout: Layout) -> Maze:
    tiles = ink.walls.view(np.uint8) * np.uint8(Tile.WALL)
    tiles += layout.floor
    grid = SquareGrid(tiles.shape[1], tiles.shape[0])
    return Maze(grid, grid.from_tiles(tiles), unit="pixels", trusted=True)
