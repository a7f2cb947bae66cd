"""A drawing of only an outline means the area within it. A thick ring or a letter keeps its holes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import ndimage

from meiro.core.arrays import Bytes, Flags
from meiro.core.masks import SIDES_AND_CORNERS
from meiro.pictures.ink import Ink

# The width of a stroke as a share of its figure's longer side. Icons are drawn at up to 0.11, the letters of a
# regular face at 0.08 and more: so only a figure that is most of the picture counts as an outline at that weight.
_MAIN_STROKE = 0.115
_ANY_STROKE = 0.06
_PEN_STROKE = 0.03  # a drawing this fine may have gaps
_MAIN_FIGURE = 0.6  # of the picture's longer side
_LEAST_WITHIN = 0.5  # the area that an outline encloses, as a share of its own
_WIDEST_GAP = 0.07  # where a pen was lifted, as a share of the picture's longer side
_STUDY_SIDE = 256  # figures are judged on a copy about this large


def fill_outlines(ink: Ink) -> Ink:
    """The ink of a cropped picture, with its outlines filled and the details inside them cut out."""
    if ink.em or ink.inverted:
        return ink
    solid = ink.solid
    stroke = stroke_width(solid)
    if stroke > _MAIN_STROKE * max(ink.size):
        return ink
    step = 1 if ink.pixel_art else max(1, min(max(ink.size) // _STUDY_SIDE, int(stroke / 3)))
    study = solid[step // 2 :: step, step // 2 :: step]
    within = _within_outlines(study)
    if not ink.pixel_art and stroke < _PEN_STROKE * max(ink.size) and study.mean() < 1 / 3:
        within |= _within_broken_outlines(study, within)
    if not within.any():
        return ink
    details = _details(study, within)
    if not ink.pixel_art:  # reach over the soft edges of the strokes
        within = _widened(within) & (within | study)
        details = _widened(details)
    filled = ink.levels | _enlarged(within, step, solid.shape)
    if details.any():
        filled = np.where(_enlarged(details, step, solid.shape), ~ink.levels, filled)
    return replace(ink, levels=filled)


def stroke_width(solid: Flags) -> float:
    """The mean width of the strokes in pixels: twice their area over the length of their edges."""
    framed = np.pad(solid, 1)
    across, down = framed[1:, 1:] != framed[1:, :-1], framed[1:, 1:] != framed[:-1, 1:]
    corners = np.count_nonzero(across & down)  # a staircase is longer than the slope that it stands for
    length = np.count_nonzero(across) + np.count_nonzero(down) - corners
    return 2 * int(np.count_nonzero(solid)) / max(int(length), 1)


def _within_outlines(solid: Flags) -> Flags:
    """All that thin figures enclose."""
    filled = _filled(solid)
    within = np.zeros_like(solid)
    if np.array_equal(filled, solid):
        return within
    figures, count = ndimage.label(filled, SIDES_AND_CORNERS)
    enclosed = np.bincount(figures[~solid], minlength=count + 1)
    drawn = np.bincount(figures[solid], minlength=count + 1)
    boxes = ndimage.find_objects(figures)
    for figure in np.flatnonzero(enclosed[1:] >= _LEAST_WITHIN * drawn[1:]):
        box = boxes[figure]
        area = figures[box] == figure + 1
        side = max(area.shape)
        thickest = _MAIN_STROKE if side >= _MAIN_FIGURE * max(solid.shape) else _ANY_STROKE
        if stroke_width(area & solid[box]) <= thickest * side:
            within[box] |= area & ~solid[box]
    return within


def _within_broken_outlines(solid: Flags, known: Flags) -> Flags:
    """The wide areas, not yet `known`, that would be enclosed if the strokes were thick enough to close small gaps."""
    reach = int(_WIDEST_GAP * max(solid.shape) / 2) + 1
    framed = np.pad(solid, reach + 1)
    thickened = ndimage.maximum_filter(framed, 2 * reach + 1)
    closed = _filled(thickened)
    enclosed = closed & ~thickened & ~np.pad(known, reach + 1)
    if enclosed.sum() < max(2 * solid.sum(), 0.1 * solid.size):
        return np.zeros_like(solid)
    within = ndimage.maximum_filter(enclosed, 4 * reach + 1) & ndimage.minimum_filter(closed, 2 * reach + 1)
    return (within & ~framed)[reach + 1 : -reach - 1, reach + 1 : -reach - 1]


def _details(solid: Flags, within: Flags) -> Flags:
    """The strokes that stand free inside an outline, such as the eyes of a face."""
    strokes, count = ndimage.label(solid, SIDES_AND_CORNERS)
    free = np.ones(count + 1, bool)
    free[strokes[_widened(~(solid | within), beyond=True)]] = free[0] = False
    return free[strokes]


def _widened(area: Flags, beyond: bool = False) -> Flags:
    return np.asarray(ndimage.maximum_filter(area, 3, mode="constant", cval=beyond))


def _enlarged(area: Flags, step: int, shape: tuple[int, ...]) -> Bytes:
    levels = np.pad(area * np.uint8(255), (0, 1))
    return levels.repeat(step, axis=1).repeat(step, axis=0)[: shape[0], : shape[1]]


def _filled(solid: Flags) -> Flags:
    spaces = ndimage.label(~np.pad(solid, 1))[0]
    return np.asarray(spaces[1:-1, 1:-1] != spaces[0, 0])
