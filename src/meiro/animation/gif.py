"""Replays as GIF files. A frame holds only the pixels that changed, and is written as soon as it is painted."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import BinaryIO, NamedTuple, Unpack

import numpy as np
from PIL import GifImagePlugin, Image

from meiro.animation.acts import Act, Building, Routing, Walking
from meiro.animation.boards import Board, PolygonBoard, TileBoard
from meiro.animation.inks import UNCHANGED
from meiro.animation.pace import DEFAULT_SPEED, SPEEDS, Speed
from meiro.animation.palettes import color_board
from meiro.animation.polygons import PolygonView
from meiro.animation.replay import Replay, replay_walk
from meiro.animation.views import Box, TileView, View
from meiro.core.arrays import Bytes
from meiro.core.limits import refuse_above
from meiro.core.maze import Maze
from meiro.core.progress import track
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.rendering import draw
from meiro.drawing.scale import FINE_CELL, Scale, cell_pixels, raster_scale
from meiro.solvers import SOLVERS
from meiro.solvers.solving import Route, Solution

MAX_FRAMES = 1000  # of a round
MAX_PIXELS = 25_000_000  # of a frame
MAX_SIDE = 65_535  # the format's own limit

_USUAL_PIXELS = 800 * 800  # cells shrink to keep a frame near this size
_PIXELS_TO_ENCODE = 250_000_000  # in a round; large frames are fewer
_FEWEST_FRAMES = 20
_SHORTEST_FRAME = 0.04  # seconds; browsers slow down much shorter ones


class Frame(NamedTuple):
    box: Box
    pixels: Bytes
    seconds: float


def write_gif(file: BinaryIO, maze: Maze, solution: Route = None, **look: Unpack[LookOptions]) -> None:
    """The building of a maze that has a trace, and then the walk or route of `solution`. With neither, a still."""
    plan = make_plan(maze, solution, Look(**look))
    if plan.route is None and not maze.trace:
        image = draw(plan)
        _refuse_long_side(*image.size)
        image.save(file, "GIF")
        return
    maze, route, manner = plan.maze, plan.route, Routing if solution is True else Walking
    if isinstance(solution, Solution):
        route, manner = solution.walk, Walking if SOLVERS[solution.solver].walks else Routing
    replay = replay_walk(maze, None if route is None else maze.grid.cells_at(route), manner)
    write_replays(file, [replay], SPEEDS[DEFAULT_SPEED], look)


def write_replays(file: BinaryIO, replays: Iterable[Replay], speed: Speed, look: LookOptions) -> None:
    """Rounds of one size, one after the other, in a loop."""
    shared_palette = None
    for replay in replays:
        view, palette = _view(replay.board, look), color_board(replay.board, Look(**look)).tobytes()
        if shared_palette is None:
            shared_palette = palette
            blank = _image(np.zeros(view.whole[:1:-1], np.uint8), palette)
            file.writelines(GifImagePlugin.getheader(blank, info={"loop": 0})[0])
        for box, pixels, seconds in _merged(_frames(replay, view, speed)):
            file.writelines(
                GifImagePlugin.getdata(
                    _image(pixels, palette),
                    box[:2],
                    duration=10 * round(100 * seconds),
                    disposal=1,  # the frame stays, to be painted over
                    transparency=UNCHANGED,
                    include_color_table=palette != shared_palette,
                )
            )
    file.write(b";")


def _image(pixels: Bytes, palette: bytes) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(palette)
    return image


def _frames(replay: Replay, view: View, speed: Speed) -> Iterator[Frame]:
    shown = view.paint(view.whole)
    yield Frame(view.whole, shown.copy(), _SHORTEST_FRAME if isinstance(replay.act, Building) else speed.pause)
    for act, ticks, seconds in track("Recording", _beats(replay, speed, shown.size)):
        spots = replay.advance(ticks)
        box = view.box_around(spots) if spots is not None and len(spots) else view.whole
        rest = 0 if replay.act is act else speed.rest_in(replay, after=act)
        yield Frame(*_changes(shown, box, view.paint(box)), seconds + rest)


def _changes(shown: Bytes, box: Box, pixels: Bytes) -> tuple[Box, Bytes]:
    """Lay new pixels on those shown. Returns the least box that changed, and what changed in it."""
    changed = pixels != shown[box.slices]
    shown[box.slices] = pixels
    left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    part = Box(left, top, right, bottom).slices
    least = Box(box.left + left, box.top + top, box.left + right, box.top + bottom)
    return least, np.where(changed[part], pixels[part], np.uint8(UNCHANGED))


def _beats(replay: Replay, speed: Speed, area: int) -> list[tuple[Act, int, float]]:
    """For each frame its act, its ticks and its seconds. Past the limit on frames, each takes more ticks."""
    acts = replay.acts
    seconds = [max(_SHORTEST_FRAME, 1 / speed.rate(act)) for act in acts]
    wanted = [act.ticks / speed.rate(act) / each for act, each in zip(acts, seconds, strict=True)]
    allowed = min(MAX_FRAMES, max(_FEWEST_FRAMES, _PIXELS_TO_ENCODE // area)) - 1 - len(acts)
    share = allowed / max(allowed, sum(wanted))
    beats = []
    for act, frames, each in zip(acts, wanted, seconds, strict=True):
        ends = np.linspace(0, act.ticks, max(1, math.ceil(frames * share - 1e-6)) + 1).round().astype(int)
        beats += [(act, ticks, each) for ticks in np.diff(ends).tolist()]
    return beats


def _merged(frames: Iterator[Frame]) -> Iterator[Frame]:
    """A frame that changes nothing only lengthens the one before."""
    held = next(frames)
    for frame in frames:
        if frame.pixels.min() == UNCHANGED and held.seconds < 60:
            held = held._replace(seconds=held.seconds + frame.seconds)
        else:
            yield held
            held = frame
    yield held


def _view(board: Board, look: LookOptions) -> View:
    plan, scale = _plan_and_scale(board.maze, look)
    width, height = scale.size(plan)
    advice = "choose a smaller size or --cell-size, or save a .png"
    refuse_above(MAX_PIXELS, width * height, "pixels", f"a {width}x{height} animation", advice)
    _refuse_long_side(width, height)
    cell, wall, margin = int(scale.cell), max(1, round(scale.wall)), int(scale.margin / 2)
    if isinstance(board, PolygonBoard):
        return PolygonView(board, (cell, cell), wall, margin, smooth=width * height < 2 * _USUAL_PIXELS)
    assert isinstance(board, TileBoard)
    board.has_wide_sides &= plan.blocks
    return TileView(board, cell - wall, wall, margin, plan.origin, outlined=plan.outlined and cell >= FINE_CELL)


def _plan_and_scale(maze: Maze, options: LookOptions) -> tuple[Plan, Scale]:
    """As a PNG would have them, but smaller where that is large, and with a map or an image as blocks."""
    options = options | {"route_color": None}
    if maze.unit != "cells" and not (options.get("style") or options.get("wall_width")):
        options["style"] = "blocks"  # the walker stands on every tile, so none may be thin
    maze = maze.replace(image=None)
    plan = make_plan(maze, None, Look(**options))
    if not (plan.look.cell_size or plan.look.wall_width):
        area = math.prod(side + 2 for side in plan.extent)  # with the margin
        fitting = max(2 if plan.square else FINE_CELL, math.sqrt(_USUAL_PIXELS / area))
        options["cell_size"] = int(min(fitting, cell_pixels(plan)))
        plan = make_plan(maze, None, Look(**options))
    return plan, raster_scale(plan)


def _refuse_long_side(width: int, height: int) -> None:
    refuse_above(MAX_SIDE, max(width, height), "pixels along one side", "the GIF", "save a .png, or a smaller size")
