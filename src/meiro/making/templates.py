"""`template`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import ExitStack

import numpy as np

from meiro.core.errors import MazeError, whole_number
from meiro.core.files import FilePath, writing
from meiro.core.limits import refuse_above
from meiro.formats.saving import target_for

TEMPLATE_WIDTH, TEMPLATE_HEIGHT = 13, 8
MAX_TEMPLATE_CELLS = 40_000

_PAGE_FORMATS = ("pdf", "svg", "png")


def template(
    width: int = TEMPLATE_WIDTH,
    height: int = TEMPLATE_HEIGHT,
    *,
    output: FilePath | Sequence[FilePath] = (),
    grid_lines: bool = True,
    page: str | None = None,
) -> str:
    """The text of an empty sheet of posts for so many cells. `output` saves it too, as text or as a page to print."""
    width, height = whole_number("the width", width, 1), whole_number("the height", height, 1)
    refuse_above(MAX_TEMPLATE_CELLS, width * height, "cells", "the template")
    posts = np.zeros((2 * height + 3, 2 * width + 3), bool)  # with a margin of one square
    posts[1::2, 1::2] = True
    text = "\n".join(map("".join, np.where(posts, "#", " ")))

    paths = [output] if isinstance(output, str | os.PathLike) else output
    files = [(target.path, target.format.name) for target in map(target_for, paths)]
    _check_formats({format for _, format in files}, grid_lines, page)
    with ExitStack() as drafts:
        for path, format in files:
            file = drafts.enter_context(writing(path))
            if format == "text":
                file.write(f"{text}\n".encode())
            else:
                from meiro.drawing.sheet import write_sheet

                write_sheet(file, posts, format, grid_lines, page)
    return text


def _check_formats(formats: set[str], grid_lines: bool, page: str | None) -> None:
    for format in formats - {"text", *_PAGE_FORMATS}:
        raise MazeError(f"a template is saved as .txt, .pdf, .svg or .png, not as {format}")
    if page is not None and "pdf" not in formats:
        raise MazeError("--page applies only to a PDF")
    if not grid_lines and formats <= {"text"}:
        raise MazeError("--no-grid-lines applies only to a page; give -o FILE.pdf")
