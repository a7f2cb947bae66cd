"""Tells a picture from its background, as a person would. Each answer is a coverage from 0 to 255."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageChops, ImageStat
from scipy import ndimage

from meiro.core.arrays import Bytes, Flags, Floats
from meiro.core.masks import SIDES_AND_CORNERS

HALF = 128

_FAINTEST = 20  # levels from the background; anything nearer is noise in the paper or the compression
_NEAR_WHITE = 235
_CLEAR_SHARE = 0.02  # an image with less transparency has only had its corners rounded
_SPECK_SIDE = 0.006  # as a share of the image's longer side
_DUST_SHARE = 0.03  # of all that is drawn
_LEVELS = np.arange(256)


def guess_coverage(image: Image.Image) -> Bytes:
    """What is opaque, in an RGBA image with a clear background; otherwise what differs from the edge's colour."""
    alpha = image.getchannel("A")
    counts = np.array(alpha.histogram())
    most_opaque = int(np.flatnonzero(counts)[-1])
    clear = counts[: most_opaque // 2 + 1].sum() / counts.sum()
    if clear < _CLEAR_SHARE or most_opaque == 0:
        opaque = image.convert("RGB")
        if clear:
            opaque.paste(_edge_color(_edge_of(opaque, alpha)), mask=ImageChops.invert(alpha))
        coverage = _contrast_with_background(opaque)
        if not clear or coverage.any():
            return coverage
    return _stretch(alpha, 0, most_opaque)


def coverage_by_threshold(image: Image.Image, level: float) -> Bytes:
    """What is darker than a grey `level`; on a dark background, what is lighter."""
    grey, alpha = image.convert("L"), image.getchannel("A")
    if np.asarray(alpha).min() < HALF:
        on_dark = ImageStat.Stat(grey, alpha).median[0] >= HALF
        grey.paste(0 if on_dark else 255, mask=ImageChops.invert(alpha))
    else:
        on_dark = _edge_color(_edge_of(grey.convert("RGB")))[0] < HALF
    levels = np.asarray(grey)
    return (levels > level if on_dark else levels < level) * np.uint8(255)


def without_dust(levels: Bytes) -> Bytes:
    """The coverage less the specks of a scan, unless specks are what the picture is made of."""
    largest_speck = (_SPECK_SIDE * max(levels.shape)) ** 2
    if largest_speck < 1:
        return levels
    solid = levels >= HALF
    blots = ndimage.label(solid, SIDES_AND_CORNERS)[0][solid]
    areas = np.bincount(blots)
    dust = (areas <= min(largest_speck, len(blots) / 500))[blots]
    if not 0 < np.count_nonzero(dust) < _DUST_SHARE * len(blots):
        return levels
    clean = levels.copy()
    clean[solid] *= ~dust
    return clean


def _contrast_with_background(image: Image.Image) -> Bytes:
    red, green, blue = ImageChops.difference(image, _background(image)).split()
    contrast = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    counts = np.array(contrast.histogram())
    if not counts[_FAINTEST:].any():
        return np.zeros((image.height, image.width), np.uint8)
    levels = np.asarray(contrast)
    if np.count_nonzero(counts) <= 32 and not counts[1:4].any() and max(image.size) <= 64:
        return (levels > 0) * np.uint8(255)  # a sprite, whose every colour is meant
    split = _otsu(counts)
    paper, grain = _bare_levels(levels, split)
    ink = split + 1 + _median(counts[split + 1 :])
    pale = _inner((levels >= max(_FAINTEST, 2 * grain)) & (levels <= split))
    if np.count_nonzero(pale) > 0.03 * counts[split + 1 :].sum():  # whole areas of a pale colour, not just soft edges
        ink = int(np.median(levels[pale]))
    return _stretch(contrast, paper, max(ink, _FAINTEST))


def _background(image: Image.Image) -> Image.Image:
    """The background as if nothing stood on it: one colour, or the slope of light across a photographed page."""
    small = image.resize((48, 48), Image.Resampling.NEAREST)
    edge = _edge_of(small)
    color = _edge_color(_edge_of(image))
    strays = np.abs(edge - color).max(axis=1)
    if np.mean((strays > 6) & (strays < 80)) < 0.2:
        return Image.new("RGB", image.size, color)
    y, x = np.mgrid[-1:1:48j, -1:1:48j].reshape(2, -1)
    terms = np.column_stack([np.ones_like(x), x, y, x * y, x * x, y * y])
    colors = np.asarray(small, float).reshape(-1, 3)
    on_edge = np.maximum(abs(x), abs(y)) == 1
    bare = on_edge & (np.abs(colors - color).max(axis=1) < 80)
    for tolerance in (30, 20, 12, 12):  # spread from the edge over all that the slope explains
        slope = terms @ np.linalg.lstsq(terms[bare], colors[bare], rcond=1e-3)[0]
        misfit = np.abs(colors - slope).max(axis=1)
        bare = misfit <= max(tolerance, np.median(misfit[on_edge]))
    sheet = Image.fromarray(np.rint(slope).clip(0, 255).astype(np.uint8).reshape(48, 48, 3))
    return sheet.resize(image.size, Image.Resampling.BILINEAR)


def _edge_of(image: Image.Image, alpha: Image.Image | None = None) -> Floats:
    """The colours round the edge, or those of them that are opaque."""
    width, height = image.size
    sides = (0, 0, width, 1), (0, height - 1, width, height), (0, 0, 1, height), (width - 1, 0, width, height)
    colors = np.concatenate([np.asarray(image.crop(side), float).reshape(-1, 3) for side in sides])
    if alpha is None:
        return colors
    opaque = np.concatenate([np.asarray(alpha.crop(side)).ravel() for side in sides]) >= HALF
    return colors[opaque] if opaque.any() else np.full((1, 3), 255.0)


def _edge_color(edge: Floats) -> tuple[int, ...]:
    """The commonest colour; but white needs no majority, since a dark shape cropped close covers much of the edge."""
    alike = edge.min(axis=1) >= _NEAR_WHITE
    if alike.mean() < 0.3:
        bins = (edge // 32 @ (64, 8, 1)).astype(int)
        alike = bins == np.bincount(bins).argmax()
    return tuple(int(level) for level in np.median(edge[alike], axis=0))


def _bare_levels(levels: Bytes, split: int) -> tuple[int, int]:
    """How far the bare background at the edge strays from its colour: as a rule, and in its coarser grain."""
    edge = np.concatenate([levels[0], levels[-1], levels[:, 0], levels[:, -1]])
    usual, coarse = np.percentile(np.append(edge[edge <= split], 0), (40, 75))
    return int(usual), int(coarse)


def _otsu(counts: Floats) -> int:
    """The last level of the lower of the two classes that differ most."""
    below, mass = np.cumsum(counts / counts.sum()), np.cumsum(counts / counts.sum() * _LEVELS)
    spread = (mass[-1] * below - mass) ** 2 / np.maximum(below * (1 - below), 1e-12)
    return int(spread[:-1].argmax())


def _median(counts: Floats) -> int:
    return int(np.searchsorted(np.cumsum(counts), counts.sum() / 2))


def _inner(area: Flags) -> Flags:
    """What is left of an area once two pixels are taken off all round."""
    area = np.pad(area, 2)
    for _ in range(2):
        area = area[1:-1, 1:-1] & area[:-2, 1:-1] & area[2:, 1:-1] & area[1:-1, :-2] & area[1:-1, 2:]
    return area


def _stretch(band: Image.Image, low: int, high: int) -> Bytes:
    table = np.rint((_LEVELS - low) * 255 / max(high - low, 1)).clip(0, 255)
    return np.asarray(band.point(table.astype(int).tolist()))
