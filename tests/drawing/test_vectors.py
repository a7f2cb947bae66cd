"""Scenes, SVG and PDF, read back by resvg, PDFium and pdfplumber."""

import io
import json
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pdfplumber
import pypdfium2
import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import meiro
from meiro.core.grids import GRIDS
from meiro.core.kernels import engine
from meiro.drawing.outlines import wall_sides
from meiro.drawing.paths import MOVE, joined
from meiro.drawing.pdf import paint_scene, write_pdf
from meiro.drawing.png import write_png
from meiro.drawing.scene import make_scene
from meiro.drawing.svg import write_svg

LOOKS = [
    *(
        (grid, look)
        for grid in GRIDS
        for look in ({"wall_width": 4}, {"wall_width": 4, "theme": "dark", "heatmap": True})
    ),
    ("square", {"style": "blocks"}),
    ("square", {"style": "blocks", "heatmap": True}),
    ("square", {"theme": "classic"}),
]


def written(writer, maze, solution=None, **look):
    writer(file := io.BytesIO(), maze, solution, **look)
    return file.getvalue()


def pages(maze, solution=None, **look):
    return pdfplumber.open(io.BytesIO(written(write_pdf, maze, solution, **look))).pages


def share_that_differs(image, other):
    width, height = np.minimum(image.size, other.size)
    one, two = (np.asarray(each.convert("RGB"), int)[: height - 1, : width - 1] for each in (image, other))
    return (np.abs(one - two).max(axis=2) > 110).mean()


def segments(paths):
    points = list(map(tuple, paths.points.round(4).tolist()))
    return Counter(frozenset(points[n - 1 : n + 1]) for n in np.flatnonzero(paths.codes != MOVE))


@pytest.mark.parametrize(("grid", "look"), LOOKS)
def test_svg_and_pdf_show_what_the_png_does(grid, look):
    maze, look = meiro.generate(7, 7, grid=grid, seed=1, braid=0.5), look | {"cell_size": 60}
    image = meiro.render(maze, solution=True, **look)
    svg = resvg_py.svg_to_bytes(svg_string=written(write_svg, maze, True, **look).decode())
    assert share_that_differs(image, Image.open(io.BytesIO(bytes(svg)))) < 0.004

    scene = make_scene(maze, True, **look)
    width, height = scene.box[2] * 60, scene.box[3] * 60
    canvas = Canvas(file := io.BytesIO(), image.size)
    paint_scene(canvas, scene, (0, image.height - height, width, height))
    canvas.save()
    assert share_that_differs(image, pypdfium2.PdfDocument(file.getvalue())[0].render().to_pil()) < 0.004


@given(st.sampled_from(list(GRIDS)), st.integers(2, 9), st.integers(0, 999))
def test_strokes_draw_each_wall_once_and_are_as_few_as_can_be(grid, size, seed):
    sides = wall_sides(make_scene(meiro.generate(size, size, grid=grid, seed=seed)).plan)
    strokes = joined(sides)[0]
    assert segments(strokes) == segments(sides)
    assert set(segments(sides).values()) == {1}
    odd_corners = sum(count % 2 for count in Counter(map(tuple, sides.points.round(4).tolist())).values())
    assert (strokes.codes == MOVE).sum() == odd_corners // 2


def test_strokes_are_the_same_compiled():
    maze, found = meiro.generate(12, 12, grid="hex", seed=1, braid=1), []
    for choice in ("interpreted", "compiled"):
        with engine(choice):
            found.append(make_scene(maze).as_data())
    assert found[0] == found[1]


def test_a_straight_wall_is_one_line_and_a_ring_is_arcs():
    def walls(maze):
        return next(layer["path"] for layer in make_scene(maze).as_data()["layers"] if layer["role"] == "wall")

    assert sum(map(walls(meiro.generate(1, 50, seed=1)).count, "HVL")) == 2
    assert "A5 5 0 0 " in walls(meiro.generate(5, 5, grid="polar", seed=1))


def test_a_scene_is_plain_data_and_sheds_layers():
    scene = make_scene(meiro.generate(5, 5, seed=1, goal="center"), True)
    data = json.loads(json.dumps(scene.without("arrow").as_data()))
    assert [layer["role"] for layer in data["layers"]] == ["wall", "route", "start", "goal"]


@pytest.mark.parametrize("writer", [write_png, write_svg, write_pdf])
def test_the_same_maze_gives_the_same_bytes(writer):
    assert len({written(writer, meiro.generate(6, 6, grid="polar", seed=1), True) for _ in range(2)}) == 1


def test_an_svg_has_its_physical_size():
    svg = written(write_svg, meiro.generate(10, 4, seed=1), cell_size="5mm", wall_width="1mm")
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == ("61mm", "31mm")


@pytest.mark.parametrize(
    ("size", "page", "points"),
    [
        ((20, 30), None, (595, 842)),
        ((30, 20), None, (842, 595)),
        ((9, 9), "Letter", (612, 792)),
        ((30, 9), "6x9in", (432, 648)),
        ((140, 200), None, (595, 842)),
    ],
)
def test_a_page_has_margins_and_lines_that_print(size, page, points):
    (sheet,) = pages(meiro.generate(*size, seed=1), page=page)
    assert (round(sheet.width), round(sheet.height)) == points
    strokes = sheet.lines + sheet.curves + sheet.rects
    assert min(min(s["x0"], s["top"], sheet.width - s["x1"], sheet.height - s["bottom"]) for s in strokes) >= 36
    assert min(stroke["linewidth"] for stroke in strokes) >= 0.749


def test_a_pdf_keeps_the_cell_size_asked_for():
    (sheet,) = pages(meiro.generate(10, 10, seed=1).marked(None, []), cell_size="12pt")
    strokes = sheet.lines + sheet.curves + sheet.rects
    assert max(s["x1"] for s in strokes) - min(s["x0"] for s in strokes) == pytest.approx(120, abs=0.01)


def test_a_maze_too_fine_for_a4_gets_its_own_page_unless_one_is_named():
    maze = meiro.generate(400, 3, seed=1)
    assert pages(maze)[0].width > 1400
    with pytest.raises(meiro.MazeError, match=r"does not fit --page A4: .* need a page of 20\.0x"):
        pages(maze, page="A4")


def test_a_picture_maze_has_its_answer_on_the_second_page():
    maze = meiro.generate(8, 8, seed=1)
    sheets = pages(maze.replace(picture=maze.floor()), True)
    assert [any(shape["fill"] for shape in sheet.curves) for sheet in sheets] == [False, True]


def test_a_scene_is_painted_within_its_box_with_the_given_line():
    canvas = Canvas(file := io.BytesIO(), (400, 400))
    placed = paint_scene(canvas, make_scene(meiro.generate(30, 30, seed=1), True), (50, 100, 100, 200), 0.9)
    canvas.save()
    sheet = pdfplumber.open(file).pages[0]
    strokes = sheet.lines + sheet.curves
    assert placed == pytest.approx((50, 150, 100, 100))
    assert all(50 <= s["x0"] <= s["x1"] <= 150 and 150 <= s["y0"] <= s["y1"] <= 250 for s in strokes)
    walls_and_arrows = {round(s["linewidth"], 3) for s in strokes if not any(s["stroking_color"])}
    assert walls_and_arrows == {0.9, 0.75}


def test_a_maze_from_an_image_is_embedded(tmp_path):
    meiro.save(meiro.generate(8, 8, seed=1), tmp_path / "maze.png")
    maze = meiro.load(tmp_path / "maze.png")
    svg = resvg_py.svg_to_bytes(svg_string=written(write_svg, maze, True).decode())
    assert share_that_differs(meiro.render(maze, solution=True), Image.open(io.BytesIO(bytes(svg)))) == 0
    assert [image["srcsize"] for image in pages(maze, True)[0].images] == [maze.image.size]
