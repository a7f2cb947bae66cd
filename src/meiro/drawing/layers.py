"""A layer of ink, and the layers that lie over the walls: the route, the arrows and the marks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from meiro.core.arrays import Floats, Ints
from meiro.core.grids import HexGrid, PolarGrid
from meiro.core.lattice import Door
from meiro.drawing.doors import threshold
from meiro.drawing.outlines import fitted
from meiro.drawing.paths import TINY, Paths, polylines, simplified
from meiro.drawing.plan import Plan
from meiro.drawing.themes import Color

# Shares of a corridor's width, between lines and between blocks.
ROUTE_WIDTH = (0.34, 0.6)
MARK_WIDTH = (0.68, 0.88)
# In cells.
ARROW_WIDTH = 0.09
ARROW_LENGTH = 0.58
ARROW_HEAD = 0.2
ARROW_GAP = 0.26


class Layer(NamedTuple):
    """Paths that are stroked `width` cells wide or, with no width, filled by the even-odd rule."""

    role: str  # floor, wall, outline, route, arrow, start or goal
    color: Color
    paths: Paths
    width: float | None = None
    cap: Literal["round", "square"] = "round"


def top_layers(plan: Plan, wall: float) -> Iterator[Layer]:
    """What is drawn in and beside the corridors, between walls that are `wall` cells thick."""
    theme, corridor = plan.look.theme, 1 - wall
    if plan.route is not None and not plan.fills_route:
        yield Layer("route", theme.route, _route(plan, plan.route), ROUTE_WIDTH[plan.blocks] * corridor)
    for door, inward in ((plan.entrance, True), (plan.exit, False)):
        if door:
            yield Layer("arrow", theme.wall, _arrow(plan, door, inward, wall), ARROW_WIDTH)
    if not plan.outlined:
        for role, positions in plan.marks.items():
            yield Layer(role, getattr(theme, role), _dots(plan.points(positions)), MARK_WIDTH[plan.blocks] * corridor)


def _dots(points: Floats) -> Paths:
    """Strokes too short to see, as some programs skip one of no length."""
    return polylines(points[:, None] + [(-0.002, 0), (0.002, 0)])


def _arrow(plan: Plan, door: Door, inward: bool, wall: float) -> Paths:
    middle, outward = threshold(plan.drawn.grid, door)
    near = middle + outward * (ARROW_GAP + wall / 2)
    far = near + outward * ARROW_LENGTH
    tail, tip = (far, near) if inward else (near, far)
    back = (tail - tip) * (ARROW_HEAD / ARROW_LENGTH)
    aside = back[::-1] * (1, -1)
    return polylines([np.array([end, tip]) for end in (tail, tip + back + aside, tip + back - aside)])


def _route(plan: Plan, route: Ints) -> Paths:
    """The line along a route, which goes on to the door at either end."""
    grid, points = plan.drawn.grid, plan.points(route)
    if (route == route[0]).all():
        return _dots(points)
    if isinstance(grid, PolarGrid):
        points = _round_the_rings(points, route[:, 1], grid.height)
    elif not plan.square:
        points = _side_to_side(points, 0.6 if isinstance(grid, HexGrid) else 0)
    doors = (plan.door_at(tuple(end)) for end in route[[0, -1]].tolist())
    before, after = ([threshold(grid, door)[0]] if door else [] for door in doors)
    points = np.vstack([*before, points, *after])
    moved = np.abs(np.diff(points, axis=0, prepend=-1)).sum(axis=1) > TINY
    return simplified(fitted(grid, polylines([points[moved]])))


def _side_to_side(middles: Floats, pull: float) -> Floats:
    """A line through the middles of cells would zigzag. This one goes from side to side, pulled some way to them."""
    line = np.empty((2 * len(middles) - 1, 2))
    line[::2], line[1::2] = middles, (middles[:-1] + middles[1:]) / 2
    onward = (middles[:-2] != middles[2:]).any(axis=1, keepdims=True)  # a walk goes right into a dead end
    line[2:-2:2] += (1 - pull) * onward * ((line[1:-3:2] + line[3:-1:2]) / 2 - middles[1:-1])
    return line


def _round_the_rings(middles: Floats, rings: Ints, center: int) -> Floats:
    """Points between which a route runs either along a ring or straight across one."""
    spots = (middles - center) @ np.array([1, 1j])
    here, there = spots[:-1], spots[1:]
    outward = np.diff(rings)
    crossing = np.exp(1j * np.angle(np.where(outward == 0, here + there, np.where(outward > 0, there, here))))
    steps = np.column_stack([np.abs(here) * crossing, np.abs(there) * crossing]).ravel()
    line = np.concatenate([spots[:1], steps, spots[-1:]])
    return np.column_stack([line.real + center, line.imag + center])
