"""Times every feature at a small, a usual and a hundredfold size, to find what grows faster than its job.

python benchmarks/scaling.py [WORD ...]    only the features whose name holds one of the words
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from measuring import command_seconds, cpu_seconds, in_new_process, peak_bytes, print_table

import meiro
from meiro.core.kernels import engine
from meiro.formats.writers import FORMATS
from meiro.generators import GENERATORS
from meiro.solvers import SOLVERS

MEIRO = Path(sys.executable).with_name("meiro")
SIDES = 20, 150, 1500
Job = Callable[[], object]
Feature = Callable[[int, Path], Job]  # prepares for a side, and returns what is timed


def flower(side: int) -> np.ndarray:
    """Black on white, with a hole."""
    y, x = np.ogrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    radius = np.hypot(x, y)
    return np.where((radius > 0.15) & (radius < 0.75 + 0.2 * np.cos(5 * np.arctan2(y, x))), 0, 255).astype(np.uint8)


def making(side: int, folder: Path, *, height: int | None = None, **options: object) -> Job:
    return partial(meiro.generate, side * side // (height or side), height or side, seed=11, **options)


def using(job: Callable[..., object], side: int, folder: Path, **options: object) -> Job:
    return partial(job, meiro.generate(side, seed=12, **options))


def writing(format: str, side: int, folder: Path, grid: str = "square") -> Job:
    maze = meiro.generate(side // 2 if grid == "polar" else side, seed=13, grid=grid)
    return partial(meiro.save, maze, folder / "maze", format=format, solution=format == "gif" or None)


def reading(format: str, side: int, folder: Path) -> Job:
    writing(format, side, folder)()
    return partial(meiro.load, folder / "maze")


def completing(side: int, folder: Path) -> Job:
    maze = meiro.generate(side, seed=14, algorithm="wilson")
    meiro.save(maze, folder / "solved.txt", solution=True)
    rows = (folder / "solved.txt").read_text().splitlines()
    sketch = [rows[0], *(f"#{row[1:-1].replace('#', ' ')}#" for row in rows[1:-1]), rows[-1]]
    return partial(meiro.complete, sketch, algorithm="pole-toppling", seed=1)


FEATURES: dict[str, Feature] = {
    **{name: partial(making, algorithm=name) for name in GENERATORS},
    **{f"{name}, 1 high": partial(making, algorithm=name, height=1) for name in ("backtracker", "eller", "kruskal")},
    **{f"{name}, 4 high": partial(making, algorithm=name, height=4) for name in ("hunt-and-kill", "wall-extension")},
    **{f"{grid} grid": partial(making, grid=grid) for grid in ("hex", "triangle")},
    "polar grid": lambda side, folder: making(side // 2, folder, grid="polar"),
    "braid": partial(making, braid=0.5),
    "both ends farthest": partial(making, start="farthest", goal="farthest"),
    "difficulty": partial(making, difficulty="expert"),
    **{
        f"shape, {name}": lambda side, folder, name=name: making(side, folder, shape=flower(400), algorithm=name)
        for name in ("backtracker", "wall-extension", "sidewinder")
    },
    "sketch": completing,
    "picture maze": lambda side, _: partial(meiro.picture, flower(400), side, side, seed=1),
    **{f"solve, {name}": partial(using, partial(meiro.solve, solver=name)) for name in SOLVERS},
    "distances": partial(using, meiro.distances),
    "check": partial(using, meiro.check),
    "check, braided": partial(using, meiro.check, braid=1),
    "heat map": partial(using, partial(meiro.render, heatmap=True)),
    **{f"write {name}": partial(writing, name) for name in FORMATS},
    **{f"write png, {grid}": partial(writing, "png", grid=grid) for grid in ("hex", "polar")},
    **{f"read {name}": partial(reading, name) for name in FORMATS if name not in ("svg", "pdf", "gif", "tmj")},
}
SMALLER_SIDES = {"picture maze": (30, 60, 600)}

COMMANDS = [
    "generate --size {side} --seed 1 -o maze.txt -o maze.json",
    "generate --size {side} --seed 1 -o maze.png",
    "generate --size {side} --seed 1 --shape-text 8 -o shape.png",
    "solve maze.txt",
    "solve maze.png -o solved.png",
    "check maze.json",
    "render maze.json --solution -o maze.pdf",
    "watch --size {side} --seed 1 -o walk.gif",
    "book --count {side} --grid all --seed 1 -o book.pdf",
]


def feature_row(name: str) -> tuple[object, ...]:
    """Warm: every kernel is compiled first."""
    sides = SMALLER_SIDES.get(name, SIDES)
    with tempfile.TemporaryDirectory() as folder, engine("compiled"):
        jobs = (FEATURES[name](side, Path(folder)) for side in sides)
        small, usual = (cpu_seconds(lambda _, job=job: job(), 3) for job in (next(jobs) for _ in range(2)))
        job, began = next(jobs), time.process_time()
        memory = peak_bytes(job)
        large = time.process_time() - began
    return name, 1e3 * small, 1e9 * usual / sides[1] ** 2, 1e9 * large / sides[2] ** 2, memory / sides[2] ** 2


def command_rows(lines: list[str]) -> Iterator[tuple[object, ...]]:
    with tempfile.TemporaryDirectory() as root:
        folders = {side: tempfile.mkdtemp(dir=root) for side in SIDES}
        for line in lines:
            seconds = (
                command_seconds([MEIRO, *line.format(side=side).split()], 3, cwd=folders[side]) for side in SIDES
            )
            yield f"`meiro {line.format(side='N')}`", *seconds


def main(words: list[str]) -> None:
    names = [name for name in FEATURES if not words or any(word in name for word in words)]
    heads = ["feature", "20², ms", "150², ns a cell", "1500², ns a cell", "1500², bytes a cell"]
    print_table(heads, (in_new_process(feature_row, name) for name in names))
    if not words or "commands" in words:
        print_table(["command", "N = 20, s", "150, s", "1500, s"], command_rows(COMMANDS))


if __name__ == "__main__":
    main(sys.argv[1:])
