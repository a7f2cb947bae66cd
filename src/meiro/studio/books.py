"""What the Book screen asks for: a spread of pages to look at, and the whole as a PDF."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from meiro.studio.asks import Ask
from meiro.studio.limits import MAX_CELLS
from meiro.studio.orders import Options, Upload, picture_in
from meiro.studio.packets import packed
from meiro.studio.uploads import uploaded

if TYPE_CHECKING:
    from meiro.books.binding import Book

MAX_ARTWORKS = 24  # of each kind

Uploads = Annotated[tuple[Upload, ...], Field(max_length=MAX_ARTWORKS)]
Texts = Annotated[tuple[str, ...], Field(max_length=MAX_ARTWORKS)]


class BookOptions(Options):
    seed: int
    count: int | None = None
    page: str | None = None
    title: str | None = None
    subtitle: str | None = None
    author: str | None = None
    font: Upload | None = None
    ages: str | None = None
    difficulty: str | None = None
    width: int | None = None
    height: int | None = None
    algorithm: str | None = None
    grid: str | None = None
    shape: Uploads = ()
    shape_text: Texts = ()
    picture: Uploads = ()
    picture_text: Texts = ()
    per_page: int | None = None
    answers_per_page: int | None = None
    start_picture: Upload | None = None
    goal_picture: Upload | None = None


@lru_cache(maxsize=2)
def book_for(options: BookOptions) -> Book:
    from meiro.books.binding import Book  # and with it ReportLab, which the other screens need not wait for

    files: dict[str, Any] = {
        "font": uploaded(options.font) if options.font else None,
        "shape": list(map(picture_in, options.shape)),
        "picture": list(map(picture_in, options.picture)),
        "start_picture": picture_in(options.start_picture) if options.start_picture else None,
        "goal_picture": picture_in(options.goal_picture) if options.goal_picture else None,
    }
    return Book(**(options.keywords() | files))


class Spread(Ask):
    """Two pages that face each other; the title page is shown beside the first puzzle. They count from 0."""

    book: BookOptions
    spread: Annotated[int, Field(ge=0)] = 0

    def work(self) -> int:
        return MAX_CELLS if self.book.picture or self.book.picture_text else 0

    def answer(self) -> bytes:
        book = book_for(self.book)
        pages = sorted({1, *book.puzzle_pages, *book.answer_pages})
        spreads = [pages[first : first + 2] for first in range(0, len(pages), 2)]
        spread = min(self.spread, len(spreads) - 1)
        shown = [{"number": number, "svg": book.preview(number)} for number in spreads[spread]]
        key = len(pages) - len(book.answer_pages)
        places = {"spread": spread, "spreads": len(spreads), "answers": key // 2 if book.answer_pages else None}
        return packed({"pages": shown, "pageCount": book.page_count, **places})


class Pdf(Ask):
    book: BookOptions

    def work(self) -> int:
        return MAX_CELLS

    def answer(self) -> bytes:
        return packed({"file": book_for(self.book).pdf()})
