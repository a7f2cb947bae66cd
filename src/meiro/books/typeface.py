"""The letters that a book needs, taken from any font and rebuilt as a small TrueType font.

ReportLab embeds only TrueType outlines, and most Japanese fonts have others, or come in collections.
"""

from __future__ import annotations

import hashlib
import io
import string
import unicodedata
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from meiro.core.errors import MazeError
from meiro.pictures.lettering import FontSource, check_characters, font_bytes

ASCENT, DESCENT = 0.9, 0.25  # of the type's size: room for the letters of any script

_OWN_LETTERS = string.ascii_letters + string.digits + " ,.!"
_MAY_NOT_EMBED = 0x0002
_BOLD = 700


class Typeface:
    def __init__(self, font: FontSource, words: str) -> None:
        _refuse_joined_scripts(words)
        letters = sorted(set(_OWN_LETTERS + words))
        check_characters("".join(letters), font)
        try:
            source = TTFont(io.BytesIO(font_bytes(font)), fontNumber=0, lazy=True)
            self.em: int = source["head"].unitsPerEm
            rights = source["OS/2"].fsType if "OS/2" in source else 0
            self._family = "".join(filter(_OWN_LETTERS[:62].__contains__, source["name"].getDebugName(6) or ""))
            self._outlines, self._advances = _read_letters(source, letters)
        except Exception as error:  # a damaged table can raise anything
            raise MazeError("the font is damaged or has no outlines; give --font a .ttf, .otf or .ttc") from error
        if rights & 0xF == _MAY_NOT_EMBED:
            raise MazeError("the font's licence forbids embedding it in a PDF; give another --font")

    def width(self, text: str, size: float) -> float:
        return sum(self._advances[letter] for letter in text) * size / self.em

    def svg_path(self, letter: str) -> str:
        """In the font's units, with y pointing up."""
        pen = SVGPathPen(None, ntos="{:.0f}".format)
        self._outlines[letter].replay(pen)
        return str(pen.getCommands())

    def as_truetype(self) -> tuple[str, bytes]:
        """A name that no other set of letters has, and the font file."""
        drawn = repr([(letter, pen.value) for letter, pen in self._outlines.items()])
        name = f"{self._family[:40] or 'Font'}-{hashlib.sha256(drawn.encode()).hexdigest()[:8]}"
        names = {letter: f"u{ord(letter):04X}" for letter in self._outlines}
        glyphs = {".notdef": TTGlyphPen(None).glyph()} | {names[letter]: self._glyph(letter) for letter in names}
        builder = FontBuilder(self.em, isTTF=True)
        builder.updateHead(created=0, modified=0)  # so that a seed gives the same file
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({ord(letter): glyph for letter, glyph in names.items()})
        builder.setupGlyf(glyphs)
        metrics = {glyph: (self._advances[letter], glyphs[glyph].xMin) for letter, glyph in names.items()}
        builder.setupHorizontalMetrics({".notdef": (0, 0), **metrics})
        ascent, descent = round(ASCENT * self.em), -round(DESCENT * self.em)
        builder.setupHorizontalHeader(ascent=ascent, descent=descent)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name, "psName": name})
        builder.setupOS2(sTypoAscender=ascent, sTypoDescender=descent, fsType=0)
        builder.setupPost()
        file = io.BytesIO()
        builder.save(file)
        return name, file.getvalue()

    def _glyph(self, letter: str) -> Any:
        pen = TTGlyphPen(None)
        self._outlines[letter].replay(Cu2QuPen(pen, max_err=self.em / 2000))
        return pen.glyph()


def _read_letters(source: Any, letters: list[str]) -> tuple[dict[str, Any], dict[str, int]]:
    glyphs = source.getGlyphSet(location={"wght": _BOLD} if "fvar" in source else None)
    names, outlines, advances = source.getBestCmap(), {}, {}
    for letter in letters:
        glyph, outlines[letter] = glyphs[names[ord(letter)]], DecomposingRecordingPen(glyphs)
        glyph.draw(outlines[letter])
        advances[letter] = round(glyph.width)
    return outlines, advances


def _refuse_joined_scripts(words: str) -> None:
    for letter in words:
        if unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter)[0] in "MC":
            raise MazeError(
                f"a book sets letters one by one from left to right, so it cannot set U+{ord(letter):04X}; "
                "choose other words"
            )
