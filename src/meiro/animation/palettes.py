"""The colours of the inks."""

from __future__ import annotations

import numpy as np

from meiro.animation.boards import Board
from meiro.animation.inks import SHADES, TINTS, Ink
from meiro.core.arrays import Bytes, Floats
from meiro.drawing.look import Look
from meiro.drawing.mosaic import cell_mosaic, is_tinted
from meiro.drawing.plan import Plan
from meiro.drawing.themes import Color


def color_board(board: Board, look: Look) -> Bytes:
    """Give the board's floor any colours of its own, and return the [pixel, rgb] palette that shows it."""
    theme = look.theme
    trail = theme.route if "route_color" in look.given else theme.trail
    colors = np.zeros((256 // SHADES, 3))
    roles: dict[Ink, Color | Floats] = {
        Ink.OUTSIDE: theme.background,
        Ink.WALL: theme.wall,
        Ink.OUTLINE: theme.outline or theme.wall,
        Ink.ROCK: _mix(theme.floor, theme.wall, 0.3),
        Ink.FLOOR: theme.floor,
        Ink.MARKED: theme.noted,
        Ink.FADED: trail if theme.outline else _mix(theme.floor, trail, 0.35),
        Ink.TRAIL: trail,
        Ink.ROUTE: theme.route,
        Ink.GOAL: theme.goal,
        Ink.START: theme.start,
        Ink.WALKER: theme.walker,
    }
    for ink, color in roles.items():
        colors[ink] = color
    plan = Plan(board.maze, None, look, blocks=True, drawn=board.maze)
    if is_tinted(plan) and (mosaic := cell_mosaic(plan)):
        labels, tints = _few_colors(mosaic.palette[mosaic.labels])
        colors[Ink.TINT : Ink.TINT + len(tints)] = tints
        board.tint(labels + np.uint8(Ink.TINT))
    shades = np.linspace(0, 1, SHADES)[:, None]
    return _mix(colors[:, None], theme.wall, shades).round().astype(np.uint8).reshape(-1, 3)


def _mix(one: Color | Floats, other: Color, share: float | Floats) -> Floats:
    mixed: Floats = np.multiply(one, 1 - share) + np.multiply(other, share)
    return mixed


def _few_colors(picture: Bytes) -> tuple[Bytes, Bytes]:
    from PIL import Image

    image = Image.fromarray(picture).quantize(TINTS, Image.Quantize.MAXCOVERAGE)
    return np.asarray(image), np.array(image.getpalette(), np.uint8).reshape(-1, 3)[:TINTS]
