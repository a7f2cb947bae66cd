"""The command on a pseudo-terminal, whose screen pyte keeps."""

import os
import re
import select
import signal
import subprocess
import sys
import time

import numpy as np
import pyte
import pytest

import meiro
from meiro.drawing.look import THEMES
from meiro.drawing.themes import hex_color

termios = pytest.importorskip("termios", reason="there are no pseudo-terminals here")

PAPER = THEMES["paper"]
PATIENCE = 60  # seconds, after which the command is taken to hang
# The terminal becomes the process's own, so that Ctrl-C is a signal.
LAUNCH = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); from meiro.cli import main; main()"


class Terminal:
    def __init__(self, arguments, environment):
        self.outer, self.inner = os.openpty()
        self.screen, self.sent = pyte.Screen(80, 24), b""
        self.stream = pyte.ByteStream(self.screen)
        self.resize(80, 24)
        self.mode_before = termios.tcgetattr(self.inner)
        inherited = {key: value for key, value in os.environ.items() if not re.search("COLOR|COLUMNS|LINES|TTY", key)}
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, *arguments.split()],
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.inner),
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"} | environment,
            start_new_session=True,
        )

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.inner, (rows, columns))

    def read(self, seconds):
        while select.select([self.outer], [], [], seconds)[0]:
            data = os.read(self.outer, 1 << 16)
            self.sent += data
            self.stream.feed(data)
            seconds = 0

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.read(0.02)

    def press(self, keys, then=None):
        os.write(self.outer, keys.encode())
        if then:
            self.expect(then)

    def expect(self, pattern):
        self.until(lambda: re.search(pattern, self.text))

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def where(self, color):
        """[y, x], the half characters that have a colour."""
        cells = [[self.screen.buffer[y][x] for x in range(self.screen.columns)] for y in range(self.screen.lines)]
        halves = [[(cell.bg, cell.fg if cell.data == "▄" else cell.bg) for cell in row] for row in cells]
        return np.swapaxes(halves, 1, 2).reshape(-1, self.screen.columns) == hex_color(color)[1:]

    def is_restored(self):
        left_screen = self.sent.count(b"\x1b[?1049h") == self.sent.count(b"\x1b[?1049l") == 1
        return left_screen and not self.screen.cursor.hidden and termios.tcgetattr(self.outer) == self.mode_before


@pytest.fixture
def start():
    terminals = []

    def started(arguments, **environment):
        terminals.append(Terminal(arguments, environment))
        return terminals[-1]

    yield started
    for terminal in terminals:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.outer)
        os.close(terminal.inner)


def cropped(mask):
    rows, columns = np.nonzero(mask)
    return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def walls_of(maze, scale=1):
    return np.kron(maze.tiles() == meiro.Tile.WALL, np.ones((scale, scale), bool))


def test_the_default_round_key_by_key(start):
    maze = meiro.generate(10, 10, algorithm="pole-toppling", seed=5)
    terminal = start("watch --seed 5 --theme paper --speed 0.1")
    terminal.expect(r"pole-toppling 10x10, seed 5 \| building")
    terminal.press("++", then=r"0\.4/s")
    terminal.press("-", then=r"0\.2/s")
    terminal.press(" ", then="paused")
    terminal.press("n", then="left-hand: 0 steps")
    assert np.array_equal(cropped(terminal.where(PAPER.wall)), walls_of(maze, 2))
    terminal.press("sss", then="left-hand: 3 steps")
    x, y = meiro.solve(maze, "left-hand").walk[3]
    corner = np.argwhere(terminal.where(PAPER.wall))[0]
    assert (np.argwhere(terminal.where(PAPER.walker))[0] - corner).tolist() == [4 * y + 2, 4 * x + 2]
    terminal.press("nn", then=r"seed 6 \| building")
    terminal.press("q")
    assert terminal.status() == 0
    assert terminal.is_restored()
    assert b"\x1b[2J" not in terminal.sent


def test_rounds_follow_by_themselves_and_the_last_stays(start):
    terminal = start("watch --seed 1 --size 3 --rounds 3 --speed 5000")
    assert terminal.status() == 0
    assert terminal.is_restored()
    assert b"seed 3" in terminal.sent.split(b"\x1b[?1049l")[1]


@pytest.mark.parametrize(("ending", "status"), [("\x03", 130), ("\x1b", 0), (signal.SIGTERM, 143)])
def test_the_terminal_is_restored_however_it_ends(start, ending, status):
    terminal = start("watch")
    terminal.expect("q quit")
    assert termios.tcgetattr(terminal.outer) != terminal.mode_before
    (terminal.press if isinstance(ending, str) else terminal.process.send_signal)(ending)
    assert terminal.status() == status
    assert terminal.is_restored()
    assert b"Traceback" not in terminal.sent


def test_a_smaller_window_takes_half_blocks_and_then_a_part(start):
    maze = meiro.generate(10, 10, algorithm="pole-toppling", seed=5)
    terminal = start("watch --seed 5 --theme paper --speed 0.1")
    terminal.expect("building")
    terminal.press(" n", then="left-hand")
    terminal.resize(70, 14)
    terminal.until(lambda: terminal.where(PAPER.wall).sum() == walls_of(maze).sum())
    assert np.array_equal(cropped(terminal.where(PAPER.wall)), walls_of(maze))
    terminal.resize(70, 8)
    terminal.expect("z zoom")
    assert np.array_equal(cropped(terminal.where(PAPER.wall)), walls_of(maze)[:12])
    terminal.press("z")
    terminal.until(lambda: terminal.where(PAPER.goal).any())


def test_no_color(start):
    terminal = start("watch --seed 5 --speed 0.1", NO_COLOR="1")
    terminal.expect("building")
    terminal.press("nsss", then="left-hand: 3 steps")
    assert set("█So@G") <= set("".join(terminal.screen.display[:21]))
    assert not re.search(rb"\x1b\[[\d;]*m", terminal.sent)


def test_a_walker_that_circles_says_so(start):
    terminal = start("watch -a backtracker --seed 1 --braid 1 --goal center --rounds 1 --speed 0.1")
    terminal.expect("building")
    terminal.press(" nn", then="cannot reach this goal")
    terminal.press("n")
    assert terminal.status() == 1
    assert terminal.is_restored()


def test_generate_prints_the_maze_in_colour(start):
    terminal = start("generate --size 30x15 --seed 2 --theme paper")
    assert terminal.status() == 0
    assert np.array_equal(cropped(terminal.where(PAPER.wall)), walls_of(meiro.generate(30, 15, seed=2)))


@pytest.mark.parametrize(("option", "note"), [("", "only a part"), ("--solution", "shrunk")])
def test_a_maze_too_wide_does_not_wrap(start, option, note):
    terminal = start(f"generate --size 90x20 --seed 2 --theme paper {option}")
    assert terminal.status() == 0
    assert note in terminal.text
    assert terminal.where(PAPER.start).sum() == 1
