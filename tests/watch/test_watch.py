"""`watch` where there is no terminal, and what it refuses."""

import io
import itertools
import sys
import types

import pytest
from PIL import Image

import meiro
from meiro.cli import run
from meiro.watching.keys import key_names

ISLAND = ["#######", "#@    #", "#     #", "#  G  #", "#     #", "#     #", "#######"]


def test_a_pipe_gets_one_solved_round(capsys):
    assert run(["watch", "--seed", "7"]) == 0
    out, err = capsys.readouterr()
    maze = meiro.generate(10, 10, algorithm="pole-toppling", seed=7)
    solution = meiro.solve(maze, "left-hand")
    assert out.replace("o", " ") == f"{maze}\n"
    assert out.count("o") == 2 * solution.steps - 1
    assert err == f"pole-toppling 10x10, seed 7 | left-hand: {solution.walk_steps} steps\n"


def test_each_round_can_be_made_again_from_its_seed(capsys):
    meiro.watch(rounds=3, width=4)
    out, err = capsys.readouterr()
    for text, caption in zip(out.strip().split("\n\n"), err.splitlines(), strict=True):
        meiro.watch(width=4, seed=int(caption.split("seed ")[1].split()[0]))
        assert capsys.readouterr().out.strip() == text


@pytest.mark.parametrize("grid", ["hex", "triangle", "polar"])
def test_other_grids_are_printed_in_signs(grid, capsys):
    meiro.watch(grid=grid, seed=1)
    out, err = capsys.readouterr()
    assert set("█So@") <= set(out)
    assert "\x1b" not in out
    assert err.startswith("backtracker")


def test_a_walker_that_circles_ends_with_the_solvers_message(tmp_path, capsys):
    (tmp_path / "island.txt").write_text("\n".join(ISLAND))
    assert run(["watch", str(tmp_path / "island.txt"), "-o", str(tmp_path / "walk.gif")]) == 1
    assert capsys.readouterr().err.count("following the wall cannot reach this goal") == 1
    with Image.open(tmp_path / "walk.gif") as image:
        assert image.n_frames > 10
    assert run(["watch", str(tmp_path / "island.txt"), "--solver", "tremaux"]) == 0


def test_a_walk_of_ones_own_need_not_arrive(capsys):
    meiro.watch(meiro.parse(ISLAND), walk=[(1, 1), (2, 1), (2, 2)])
    out, err = capsys.readouterr()
    assert out.splitlines()[1:3] == ["#@o   #", "# o   #"]
    assert "your walk: 2 steps" in err
    assert "ends at 2,2" in err


def test_a_notebook_gets_a_gif(monkeypatch):
    shown = []
    display = types.SimpleNamespace(display=shown.append, Image=lambda data, format: Image.open(io.BytesIO(data)))
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    monkeypatch.setattr("builtins.get_ipython", type("ZMQInteractiveShell", (), {}), raising=False)
    meiro.watch(width=3)
    assert [(image.format, image.is_animated) for image in shown] == [("GIF", True)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"algorithm": "prim"}, "--algorithm is for making"),
        ({"seed": 0}, "--seed is for making"),
        ({"width": 5}, "--size is for making"),
        ({"solver": "tremeaux"}, "did you mean 'tremaux'"),
        ({"solver": ""}, "unknown solver"),
        ({"speed": "fats"}, "did you mean 'fast'"),
        ({"speed": 0}, "--speed"),
        ({"speed": "nan"}, "--speed"),
        ({"rounds": 0}, "--rounds"),
        ({"rounds": 101, "output": "walk.gif"}, "limit is 100"),
        ({"output": "walk.png"}, "only GIF"),
        ({"cell_size": 9}, "--cell-size cannot apply"),
        ({"colour": "red"}, "unknown option 'colour'"),
        ({"walk": [(1, 1), (3, 1)]}, "step 1 goes from 1,1 to 3,1"),
        ({"walk": [(1, 1), (0, 1)]}, "in a wall"),
        ({"walk": []}, "at least one"),
        ({"walk": 5}, "list of x, y positions"),
        ({"walk": itertools.repeat((1, 1))}, "see that it ends"),
        ({"walk": [(1, 1)], "solver": "dfs"}, "not both"),
    ],
)
def test_refusals(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(meiro.MazeError, match=message):
        meiro.watch(meiro.parse(ISLAND), **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--size 5000", "a maze to watch"),
        ("--size 0", "size"),
        ("--level 2", "--level is for reading"),
        ("-o a.gif -o b.gif", "give -o once"),
        ("--grid hex -a pole-toppling", "hex"),
    ],
)
def test_refusals_of_the_command(arguments, message, capsys):
    assert run(["watch", *arguments.split()]) == 2
    assert message in capsys.readouterr().err


def test_the_input_is_not_recorded_over(tmp_path):
    path = tmp_path / "maze.gif"
    meiro.save(meiro.generate(5, seed=1), path)
    before = path.read_bytes()
    assert run(["watch", str(path), "-o", str(path)]) == 2
    assert path.read_bytes() == before


def test_keys_of_terminals_and_of_windows():
    assert key_names("Q \x1b[A\x1bOB\xe0M\r\x1b") == ["q", "space", "up", "down", "right", "enter", "escape"]
    assert "escape" not in key_names("\x1b[15~\x1b[1;5D\x1bx")
