"""`load`: tells images, arrays, JSON and text apart by what a file holds, whatever it is called."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import BinaryIO, TypedDict, Unpack

from meiro.core.errors import MazeError
from meiro.core.files import FilePath, reading
from meiro.core.limits import MAX_TILES, refuse_above
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.core.registry import match_name
from meiro.formats import arrays, document
from meiro.pictures.images import HEAD_BYTES, is_image, open_image
from meiro.solvers.ends import Place, read_place, with_ends

MazeFile = FilePath | bytes  # "-" is standard input

_MAX_TEXT_BYTES = MAX_TILES + MAX_TILES // 100  # line ends are not tiles
_MAX_JSON_BYTES = 4 * MAX_TILES


class TextOptions(TypedDict, total=False):
    level: int | None
    format: str | None
    legend: str | Mapping[str, str] | None


def load(
    file: MazeFile,
    *,
    start: Place | None = None,
    goal: Place | None = None,
    unit: str | None = None,
    encoding: str | None = None,
    max_pixels: int = MAX_TILES,
    **text_options: Unpack[TextOptions],
) -> Maze:
    """Read a maze from a path, or from the bytes of a file. `unit` converts it to "cells" or "tiles" first."""
    with Stage("Reading the maze"), _opened(file) as stream:
        head = stream.read(HEAD_BYTES)
        stream.seek(0)
        if is_image(head):
            _refuse_for("an image", encoding=encoding, **text_options)
            maze, start, goal = _load_image(stream, start, goal, max_pixels, unit is None)
        elif head.startswith(arrays.NPY_MAGIC):
            _refuse_for("a NumPy array", encoding=encoding, **text_options)
            maze = arrays.read_npy(stream)
        elif document.is_json(head):
            _refuse_for("a JSON file", encoding=encoding, **text_options)
            maze = document.read_json(_read_all(stream, _MAX_JSON_BYTES))
        else:
            from meiro.formats.text.reading import parse

            maze = parse(_text_of(stream, encoding), **text_options)
    return with_ends(in_unit(maze, unit), start, goal)


def read_text(file: MazeFile, encoding: str | None = None) -> str:
    with _opened(file) as stream:
        return _text_of(stream, encoding)


def in_unit(maze: Maze, unit: str | None) -> Maze:
    if unit is None:
        return maze
    if match_name("unit", unit, ("cells", "tiles")) == "cells":
        return maze.to_cells()
    return maze.to_tiles().replace(unit="tiles", image=None)


@contextmanager
def _opened(file: MazeFile) -> Iterator[BinaryIO]:
    """A stream that can seek. Errors about what it holds get the file's name."""
    if isinstance(file, bytes):
        yield io.BytesIO(file)
    elif not isinstance(file, str | os.PathLike):
        raise MazeError(f"expected a path or the bytes of a file, not {type(file).__name__}; rows of text go to parse")
    elif file == "-":
        yield io.BytesIO(sys.stdin.buffer.read(_MAX_TEXT_BYTES + 1))
    else:
        with reading(file) as stream:
            try:
                yield stream if stream.seekable() else io.BytesIO(stream.read(_MAX_TEXT_BYTES + 1))
            except MazeError as error:
                raise MazeError(f"{file}: {error}", error.position) from None


def _read_all(stream: BinaryIO, limit: int) -> bytes:
    size = stream.seek(0, os.SEEK_END)
    refuse_above(limit, size, "bytes", "the file", "use a smaller maze")
    stream.seek(0)
    return stream.read(size)


def _text_of(stream: BinaryIO, encoding: str | None) -> str:
    from meiro.formats.text.decoding import decode

    return decode(_read_all(stream, _MAX_TEXT_BYTES), encoding)


def _load_image(
    stream: BinaryIO, start: Place | None, goal: Place | None, max_pixels: int, in_pixels: bool
) -> tuple[Maze, Place | None, Place | None]:
    """The maze, and the ends that are still to be placed: the reader itself makes sense of pixel positions."""
    from meiro.formats.images.reading import read_image

    ends = [None if end is None else read_place(end, role) for end, role in ((start, "the start"), (goal, "the goal"))]
    pixels = [end if in_pixels and not isinstance(end, str) else None for end in ends]
    image = open_image(_read_all(stream, _MAX_JSON_BYTES), max_pixels=max_pixels)
    start, goal = (end if pixel is None else None for end, pixel in zip(ends, pixels, strict=True))
    return read_image(image, start=pixels[0], goal=pixels[1]), start, goal


def _refuse_for(kind: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None and (name, value) != ("level", 1):
            raise MazeError(f"--{'from' if name == 'format' else name} is for text maps, and this is {kind}")
