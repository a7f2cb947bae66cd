"""Decides which pixels are wall. A picture can often be taken in several ways, so they come the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Flags
from meiro.formats.images.marks import Mark, find_marks
from meiro.formats.images.masks import around, bounds, breadth, grown
from meiro.formats.images.tones import BLEND, NOT_DARK, NOT_LIGHT, STAIN, Tones

_THINNER = 1.8  # lines are told from corridors when one is this many times as broad as the other
_PINHOLE_FREE = 6  # pixels; a narrower corridor could be taken for a pinhole
_COLORFUL = 60  # the least spread of red, green and blue in a colour that is not black, grey or white


class Ink(NamedTuple):
    walls: Flags
    marks: list[Mark]
    description: str
    doubtful: bool  # a wrong guess here could pass for a maze, so only a route bears it out
    long_shot: bool  # the other way round is likelier, so only two doors in a plain box bear it out


def read_inks(tones: Tones) -> Iterator[Ink]:
    present = int(np.bitwise_or.reduce(tones.flags, axis=None))
    marks = find_marks(tones.flags, present)
    light_first = _has_light_walls(tones.flags & (NOT_LIGHT | STAIN) == NOT_LIGHT, marks)
    for light in (light_first, not light_first):
        yield from _inks_of_tone(tones, marks, present, light=light, long_shot=light and not light_first)


def _inks_of_tone(tones: Tones, marks: list[Mark], present: int, *, light: bool, long_shot: bool) -> Iterator[Ink]:
    """Among black or white walls a third colour is most likely a mark or a route. Among coloured ones it is wall."""
    inked, color = (NOT_DARK, tones.light) if light else (NOT_LIGHT, tones.dark)
    colorful, stained = bool(np.ptp(color) > _COLORFUL), bool(present & STAIN)
    description = "light walls on a dark floor" if light else "dark walls on a light floor"
    for stains_are_walls in (colorful, not colorful) if stained else (False,):
        if stains_are_walls:
            walls, kept = tones.flags & inked != 0, [mark for mark in marks if mark.solid]
            for mark in kept:
                box = around(mark.position, mark.size // 2 + 2)
                walls[box] &= tones.flags[box] & STAIN == 0
        else:
            walls, kept = tones.flags & (inked | STAIN) == inked, marks
        yield Ink(
            _mended(walls, tones.flags) if present & BLEND else walls, kept, description, stained or light, long_shot
        )


def _has_light_walls(dark: Flags, marks: list[Mark]) -> bool:
    """Whether the light lines are walls, rather than paths through a dark ground."""
    dark_breadth, light_breadth = breadth(dark), breadth(dark, False)
    if dark_breadth >= _THINNER * light_breadth:
        return not any(mark.solid and mark.size <= light_breadth + 1 for mark in marks)
    if light_breadth >= _THINNER * dark_breadth or not _rim(dark).all():
        return False
    return bool(_rim(~dark[bounds(~dark)]).mean() > 0.93) and _rim(dark[1:-1, 1:-1]).all() and bool(marks)


def _rim(mask: Flags) -> Flags:
    return np.concatenate([mask[:1], mask[-1:], mask[:, :1], mask[:, -1:]], axis=None)


def _mended(walls: Flags, flags: Bytes) -> Flags:
    """The walls with their pinholes closed: gaps of a pixel or two in a faint line, which still show some ink."""
    if breadth(walls, False) < _PINHOLE_FREE:
        return walls
    return walls | (~grown(~grown(walls, 1), 1) & (flags & BLEND != 0))
