"""The quick way with the commonest picture: an upright rectangle with at most two gaps, and nothing around it."""

from __future__ import annotations

import numpy as np

from meiro.core.arrays import Flags, Ints
from meiro.core.masks import Box, box_around
from meiro.formats.images.layout import Layout
from meiro.formats.images.masks import breadth, inset, runs_of


def box_layout(walls: Flags) -> Layout | None:
    """The layout, if the walls are such a rectangle."""
    outer = _outer_wall(walls)
    if outer is None or min(walls[outer].shape) < 3:
        return None
    corridor, thickness = breadth(walls[outer], False), breadth(walls[outer])
    box = inset(outer, min(thickness, corridor) // 2)  # the middle of a line is firmer than its edge or its corners
    if min(walls[box].shape) < 3 or _is_bare_ring(walls[box]):
        return None
    columns, rows = _perimeter(box)
    rim = walls[rows, columns]
    corners = walls[box][:: len(walls[box]) - 1, :: walls[box].shape[1] - 1]
    _, first, length = runs_of(~np.append(rim, True)[None])
    if not corners.all() or len(first) > 2 or (length > 2 * corridor).any() or (2 * length < corridor).any():
        return None
    floor = np.zeros_like(walls)
    np.logical_not(walls[box], out=floor[box])
    return Layout(floor, box, corridor, [(int(columns[gap]), int(rows[gap])) for gap in first + length // 2])


def _outer_wall(walls: Flags) -> Box | None:
    """The box around the long lines, if there is little ink beyond it and none that touches it."""
    rows, columns = (walls.view(np.uint8).sum(axis, np.uint32) for axis in (1, 0))
    box = box_around((2 * rows > rows.max())[:, None])[0], box_around((2 * columns > columns.max())[None])[1]
    held = np.count_nonzero(walls[box])
    apart = held == np.count_nonzero(walls[inset(box, -2)])
    return box if apart and held >= 0.95 * rows.sum() else None


def _perimeter(box: Box) -> Ints:
    """The x and the y of the box's outermost pixels, clockwise."""
    (top, bottom), (left, right) = ((span.start, span.stop - 1) for span in box)
    across, down = np.arange(left, right), np.arange(top, bottom)
    sides = ((across, top), (right, down), (across[::-1] + 1, bottom), (left, down[::-1] + 1))
    return np.concatenate([np.broadcast_arrays(*side) for side in sides], axis=1)


def _is_bare_ring(walls: Flags) -> bool:
    """Whether a clear lane runs along the inside of each side, as it does within a frame."""
    return all(_has_lane(side) for side in (walls, walls[::-1], walls.T, walls.T[::-1]))


def _has_lane(walls: Flags) -> bool:
    lines = walls[: max(2, min(len(walls) // 4, 200)), walls.shape[1] // 10 : -(walls.shape[1] // 10) or None]
    first_open = int((lines.mean(axis=1) < 0.5).argmax())
    return not lines[first_open : first_open + 2].any(axis=1).all()
