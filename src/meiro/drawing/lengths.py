"""Lengths and page sizes as users type them."""

from __future__ import annotations

import numbers
import re
from typing import Any, NamedTuple

from meiro.core.errors import MazeError
from meiro.core.registry import match_name

POINTS_IN = {"pt": 1.0, "in": 72.0, "mm": 72 / 25.4, "cm": 72 / 2.54}
PAGES = {"a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "legal": "8.5x14in"}
LARGEST_PAGE = 14_400  # points: the 200 inches that PDF readers accept

_NUMBER = r"\s*(\d+\.?\d*|\.\d+)\s*"
_UNIT = "|".join(POINTS_IN)


class Length(NamedTuple):
    amount: float
    unit: str  # "px", or a key of POINTS_IN

    def pixels(self, dpi: float) -> float:
        return self.amount if self.unit == "px" else self.points(dpi) * dpi / 72

    def points(self, dpi: float) -> float:
        return self.amount * POINTS_IN.get(self.unit, 72 / dpi)


def checked_length(option: str, value: Any) -> Length:
    """A number of pixels, or text such as `5mm`."""
    length = Length(0, "px")
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        length = Length(float(value), "px")
    elif typed := re.fullmatch(rf"{_NUMBER}(px|{_UNIT})?\s*", str(value).lower()):
        length = Length(float(typed[1]), typed[2] or "px")
    if not 0.01 <= length.amount <= 10_000:
        raise MazeError(f"{option} must be from 0.01 to 10,000 pixels, mm, cm, in or pt, as in 5mm, not {value!r}")
    return length


def page_size(page: str) -> tuple[float, float]:
    """The width and height, in points, of a page such as `A4` or `6x9in`."""
    spelling = str(page).strip().lower()
    if not spelling[:1].isdigit():
        spelling = PAGES[match_name("page", page, PAGES)]
    typed = re.fullmatch(rf"{_NUMBER}[x×]{_NUMBER}({_UNIT})", spelling)
    if not typed:
        raise MazeError(f"--page must be a name such as A4, or a size with its unit such as 6x9in, not {page!r}")
    width, height = (float(side) * POINTS_IN[typed[3]] for side in typed.group(1, 2))
    if min(width, height) < 72 or max(width, height) > LARGEST_PAGE:
        raise MazeError(f"each side of --page must be from 1 to 200 inches, not {page!r}")
    return width, height
