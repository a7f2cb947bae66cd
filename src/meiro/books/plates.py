"""One maze in its frame: as a puzzle with its heading and marks, or as an answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from meiro.analysis.difficulty import LEVELS
from meiro.books.items import CENTER, GREY, PALE, RIGHT, Drawing, Figure, Item, Picture, Text, rule, star
from meiro.books.sheets import THINNEST_LINE, Box, Sheets, wall_width
from meiro.books.typeface import Typeface
from meiro.core.lattice import Door
from meiro.core.maze import Maze
from meiro.drawing.doors import threshold
from meiro.drawing.layers import Layer
from meiro.drawing.look import Look
from meiro.drawing.plan import make_plan
from meiro.drawing.scale import WALL_SHARE
from meiro.drawing.scene import Scene, scene_of
from meiro.drawing.themes import BLACK, WHITE

if TYPE_CHECKING:
    from PIL.Image import Image

    from meiro.pictures.images import ImageSource

_ROUTE = (240, 84, 72)  # a middle grey in black ink, so that it stays apart from the walls
_PICTURE_PIXELS, _LARGEST_PICTURE = 900, 50_000_000
_WIDEST_PICTURE = 3  # times its height


class Plate(NamedTuple):
    number: int
    level: str
    scene: Scene  # with the route


def solved_scene(maze: Maze) -> Scene:
    """The walls and the route alone, in a box that ends in the middle of the outer wall."""
    scene = scene_of(make_plan(maze, True, Look(route_color=_ROUTE)), WALL_SHARE)
    layers = [layer._replace(role="route") if layer.role == "floor" else layer for layer in scene.layers]
    return replace(scene, box=(0, 0, *maze.grid.extent), layers=tuple(layers)).without("arrow", "start", "goal")


def opaque_picture(source: ImageSource | None) -> Image | None:
    """A user's mark on white paper, as printers take no transparency."""
    if source is None:
        return None
    from PIL import Image

    from meiro.pictures.images import open_image

    image = open_image(source, max_pixels=_LARGEST_PICTURE, svg_side=_PICTURE_PIXELS).convert("RGBA")
    image = image.crop(image.getbbox())
    if (blow_up := _PICTURE_PIXELS // 2 // max(image.size)) > 4:  # pixel art, which a reader would blur
        image = image.resize((image.width * blow_up, image.height * blow_up), Image.Resampling.NEAREST)
    image.thumbnail((_PICTURE_PIXELS, _PICTURE_PIXELS))
    return Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image).convert("RGB")


def placed(scene: Scene, room: Box, thinning: float = 1) -> Drawing:
    """As large as fits, with no stroke too thin to print."""
    cell = room.scale_for(scene.box[2:])

    def printable(layer: Layer) -> Layer:
        if layer.width is None:
            return layer
        width = (
            wall_width(scene.plan.maze.grid, cell) * thinning if layer.role == "wall" else min(layer.width * cell, 3)
        )
        return layer._replace(width=max(width, THINNEST_LINE) / cell)

    box = room.centered(scene.box[2] * cell, scene.box[3] * cell)
    return Drawing(replace(scene, layers=tuple(map(printable, scene.layers))), box)


class Engraver(NamedTuple):
    sheets: Sheets
    face: Typeface
    start_picture: Image | None
    goal_picture: Image | None

    def puzzle(self, plate: Plate, frame: Box) -> Iterator[Item]:
        yield from self._heading(plate, frame)
        drawing = placed(plate.scene.without("route"), self.sheets.puzzle_room(frame))
        yield drawing
        plan = plate.scene.plan
        assert plan.entrance is not None
        yield from self._mark(drawing, frame, plan.entrance, -1)
        if plan.exit:
            yield from self._mark(drawing, frame, plan.exit, 1)
        else:
            yield from self._center_mark(drawing, frame)

    def answer(self, plate: Plate, frame: Box) -> Iterator[Item]:
        size, drawing = self.sheets.type, placed(plate.scene, self.sheets.answer_room(frame), 0.7)
        yield Text(f"Maze {plate.number}", frame.middle, drawing.box.top - 0.7 * size, size, CENTER)
        yield drawing

    def _heading(self, plate: Plate, frame: Box) -> Iterator[Item]:
        """The number on the left; on the right the level in stars and, where there is room, in words."""
        size, number = self.sheets.label, f"Maze {plate.number}"
        y, left = frame.top + 1.6 * size, frame.right - 1.3 * size * len(LEVELS)
        note = "Shade the way to see a picture!" if plate.scene.plan.fills_route else ""
        if frame.left + self.face.width(number, 1.7 * size) > left:
            number = str(plate.number)
        yield Text(number, frame.left, y, 1.7 * size)
        for index in range(len(LEVELS)):
            is_earned = index <= list(LEVELS).index(plate.level)
            x = left + (index + 0.5) * 1.3 * size
            yield star(x, y - 0.38 * size, 0.55 * size, *((BLACK, BLACK) if is_earned else (WHITE, PALE)))
        room = left - frame.left - self.face.width(number, 1.7 * size) - 1.5 * size
        for words in (f"{note}   {plate.level.upper()}".strip(), plate.level.upper()):
            if self.face.width(words, size) <= room:
                yield Text(words, left - 0.5 * size, y, size, RIGHT, GREY)
                break
        yield rule(frame.left, frame.right, y + 0.7 * size)

    def _mark(self, drawing: Drawing, frame: Box, door: Door, side: int) -> Iterator[Item]:
        """An arrow at a door, and a word or a picture beyond it. `side` is -1 above the maze and 1 below."""
        size, (x, _) = self.sheets.label, drawing.point(*threshold(drawing.scene.plan.drawn.grid, door)[0])
        edge = drawing.point(0, _reach(drawing.scene, side))[1]
        x = min(max(x, frame.left + 0.6 * size), frame.right - 0.6 * size)
        yield _arrow(x, edge + side * size - 0.65 * size, 1.3 * size)
        word, image = ("START", self.start_picture) if side < 0 else ("FINISH", self.goal_picture)
        if image is None:
            width, height = self.face.width(word, size), size
        else:
            tallest = self.sheets.mark - 2.2 * size
            scale = Box(0, 0, min(frame.width, _WIDEST_PICTURE * tallest), tallest).scale_for(image.size)
            width, height = image.width * scale, image.height * scale
        left = min(max(x - width / 2, frame.left), frame.right - width)
        top = edge + side * (2 * size + height / 2) - height / 2
        yield (
            Text(word, left, top + 0.86 * size, size)
            if image is None
            else Picture(image, Box(left, top, width, height))
        )

    def _center_mark(self, drawing: Drawing, frame: Box) -> Iterator[Item]:
        size, box = self.sheets.label, drawing.box
        yield star(box.middle, box.top + box.height / 2, 0.7 * drawing.cell)
        words, y = "FINISH AT THE STAR", box.bottom + 2 * size
        yield Text(words if self.face.width(words, size) < frame.width else "TO THE STAR", box.middle, y, size, CENTER)


def _reach(scene: Scene, side: int) -> float:
    """How far up or down the walls go, in cells."""
    if scene.plan.drawn.grid.name == "polar":
        return scene.box[3] * (side > 0)
    heights = scene.layers[0].paths.points[:, 1]
    return float(heights.max() if side > 0 else heights.min())


def _arrow(x: float, top: float, length: float) -> Figure:
    """Pointing down."""
    half = [(0.12, 0), (0.12, 0.5), (0.36, 0.5)]
    outline = [*half, (0, 1), *((-across, down) for across, down in reversed(half))]
    return Figure([(x + across * length, top + down * length) for across, down in outline], fill=BLACK)
