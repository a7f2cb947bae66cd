"""Meiro's JSON file, which holds any maze without loss."""

from __future__ import annotations

import base64
import io
import json
import re
from typing import Any, BinaryIO, get_args

import numpy as np

from meiro.core.arrays import Bytes, Ints
from meiro.core.cells import FLOOR
from meiro.core.errors import MazeError, whole_number
from meiro.core.grids import Grid, SquareGrid, make_grid
from meiro.core.lattice import Door
from meiro.core.maze import Maze, Source, Unit
from meiro.core.progress import track
from meiro.core.registry import match_name

FORMAT_VERSION = 1

_POSITIONS_AT_ONCE = 1 << 12
_PATH = re.compile(rb'\n"path": \[\[[\d, \[\]]*\]\]')  # as lists it would take ten times the maze's memory


def is_json(head: bytes) -> bool:
    return re.match(rb"(\xef\xbb\xbf|\xff\xfe)?[\s\0]*\{", head) is not None


def write_json(file: BinaryIO, maze: Maze, path: Ints | None = None) -> None:
    """Arrays are rows of hexadecimal bytes, one row a line, so that a huge maze is never held twice."""
    fields = {"meiro": FORMAT_VERSION, "grid": maze.grid.name, "width": maze.width, "height": maze.height}
    fields |= {"unit": maze.unit, "start": maze.start, "goals": maze.goals, "doors": maze.doors, "recipe": maze.recipe}
    if maze.image is not None:
        maze.image.convert("RGBA" if maze.image.mode in ("CMYK", "YCbCr", "PA") else None).save(
            png := io.BytesIO(), "PNG"
        )
        fields["image"] = base64.b64encode(png.getvalue()).decode()
    file.write(("{" + ",".join(f'\n"{key}": {json.dumps(value)}' for key, value in fields.items())).encode())
    if path is not None:
        file.write(b',\n"path": [')
        for first in track("Writing the route", range(0, len(path), _POSITIONS_AT_ONCE)):
            positions = json.dumps(path[first : first + _POSITIONS_AT_ONCE].tolist())[1:-1]
            file.write(f"{', ' if first else ''}{positions}".encode())
        file.write(b"]")
    for key, array in {"cells": maze.grid.view(maze.cells), "colors": maze.colors, "picture": maze.picture}.items():
        if array is not None:
            file.write(f',\n"{key}": ['.encode())
            for y in track("Writing the maze", range(len(array))):
                file.write(f'{"," if y else ""}\n"{array[y].tobytes().hex()}"'.encode())
            file.write(b"\n]")
    file.write(b"\n}\n")


def read_json(data: bytes) -> Maze:
    try:
        fields = json.loads(_PATH.sub(b'\n"path": []', data, count=1))
    except json.JSONDecodeError as error:
        raise MazeError(f"the JSON is damaged at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise MazeError(f"the JSON is damaged: {error}") from None
    if "meiro" not in fields:
        kind = "a Tiled map, which Meiro writes but does not read" if "tilesets" in fields else "not a Meiro maze"
        raise MazeError(f'this JSON is {kind}: it has no "meiro" format number')
    if whole_number('the format number "meiro"', fields["meiro"], 1) > FORMAT_VERSION:
        raise MazeError(f"the file has format {fields['meiro']}, from a later Meiro; upgrade to open it")
    try:
        return _maze_of(fields)
    except KeyError as error:
        raise MazeError(f"the JSON is damaged: it has no {error}") from None
    except (TypeError, ValueError) as error:
        raise MazeError(f"the JSON is damaged: {error}") from None


def _maze_of(fields: dict[str, Any]) -> Maze:
    grid = make_grid(fields["grid"], fields["width"], fields["height"])
    unit: Any = match_name("unit", fields["unit"], get_args(Unit))
    if unit != "cells" and not isinstance(grid, SquareGrid):
        raise MazeError(f"a {grid.name} maze is measured in cells, not {unit}")
    rows = _array(fields, "cells", grid)
    if not (rows & FLOOR).any():
        raise MazeError("it has no floor")
    cells = np.zeros(grid.size, np.uint8)
    grid.view(cells)[:] = rows
    maze = Maze(grid, cells, fields["start"], fields["goals"], unit=unit, source=Source("json", "Meiro's own JSON"))
    if unit != "cells" and not np.array_equal(cells, Maze.from_tiles(maze.tiles()).cells):
        raise MazeError(f"in a maze of {unit}, floor is open to all floor beside it")
    return maze.replace(
        doors=tuple(_door(maze, *door) for door in fields.get("doors", ())),
        recipe=None if fields.get("recipe") is None else dict(fields["recipe"]),
        colors=_array(fields, "colors", grid, 3) if "colors" in fields else None,
        picture=_array(fields, "picture", grid) != 0 if "picture" in fields else None,
        image=_image(fields["image"], grid) if "image" in fields else None,
    )


def _array(fields: dict[str, Any], key: str, grid: Grid, *depth: int) -> Bytes:
    rows, digits = fields[key], 2 * grid.width * max(depth, default=1)
    if not isinstance(rows, list) or len(rows) != grid.height:
        raise MazeError(f'"{key}" must be a list of {grid.height} rows')
    for y, row in enumerate(rows):
        if not (isinstance(row, str) and len(row) == digits):
            raise MazeError(f'row {y + 1} of "{key}" must be {digits} hexadecimal digits')
    return np.frombuffer(b"".join(map(bytes.fromhex, rows)), np.uint8).reshape(grid.height, grid.width, *depth)


def _door(maze: Maze, position: Any, way: Any) -> Door:
    door = Door(maze.floor_at(position, "the door"), whole_number("a door's way", way, 0, maze.grid.ways - 1))
    beyond, _ = maze.grid.across(np.array([maze.grid.cell(door.position)]), door.way)
    if maze.cells[beyond[0]]:
        raise MazeError(f"the door at {position} is not in the outer wall")
    return door


def _image(text: str, grid: Grid) -> Any:
    from meiro.pictures.images import open_image

    image = open_image(base64.b64decode(text, validate=True), max_pixels=grid.width * grid.height)
    if image.size != (grid.width, grid.height):
        raise MazeError("its image is not the size of the maze")
    return image
