"""Between W×H square cells and their (2W+1)×(2H+1) tiles, on which posts, walls and cells alternate."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Ints
from meiro.core.cells import EAST, FLOOR, SOUTH, Tile
from meiro.core.errors import MazeError
from meiro.core.grids import Grid, Position, SquareGrid
from meiro.core.masks import box_around, corner_of, spots

MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # north, east, south, west


class Door(NamedTuple):
    """An opening in the outer wall, on one side of a cell."""

    position: Position
    way: int

    @property
    def tile(self) -> Position:
        (x, y), (dx, dy) = tile_of(self.position), MOVES[self.way]
        return x + dx, y + dy


def tile_of(position: Position) -> Position:
    return 2 * position[0] + 1, 2 * position[1] + 1


def tiles_along(route: Ints) -> Ints:
    """The tiles of a walk through cells, those between the cells included."""
    doubled = np.repeat(route, 2, axis=0)
    return doubled[:-1] + doubled[1:] + 1


def to_tiles(grid: Grid, cells: Bytes, doors: Iterable[Door] = ()) -> Bytes:
    """The [y, x] array of `Tile`, with walls only beside floor."""
    framed = cells.reshape(-1, grid.stride)
    floor = (framed & FLOOR != 0).view(np.uint8)
    beside, above = floor[:, :-1] | floor[:, 1:], floor[:-1] | floor[1:]
    wall = np.uint8(Tile.WALL)
    tiles = np.empty((2 * grid.height + 1, 2 * grid.width + 1), np.uint8)
    tiles[::2, ::2] = (beside[:-1] | beside[1:]) * wall
    tiles[1::2, 1::2] = floor[1:-1, 1:-1]
    tiles[1::2, ::2] = beside[1:-1] * wall - (framed[1:-1, :-1] & 1 << EAST != 0)
    tiles[::2, 1::2] = above[:, 1:-1] * wall - (framed[:-1, 1:-1] & 1 << SOUTH != 0)
    for door in doors:
        tiles[door.tile[::-1]] = Tile.FLOOR
    return tiles


def from_tiles(tiles: Bytes) -> tuple[SquareGrid, Bytes, tuple[Door, ...], Position]:
    """The grid, cells and doors of a tile map that lies on the lattice, and the tile of its top left post."""
    box = box_around(tiles != Tile.OUTSIDE)
    floor, (left, top) = tiles[box] == Tile.FLOOR, corner_of(box)
    if not (floor.shape[0] % 2 and floor.shape[1] % 2 and min(floor.shape) > 1):
        raise MazeError(f"the map is not on the post lattice: its {floor.shape[1]}x{floor.shape[0]} tiles are not odd")
    if floor[::2, ::2].any():
        y, x = 2 * np.argwhere(floor[::2, ::2])[0] + (top, left)
        raise MazeError(f"the map is not on the post lattice: there is floor at {x},{y}, where a post must be", (x, y))
    grid = SquareGrid(floor.shape[1] // 2, floor.shape[0] // 2)
    rooms = floor[1::2, 1::2]
    cells, framed = grid.blank(rooms), np.pad(rooms, 1)
    doors = []
    for way, (dx, dy) in enumerate(MOVES):
        gaps = rooms & floor[1 + dy :: 2, 1 + dx :: 2][: grid.height, : grid.width]
        beyond = framed[1 + dy :, 1 + dx :][: grid.height, : grid.width]
        grid.view(cells)[:] |= (gaps & beyond) * np.uint8(1 << way)
        doors += [Door(position, way) for position in spots(gaps & ~beyond)]
    return grid, cells, tuple(doors), (left, top)
