"""PDF files, and the painting of a scene on any ReportLab canvas."""

from __future__ import annotations

from dataclasses import replace
from typing import BinaryIO, Unpack

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from meiro.core.errors import MazeError
from meiro.core.maze import Maze
from meiro.core.progress import Stage
from meiro.drawing.layers import Layer
from meiro.drawing.lengths import LARGEST_PAGE, POINTS_IN, page_size
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.notation import pdf_path
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.scale import cell_pixels, wall_share
from meiro.drawing.scene import SEAM, Box, Scene, scene_box, scene_of
from meiro.drawing.themes import WHITE, Color
from meiro.solvers.solving import Route

# In points.
PAGE_MARGIN = 36
THINNEST_LINE, THICKEST_LINE = 0.75, 4.0
FINEST_CELL, LARGEST_CELL = 1.2 * POINTS_IN["mm"], 30 * POINTS_IN["mm"]

Size = tuple[float, float]


def write_pdf(
    file: BinaryIO, maze: Maze, solution: Route = None, *, page: str | None = None, **look: Unpack[LookOptions]
) -> None:
    """A page to print. A picture maze has its answer on a second one, unless `solution` is False."""
    plan = make_plan(maze, True if solution is None and maze.picture is not None else solution, Look(**look))
    canvas = _new_canvas(file)
    if plan.maze.picture is not None and plan.route is not None:
        _maze_page(canvas, replace(plan, route=None), page)
    (_maze_page if plan.maze.image is None else _image_page)(canvas, plan, page)
    with Stage("Writing the PDF"):
        canvas.save()


def write_scene_pdf(file: BinaryIO, scene: Scene, page: str | None = None) -> None:
    """One page that a scene fills."""
    canvas, sheet = _new_canvas(file), _sheet(page, scene.box[2:])
    canvas.setPageSize(sheet)
    paint_scene(canvas, scene, _within_margins(sheet))
    canvas.save()


def _new_canvas(file: BinaryIO) -> Canvas:
    canvas = Canvas(file, invariant=True, pageCompression=True)
    canvas.setTitle("Maze")
    canvas.setCreator("Meiro")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def paint_scene(canvas: Canvas, scene: Scene, box: Box, line_width: float | None = None) -> Box:
    """Paint a scene as large as fits in the middle of `box`, and return the box that it takes.

    Boxes are left, bottom, width and height. With `line_width`, walls are that many points wide, and no other stroke
    is too thin to print.
    """
    left, bottom, width, height = placed = _centered(scene.box[2:], box)
    cell = width / scene.box[2]
    thinnest = min(THINNEST_LINE, line_width or 0) / cell
    canvas.saveState()
    if scene.background != WHITE:
        _fill_box(canvas, scene.background, placed)
    canvas.transform(cell, 0, 0, -cell, left - scene.box[0] * cell, bottom + height + scene.box[1] * cell)
    for layer in scene.layers:
        if layer.width:
            own = line_width / cell if line_width and layer.role == "wall" else layer.width
            layer = layer._replace(width=max(own, thinnest))
        _paint_layer(canvas, layer, max(SEAM, thinnest))
    canvas.restoreState()
    return placed


def _paint_layer(canvas: Canvas, layer: Layer, seam: float) -> None:
    color = _operands(layer.color)
    cap, join = (1, 1) if layer.cap == "round" else (2, 0)
    finish = "S" if layer.width else "B*" if layer.role == "floor" else "f*"
    pen = f"{color} RG {color} rg {layer.width or seam:.6f} w {cap} J {join} j"
    if len(layer.paths):
        canvas.addLiteral(f"{pen}\n{pdf_path(layer.paths)}{finish}")


def _fill_box(canvas: Canvas, color: Color, box: Box) -> None:
    canvas.addLiteral(f"{_operands(color)} rg")
    canvas.rect(*box, stroke=0, fill=1)


def _operands(color: Color) -> str:
    return " ".join(f"{channel / 255:.4g}" for channel in color)


def _centered(size: Size, box: Box) -> Box:
    scale = min(box[2] / size[0], box[3] / size[1])
    width, height = size[0] * scale, size[1] * scale
    return box[0] + (box[2] - width) / 2, box[1] + (box[3] - height) / 2, width, height


def _maze_page(canvas: Canvas, plan: Plan, page: str | None) -> None:
    sheet, cell = _layout(plan, page)
    wall = wall_share(plan, cell * plan.look.resolution / 72)
    if not (plan.blocks or plan.look.wall_width):
        wall = min(max(wall * cell, THINNEST_LINE), THICKEST_LINE, cell / 2) / cell
    scene = scene_of(plan, wall)
    width, height = scene.box[2] * cell, scene.box[3] * cell
    canvas.setPageSize(sheet)
    if scene.background != WHITE:
        _fill_box(canvas, scene.background, (0, 0, *sheet))
    box = (sheet[0] - width) / 2, (sheet[1] - height) / 2, width, height
    paint_scene(canvas, scene, box, None if plan.blocks else wall * cell)
    canvas.showPage()


def _layout(plan: Plan, page: str | None) -> tuple[Size, float]:
    """The size of the page and of a cell, in points. A maze that is too fine for A4 gets a page of its own size."""
    size = scene_box(plan, 0.5 if plan.blocks else 0)[2:]
    sheet = _sheet(page, size)
    fitting = _centered(size, _within_margins(sheet))[2] / size[0]
    wanted = cell_pixels(plan) * 72 / plan.look.resolution if plan.look.cell_size else None
    least = wanted or FINEST_CELL
    if fitting >= least:
        return sheet, wanted or min(fitting, LARGEST_CELL)
    width, height = (side * least + 2 * PAGE_MARGIN for side in size)
    needs = f"cells of {least / POINTS_IN['mm']:.3g} mm need a page of {width / 72:.1f}x{height / 72:.1f}in"
    if max(width, height) > LARGEST_PAGE:
        raise MazeError(f"{needs}, and the limit is 200 inches; choose a smaller --cell-size, or save it as .svg")
    if page is not None:
        raise MazeError(
            f"the maze does not fit --page {page}: {needs}; choose a smaller --cell-size or leave out --page"
        )
    return (width, height), least


def _sheet(page: str | None, size: Size) -> Size:
    """A named page is turned on its side for a wide drawing. One given as WxH is left as it is."""
    width, height = page_size("a4" if page is None else page)
    turned = size[0] > 1.1 * size[1] and not str(page).strip()[0].isdigit()
    return (height, width) if turned else (width, height)


def _within_margins(sheet: Size) -> Box:
    margin = min(PAGE_MARGIN, min(sheet) / 8)
    return margin, margin, sheet[0] - 2 * margin, sheet[1] - 2 * margin


def _image_page(canvas: Canvas, plan: Plan, page: str | None) -> None:
    from meiro.drawing.rendering import draw

    image = draw(plan)
    sheet = _sheet(page, image.size)
    canvas.setPageSize(sheet)
    canvas.drawImage(ImageReader(image), *_centered(image.size, _within_margins(sheet)), mask="auto")
    canvas.showPage()
