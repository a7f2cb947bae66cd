"""`render`: a plan as pixels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Unpack

import numpy as np
from PIL import Image

from meiro.core.arrays import Ints
from meiro.core.errors import MazeError
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.maze import Maze
from meiro.core.options import flag
from meiro.core.progress import Stage, track
from meiro.drawing import brush
from meiro.drawing.layers import Layer, top_layers
from meiro.drawing.locating import cells_under
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.mosaic import WALL, Mosaic, cell_mosaic, tile_mosaic
from meiro.drawing.outlines import wall_sides
from meiro.drawing.paths import Paths
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.scale import FINE_CELL, Scale, raster_scale
from meiro.drawing.themes import Color
from meiro.solvers.solving import Route

_CELLS_AT_ONCE = 1 << 14
_PIXELS_AT_ONCE = 1 << 17


def render(maze: Maze, *, solution: Route = None, **look: Unpack[LookOptions]) -> Image.Image:
    """Draw a maze as an RGB image. `solution` is True, a `Solution`, or your own list of positions."""
    image = draw(make_plan(maze, solution, Look(**look)))
    return image if image.mode in ("RGB", "RGBA") else image.convert("RGB")


def draw(plan: Plan) -> Image.Image:
    """The image in the smallest mode that holds its colours: P, L, RGB or, for a transparent original, RGBA."""
    if plan.maze.image is not None:
        return _over_image(plan)
    scale = raster_scale(plan)
    width, height = scale.size(plan)
    refuse_above(MAX_TILES, width * height, "pixels", f"a {width}x{height} image", "choose a smaller --cell-size")
    with Stage("Drawing the maze"):
        return _squares(plan, scale) if plan.square else _other_cells(plan, scale)


def _over_image(plan: Plan) -> Image.Image:
    from meiro.drawing.overlay import overlay

    for option in plan.look.given:
        if option not in ("route_color", "dpi"):
            raise MazeError(f"{flag(option)} cannot apply to a maze read from an image, which keeps its own look")
    return overlay(plan.maze, plan.route, plan.look.theme.route)


def _squares(plan: Plan, scale: Scale) -> Image.Image:
    coarse = scale.cell < FINE_CELL
    mosaic = tile_mosaic(plan, coarse)
    mosaic = mosaic._replace(labels=_stretched(mosaic.labels, scale))
    if plan.outlined and not coarse:
        mosaic = _with_outlines(plan, mosaic, int(scale.wall))
    layers = [] if coarse else [_crisp(layer, scale) for layer in top_layers(plan, scale.wall / scale.cell)]
    image = _as_image(mosaic)
    if layers:
        shown = mosaic.palette[: int(mosaic.labels.max()) + 1].tolist()
        image = image.convert(_mode_for([*shown, *(layer.color for layer in layers)]))
    return _with_layers(image, layers, scale)


def _stretched(tiles: Ints, scale: Scale) -> Ints:
    """Tiles as pixels: the even rows and columns are as thick as a wall, and the odd ones as wide as a corridor."""
    sizes, margin = np.array([scale.wall, scale.cell - scale.wall], int), int(scale.margin)
    if scale.cell > 2:
        for axis in (1, 0):
            tiles = tiles.repeat(np.resize(sizes, tiles.shape[axis]), axis)
    return np.pad(tiles, margin) if margin else tiles


def _with_outlines(plan: Plan, mosaic: Mosaic, tile: int) -> Mosaic:
    """Draw a frame just within each wall tile."""
    labels, line = mosaic.labels, max(1, round(tile / 15))
    depth = np.minimum(np.arange(tile), np.arange(tile)[::-1]) // line
    frame = np.tile(np.minimum.outer(depth, depth) == 1, np.floor_divide(labels.shape, tile))
    labels[frame & (labels == WALL)] = len(mosaic.palette)
    return Mosaic(labels, np.vstack([mosaic.palette, np.array(plan.look.theme.outline, np.uint8)]))


def _crisp(layer: Layer, scale: Scale) -> Layer:
    """A stroke along the middle of a corridor has sharp edges if it leaves whole pixels on either side."""
    corridor = scale.cell - scale.wall
    spare = round((corridor - (layer.width or 0) * scale.cell) / 2)
    return layer._replace(width=max(corridor - 2 * spare, 2 - corridor % 2) / scale.cell)


def _other_cells(plan: Plan, scale: Scale) -> Image.Image:
    theme, size, grid = plan.look.theme, scale.size(plan), plan.drawn.grid
    layers = list(top_layers(plan, scale.wall / scale.cell))
    if mosaic := cell_mosaic(plan):
        image = _as_image(_cell_pixels(plan, mosaic, scale)).convert("RGB")
    else:
        mode = _mode_for([theme.background, theme.wall, *(layer.color for layer in layers)])
        image = Image.new(mode, size, _in_mode(mode, theme.background))
    lows = track("Drawing the walls", range(0, grid.size, _CELLS_AT_ONCE))
    walls = (wall_sides(plan, low, low + _CELLS_AT_ONCE) for low in lows)
    _stroke(image, walls, theme.wall, scale.wall, scale, (0, 0, *size))
    return _with_layers(image, layers, scale)


def _cell_pixels(plan: Plan, mosaic: Mosaic, scale: Scale) -> Mosaic:
    grid = plan.drawn.grid
    store = np.zeros(grid.size, mosaic.labels.dtype)
    grid.view(store)[:] = mosaic.labels
    x, y = (((np.arange(side) + 0.5 - scale.origin) / scale.cell).astype(np.float32) for side in scale.size(plan))
    labels, rows = np.empty((len(y), len(x)), store.dtype), _PIXELS_AT_ONCE // len(x) + 1
    for top in range(0, len(y), rows):
        labels[top : top + rows] = store.take(cells_under(grid, x, y[top : top + rows]))
    return mosaic._replace(labels=labels)


def _with_layers(image: Image.Image, layers: Iterable[Layer], scale: Scale) -> Image.Image:
    for layer in layers:
        width = (layer.width or 0) * scale.cell
        points = layer.paths.points * scale.cell + scale.origin
        slack = width + 1 + 0.14 * layer.paths.center[0] * scale.cell  # an arc bulges beyond its ends
        left, top = np.maximum(points.min(axis=0) - slack, 0).astype(int).tolist()
        right, bottom = np.minimum(points.max(axis=0) + slack, image.size).astype(int).tolist()
        _stroke(image, [layer.paths], layer.color, width, scale, (left, top, right, bottom))
    return image


def _stroke(
    image: Image.Image, parts: Iterable[Paths], color: Color, width: float, scale: Scale, box: tuple[int, int, int, int]
) -> None:
    """Paint strokes that are `width` pixels wide and lie in `box`: left, top, right, bottom."""
    border = brush.reach(width)
    left, top = box[0] - border, box[1] - border
    cover = np.zeros((box[3] + border - top, box[2] + border - left), np.uint8)
    shift = np.array([scale.origin - left, scale.origin - top])
    for paths in parts:
        x, y = np.multiply(paths.center, scale.cell) + shift
        brush.ink(cover, Paths(paths.points * scale.cell + shift, paths.codes, (x, y)), width)
    image.paste(_in_mode(image.mode, color), (left, top), Image.fromarray(cover))


def _as_image(mosaic: Mosaic) -> Image.Image:
    if mosaic.labels.dtype != np.uint8:
        return Image.fromarray(mosaic.palette[mosaic.labels])
    height, width = mosaic.labels.shape
    image = Image.frombuffer("P", (width, height), np.ascontiguousarray(mosaic.labels), "raw", "P", 0, 1)
    image.putpalette(mosaic.palette[: int(mosaic.labels.max()) + 1].tobytes())
    return image


def _mode_for(colors: Iterable[Iterable[int]]) -> str:
    return "L" if all(len(set(color)) == 1 for color in colors) else "RGB"


def _in_mode(mode: str, color: Color) -> Color | int:
    return color[0] if mode == "L" else color
