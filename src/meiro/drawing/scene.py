"""A drawing as layers of paths, which SVG, PDF and the browser's canvas all paint."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Unpack

import numpy as np

from meiro.core.grids import SquareGrid
from meiro.core.limits import MAX_VECTOR_CELLS, refuse_above
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.drawing.layers import Layer, top_layers
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.mosaic import WALL, cell_mosaic, tile_mosaic
from meiro.drawing.notation import svg_path
from meiro.drawing.outlines import areas, wall_strokes
from meiro.drawing.paths import polylines
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.scale import cell_pixels, margin_share, wall_share
from meiro.drawing.themes import Color, hex_color
from meiro.solvers.solving import Route

SEAM = 0.04  # cells: areas of floor are stroked this wide too, or hairlines would show between them

Box = tuple[float, float, float, float]  # x, y, width, height


@dataclass(frozen=True, eq=False)
class Scene:
    """Lengths are in cells and y points down, as in the grid's own geometry. Layers go from the bottom up."""

    plan: Plan
    box: Box  # with the margin
    layers: tuple[Layer, ...]

    @property
    def background(self) -> Color:
        return self.plan.look.theme.background

    def without(self, *roles: str) -> Scene:
        """For a page or a screen that draws its own marks or route."""
        return replace(self, layers=tuple(layer for layer in self.layers if layer.role not in roles))

    def as_data(self) -> dict[str, Any]:
        """Plain data for JSON. Each path is in SVG's notation, which a canvas reads with `Path2D`."""
        layers = [
            {"role": role, "color": hex_color(color), "width": width, "cap": cap, "path": svg_path(paths)}
            for role, color, paths, width, cap in self.layers
        ]
        return {"box": list(self.box), "background": hex_color(self.background), "layers": layers}


def make_scene(maze: Maze, solution: Route = None, **look: Unpack[LookOptions]) -> Scene:
    """The walls of a maze that was read from an image become blocks, one for each pixel."""
    plan = make_plan(maze, solution, Look(**look))
    return scene_of(plan, wall_share(plan, cell_pixels(plan)))


def scene_of(plan: Plan, wall: float) -> Scene:
    """The scene with walls that are `wall` cells thick."""
    cells = plan.drawn.width * plan.drawn.height // (1 if plan.drawn.unit == "cells" else 4)
    refuse_above(MAX_VECTOR_CELLS, cells, "cells", "a vector drawing of this maze", "save it as .png")
    with Stage("Drawing the maze"):
        ground = _blocks(plan) if plan.blocks else _lines(plan, wall)
        return Scene(plan, scene_box(plan, wall), (*ground, *top_layers(plan, wall)))


def scene_box(plan: Plan, wall: float) -> Box:
    (width, height), border = plan.extent, margin_share(plan) + wall / 2
    return -border, -border, width + 2 * border, height + 2 * border


def _lines(plan: Plan, wall: float) -> Iterator[Layer]:
    if mosaic := cell_mosaic(plan):
        for label, loops in areas(plan.drawn.grid, mosaic.labels):
            yield Layer("floor", mosaic.color(label), loops)
    yield Layer("wall", plan.look.theme.wall, wall_strokes(plan), wall, "square" if plan.square else "round")


def _blocks(plan: Plan) -> Iterator[Layer]:
    mosaic, theme = tile_mosaic(plan), plan.look.theme
    shown = (mosaic.palette != theme.background).any(axis=1)[mosaic.labels] * mosaic.labels
    found = areas(SquareGrid(*shown.shape[::-1]), shown)
    for label, loops in sorted(found, key=lambda area: area[0] == WALL):
        in_cells = replace(loops, points=loops.points / 2 - 0.25)
        yield Layer("wall" if label == WALL else "floor", mosaic.color(label), in_cells)
    if theme.outline:
        middles = np.argwhere(mosaic.labels == WALL)[:, None, ::-1] / 2
        frames = middles + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * 0.2
        yield Layer("outline", theme.outline, polylines(frames), 1 / 30, "square")
