"""Times making and solving beside labmaze, SciPy, tcod and mazelib, checks the results, and prints the tables.

pip install ".[bench]" && python benchmarks/speed.py
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import peers
from measuring import command_seconds, cpu_seconds, in_new_process, peak_bytes, print_table
from PIL import Image
from scaling import flower

import meiro
from meiro.generators import GENERATORS

SIDE, LARGE_SIDE = 1000, 4000
MEIRO = Path(sys.executable).with_name("meiro")
Row = tuple[object, ...]


def nanoseconds(job: Callable[[int], object], side: int = SIDE, runs: int = 9) -> float:
    """A cell."""
    return cpu_seconds(job, runs) * 1e9 / side**2


def check(is_right: bool, what: str) -> None:
    if not is_right:
        sys.exit(f"wrong result: {what}")


def against_record(task: str, ours: float, scale: float) -> Row:
    peer, target = (figure * scale for figure in peers.RECORDS[task])
    return task, ours, target, peer, f"{peer / ours:.1f}"


def making(algorithm: str, side: int, **options: object) -> Callable[[int], meiro.Maze]:
    return lambda seed: meiro.generate(side, algorithm=algorithm, seed=seed, **options)


def bytes_to_make(algorithm: str, side: int) -> float:
    making(algorithm, 400)(0)
    return peak_bytes(lambda: making(algorithm, side)(1)) / side**2


def bytes_to_solve(task: str) -> float:
    job = meiro.solve if task == "shortest route" else meiro.distances
    job(meiro.generate(1000, seed=1))
    maze = meiro.generate(LARGE_SIDE, seed=1)
    return peak_bytes(lambda: job(maze)) / LARGE_SIDE**2


def method_rows(scale: float) -> Iterator[Row]:
    for algorithm in GENERATORS:
        check(peers.scipy_is_perfect(making(algorithm, SIDE)(0)), f"{algorithm} is not perfect")
        ours = nanoseconds(making(algorithm, SIDE), runs=15)
        large = nanoseconds(making(algorithm, LARGE_SIDE), LARGE_SIDE, 1 if algorithm == "aldous-broder" else 5)
        yield (
            *against_record(algorithm, ours, scale),
            large / ours,
            in_new_process(bytes_to_make, algorithm, LARGE_SIDE),
        )
    mazes, large_mazes = ([meiro.generate(side, seed=seed) for seed in range(10)] for side in (SIDE, LARGE_SIDE))
    for task, job in (("shortest route", meiro.solve), ("all distances", meiro.distances)):
        ours = nanoseconds(lambda seed, job=job: job(mazes[seed]))
        large = nanoseconds(lambda seed, job=job: job(large_mazes[seed]), LARGE_SIDE)
        yield *against_record(task, ours, scale), large / ours, in_new_process(bytes_to_solve, task)


def shaped_rows() -> Iterator[Row]:
    """Reading the picture and placing the doors are timed too."""
    shape = flower(400)
    floor = meiro.generate(SIDE, SIDE, shape=shape).floor().mean()
    for algorithm in GENERATORS:
        plain = nanoseconds(making(algorithm, SIDE))
        shaped = nanoseconds(making(algorithm, SIDE, height=SIDE, shape=shape))
        yield algorithm, shaped, shaped / plain, shaped / floor / plain


def python_peer_rows(labmaze_seconds: float) -> Iterator[Row]:
    mazes = [meiro.generate(SIDE, seed=seed) for seed in range(4)]
    check(meiro.solve(mazes[0]).steps == peers.scipy_steps(mazes[0]) == peers.tcod_steps(mazes[0]), "the route")
    check(np.array_equal(meiro.distances(mazes[0]), peers.scipy_distances(mazes[0])), "the distances")

    def solving(job: Callable[[meiro.Maze], object]) -> float:
        return nanoseconds(lambda seed: job(mazes[seed]), runs=3)

    made, solved = nanoseconds(making("backtracker", SIDE)), solving(meiro.solve)
    for task, peer, theirs, ours in (
        ("backtracker", "labmaze (C++)", labmaze_seconds * 1e9 / SIDE**2, made),
        (
            "backtracker",
            "mazelib, at 200×200",
            nanoseconds(lambda seed: peers.mazelib_backtracker(200, seed), 200, 3),
            made,
        ),
        ("shortest route", "SciPy, with its graph", solving(peers.scipy_steps), solved),
        ("shortest route", "tcod", solving(peers.tcod_steps), solved),
        ("all distances", "SciPy, with its graph", solving(peers.scipy_distances), solving(meiro.distances)),
    ):
        yield task, peer, theirs, ours, theirs / ours


def everyday_rows(folder: Path) -> Iterator[Row]:
    seconds = cpu_seconds(lambda _: [meiro.solve(meiro.generate(10, seed=seed)) for seed in range(5000)], 5)
    yield "10×10 mazes made and solved a second, by single calls", 5000 / seconds, "at least 20,000"
    no_cache = os.environ | {"NUMBA_CACHE_DIR": str(folder / "empty")}
    ours = command_seconds([MEIRO, "generate", "--size", 20], 21, env=no_cache)
    ratio = ours / command_seconds([sys.executable, "-c", "import numpy"], 21)
    yield f"`meiro generate --size 20` ({ours:.2f} s), in imports of NumPy", ratio, "at most 3"
    yield from file_rows(folder)
    for grid, side in (("hex", SIDE), ("triangle", SIDE), ("polar", 560)):
        cells = meiro.generate(side, grid=grid).floor().sum()
        seconds = cpu_seconds(lambda seed, grid=grid, side=side: meiro.generate(side, grid=grid, seed=seed)) / cells
        yield f"a {grid} cell, in square cells", seconds * 1e9 / nanoseconds(making("backtracker", SIDE)), "at most 3"
    seconds = command_seconds([MEIRO, "book", "--count", 100, "--seed", 1, "-o", folder / "book.pdf"], 3)
    yield "`meiro book --count 100`, s", seconds, "at most 3"
    command = [MEIRO, "generate", "--size", 10_000, "--seed", 1, "--solution", "-o", folder / "huge.png"]
    yield "10,000×10,000 made, solved and saved as PNG, whole command, s", command_seconds(command, 3), None


def file_rows(folder: Path) -> Iterator[Row]:
    maze = meiro.generate(SIDE, seed=1)
    for kind, name, look in (("text", "a.txt", {}), ("1-bit PNG", "a.png", {"style": "blocks", "cell_size": 2})):
        path = folder / name
        writing = cpu_seconds(lambda _, path=path, look=look: meiro.save(maze, path, **look))
        yield f"writing 2001×2001 tiles as {kind}, ms", 1000 * writing, "at most 60"
        yield "reading them, ms", 1000 * cpu_seconds(lambda _, path=path: meiro.load(path)), "at most 60"
        check(abs(meiro.solve(meiro.load(path)).steps - 2 * meiro.solve(maze).steps) <= 2, f"the {kind} read back")
    check(Image.open(path).mode == "1", "the PNG has more than one bit a pixel")
    yield "`meiro solve` on that PNG, s", command_seconds([MEIRO, "solve", path, "--json"], 5), "at most 1.5"


def main() -> None:
    labmaze_seconds = peers.labmaze_seconds()
    scale = labmaze_seconds / peers.REFERENCE_SECONDS
    print(f"labmaze took {1000 * labmaze_seconds:.0f} ms, so peers and targets are scaled by {scale:.2f}.\n")
    heads = ["task", "Meiro, ns a cell", "target", "fastest peer", "times faster", "4000² over 1000²", "bytes a cell"]
    print_table(heads, method_rows(scale))
    print_table(["task", "peer", "peer, ns a cell", "Meiro", "times faster"], python_peer_rows(labmaze_seconds))
    with tempfile.TemporaryDirectory() as folder:
        print_table(["task", "measured", "target"], everyday_rows(Path(folder)))
    print_table(["in a shape", "ns a cell of the grid", "over plain", "over plain, a cell of the shape"], shaped_rows())


if __name__ == "__main__":
    main()
