"""Tile grids as NumPy's .npy files."""

from __future__ import annotations

import math
from tokenize import TokenError
from typing import BinaryIO

import numpy as np
from numpy.lib import format as npy

from meiro.core.cells import Tile
from meiro.core.errors import MazeError
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.maze import Maze, Source

NPY_MAGIC = b"\x93NUMPY"


def write_npy(file: BinaryIO, maze: Maze) -> None:
    np.save(file, maze.tiles())


def read_npy(file: BinaryIO) -> Maze:
    try:
        header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
        shape, _, dtype = header(file)
        refuse_above(MAX_TILES, math.prod(shape), "tiles", "the array")
        if dtype.kind not in "biuf":
            raise MazeError(f"the array holds {dtype}, and tiles are numbers")
        file.seek(0)
        tiles = np.load(file)
    except MazeError:
        raise
    except (ValueError, EOFError, SyntaxError, TokenError) as error:
        raise MazeError(f"the .npy file is damaged: {error}") from None
    if tiles.dtype.kind == "f" and np.isin(tiles, tuple(Tile)).all():
        tiles = tiles.astype(np.uint8)
    legend = "0 outside, 1 floor, 2 wall"
    if tiles.size and tiles.dtype.kind != "f" and (tiles.min(), tiles.max()) == (0, 1):
        tiles, legend = tiles.astype(bool), "0 floor, 1 wall"
    return Maze.from_tiles(tiles).replace(source=Source("npy", f"NumPy array: {legend}"))
