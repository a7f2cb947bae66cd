"""The PDF, as independent readers see it."""

import ctypes
import io
import math
import re

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import resvg_py
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from pdfminer.pdftypes import resolve1
from PIL import Image, ImageDraw
from scipy import ndimage

import meiro
from meiro.books.binding import Book


def veil():
    """A half transparent disc."""
    image = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(image).ellipse((0, 0, 199, 199), fill=(0, 0, 255, 128))
    return image


BOOKS = {
    "a4": {"count": 6, "grid": "all", "ages": "6-8"},
    "letter": {"count": 10, "page": "letter", "per_page": 2, "answers_per_page": 4, "ages": "3-5", "grid": "all"},
    "6x9": {"count": 18, "page": "6x9in", "per_page": 4, "answers_per_page": 9, "grid": "all", "title": "Long " * 30},
    "8x10": {"count": 25, "page": "8x10in", "per_page": 6, "start_picture": veil(), "goal_picture": veil()},
    "tiny": {"count": 5, "page": "3x3in", "author": "Class 3", "ages": "adults", "grid": "square,polar"},
    "worksheet": {"count": 2, "page": "297x210mm", "shape_text": "HI", "picture_text": "OK", "ages": "9-12"},
}
SIZES = {"a4": (595, 842), "letter": (612, 792), "6x9": (432, 648), "8x10": (576, 720), "tiny": (216, 216)}
SIZES["worksheet"] = (842, 595)


@pytest.fixture(scope="module", params=BOOKS)
def printed(request):
    return request.param, Book(seed=1, **BOOKS[request.param]).pdf()


def ink_of(data, page, scale=2):
    return np.asarray(pypdfium2.PdfDocument(data)[page].render(scale).to_pil().convert("RGB"))


def margins_of(data, page):
    """Left, top, right and bottom, in inches."""
    ink = (ink_of(data, page, 1) < 250).any(axis=2)
    columns, rows = ink.any(axis=0), ink.any(axis=1)
    return np.array([columns.argmax(), rows.argmax(), columns[::-1].argmax(), rows[::-1].argmax()]) / 72


def test_pages_and_numbers(printed):
    name, data = printed
    options = {"per_page": 1, "answers_per_page": 6} | BOOKS[name]
    count, front = options["count"], 2 * (name != "worksheet")
    puzzles, answers = math.ceil(count / options["per_page"]), math.ceil(count / options["answers_per_page"])
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        assert [(round(page.width), round(page.height)) for page in pdf.pages] == [SIZES[name]] * (
            front + puzzles + answers
        )
        texts = [" ".join(word["text"] for word in page.extract_words(use_text_flow=True)) for page in pdf.pages]
    for part in (texts[front : front + puzzles], texts[front + puzzles :]):
        assert re.findall(r"Maze (\d+)", " ".join(part)) == [str(number + 1) for number in range(count)]


def test_fonts_are_embedded_and_nothing_is_transparent(printed):
    with pdfplumber.open(io.BytesIO(printed[1])) as pdf:
        for page in pdf.pages:
            fonts = [resolve1(font) for font in resolve1(page.page_obj.resources["Font"]).values()]
            assert all("FontFile2" in resolve1(font["FontDescriptor"]) for font in fonts)
            assert min(letter["size"] for letter in page.chars) >= 7 - 1e-6
            assert not page.annots
            assert "ExtGState" not in page.page_obj.resources
            assert not any({"SMask", "Mask"} & image["stream"].attrs.keys() for image in page.images)


def test_no_line_is_too_thin(printed):
    """PDFium gives widths before the transform, so each is scaled by its own matrix."""
    widths = []
    for page in pypdfium2.PdfDocument(printed[1]):
        for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
            width, fill, stroked = ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
            pypdfium2.raw.FPDFPageObj_GetStrokeWidth(path, width)
            pypdfium2.raw.FPDFPath_GetDrawMode(path, fill, stroked)
            widths += [width.value * abs(path.get_matrix().a)] * stroked.value
    assert 0.75 <= min(widths) <= max(widths) < 4.1


def test_margins_and_the_mirrored_gutter(printed):
    data = printed[1]
    for page in range(len(pypdfium2.PdfDocument(data))):
        margins = margins_of(data, page)
        assert margins.min() >= 0.25
        assert margins[2 * (page % 2)] >= 0.375


@pytest.mark.parametrize(("pages", "gutter"), [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)])
def test_the_gutter_grows_with_the_pages(pages, gutter):
    book = Book(count=pages - 2, answers_per_page=0, page="5x8in", seed=1)
    assert book.page_count == pages
    for page, side in ((3, 1), (4, -1)):
        ink = (rendered(book.preview(page), 1) < 250).any(axis=(0, 2))
        assert ink[::side].argmax() / 72 > gutter + 0.2 > ink[::-side].argmax() / 72


def rendered(svg, scale):
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=72 * scale, skip_system_fonts=True)
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"))


def test_each_answer_solves_its_puzzle():
    """Each puzzle is read back from its page, and solved; the key's walls and red line must be that maze's."""
    data = Book(count=4, width=8, height=9, answers_per_page=4, seed=2).pdf()

    def tiles(pixels, box):
        rows, columns = (
            np.linspace(part.start + 1, part.stop - 2, count) for part, count in zip(box, (19, 17), strict=True)
        )
        return pixels[np.ix_(rows.round().astype(int), columns.round().astype(int))]

    def mazes_on(page):
        pixels = ink_of(data, page, 4)
        black = ndimage.maximum_filter(pixels.max(axis=2) < 60, 11)
        red = (pixels[:, :, 0] > 200) & (pixels[:, :, 1] < 120)
        boxes = ndimage.find_objects(ndimage.label(pixels.max(axis=2) < 60)[0])
        halves = [box for box in boxes if box[0].stop - box[0].start > 400]  # the doors part the walls in two
        whole = [
            tuple(
                slice(min(one.start, other.start), max(one.stop, other.stop)) for one, other in zip(a, b, strict=True)
            )
            for a in halves
            for b in halves
            if a[1].start < b[1].start < a[1].stop and abs(a[0].start - b[0].start) < 20
        ]
        return [(tiles(black, box), tiles(ndimage.maximum_filter(red, 11), box)) for box in whole]

    answers = mazes_on(4)
    assert len(answers) == 4
    for page, (walls, line) in enumerate(answers):
        [(puzzle, blank)] = mazes_on(page)
        route = np.zeros_like(line)
        route[*meiro.solve(meiro.Maze.from_tiles(puzzle, (1, 0), (15, 18))).path.T[::-1]] = True
        assert np.array_equal(puzzle, walls)
        assert np.array_equal(line, route)
        assert not blank.any()


@pytest.mark.parametrize("page", [1, 3, 9])
def test_a_preview_is_the_page(page):
    options = {"seed": 4, "start_picture": veil(), "title": "<b>&amp;", **BOOKS["a4"], "page": "6x9in"}
    preview, paper = rendered(Book(**options).preview(page), 2), ink_of(Book(**options).pdf(), page - 1)
    gaps = ndimage.uniform_filter(preview.mean(axis=2) - paper.mean(axis=2), 5)
    assert preview.min() < 50
    assert np.abs(gaps).max() < 90


def postscript_font(letters):
    """A font with cubic outlines, as Japanese fonts mostly have. Every letter is a block."""
    names = {ord(letter): f"g{ord(letter)}" for letter in letters}
    block, nothing = T2CharStringPen(1000, None), T2CharStringPen(1000, None)
    block.moveTo((100, 0))
    block.curveTo((100, 900), (900, 900), (900, 0))
    block.closePath()
    glyphs = {".notdef": nothing.getCharString()} | {name: block.getCharString() for name in names.values()}
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupCFF("Blocks", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder.font


def saved(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


JAPANESE = "迷路" + "".join(map(chr, range(32, 127)))


@pytest.mark.parametrize("collected", [False, True])
def test_japanese_titles_in_postscript_fonts_and_collections(collected):
    font = saved(postscript_font(JAPANESE))
    if collected:
        collection = TTCollection()
        collection.fonts = [TTFont(io.BytesIO(font))] * 2
        font = saved(collection)
    data = Book(count=5, title="迷路", font=font, ages="3-5", seed=1).pdf()
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        first = pdf.pages[0].chars[0]
        assert pdf.pages[0].extract_text().startswith("迷路")
    x, y = (first["x0"] + first["x1"]) / 2, (first["top"] + first["bottom"]) / 2
    assert ink_of(data, 0, 1)[round(y), round(x)].max() < 50


def test_a_font_that_may_not_be_embedded_is_refused():
    font = postscript_font(JAPANESE)
    font["OS/2"].fsType = 2
    with pytest.raises(meiro.MazeError, match="forbids embedding"):
        Book(font=saved(font))
