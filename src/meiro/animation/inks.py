"""What a spot can show. A pixel is an ink times SHADES, plus a shade: how much of it a wall covers."""

from enum import IntEnum

SHADES = 4


class Ink(IntEnum):
    """Where several share a pixel, the greatest shows."""

    OUTSIDE = 0
    WALL = 1
    OUTLINE = 2  # within the wall tiles of the classic theme
    ROCK = 3  # a cell that no passage has reached yet
    FLOOR = 4
    TINT = 5  # the first of the floor's own colours, in a coloured maze or a heat map
    MARKED = 56
    FADED = 57
    TRAIL = 58
    ROUTE = 59
    GOAL = 60
    START = 61
    WALKER = 62


TINTS = Ink.MARKED - Ink.TINT
UNCHANGED = 255  # no ink has this pixel, so a GIF frame can leave it transparent
