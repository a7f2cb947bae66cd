"""What a sketch asks for: its cells, the walls that must stay, and the route that must be the solution."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from meiro.core import lattice
from meiro.core.arrays import Bytes, Flags
from meiro.core.errors import MazeError
from meiro.core.grids import Position, SquareGrid
from meiro.core.lattice import MOVES, Door
from meiro.core.masks import beside, box_around, first, regions, spots
from meiro.formats.text.enclosure import enclose
from meiro.formats.text.sketches import read_sketch
from meiro.generators.fitting import Plan
from meiro.making.canvas import Canvas, lay_out

_POSTS, _CELLS = np.s_[::2, ::2], np.s_[1::2, 1::2]
_MOST_DOORS = 0.1  # of an outline; with more of it missing, the walls are not meant as one


class Sketch(NamedTuple):
    plan: Plan
    start: Position | None
    goal: Position | None
    doors: tuple[Door, ...]
    origin: Position  # the tile of the sketch at which the maze's top left post stands
    notes: tuple[str, ...]


def read_plan(source: str | Sequence[str]) -> Sketch:
    canvas = lay_out(read_sketch(source))
    start, goal = _route_ends(canvas)
    walls = _standing_walls(canvas)
    outlined = _within_outline(canvas, walls)
    cells = np.ones_like(walls[_CELLS]) if outlined is None else outlined
    mask, sealed = _main_region(canvas, walls, cells & ~canvas.dots[_CELLS] & ~walls[_CELLS])

    rows, columns = box_around(mask)
    left, top = 2 * int(columns.start), 2 * int(rows.start)
    tiles, mask = np.s_[top : 2 * rows.stop + 1, left : 2 * columns.stop + 1], mask[rows, columns]
    grid = SquareGrid(mask.shape[1], mask.shape[0])
    inner, closed, route = grid.field(mask), _sides(grid, walls[tiles]), _sides(grid, canvas.route[tiles])
    gaps = route if outlined is None else ~closed
    doors = _doors(grid, gaps & ~inner & (grid.blank(mask) != 0) * np.uint8(0b1111))

    def cell_of(tile: Position | None) -> Position | None:
        if tile is None:
            return None
        x, y = tile[0] - left, tile[1] - top
        position = next((door.position for door in doors if door.tile == (x, y)), (x // 2, y // 2))
        if lattice.tile_of(position) != (x, y) and not any(door.tile == (x, y) for door in doors):
            canvas.refuse(tile, "this end lies between cells; move it one square, to the middle of four posts")
        return position

    plan = Plan(grid, mask, closed & inner, route & inner if (route & inner).any() else None)
    notes = [f"walls seal off {sealed:,} of the cells, which are left out of the maze"] * (sealed > 0)
    origin = canvas.origin[0] + left, canvas.origin[1] + top
    return Sketch(plan, cell_of(start), cell_of(goal), doors, origin, tuple(notes))


def _route_ends(canvas: Canvas) -> tuple[Position | None, Position | None]:
    """Check that the route is one plain line. Its loose ends stand in for a start or a goal that is not marked."""
    route, marks = canvas.route, [mark for mark in (canvas.start, canvas.goal) if mark]
    if np.count_nonzero(route) == len(marks):
        return canvas.start, canvas.goal
    framed = np.pad(route, 1)
    north, south, west, east = framed[:-2, 1:-1], framed[2:, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:]
    links = north.astype(np.uint8) + south + west + east
    on_posts = np.zeros_like(route)
    on_posts[_POSTS] = route[_POSTS]
    canvas.refuse_any(on_posts, "the route runs over a post; keep it to the squares between the posts")
    canvas.refuse_any(route & (links > 2), "the route forks or loops here; it must be one line from start to goal")
    for x, y in marks:
        if links[y, x] > 1:
            canvas.refuse((x, y), "the route forks or loops here, going on beyond its end")
    loose = route & (links < 2)
    ends = [end for end in spots(loose) if end not in marks]
    if len(ends) + len(marks) > 2 or any(links[y, x] == 0 for x, y in (*ends, *marks)):
        crossed = canvas.walls & ((north & south) | (west & east)) & beside(loose)
        canvas.refuse_any(crossed, "the route crosses a wall; remove the wall, or lead the route round it")
        broken = ends[len(marks) < 2 and canvas.start is None and len(ends) > 1] if ends else marks[0]
        canvas.refuse(broken, "the route breaks off here; join it up from start to goal")
    labels, _ = regions(route)
    canvas.refuse_any(route & ~np.isin(labels, labels[loose]), "the route loops here; it must be one line")
    return canvas.start or ends.pop(0), canvas.goal or ends.pop()


def _standing_walls(canvas: Canvas) -> Flags:
    """The drawn walls with posts at their ends, and without the posts that stand alone, which decide nothing."""
    walls = canvas.walls.copy()
    solid = np.zeros_like(walls)
    solid[_CELLS] = walls[_CELLS]
    walls |= beside(solid)
    walls[_POSTS] = False
    walls[_POSTS] = beside(walls)[_POSTS]
    return walls


def _within_outline(canvas: Canvas, walls: Flags) -> Flags | None:
    """The cells that an outline encloses, or None where none is drawn and the whole sheet is meant."""
    floor, is_field = enclose(walls, canvas.route)
    cells = floor[_CELLS]
    if is_field or np.count_nonzero(cells) < 2:
        return None
    grid = SquareGrid(cells.shape[1], cells.shape[0])
    outline = ~grid.field(cells) & (grid.blank(cells) != 0) * np.uint8(0b1111)
    missing, whole = (int(np.bitwise_count(sides).sum()) for sides in (outline & ~_sides(grid, walls), outline))
    return cells if missing <= max(2, _MOST_DOORS * whole) and missing * 4 <= whole else None


def _main_region(canvas: Canvas, walls: Flags, cells: Flags) -> tuple[Flags, int]:
    """The cells of the region that holds the marks, or else of the outermost; and how many others there are."""
    from scipy import ndimage

    floor = np.zeros_like(walls)
    floor[_CELLS] = cells
    floor = (floor | beside(floor)) & ~walls
    labels, _ = regions(floor)
    canvas.refuse_any(canvas.route & ~floor, "this is outside the outline, or on a post; move it onto a free square")
    if mark := canvas.start or first(canvas.route):
        main = labels[mark[::-1]]
        canvas.refuse_any(canvas.route & (labels != main), "walls seal this off from the start; open one of them")
    else:
        main = 1 + np.argmax([labels[box].size for box in ndimage.find_objects(labels)] or [0])
    mask = cells & (labels[_CELLS] == main)
    if np.count_nonzero(mask) < 2:
        if mark:
            canvas.refuse(mark, "walls leave no room for a maze here; it needs at least two cells")
        raise MazeError("the sketch leaves no room for a maze; it needs at least two cells, each between four posts")
    return mask, int(np.count_nonzero(cells & ~mask))


def _sides(grid: SquareGrid, tiles: Flags) -> Bytes:
    """For each cell, the sides on which the tile is set."""
    sides = np.zeros(grid.size, np.uint8)
    for way, (dx, dy) in enumerate(MOVES):
        grid.view(sides)[:] |= tiles[1 + dy :: 2, 1 + dx :: 2][: grid.height, : grid.width] * np.uint8(1 << way)
    return sides


def _doors(grid: SquareGrid, gaps: Bytes) -> tuple[Door, ...]:
    return tuple(
        Door(grid.position(cell), way)
        for cell in np.flatnonzero(gaps).tolist()
        for way in range(4)
        if gaps[cell] >> way & 1
    )
