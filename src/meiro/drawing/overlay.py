"""Draws a route over the image that a maze was read from.

A shortest route through pixels scrapes along the walls. It is treated as an elastic band, which the walls push away
and its own tension smooths. No point ever moves as far as the nearest wall, so the band cannot slip through one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from meiro.core.arrays import Bytes, Floats, Ints
from meiro.core.cells import WALL
from meiro.core.maze import Maze
from meiro.core.progress import Stage, track

if TYPE_CHECKING:
    from PIL.Image import Image

_NARROWEST = 3  # pixels across a corridor that has a middle to speak of
_STROKE = 0.36  # of a corridor's breadth
_THICKEST = 0.02  # of the image's longer side
_TENSIONS = (0.7,) * 10 + (2.0,) * 8 + (0.7,) * 6  # for each round; the tight ones take out bulges at side openings
_TILE = 256  # pixels along the side of the squares in which clearance is measured
_FULL = 255  # the clearance of the middle of a corridor, and of anywhere more open
_SMOOTH_PIXELS = 36_000_000  # the most that are spent on drawing large and scaling down


def overlay(maze: Maze, path: Ints | None, color: tuple[int, int, int]) -> Image:
    """A copy of `maze.image`, with `path` (n×2 x, y) drawn along the middle of its corridors."""
    assert maze.image is not None
    with Stage("Drawing the route"):
        image = maze.image.convert("RGBA" if maze.image.has_transparency_data else "RGB")
        if path is not None:
            image.paste(color, mask=_route_mask(maze.grid.view(maze.cells), np.asarray(path)))
    return image


def _route_mask(cells: Bytes, path: Ints) -> Image:
    from PIL import Image

    corridor = _corridor_breadth(cells, path)
    if corridor < _NARROWEST:
        mask = np.zeros(cells.shape, np.uint8)
        mask[path[:, 1], path[:, 0]] = 255
    else:
        line = _centered(path, _clearance(cells, path, corridor / 2), corridor / 2)
        mask = _stroke(line, max(1.5, min(_STROKE * corridor, _THICKEST * max(cells.shape) + 1)), cells.shape)
        mask *= cells < WALL
    return Image.fromarray(mask)


def _corridor_breadth(cells: Bytes, path: Ints) -> float:
    """The usual distance from wall to wall across the route."""
    spots = path[np.linspace(0, len(path) - 1, 101).astype(int)].tolist()
    return float(np.quantile([min(_span(cells[y], x), _span(cells[:, x], y)) for x, y in spots], 0.4))


def _span(line: Bytes, place: int) -> int:
    walls = np.flatnonzero(np.concatenate([[True], line >= WALL, [True]])) - 1
    after = np.searchsorted(walls, place, side="right")
    return int(walls[after] - walls[after - 1] - 1)


def _clearance(cells: Bytes, path: Ints, enough: float) -> Bytes:
    """[y, x], the distance to the nearest wall, on a scale where `enough` is full. It is known only near the path."""
    from scipy import ndimage

    field = np.zeros(cells.shape, np.uint8)
    reach = int(enough) + 2
    side = max(_TILE, 8 * reach)
    near = np.zeros(np.floor_divide(cells.shape, side) + 1, bool)
    for shift in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        columns, rows = ((path[:: reach // 2] + 3 * reach * np.array(shift)) // side).T
        near[rows.clip(0, near.shape[0] - 1), columns.clip(0, near.shape[1] - 1)] = True
    for top, left in track("Measuring the corridors", (np.argwhere(near) * side).tolist()):
        above, before = min(top, reach), min(left, reach)
        clear = cells[top - above : top + side + reach, left - before : left + side + reach] < WALL
        distance = np.full(clear.shape, enough) if clear.all() else ndimage.distance_transform_edt(clear)
        share = np.minimum(distance[above : above + side, before : before + side] / enough, 1)
        field[top : top + side, left : left + side] = share * _FULL
    return field


def _centered(path: Ints, field: Bytes, enough: float) -> Floats:
    """Points along the middle of the corridors that `path` runs through, with the same two ends."""
    from scipy import ndimage

    def room_at(points: Floats) -> Floats:
        levels: Floats = ndimage.map_coordinates(field, points.T[::-1], np.float32, order=1, mode="nearest")
        return levels * (enough / _FULL)

    line: Floats = path.astype(float)
    for tension in track("Centring the route", _TENSIONS):
        line = _respaced(line, np.maximum(1, 0.5 * room_at(line)))
        inner = line[1:-1]
        pull = (ndimage.gaussian_filter1d(line, tension, axis=0, mode="nearest") - line)[1:-1]
        inner += pull * np.minimum(1, 0.3 * room_at(inner) / np.maximum(1e-6, np.hypot(*pull.T)))[:, None]
        along = line[2:] - line[:-2]
        across = along[:, ::-1] * (1, -1) / np.maximum(1e-6, np.hypot(*along.T))[:, None]
        room = room_at(inner)
        reach = 0.5 * room[:, None] * across
        slope = room_at(inner + reach) - room_at(inner - reach)
        inner += np.clip(0.5 * slope, room - enough, enough - room)[:, None] * across
    return line


def _respaced(line: Floats, spacing: Floats) -> Floats:
    """The same line with its points about `spacing` apart, which is given for each."""
    progress = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T) / spacing[1:]))
    stops = np.linspace(0, progress[-1], int(progress[-1]) + 2)
    return np.column_stack([np.interp(stops, progress, axis) for axis in line.T])


def _stroke(line: Floats, width: float, shape: tuple[int, ...]) -> Bytes:
    """[y, x], how much of each pixel a round pen covers along `line`."""
    from PIL import Image, ImageDraw

    scale = int(np.clip(np.sqrt(_SMOOTH_PIXELS / (shape[0] * shape[1])), 1, 4))
    mask = Image.new("L", (shape[1] * scale, shape[0] * scale))
    pen, points = ImageDraw.Draw(mask), ((line + 0.5) * scale).astype(int)
    radius = int(width * scale / 2)
    pen.line(points.ravel().tolist(), 255, 2 * radius + 1)
    if radius > 1:  # narrower lines show no cracks at their joints
        for point in points.tolist():
            pen.circle(point, radius, 255)
    return np.array(mask.reduce(scale))
