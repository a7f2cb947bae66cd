"""`book`."""

from __future__ import annotations

import io
import os
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO, Unpack

from meiro.books.options import BookOptions, checked_wishes, listed
from meiro.books.pages import Pages
from meiro.books.pdf import write_pdf
from meiro.books.svg import page_svg
from meiro.core.errors import MazeError, whole_number
from meiro.core.files import FilePath, writing
from meiro.core.kernels import engine
from meiro.core.maze import Maze

_FILE_OPTIONS = "font", "shape", "picture", "start_picture", "goal_picture"
_WORTH_COMPILING = 2000  # cells in all: every maze is drawn and rated many times over


class Book:
    """A book that is planned and checked. Its mazes are made as the pages that show them are asked for."""

    def __init__(self, **options: Unpack[BookOptions]) -> None:
        self._wishes = checked_wishes(options)
        self._pages = Pages(self._wishes)
        self._pages.items(1)  # refuses a title that is too long

    @property
    def seed(self) -> int:
        return self._wishes.seed

    @property
    def notes(self) -> list[str]:
        return self._pages.puzzles.notes

    @property
    def page_count(self) -> int:
        return self._pages.sheets.count

    @property
    def puzzle_pages(self) -> range:
        """Their numbers, from 1."""
        sheets = self._pages.sheets
        return range(sheets.front_pages + 1, sheets.front_pages + sheets.puzzle_pages + 1)

    @property
    def answer_pages(self) -> range:
        return range(self.puzzle_pages.stop, self.page_count + 1)

    @property
    def mazes(self) -> list[Maze]:
        return [self._pages.puzzles.maze(index) for index in range(self._wishes.count)]

    def preview(self, page: int) -> str:
        """One page, from 1, as SVG."""
        return page_svg(self._pages, whole_number("the page", page, 1, self.page_count))

    def pdf(self) -> bytes:
        file = io.BytesIO()
        self.write(file)
        return file.getvalue()

    def write(self, file: BinaryIO) -> None:
        with engine("compiled") if self._pages.puzzles.cells > _WORTH_COMPILING else nullcontext():
            write_pdf(file, self._pages, self._wishes)

    def __repr__(self) -> str:
        return f"<Book of {self._wishes.count} mazes on {self.page_count} pages, seed {self.seed}>"


def book(path: FilePath, **options: Unpack[BookOptions]) -> Book:
    """Write a PDF of `count` mazes that grow harder, with their answers."""
    target = Path(path)
    if target.suffix.lower() != ".pdf":
        raise MazeError(f"a book is a PDF, so its name must end in .pdf, unlike {path}")
    inputs = [each for name in _FILE_OPTIONS for each in listed(options.get(name))]
    for source in inputs:
        if isinstance(source, str | os.PathLike) and _is_same_file(target, source):
            raise MazeError(f"{path} is also an input, and writing it would destroy it; choose another name")
    with writing(path) as file:
        planned = Book(**options)
        planned.write(file)
    return planned


def _is_same_file(target: Path, source: FilePath) -> bool:
    try:
        return target.samefile(source)
    except (OSError, ValueError):
        return False
