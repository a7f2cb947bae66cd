"""`picture`."""

from __future__ import annotations

from meiro.core.dice import checked_seed, new_dice
from meiro.core.grids import SquareGrid
from meiro.core.maze import Maze
from meiro.core.options import given
from meiro.generators.building import Tuning
from meiro.generators.choosing import method_for
from meiro.generators.fitting import Plan, fit
from meiro.making.artwork import read_ink
from meiro.making.recipes import recipe_of
from meiro.pictures.hidden.camouflage import camouflage
from meiro.pictures.hidden.doors import door_choices
from meiro.pictures.hidden.framing import frame, wrapped
from meiro.pictures.hidden.likeness import describe_likeness
from meiro.pictures.hidden.route import draw_route
from meiro.pictures.hidden.texture import used_cells
from meiro.pictures.ink import PictureSource
from meiro.pictures.lettering import FontSource
from meiro.solvers.ends import Place

_STREAM = 7  # of random numbers, apart from those of a method that fills the background


def picture(
    image: PictureSource | None = None,
    width: int | None = None,
    height: int | None = None,
    *,
    text: str | None = None,
    font: FontSource = None,
    invert: bool = False,
    threshold: float | None = None,
    margin: int | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    algorithm: str | None = None,
    seed: int | None = None,
) -> Maze:
    """Make a maze whose one solution, coloured in, is the image or the words in `text`.

    The picture is cropped and centred within `margin` cells; `margin=0` takes the whole image as it is.
    `algorithm` fills the background by that method, which lets the picture show, in place of the camouflage.
    """
    seed = checked_seed(seed)
    words = wrapped(str(text)) if text is not None and width is None and height is None else text
    target = frame(read_ink(image, words, font, invert, threshold), width, height, margin)
    target.flags.writeable = False
    grid, dice = SquareGrid(target.shape[1], target.shape[0]), new_dice(seed, _STREAM)
    method = None if algorithm is None else method_for(algorithm, grid)

    cells, begin, end = draw_route(grid, target, *door_choices(grid, target, start, goal), dice, gaps=not method)
    note = describe_likeness(used_cells(grid, cells), target)
    if method:
        cells = fit(method, Plan(grid, route=cells), seed, Tuning())
    else:
        camouflage(grid, cells, grid.cell(begin), dice)

    ink = given(image=image, text=words, font=font, invert=invert, threshold=threshold, margin=margin)
    layout = given(width=width, height=height, start=start, goal=goal, algorithm=method and method.name)
    recipe = recipe_of("picture", seed, **ink, **layout)
    return Maze(grid, cells, begin, (end,), recipe=recipe, picture=target, notes=(note,), trusted=True)
