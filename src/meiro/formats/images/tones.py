"""Finds the two colours that a maze is drawn in, and sorts every pixel by how it stands to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from meiro.core.arrays import Bytes, Floats
from meiro.core.errors import MazeError
from meiro.formats.images.masks import bands

if TYPE_CHECKING:
    from PIL.Image import Image

# The flags of a pixel. A blend lies between the two colours; a stain is some third colour.
NOT_LIGHT, NOT_DARK, BLEND, STAIN, GREEN, RED, BLUE = (1 << bit for bit in range(7))

_INKED = 0.38  # less than half, since a thin line may be shared out between two pixels
_FAINTEST = 30  # the least difference in red + green + blue that counts as a line
_SAMPLE_ROWS = 61
_KEPT_BITS = 5


class Tones(NamedTuple):
    flags: Bytes  # [y, x]
    dark: Floats  # red, green, blue
    light: Floats


def read_tones(image: Image) -> Tones:
    from PIL.Image import Resampling

    rows = np.asarray(image.resize((image.width, min(image.height, _SAMPLE_ROWS)), Resampling.NEAREST).convert("RGBA"))
    backdrop = _backdrop(rows) if image.has_transparency_data else 255
    dark, light = _edge_colors(_flattened(rows, backdrop))
    if image.mode in ("1", "L", "P"):
        table = _flags_of(_flattened(_palette(image), backdrop)[0], dark, light)
        return Tones(np.asarray(image.point(table.tolist(), "L")), dark, light)
    return Tones(_flags_of_pixels(image, backdrop, dark, light), dark, light)


def _backdrop(pixels: Bytes) -> int:
    """What shows through a transparent floor: white, unless the walls are."""
    darkest = pixels[pixels[..., 3] > 127][:, :3].min(axis=1)
    return 0 if len(darkest) and np.mean(darkest < 200) < 0.04 else 255


def _flattened(pixels: Bytes, backdrop: int) -> Bytes:
    from PIL import Image

    front = Image.fromarray(pixels)
    flat = Image.new("RGB", front.size, (backdrop,) * 3)
    flat.paste(front, mask=front)
    return np.asarray(flat)


def _palette(image: Image) -> Bytes:
    """One row of the 256 colours that the bytes of the image stand for, with their opacity."""
    strip = image.crop((0, 0, 256, 1))
    strip.putdata(range(256))
    return np.asarray(strip.convert("RGBA"))


def _edge_colors(rows: Bytes) -> tuple[Floats, Floats]:
    """The darker and the lighter of the colours that meet most often. No words or clip art have a maze's many edges."""
    span = min(rows.shape[1], max(12, rows.shape[1] // 50))
    windows = np.lib.stride_tricks.sliding_window_view(rows, span, axis=1)[:, :: span - 1 or 1].reshape(-1, 3, span)
    brightness = windows.sum(axis=1, dtype=np.int16)
    contrast = np.ptp(brightness, axis=1)
    edges = np.flatnonzero(contrast >= max(_FAINTEST, contrast.max() // 6))
    if not len(edges):
        raise MazeError("the image is blank: it shows no walls; use a picture of a maze with clear lines")
    darks, lights = (windows[edges, :, pick(brightness[edges], axis=1)] for pick in (np.argmin, np.argmax))
    return _typical(darks, contrast[edges]), _typical(lights, contrast[edges])


def _typical(colors: Bytes, weights: Bytes) -> Floats:
    """The one of `colors` that is nearest to their weighted median."""
    tallies = (np.bincount(channel, weights).cumsum() for channel in colors.T)
    median = [np.searchsorted(tally, tally[-1] / 2) for tally in tallies]
    return np.array(colors[np.abs(colors - median).sum(axis=1).argmin()], np.float32)


def _flags_of(colors: Bytes, dark: Floats, light: Floats) -> Bytes:
    """The flags of n×3 colours."""
    span = max(1.0, float(np.linalg.norm(dark - light)))
    offsets, direction = colors - light, (dark - light) / span
    along = offsets @ direction
    aside = np.linalg.norm(offsets - along[:, None] * direction, axis=1)
    stain = aside > 18 + 0.15 * np.abs(along)
    from_light, from_dark = (np.where(stain, np.hypot(way, aside), way) / span for way in (along, span - along))
    red, green, blue = colors.T.astype(np.int16)
    flags = {
        NOT_LIGHT: from_light > _INKED,
        NOT_DARK: from_dark > _INKED,
        BLEND: ~stain & (np.minimum(from_light, from_dark) > 0.15),
        STAIN: stain,
        GREEN: stain & (green > red + 40) & (green > blue + 20),
        RED: stain & (red > np.maximum(green, blue) + 70) & (2 * np.abs(green - blue) < red - np.minimum(green, blue)),
        BLUE: stain & (blue > red + 70) & (blue > green + 30),
    }
    return np.sum([flag * holds for flag, holds in flags.items()], axis=0).astype(np.uint8)


def _flags_of_pixels(image: Image, backdrop: int, dark: Floats, light: Floats) -> Bytes:
    """Flags for an image without a palette, from a table of all colours at a coarser grain."""
    levels = np.linspace(0, 255, 1 << _KEPT_BITS).astype(np.uint8)
    table = _flags_of(np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), -1).reshape(-1, 3), dark, light)
    flags = np.empty((image.height, image.width), np.uint8)
    for band in bands(*flags.shape):
        part = image.crop((0, band.start, image.width, band.stop))
        if image.has_transparency_data:
            colors = _flattened(np.asarray(part.convert("RGBA")), backdrop)
        else:
            colors = np.asarray(part.convert("RGB"))
        red, green, blue = np.moveaxis(colors >> 8 - _KEPT_BITS, 2, 0)
        flags[band] = table.take((red.astype(np.uint16) << _KEPT_BITS | green) << _KEPT_BITS | blue)
    return flags
