"""Anti-aliased strokes with round ends. Each is cut into short pieces, and many pieces are inked at once."""

from __future__ import annotations

import math

import numpy as np

from meiro.core.arrays import Bytes, Floats
from meiro.drawing.paths import ARC, MOVE, Paths

_PIECE = 6  # pixels: a longer piece wastes more of the square that is worked out round it
_BATCH = 1 << 16  # pixels at a time, so that temporary arrays stay in the processor's cache


def ink(cover: Bytes, paths: Paths, width: float) -> None:
    """Raise [y, x] `cover` to the share of each pixel, out of 255, that strokes hide. All must lie `reach` inside."""
    starts, ends = _pieces(paths, max(_PIECE, width / 2))
    side = math.ceil(np.abs(ends - starts).max(initial=0) + width + 1)
    count = max(1, _BATCH // side**2)
    for low in range(0, starts.shape[1], count):
        _ink_pieces(cover, starts[:, low : low + count], ends[:, low : low + count], width, side)


def reach(width: float) -> int:
    """How far from its path a stroke may touch pixels, if only to leave them as they are."""
    return math.ceil(_PIECE + 1.2 * width) + 3


def _pieces(paths: Paths, longest: float) -> tuple[Floats, Floats]:
    """The starts and the ends, each [xy, piece]."""
    drawn = np.flatnonzero(paths.codes != MOVE)
    points = np.ascontiguousarray((paths.points - paths.center).T)
    start = points.take(drawn - 1, axis=1)
    step = points.take(drawn, axis=1) - start
    counts = np.ceil(_lengths(step) / longest + 1e-9).astype(np.intp)
    place = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)
    start, step = start.repeat(counts, axis=1), (step / counts).repeat(counts, axis=1)
    ends = [start + step * place, start + step * (place + 1)]
    curved = (paths.codes[drawn] == ARC).repeat(counts)
    if curved.any():
        radius = _lengths(start)
        for end in ends:
            end *= np.divide(radius, _lengths(end), out=np.ones_like(radius), where=curved)
    center = np.array(paths.center)[:, None]
    return ends[0] + center, ends[1] + center


def _lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(vectors[0] ** 2 + vectors[1] ** 2))


def _ink_pieces(cover: Bytes, starts: Floats, ends: Floats, width: float, side: int) -> None:
    """Work out a square of `side` pixels round each piece. Arrays are [y, x, piece]."""
    corner = np.floor(np.minimum(starts, ends) - width / 2)
    offsets = np.arange(side, dtype=np.float32)[:, None]
    x, y = (corner + 0.5 - (starts + ends) / 2).astype(np.float32)[:, None] + offsets
    step = (ends - starts).astype(np.float32) + np.float32(1e-9)
    length = _lengths(step)
    dx, dy = step / length
    beyond = np.abs((y * dy)[:, None] + x * dx)
    beyond -= length / 2
    beyond *= beyond > 0
    aside = (y * dx)[:, None] - x * dy
    distance = np.sqrt(beyond * beyond + aside * aside)
    shares = (np.float32(width / 2 + 0.5) - distance).clip(0, min(1, width)) * np.float32(255.4)
    stride = cover.shape[1]
    window = np.add.outer(np.arange(side) * stride, np.arange(side))[:, :, None]
    pixels = window + (corner[1] * stride + corner[0]).astype(np.intp)
    np.maximum.at(cover.reshape(-1), pixels.ravel(), shares.astype(np.uint8).ravel())
