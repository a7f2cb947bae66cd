"""SVG files."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from typing import BinaryIO, Unpack

from meiro.core.maze import Maze
from meiro.drawing.layers import Layer
from meiro.drawing.look import Look, LookOptions
from meiro.drawing.notation import svg_path
from meiro.drawing.plan import Plan, make_plan
from meiro.drawing.scale import cell_pixels, wall_share
from meiro.drawing.scene import SEAM, Box, Scene, scene_of
from meiro.drawing.themes import hex_color
from meiro.solvers.solving import Route


def write_svg(file: BinaryIO, maze: Maze, solution: Route = None, **look: Unpack[LookOptions]) -> None:
    plan = make_plan(maze, solution, Look(**look))
    if plan.maze.image is None:
        write_scene_svg(file, scene_of(plan, wall_share(plan, cell_pixels(plan))))
    else:
        _write_lines(file, _embedded_image(plan))


def write_scene_svg(file: BinaryIO, scene: Scene) -> None:
    _write_lines(file, _drawing(scene))


def _write_lines(file: BinaryIO, lines: Iterator[str]) -> None:
    for line in lines:
        file.write(f"{line}\n".encode())
    file.write(b"</svg>\n")


def _drawing(scene: Scene) -> Iterator[str]:
    yield _opening_tag(scene.plan.look, scene.box, cell_pixels(scene.plan))
    place = 'x="{:.9g}" y="{:.9g}" width="{:.9g}" height="{:.9g}"'.format(*scene.box)
    yield f'<rect class="background" {place} fill="{hex_color(scene.background)}"/>'
    for layer in scene.layers:
        yield f'<path class="{layer.role}" {_paint(layer)} d="{svg_path(layer.paths)}"/>'


def _embedded_image(plan: Plan) -> Iterator[str]:
    from meiro.drawing.png import png_bytes
    from meiro.drawing.rendering import draw

    image = draw(plan)
    yield _opening_tag(plan.look, (0, 0, *image.size), 1)
    address = f"data:image/png;base64,{base64.b64encode(png_bytes(image)).decode()}"
    yield f'<image width="{image.width}" height="{image.height}" href="{address}"/>'


def _opening_tag(look: Look, box: Box, pixels: float) -> str:
    """`pixels` is the size of one unit of `box`."""
    scale, unit = (pixels * 25.4 / look.resolution, "mm") if look.on_paper else (pixels, "")
    size = f'width="{box[2] * scale:.9g}{unit}" height="{box[3] * scale:.9g}{unit}"'
    view = " ".join(f"{number:.9g}" for number in box)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{view}">'


def _paint(layer: Layer) -> str:
    color = hex_color(layer.color)
    if layer.width is None:
        seam = f' stroke="{color}" stroke-width="{SEAM}" stroke-linejoin="round"' if layer.role == "floor" else ""
        return f'fill="{color}" fill-rule="evenodd"{seam}'
    pen = f'stroke-linecap="{layer.cap}" stroke-linejoin="{"round" if layer.cap == "round" else "miter"}"'
    return f'fill="none" stroke="{color}" stroke-width="{layer.width:.4g}" {pen}'
