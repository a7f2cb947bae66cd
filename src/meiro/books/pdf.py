"""Pages as a PDF."""

from __future__ import annotations

import io
import threading
from typing import BinaryIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from meiro.books.items import Drawing, Figure, Item, Picture, Text
from meiro.books.options import Wishes
from meiro.books.pages import Pages
from meiro.core.progress import Stage, track
from meiro.drawing.pdf import paint_scene
from meiro.drawing.themes import Color

_fonts_in_use = threading.Lock()  # ReportLab keeps one object for each font, which two books cannot read at once


def write_pdf(file: BinaryIO, pages: Pages, wishes: Wishes) -> None:
    name, data = pages.face.as_truetype()
    with _fonts_in_use:
        if name not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(name, io.BytesIO(data)))
    # Without a first font of ours, every page would name Helvetica, which is not embedded.
    canvas = Canvas(file, pages.sheets.size, invariant=True, pageCompression=True, initialFontName=name)  # type: ignore[arg-type]
    canvas.setTitle(wishes.title)
    canvas.setAuthor(wishes.author)
    canvas.setSubject(wishes.subtitle or "")
    canvas.setCreator("Meiro")
    for page in track("Making the book", range(1, pages.sheets.count + 1)):
        for item in pages.items(page):
            _paint(canvas, item, pages, name)
        canvas.showPage()
    with Stage("Writing the PDF"), _fonts_in_use:
        canvas.save()


def _paint(canvas: Canvas, item: Item, pages: Pages, font: str) -> None:
    height = pages.sheets.size[1]
    match item:
        case Text(words, _, y, size, _, color):
            canvas.setFont(font, size)
            canvas.setFillColorRGB(*_shares(color))
            canvas.drawString(item.left(pages.face), height - y, words)
        case Figure():
            _paint_figure(canvas, item, height)
        case Picture(image, box):
            canvas.drawImage(ImageReader(image), box.left, height - box.bottom, box.width, box.height)
        case Drawing(scene, box):
            paint_scene(canvas, scene, (box.left, height - box.bottom, box.width, box.height))


def _paint_figure(canvas: Canvas, figure: Figure, height: float) -> None:
    path = canvas.beginPath()
    for index, (x, y) in enumerate(figure.points):
        (path.lineTo if index else path.moveTo)(x, height - y)
    if figure.fill:
        path.close()
        canvas.setFillColorRGB(*_shares(figure.fill))
    canvas.setStrokeColorRGB(*_shares(figure.color))
    canvas.setLineWidth(figure.width)
    canvas.setLineJoin(1)
    canvas.setLineCap(1)
    canvas.drawPath(path, fill=int(figure.fill is not None))


def _shares(color: Color) -> tuple[float, float, float]:
    red, green, blue = color
    return red / 255, green / 255, blue / 255
