"""The characters that thin walls are drawn with, by the ways in which their strokes point."""

from __future__ import annotations

import unicodedata

from meiro.core.cells import EAST, NORTH, SOUTH, WEST

UP, RIGHT, DOWN, LEFT = (1 << way for way in (NORTH, EAST, SOUTH, WEST))
ACROSS, UPRIGHT = LEFT | RIGHT, UP | DOWN

BOX_POSTS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"  # indexed by their arms
FREE_POST = BOX_POSTS[0]

_ARMS_BY_WORD = {"UP": UP, "RIGHT": RIGHT, "DOWN": DOWN, "LEFT": LEFT, "HORIZONTAL": ACROSS, "VERTICAL": UPRIGHT}


def arms_of(character: str) -> int:
    """The set of ways in which a character draws a line from its middle."""
    if character in "-=—":
        return ACROSS
    if character == "|":
        return UPRIGHT
    name = unicodedata.name(character, "")
    if not name.startswith("BOX DRAWINGS") or "DIAGONAL" in name:
        return 0
    return sum(arms for word, arms in _ARMS_BY_WORD.items() if word in name.split())
