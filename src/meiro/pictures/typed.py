"""Pixel art typed as text."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.core.errors import MazeError
from meiro.core.limits import refuse_above

MAX_TYPED_PIXELS = 4_000_000

_BLANKS = " .\t\u00a0\u3000．・·"
_PALE = "0_-□░○⬜"  # background too, unless nothing else is drawn
_SQUARE_COLORS = {
    "🟥": (221, 46, 68),
    "🟧": (244, 144, 12),
    "🟨": (253, 203, 88),
    "🟩": (120, 177, 89),
    "🟦": (85, 172, 238),
    "🟪": (170, 142, 214),
    "🟫": (193, 105, 79),
    "⬛": (49, 55, 61),
}
_PALETTE = tuple(_SQUARE_COLORS[square] for square in "🟦🟥🟨🟩🟪🟧🟫")


def read_typed(art: str | Sequence[str]) -> tuple[Flags, Bytes]:
    """Which characters are drawn, and a colour for each kind of character."""
    text = art if isinstance(art, str) else "\n".join(row.rstrip("\r\n") for row in art)
    rows = unicodedata.normalize("NFC", text).replace("\ufe0f", "").expandtabs().strip("\r\n").splitlines()
    width = max(map(len, rows), default=0)
    refuse_above(MAX_TYPED_PIXELS, width * len(rows), "characters", "the typed picture", "save it as an image")
    if not width:
        raise MazeError("the typed picture is blank; draw it with # on spaces or dots")
    characters = np.array([row.ljust(width) for row in rows]).view("U1").reshape(len(rows), width)
    drawn = ~np.isin(characters, list(_BLANKS + _PALE))
    if not drawn.any():
        drawn = ~np.isin(characters, list(_BLANKS))
    kinds, kind_of = np.unique(characters[drawn], return_inverse=True)
    palette = [_SQUARE_COLORS.get(kind, _PALETTE[place % len(_PALETTE)]) for place, kind in enumerate(kinds)]
    colors = np.full((*drawn.shape, 3), 255, np.uint8)
    colors[drawn] = np.array(palette, np.uint8).reshape(-1, 3)[kind_of]
    return drawn, colors
