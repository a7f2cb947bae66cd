"""Sets of colours. The terminal uses them too, so Pillow is imported only to read a colour that a user names."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from meiro.core.errors import MazeError, whole_number

Color = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@dataclass(frozen=True)
class Theme:
    name: str
    background: Color
    floor: Color
    wall: Color
    route: Color
    start: Color
    goal: Color
    walker: Color
    trail: Color
    noted: Color  # cells that an animation shows as frontier, searched or filled in
    heat: tuple[Color, ...]  # from near the start to far from it
    outline: Color | None = None  # within each wall tile; such a theme draws blocks, and a closed outer wall


PAPER = Theme(
    "paper",
    background=WHITE,
    floor=WHITE,
    wall=BLACK,
    route=(56, 152, 255),
    start=(22, 170, 70),
    goal=(230, 40, 40),
    walker=(255, 128, 0),
    trail=(150, 200, 255),
    noted=(255, 228, 160),
    heat=((255, 252, 214), (255, 214, 120), (252, 150, 96), (226, 96, 132), (150, 84, 176)),
)
DARK = Theme(
    "dark",
    background=(16, 19, 26),
    floor=(26, 31, 42),
    wall=(218, 225, 236),
    route=(255, 190, 60),
    start=(60, 210, 120),
    goal=(255, 90, 90),
    walker=(255, 214, 90),
    trail=(44, 110, 180),
    noted=(82, 62, 120),
    heat=((14, 110, 110), (22, 78, 140), (72, 46, 140), (130, 36, 110), (160, 44, 60)),
)
CLASSIC = Theme(
    "classic",
    background=BLACK,
    floor=BLACK,
    wall=WHITE,
    route=(34, 139, 34),
    start=(255, 0, 0),
    goal=(0, 0, 255),
    walker=(0, 255, 0),
    trail=(34, 139, 34),
    noted=(80, 80, 80),
    heat=((24, 12, 40), (110, 24, 100), (200, 70, 50), (240, 160, 30)),
    outline=(0, 0, 255),
)
THEMES = {theme.name: theme for theme in (PAPER, DARK, CLASSIC)}


def checked_color(option: str, value: Any) -> Color:
    """A CSS colour, or three numbers up to 255."""
    channels = value
    if isinstance(value, str):
        from PIL.ImageColor import getrgb

        with suppress(ValueError):
            channels = getrgb(value.strip())
    if not isinstance(channels, tuple | list) or len(channels) != 3:
        raise MazeError(f"{option} must be an opaque colour such as navy, #1a2b3c or rgb(26,43,60), not {value!r}")
    red, green, blue = (whole_number(f"each part of {option}", channel, 0, 255) for channel in channels)
    return red, green, blue


def hex_color(color: Color) -> str:
    return "#" + bytes(color).hex()
