"""Clocks, scales and tables for the benchmarks. Memory is measured on Linux only."""

import multiprocessing
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any


def cpu_seconds(job: Callable[[int], object], runs: int = 9) -> float:
    """The median over as many seeds, after a first call that may compile."""
    job(runs)
    seconds = []
    for seed in range(runs):
        began = time.process_time()
        job(seed)
        seconds.append(time.process_time() - began)
    return statistics.median(seconds)


def command_seconds(command: Sequence[object], runs: int = 11, **options: Any) -> float:
    """The median time on the wall clock."""
    seconds = []
    for _ in range(runs):
        began = time.perf_counter()
        subprocess.run(list(map(str, command)), check=True, capture_output=True, **options)
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


def peak_bytes(job: Callable[[], object]) -> int:
    """How far the job raises the resident memory of this process."""
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before = _status("VmRSS")
    job()
    return _status("VmHWM") - before


def _status(field: str) -> int:
    lines = Path("/proc/self/status").read_text().splitlines()
    return 1024 * next(int(line.split()[1]) for line in lines if line.startswith(field))


def in_new_process(function: Callable[..., Any], *args: object) -> Any:
    """A process that has freed memory reuses it unseen, so a measurement of memory needs one of its own."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, args)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, a row at a time."""
    print(f"| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(map(_shown, row))} |", flush=True)
    print()


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}" if value >= 10 else f"{value:.2g}"
    return "–" if value is None else str(value)
