"""Decides which pixels are wall. A picture can often be taken in several ways, so they come the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Flags, Floats
from meiro.core.masks import box_around, rim
from meiro.formats.images.marks import Mark, find_marks
from meiro.formats.images.masks import around, breadth, contains, grown, inset, runs_of, scan_step
from meiro.formats.images.tones import BLEND, DARKEST, NOT_DARK, NOT_LIGHT, STAIN, Tones, is_colorful

_THINNER = 1.8  # lines are told from corridors when one is this many times as broad as the other
_MOSTLY = 1.5  # lines of other colours that are this many times as long as the walls are no route
_BLURRED = 0.1  # blended pixels for each line that is crossed
_PINHOLE_FREE = 6  # pixels; a narrower corridor could be taken for a pinhole
_SPECK = 4  # pixels of colour that compression may leave beside a line


class Ink(NamedTuple):
    walls: Flags
    marks: list[Mark]
    description: str
    pinholes: Flags | None  # none where the lines are crisp, and so have no cracks either
    doubtful: bool  # a wrong guess here could pass for a maze, so only a route bears it out
    long_shot: bool  # the other way round is likelier, so only a route from door to door bears it out


def read_inks(tones: Tones) -> Iterator[Ink]:
    flags = tones.flags
    present = int(np.bitwise_or.reduce(flags, axis=None))
    lines = flags[:: scan_step(flags, 200_000)]
    blurred = int(np.count_nonzero(lines & BLEND)) > _BLURRED * _crossings(lines & NOT_LIGHT != 0)
    marks = [mark for mark in find_marks(flags, present) if mark.area > _SPECK or not blurred]
    shaded = bool(present & (BLEND | STAIN)) and _has_shaded_floor(lines)
    light_first = _has_light_walls(flags, marks)
    for light in (light_first, not light_first):
        inked, color = (NOT_DARK, tones.light) if light else (NOT_LIGHT, tones.dark)
        description = "light walls on a dark floor" if light else "dark walls on a light floor"
        long_shot = light != light_first
        doubtful = light or long_shot or shaded or bool(present & STAIN)
        for stains_are_walls in _roles_of_stains(lines, inked, color) if present & STAIN else (False,):
            kept = [mark for mark in marks if mark.solid or not stains_are_walls]
            walls = _all_ink(flags, inked, kept) if stains_are_walls else flags & (inked | STAIN) == inked
            pinholes = _pinholes(walls, flags) if blurred else None
            if pinholes is not None and breadth(walls, False) >= _PINHOLE_FREE:
                walls |= pinholes
            yield Ink(walls, kept, description, pinholes, doubtful, long_shot)
        if shaded and not light:
            yield Ink(flags & DARKEST != 0, [], "dark walls on a shaded floor", None, doubtful, long_shot)


def _has_shaded_floor(lines: Bytes) -> bool:
    """Whether the very darkest ink shows more lines than all of it does, as where they cross dark patches of floor."""
    darkest, inked = lines & DARKEST != 0, lines & (NOT_LIGHT | STAIN) == NOT_LIGHT
    return _crossings(darkest) > 1.01 * _crossings(inked)


def _crossings(lines: Flags) -> int:
    return len(runs_of(lines).row)


def _roles_of_stains(lines: Bytes, inked: int, color: Floats) -> tuple[bool, ...]:
    """Whether a third colour is wall. Among black or white walls it is more likely a mark or a route."""
    if _crossings(lines & STAIN != 0) > _MOSTLY * _crossings(lines & (inked | STAIN) == inked):
        return (True,)
    return (True, False) if is_colorful(color) else (False, True)


def _all_ink(flags: Bytes, inked: int, marks: list[Mark]) -> Flags:
    """Whatever is not the colour of the floor, except the marks."""
    walls: Flags = flags & inked != 0
    for mark in marks:
        box = around(mark.position, mark.size // 2 + 2)
        walls[box] &= flags[box] & STAIN == 0
    return walls


def _has_light_walls(flags: Bytes, marks: list[Mark]) -> bool:
    """Whether the light lines are walls, rather than paths through a dark ground."""
    dark = flags & (NOT_LIGHT | STAIN) == NOT_LIGHT
    dark_breadth, light_breadth = breadth(dark), breadth(flags & NOT_DARK != 0)
    if dark_breadth >= _THINNER * light_breadth:
        return not any(mark.solid and mark.size <= light_breadth + 1 for mark in marks)
    if light_breadth >= _THINNER * dark_breadth or not marks or not rim(dark).all():
        return False
    # Among blocks of one size, the walls are what goes all round inside a broad margin and has no mark on it.
    box = box_around(~dark)
    if min(span.start for span in box) <= dark_breadth:
        return False
    inner = inset(box, light_breadth)
    return bool(rim(dark[box]).mean() < 0.07) and all(contains(inner, mark.position) for mark in marks)


def _pinholes(walls: Flags, flags: Bytes) -> Flags:
    """Gaps of a pixel or two in a faint line, which still show some ink."""
    blends: Flags = flags & BLEND != 0
    return ~grown(~grown(walls, 1), 1) & blends
