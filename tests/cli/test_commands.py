import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import meiro
from meiro.cli import COMMANDS, run

MEIRO = [sys.executable, "-m", "meiro"]
ROOM = "#######\n#@  # #\n# #   #\n#   #G#\n#######\n"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder of small files, and gives its status, output and messages."""
    monkeypatch.chdir(tmp_path)
    files = {"room.txt": ROOM, "split.txt": "#####\n#@#G#\n#####", "empty.txt": "", "bad.json": '{"meiro": 1,'}
    for name, text in files.items():
        Path(name).write_text(text)
    Path("binary.txt").write_bytes(bytes(range(256)))
    return lambda line: (run(line.split(" ")), *capsys.readouterr())


def test_a_typed_line_break_is_a_real_one(command):
    assert command(r"generate --shape-text A\nB --seed 1")[1].strip() == str(meiro.generate(shape_text="A\nB", seed=1))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(command, name):
    status, output, _ = command(f"{name} --help")
    assert (status, f"meiro {name}" in output) == (0, True)


def test_generate_prints_the_maze_and_the_seed_that_makes_it_again(command):
    status, output, message = command("generate --size 6x4 -a prim")
    seed = int(message.removeprefix("seed "))
    assert (status, output) == (0, f"{meiro.generate(6, 4, algorithm='prim', seed=seed)}\n")
    assert command(f"generate --size 6x4 -a prim --seed {seed}") == (0, output, "")


def test_each_output_takes_the_options_that_apply_to_it(command):
    assert command("generate --seed 1 --theme dark --corridor 2 -o a.png -o a.npy -o a.json")[0] == 0
    assert (meiro.load("a.npy").width, meiro.load("a.json").width) == (61, 20)


def test_solve_json(command):
    report = json.loads(command("solve room.txt --json --solver right-hand")[1])
    assert (report["solved"], report["unit"], report["steps"], report["walk_steps"]) == (True, "tiles", 8, 8)
    assert (report["path"][0], report["walk"][-1]) == ([1, 1], [5, 3])
    status, output, message = command("solve split.txt --json")
    assert (status, json.loads(output)["solved"], "no route" in message) == (1, False, True)


def test_check_reads_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(ROOM.encode())))
    expected = {"width": 7, "height": 5, "floor": 12, "wall": 23, "start": [1, 1], "goals": [[5, 3]], "closed": True}
    expected |= {"regions": 1, "loops": 1, "perfect": False, "solvable": True, "dead_ends": 2, "levels": 1}
    assert json.loads(command("check - --json")[1]).items() >= expected.items()
    assert ["perfect", "no"] in map(str.split, command("check room.txt")[1].splitlines())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate --size 0", "at least 1"),
        ("generate --size 5x", "WxH"),
        ("generate --size 100000", "limit"),
        ("generate --size 30000 -o a.png", "for png output, has 900,000,000 cells"),
        ("generate --size 9000 -o a.json -o a.svg", "save it as .png"),
        ("generate -a krusky", "'kruskal'"),
        ("generate --seed many", "--seed"),
        ("generate --sise 3", "--size"),
        ("generate --heatmap", "--heatmap does not apply"),
        ("generate --grid hex", ".png"),
        ("generate -o nowhere/a.png", "no folder"),
        ("generate -o room.txt/a.png", "no folder"),
        ("genrate", "generate"),
        ("solve room.txt --solver lefthand", "'left-hand'"),
        ("solve room.txt --start 0,0", "in a wall"),
        ("solve room.txt --goal 9,9", "off the map"),
        ("solve missing.txt", "cannot read missing.txt"),
        ("solve missing\x1b[2J.txt", r"missing\x1b[2J.txt"),
        ("solve .", "cannot read"),
        ("solve empty.txt", "empty"),
        ("solve binary.txt", "binary"),
        ("solve bad.json", "line 1"),
        ("solve room.txt -o ./room.txt", "also the input"),
        ("render room.txt -o new.txt -o split.txt -o a.png --style lines --wall-width 0", "--wall-width"),
        ("render room.txt -o new.txt -o split.txt -o a.png --route-color red", "--route-color"),
    ],
)
def test_bad_input_gets_one_line_and_changes_no_file(command, line, words):
    before = {file: file.read_bytes() for file in Path().iterdir()}
    status, output, message = command(line)
    assert (status, output, message.count("\n")) == (2, "", 1)
    assert words in message
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_closed_pipe_is_no_error():
    with subprocess.Popen(
        [*MEIRO, "generate", "--size", "200", "--seed", "1"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.close()
        assert (child.wait(), [line for line in child.stderr if b" s)" not in line]) == (0, [])


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_a_long_wait_shows_progress_and_ctrl_c_ends_it(tmp_path):
    line = ["generate", "--size", "10000", "-a", "aldous-broder", "-o", "a.json"]
    with subprocess.Popen([*MEIRO, *line], cwd=tmp_path, stderr=subprocess.PIPE, text=True) as child:
        assert any("Making the maze by aldous-broder, " in told for told in child.stderr)
        child.send_signal(signal.SIGINT)
        assert (child.wait(), "Traceback" in child.stderr.read(), list(tmp_path.iterdir())) == (130, False, [])
