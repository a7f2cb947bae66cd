"""The flat colours of a drawing: a label for each cell or tile, and a colour for each label."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from meiro.core import lattice
from meiro.core.arrays import Bytes, Ints
from meiro.core.cells import Tile
from meiro.drawing.plan import Plan
from meiro.drawing.themes import Color, Theme
from meiro.solvers.solving import distances

# The labels begin with those of `Tile`, so that a plain maze's tiles are its mosaic.
ROLES = ("background", "floor", "wall", "route", "start", "goal")
OUTSIDE, FLOOR, WALL, ROUTE, START, GOAL = range(len(ROLES))
HEAT_LEVELS = 128
LEAST_CONTRAST = 0.3

_LUMA = np.array([0.299, 0.587, 0.114])


class Mosaic(NamedTuple):
    labels: Ints  # [y, x]
    palette: Bytes  # [label, rgb]

    def color(self, label: int) -> Color:
        red, green, blue = self.palette[label].tolist()
        return red, green, blue


def is_tinted(plan: Plan) -> bool:
    return plan.look.heatmap or plan.maze.colors is not None


def cell_mosaic(plan: Plan) -> Mosaic | None:
    """The colour of each cell that is drawn, unless all have that of the background."""
    route = plan.route if plan.fills_route else None
    if route is None and not is_tinted(plan) and plan.look.theme.floor == plan.look.theme.background:
        return None
    labels, palette = _floor(plan)
    if route is not None:
        labels[route[:, 1], route[:, 0]] = ROUTE
    return Mosaic(_as_drawn(plan, labels), palette)


def tile_mosaic(plan: Plan, coarse: bool = False) -> Mosaic:
    """The colour of each tile of a square maze. A `coarse` drawing has no room for lines or dots, so it fills tiles."""
    drawn = plan.drawn
    tiles: Ints = lattice.to_tiles(drawn.grid, drawn.cells, plan.doors) if drawn.unit == "cells" else drawn.tiles()
    if not plan.blocks:
        _clear_lone_posts(tiles)
    palette = _palette(plan)
    if is_tinted(plan):
        labels, palette = _floor(plan)
        tints = _spread(_as_drawn(plan, labels)) if drawn.unit == "cells" else labels
        tiles = np.where(tiles == FLOOR, tints, tiles)
    if plan.route is not None and (coarse or plan.fills_route):
        _fill_route(plan, plan.route, tiles)
    if coarse or plan.outlined:
        for role, positions in plan.marks.items():
            x, y = (2 * plan.points(positions)).astype(int).T
            tiles[y, x] = ROLES.index(role)
    return Mosaic(tiles, palette)


def _palette(plan: Plan) -> Bytes:
    return np.array([getattr(plan.look.theme, role) for role in ROLES], np.uint8)


def _floor(plan: Plan) -> Mosaic:
    """Labels for the positions of the maze, with a heat map or the maze's own colours."""
    maze, palette = plan.maze, _palette(plan)
    floor = maze.floor().view(np.uint8)
    if plan.look.heatmap:
        steps = distances(maze)
        levels = np.linspace(len(ROLES), len(ROLES) + HEAT_LEVELS - 1, int(steps.max()) + 1).round().astype(np.uint8)
        return Mosaic(np.where(steps < 0, floor, levels[steps]), np.vstack([palette, _ramp(plan.look.theme.heat)]))
    if maze.colors is not None:
        shifts = np.array([16, 8, 0], np.int32)
        packed, labels = np.unique(maze.colors @ (1 << shifts), return_inverse=True)
        palette = np.vstack([palette, _apart_from_walls(packed[:, None] >> shifts & 255, plan.look.theme)])
        return Mosaic(((labels + len(ROLES)) * floor).astype(np.min_scalar_type(len(palette))), palette)
    return Mosaic(floor, palette)


def _apart_from_walls(colors: Ints, theme: Theme) -> Bytes:
    """Mix floor into the colours on which walls would not show."""
    wall, floor = _LUMA @ theme.wall, _LUMA @ theme.floor
    contrast = (colors @ _LUMA - wall) / (floor - wall or 1)  # 0 for the wall's brightness, 1 for the floor's
    share = np.where(np.abs(contrast) < LEAST_CONTRAST, 1 - (1 - LEAST_CONTRAST) / np.maximum(1 - contrast, 0.1), 0)
    return np.asarray(colors + (theme.floor - colors) * share[:, None]).round().astype(np.uint8)


def _ramp(stops: tuple[Color, ...]) -> Bytes:
    places = np.linspace(0, len(stops) - 1, HEAT_LEVELS)
    channels = [np.interp(places, range(len(stops)), channel) for channel in zip(*stops, strict=True)]
    return np.column_stack(channels).round().astype(np.uint8)


def _as_drawn(plan: Plan, labels: Ints) -> Ints:
    """Of a tile map that is drawn as cells, only the tiles that are cells."""
    if plan.drawn.unit == plan.maze.unit:
        return labels
    left, top = plan.origin
    return labels[top + 1 :: 2, left + 1 :: 2][: plan.drawn.height, : plan.drawn.width]


def _spread(labels: Ints) -> Ints:
    """Give every tile the label of a cell that it touches."""
    doubled = np.pad(labels.repeat(2, axis=1).repeat(2, axis=0), 1)
    rows = np.maximum(doubled[:-1], doubled[1:])
    return np.maximum(rows[:, :-1], rows[:, 1:])


def _clear_lone_posts(tiles: Ints) -> None:
    """A post that no wall touches has no line to be part of."""
    across, down = tiles[2:-1:2, 1::2] == Tile.FLOOR, tiles[1::2, 2:-1:2] == Tile.FLOOR
    tiles[2:-1:2, 2:-1:2][across[:, :-1] & across[:, 1:] & down[:-1] & down[1:]] = FLOOR


def _fill_route(plan: Plan, route: Ints, tiles: Ints) -> None:
    x, y = plan.tiles_along(route).T
    tiles[y, x] = ROUTE
    for end in route[[0, -1]].tolist():
        if door := plan.door_at(tuple(end)):
            tiles[door.tile[::-1]] = ROUTE
