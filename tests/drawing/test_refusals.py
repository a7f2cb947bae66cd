import io
import subprocess
import sys

import pytest

import meiro
from meiro.drawing.pdf import write_pdf
from meiro.drawing.svg import write_svg


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"theme": "drak"}, "did you mean 'dark'"),
        ({"style": "block"}, "did you mean 'blocks'"),
        ({"cell_size": "5 furlongs"}, "--cell-size must be"),
        ({"cell_size": float("nan")}, "--cell-size must be"),
        ({"cell_size": 0}, "--cell-size must be"),
        ({"cell_size": 1}, "at least 2 pixels"),
        ({"cell_size": 10_000}, "the limit is 1,000,000,000"),
        ({"cell_size": 10, "wall_width": 9}, "--wall-width leaves no room"),
        ({"style": "blocks", "wall_width": 2}, "--wall-width applies only"),
        ({"dpi": 0}, "--dpi must be"),
        ({"wall_color": '"/><script>'}, "--wall-color must be"),
        ({"background": "#11223344"}, "--background must be an opaque"),
        ({"floor_color": (0, 0, 256)}, "each part of --floor-color"),
        ({"route_color": "red"}, "add --solution"),
        ({"page": "a4"}, "only to a PDF"),
        ({"colour": "red"}, "unknown option 'colour'"),
        ({"solution": [(0, 0), (2, 0)]}, "no way is open"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, message):
    with pytest.raises(meiro.MazeError, match=message):
        meiro.render(meiro.generate(5, 5, seed=1), **options)


def test_a_style_that_the_maze_cannot_have():
    with pytest.raises(meiro.MazeError, match="only for squares"):
        meiro.render(meiro.generate(5, 5, seed=1, grid="hex"), style="blocks")
    with pytest.raises(meiro.MazeError, match="not on the post lattice"):
        meiro.render(meiro.parse(["####", "#@G#", "####"]), style="lines")


@pytest.mark.parametrize("page", ["a44", "6x9", "0x9in", "300x300in", ""])
def test_a_bad_page(page):
    with pytest.raises(meiro.MazeError, match="page"):
        write_pdf(io.BytesIO(), meiro.generate(5, 5, seed=1), page=page)


def test_vector_output_has_a_limit():
    with pytest.raises(meiro.MazeError, match=r"the limit is 4,000,000; save it as \.png"):
        write_svg(io.BytesIO(), meiro.generate(2001, 2000, algorithm="binary-tree", seed=1))


def test_a_small_drawing_needs_no_compiler_and_a_theme_no_pillow():
    script = """
import sys, meiro, meiro.drawing.look, meiro.drawing.scene
meiro.drawing.scene.make_scene(meiro.generate(40, 40, grid="hex", seed=1), True, theme="dark")
print("PIL" in sys.modules)
meiro.render(meiro.generate(20, 20, grid="hex", seed=1))
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]
