"""Finds the two colours that a maze is drawn in, and sorts every pixel by how it stands to them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from meiro.core.arrays import Bytes, Flags, Floats
from meiro.core.errors import MazeError
from meiro.formats.images.masks import bands

if TYPE_CHECKING:
    from PIL.Image import Image

# The flags of a pixel. A blend lies between the two colours; a stain is some third colour.
NOT_LIGHT, NOT_DARK, DARKEST, BLEND, STAIN, GREEN, RED, BLUE = (1 << bit for bit in range(8))

_INKED = 0.38  # less than half, since a thin line may be shared out between two pixels
_FAINTEST = 30  # the least difference in red + green + blue that counts as a line
_COLORFUL = 60  # the least spread of red, green and blue in a colour that is not black, grey or white
_SAME_HUE = 0.8  # a cosine, on the colour wheel
_DILUTED = 3  # parts of a thin line in a JPEG may be this many times as colourful as the rest
_ALIKE = 70  # a distance between colours
_ENOUGH = 300  # colours to compare
_SAMPLE_LINES = 31
_KEPT_BITS = 5


class Tones(NamedTuple):
    flags: Bytes  # [y, x]
    dark: Floats  # red, green, blue
    light: Floats


def read_tones(image: Image) -> Tones:
    samples = _sample_lines(image)
    backdrop = _backdrop(samples[0]) if image.has_transparency_data else 255
    dark, light = _edge_colors([_flattened(lines, backdrop) for lines in samples])
    if image.mode in ("1", "L", "P"):
        table = _flags_of(_flattened(_palette(image), backdrop)[0], dark, light)
        return Tones(np.asarray(image.point(table.tolist(), "L")), dark, light)
    return Tones(_flags_of_pixels(image, backdrop, dark, light), dark, light)


def is_colorful(color: Floats) -> bool:
    return bool(np.ptp(color) > _COLORFUL)


def _sample_lines(image: Image) -> list[Bytes]:
    """[line, pixel, rgba] for some of the rows, and for some of the columns."""
    from PIL.Image import Resampling

    sizes = (image.width, min(image.height, _SAMPLE_LINES)), (min(image.width, _SAMPLE_LINES), image.height)
    rows, columns = (np.asarray(image.resize(size, Resampling.NEAREST).convert("RGBA")) for size in sizes)
    return [rows, columns.swapaxes(0, 1)]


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


def _edge_colors(samples: list[Bytes]) -> tuple[Floats, Floats]:
    """The darker and the lighter of the colours that meet most often. No words or clip art have a maze's many edges."""
    darks, lights = np.concatenate([_extremes(lines) for lines in samples], axis=1)
    contrast = lights.sum(axis=1, dtype=int) - darks.sum(axis=1, dtype=int)
    edges = contrast >= max(_FAINTEST, contrast.max() // 6)
    if not edges.any():
        raise MazeError("the image is blank: it shows no walls; use a picture of a maze with clear lines")
    weights = np.sqrt(contrast[edges])
    pixels = _some(np.concatenate([lines.reshape(-1, 3) for lines in samples]))
    dark, light = (_as_ground(_commonest(colors[edges], weights), pixels) for colors in (darks, lights))
    return dark, light


def _extremes(lines: Bytes) -> Bytes:
    """2×n×3, the darkest and the lightest colour in each short stretch of the lines."""
    span = min(lines.shape[1], max(12, lines.shape[1] // 50))
    stretches = np.lib.stride_tricks.sliding_window_view(lines, span, axis=1)[:, :: span - 1 or 1].reshape(-1, 3, span)
    brightness, each = stretches.sum(axis=1, dtype=np.int16), np.arange(len(stretches))
    return np.array([stretches[each, :, brightness.argmin(axis=1)], stretches[each, :, brightness.argmax(axis=1)]])


def _commonest(colors: Bytes, weights: Floats) -> Floats:
    """The one of n×3 `colors` that has the greatest weight of others near it."""
    some = _some(colors).astype(np.float32)
    nearness = np.exp(-np.square(some[:, None] - some).sum(axis=2) / _ALIKE**2)
    return np.array(some[np.argmax(nearness @ _some(weights))])


def _as_ground(tone: Floats, pixels: Bytes) -> Floats:
    """A colour that fills most of the picture is measured there, since compression spoils it beside a line."""
    alike = pixels[np.linalg.norm(pixels - tone, axis=1) < _ALIKE]
    return np.median(alike, axis=0) if 2 * len(alike) > len(pixels) else tone


def _some(items: NDArray[Any]) -> NDArray[Any]:
    return items[:: len(items) // _ENOUGH + 1]


def _flags_of(colors: Bytes, dark: Floats, light: Floats) -> Bytes:
    """The flags of n×3 colours."""
    span = max(1.0, float(np.linalg.norm(dark - light)))
    offsets, direction = colors - light, (dark - light) / span
    along = offsets @ direction
    aside = np.linalg.norm(offsets - along[:, None] * direction, axis=1)
    stain = (aside > 18 + 0.15 * np.abs(along)) & _have_own_hue(colors, dark, light)
    # A change of hue stands out more than one of brightness.
    from_light, from_dark = (np.where(stain, np.hypot(way, 1.5 * aside), way) / span for way in (along, span - along))
    red, green, blue = colors.T.astype(np.int16)
    flags = {
        NOT_LIGHT: from_light > _INKED,
        NOT_DARK: from_dark > _INKED,
        DARKEST: from_dark < 0.12,
        BLEND: ~stain & (np.minimum(from_light, from_dark) > 0.15),
        STAIN: stain,
        GREEN: stain & (green > red + 40) & (green > blue + 20),
        RED: stain & (red > np.maximum(green, blue) + 70) & (2 * np.abs(green - blue) < red - np.minimum(green, blue)),
        BLUE: stain & (blue > red + 70) & (blue > green + 30),
    }
    return np.array(sum(flag * holds for flag, holds in flags.items()), np.uint8)


def _have_own_hue(colors: Bytes, *tones: Floats) -> Flags:
    """Which colours are neither grey nor a shade of one of the `tones`, as JPEG makes of a thin coloured line."""
    hues = colors - colors.mean(axis=1, keepdims=True)
    strength = np.linalg.norm(hues, axis=1)
    own: Flags = strength > _COLORFUL / 3
    for tone in tones:
        tint = np.linalg.norm(tone - tone.mean())
        could_be_shade = is_colorful(tone) | (strength < _DILUTED * tint)
        own &= ~could_be_shade | (hues @ tone < _SAME_HUE * strength * tint)
    return own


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
