"""A page as SVG, for a preview. Its letters are outlines, so it needs no font and holds none of a user's text."""

from __future__ import annotations

import base64

from meiro.books.items import Drawing, Figure, Item, Picture, Text
from meiro.books.pages import Pages
from meiro.books.typeface import Typeface
from meiro.drawing.notation import svg_path
from meiro.drawing.png import png_bytes
from meiro.drawing.themes import Color, hex_color


def page_svg(pages: Pages, page: int) -> str:
    width, height = pages.sheets.size
    size = f'width="{width:g}pt" height="{height:g}pt" viewBox="0 0 {width:g} {height:g}"'
    elements = "\n".join(_element(item, pages.face) for item in pages.items(page))
    paper = '<rect width="100%" height="100%" fill="#ffffff"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{paper}\n{elements}\n</svg>\n'


def _element(item: Item, face: Typeface) -> str:
    match item:
        case Text():
            return _letters(item, face)
        case Figure(points, color, width, fill):
            path = "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z" * bool(fill)
            return _path(path, fill, color, width)
        case Picture(image, box):
            place = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*box)
            return f'<image {place} href="data:image/png;base64,{base64.b64encode(png_bytes(image)).decode()}"/>'
        case Drawing(scene, box):
            paths = "".join(
                _path(svg_path(paths), None if width else color, color, width or 0, cap)
                for _, color, paths, width, cap in scene.layers
            )
            return f'<g transform="translate({box.left:g} {box.top:g}) scale({item.cell:g})">{paths}</g>'


def _path(path: str, fill: Color | None, color: Color, width: float, cap: str = "round") -> str:
    pen = f'stroke="{hex_color(color)}" stroke-width="{width:g}" stroke-linecap="{cap}" stroke-linejoin="round"'
    return f'<path d="{path}" fill="{hex_color(fill) if fill else "none"}" fill-rule="evenodd" {pen}/>'


def _letters(text: Text, face: Typeface) -> str:
    scale = text.size / face.em
    paths = "".join(
        f'<path transform="translate({face.width(text.words[:index], face.em):g})" d="{face.svg_path(letter)}"/>'
        for index, letter in enumerate(text.words)
    )
    place = f"translate({text.left(face):g} {text.y:g}) scale({scale:g} {-scale:g})"
    return f'<g fill="{hex_color(text.color)}" transform="{place}">{paths}</g>'
