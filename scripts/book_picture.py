"""Draws docs/images/book.png: four pages of a book, side by side."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from meiro.books.binding import Book

PAGES = 1, 6, 12, 15
HEIGHT, GAP = 620, 20
DESK = (222, 225, 230)


def heart() -> Image.Image:
    image = Image.new("L", (400, 370), 255)
    pen = ImageDraw.Draw(image)
    pen.ellipse((0, 0, 216, 216), fill=0)
    pen.ellipse((184, 0, 400, 216), fill=0)
    pen.polygon([(28, 180), (200, 100), (372, 180), (200, 370)], fill=0)
    return image


def main() -> None:
    options = {"title": "The Little Book of Mazes", "ages": "9-12", "page": "8x10in", "grid": "all", "shape": heart()}
    pdf = pypdfium2.PdfDocument(Book(count=12, seed=1, **options).pdf())
    pages = [pdf[page - 1].render(3 * HEIGHT / pdf[0].get_height()).to_pil().reduce(3) for page in PAGES]
    sheet = Image.new("RGB", (len(pages) * (pages[0].width + GAP) + GAP, HEIGHT + 2 * GAP), DESK)
    for index, page in enumerate(pages):
        sheet.paste(page, (GAP + index * (page.width + GAP), GAP))
    path = Path(__file__).parent.parent / "docs" / "images" / "book.png"
    path.parent.mkdir(exist_ok=True)
    sheet.quantize(48, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)


if __name__ == "__main__":
    main()
