"""Maps for the Tiled editor, in its JSON format (.tmj). A tile's global id is its `Tile`: 0 is no tile."""

from __future__ import annotations

import json
from typing import Any, BinaryIO

import numpy as np
from PIL import Image, ImageDraw

from meiro.core.arrays import Ints
from meiro.core.limits import MAX_MAP_TILES, refuse_above
from meiro.core.maze import Maze

TILE_PIXELS = 16

_FLOOR_COLORS, _WALL_COLORS = ("#f3efe4", "#e7e1d0"), ("#4a5261", "#343a46")
_DATA = "tile data"


def write_tileset(file: BinaryIO) -> None:
    """The image of the two tiles, floor and wall."""
    image = Image.new("RGB", (2 * TILE_PIXELS, TILE_PIXELS))
    for index, (fill, edge) in enumerate((_FLOOR_COLORS, _WALL_COLORS)):
        left = index * TILE_PIXELS
        ImageDraw.Draw(image).rectangle((left, 0, left + TILE_PIXELS - 1, TILE_PIXELS - 1), fill, edge)
    image.save(file, "PNG")


def write_tmj(file: BinaryIO, maze: Maze, path: Ints | None, tileset_name: str) -> None:
    """Write a maze of tiles, which refers to the tileset's image by name."""
    refuse_above(MAX_MAP_TILES, maze.width * maze.height, "tiles", "the Tiled map", "save it as .npy")
    size = {"width": maze.width, "height": maze.height}
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    objects = _objects(maze, path)
    fields = {
        "type": "map",
        "version": "1.10",
        "tiledversion": "1.10.0",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        "tilewidth": TILE_PIXELS,
        "tileheight": TILE_PIXELS,
        "nextlayerid": 3,
        "nextobjectid": len(objects) + 1,
        "layers": [
            {"id": 1, "name": "maze", "type": "tilelayer", **layer, **size, "data": _DATA},
            {"id": 2, "name": "marks", "type": "objectgroup", **layer, "draworder": "topdown", "objects": objects},
        ],
        "tilesets": [_tileset(tileset_name)],
    }
    # The json module would take seconds over millions of digits, so they are spliced in.
    before, _, after = json.dumps(fields).partition(json.dumps(_DATA))
    digits = np.full((maze.width * maze.height, 2), ord(","), np.uint8)
    digits[:, 0] = maze.tiles().ravel() + ord("0")
    file.writelines([before.encode(), b"[", digits.ravel()[:-1].data, b"]", after.encode(), b"\n"])


def _tileset(image: str) -> dict[str, Any]:
    return {
        "firstgid": 1,
        "name": "meiro",
        "image": image,
        "imagewidth": 2 * TILE_PIXELS,
        "imageheight": TILE_PIXELS,
        "tilewidth": TILE_PIXELS,
        "tileheight": TILE_PIXELS,
        "tilecount": 2,
        "columns": 2,
        "margin": 0,
        "spacing": 0,
        "tiles": [
            {"id": index, "type": name, "properties": [{"name": "solid", "type": "bool", "value": name == "wall"}]}
            for index, name in enumerate(("floor", "wall"))
        ],
    }


def _objects(maze: Maze, path: Ints | None) -> list[dict[str, Any]]:
    """The start and the goals as points in the middle of their tiles, and the route as a line."""
    shapes: list[tuple[str, Any, dict[str, Any]]] = [("goal", goal, {"point": True}) for goal in maze.goals]
    if maze.start:
        shapes.insert(0, ("start", maze.start, {"point": True}))
    if path is not None and len(path) > 1:
        is_corner = np.r_[True, np.diff(path, 2, axis=0).any(axis=1), True]
        line = [{"x": x, "y": y} for x, y in ((path[is_corner] - path[0]) * TILE_PIXELS).tolist()]
        shapes.append(("route", path[0].tolist(), {"polyline": line}))
    return [
        {"id": number, "name": name, "type": name, "x": (x + 0.5) * TILE_PIXELS, "y": (y + 0.5) * TILE_PIXELS}
        | {"width": 0, "height": 0, "rotation": 0, "visible": True, **shape}
        for number, (name, (x, y), shape) in enumerate(shapes, 1)
    ]
