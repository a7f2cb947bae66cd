"""Fonts, and words drawn in them."""

from __future__ import annotations

import io
import math
import unicodedata
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from meiro.core.errors import MazeError
from meiro.core.files import FilePath, reading
from meiro.core.limits import refuse_above

BUNDLED_FONT = Path(__file__).parent.parent / "fonts" / "DejaVuSans-Bold.ttf"
BUNDLED_FAMILY = "DejaVu Sans"
MAX_CHARACTERS = 1000

FontSource = FilePath | bytes | None

_NO_CHARACTER = "\U0010ffff"  # never assigned, so every font draws it as its box
_FIRST_SHAPED = "\u0590"  # Hebrew; before it come Latin, Greek and Cyrillic
_SMALLEST_EM, _LARGEST_EM = 12, 256
_CANVAS_PIXELS = 2_000_000


def font_bytes(font: FontSource = None) -> bytes:
    """The contents of a font file; of the bundled bold face when none is given."""
    if isinstance(font, bytes):
        return font
    with reading(BUNDLED_FONT if font is None else font) as file:
        return file.read()


def check_characters(text: str, font: FontSource = None) -> None:
    """Refuse text that the font would draw with a box in it."""
    face = _face(font, 48, ImageFont.Layout.BASIC)
    box = _imprint(face, _NO_CHARACTER)
    for character in dict.fromkeys(text):
        if not character.isspace() and _imprint(face, character) == box:
            which = "the built-in font" if font is None else _name_of(font)
            raise MazeError(f"{which} has no {character!r} (U+{ord(character):04X}); give a --font file that has it")


def draw_words(text: str, font: FontSource = None) -> tuple[Image.Image, int]:
    """The lines of `text`, centred, white on black and cropped close; and the font's size in pixels."""
    refuse_above(MAX_CHARACTERS, len(text), "characters", "the text", "use fewer words")
    lines = lines_of(text)
    words = "\n".join(lines)
    if not words.strip():
        raise MazeError("the text is blank; give some words to draw")
    try:
        check_characters(words, font)
        em = min(_LARGEST_EM, max(_SMALLEST_EM, math.isqrt(_CANVAS_PIXELS // (len(lines) * max(map(len, lines))))))
        # Shaping is left to the scripts that need it, as not every machine has it and its spacing differs.
        layout = ImageFont.Layout.BASIC if max(words) < _FIRST_SHAPED else None
        canvas = _draw_lines(lines, _face(font, em, layout))
    except OSError as error:
        raise MazeError(f"{_name_of(font)} is damaged ({error}); give another --font") from error
    return canvas.crop(canvas.getbbox()), em


def lines_of(text: str) -> list[str]:
    """A typed backslash and n also ends a line, as few shells make it easy to give a real break."""
    return [_tidy(line) for line in text.replace("\\n", "\n").strip().splitlines()]


def _tidy(line: str) -> str:
    """Accents joined to their letters, and every kind of space made plain."""
    line = unicodedata.normalize("NFC", line.strip())
    return "".join(" " if character.isspace() else character for character in line)


def _draw_lines(lines: list[str], face: ImageFont.FreeTypeFont) -> Image.Image:
    """Lines are set by their ink and not by the font's leading, so that corridors between them are short."""
    boxes = [face.getbbox(line or "x") for line in lines]
    gap = face.size // 6
    width = max(right - left for left, _, right, _ in boxes)
    height = sum(bottom - top + gap for _, top, _, bottom in boxes)
    canvas = Image.new("L", (int(width) + 1, int(height)))
    y = 0.0
    for line, (left, top, right, bottom) in zip(lines, boxes, strict=True):
        ImageDraw.Draw(canvas).text(((width - right - left) // 2, y - top), line, fill=255, font=face)
        y += bottom - top + gap
    return canvas


def _face(font: FontSource, em: int, layout: ImageFont.Layout | None) -> ImageFont.FreeTypeFont:
    try:
        face = ImageFont.FreeTypeFont(io.BytesIO(font_bytes(font)), em, layout_engine=layout)
    except OSError as error:
        raise MazeError(f"{_name_of(font)} is damaged or is not a font; give --font a .ttf, .otf or .ttc") from error
    with suppress(OSError, ValueError):  # only a variable font has weights to choose from
        face.set_variation_by_name("Bold")
    return face


def _imprint(face: ImageFont.FreeTypeFont, character: str) -> tuple[object, ...]:
    return face.getbbox(character), face.getlength(character), bytes(face.getmask(character))


def _name_of(font: FontSource) -> str:
    return "the font" if isinstance(font, bytes) else f"the font {font}"
