"""Times batches and data sets, and prints a Markdown table. Run it on an idle Linux or macOS machine."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import meiro

REPEATS = 5
BATCHES = (
    (1_000_000, 10, {}),
    (1_000_000, 10, {"ends": "random"}),
    (300_000, 10, {"braid": 0.5}),
    (300_000, 10, {"algorithm": "wilson"}),
    (10_000, 100, {}),
)
DATA_SETS = (300_000, 3_000_000)
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def batch_rate(count: int, size: int, threads: int, options: dict) -> float:
    seconds = []
    for seed in range(REPEATS):
        began = time.perf_counter()
        meiro.batch(count, size, seed=seed, threads=threads, **options)
        seconds.append(time.perf_counter() - began)
    return count / min(seconds)


def data_set_run(count: int, threads: int) -> tuple[float, int, float]:
    """Mazes a second, peak memory and bytes on disk a maze, for the whole command."""
    with tempfile.TemporaryDirectory() as folder:
        command = f"-m meiro batch --count {count} --size 10 --split 8,1,1 --seed 1 --threads {threads} -o".split()
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, *command, folder], stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            raise SystemExit(f"failed: python {' '.join(command)} FOLDER")
        stored = sum(path.stat().st_size for path in Path(folder).rglob("*.parquet"))
    return count / seconds, usage.ru_maxrss * RSS_UNIT, stored / count


def print_row(job: str, one: float, two: float, memory: str = "", disk: str = "") -> None:
    print(f"| {job} | {one:,.0f} | {two:,.0f} | {two / one:.2f} | {memory} | {disk} |", flush=True)


def main() -> None:
    print("| job | mazes a second, one thread | two threads | ratio | peak MB, one; two | bytes a maze on disk |")
    print("| --- | --- | --- | --- | --- | --- |")
    # Data sets come first: a child's peak memory starts from that of this process.
    data_set_run(20_000, 1)  # compiles
    for count in DATA_SETS:
        (one, peak_of_one, disk), (two, peak_of_two, _) = data_set_run(count, 1), data_set_run(count, 2)
        memory = f"{peak_of_one / 1e6:.0f}; {peak_of_two / 1e6:.0f}"
        print_row(f"`meiro batch`, {count:,} of 10×10", one, two, memory, f"{disk:.0f}")
    for count, size, options in BATCHES:
        job = f"`meiro.batch`, {count:,} of {size}×{size}" + "".join(f", {k} {v}" for k, v in options.items())
        print_row(job, batch_rate(count, size, 1, options), batch_rate(count, size, 2, options))


if __name__ == "__main__":
    main()
