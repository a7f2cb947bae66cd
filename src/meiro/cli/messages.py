"""What a command says on standard error: notes, errors and progress."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from meiro.core.progress import under_way

_QUIET_SECONDS = 0.7
_LOG_SECONDS = 3.0


def printable(text: str) -> str:
    """One line in which no character of a file or its name can steer the terminal."""
    return "".join(each if each.isprintable() or each == "\u3000" else ascii(each)[1:-1] for each in text)


def tell(*lines: str) -> None:
    with suppress(OSError):  # nobody is listening
        for line in lines:
            print(printable(line), file=sys.stderr)


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show what the library is doing, once it has taken long enough to wonder."""
    finished = threading.Event()
    reporter = threading.Thread(target=_draw_bar if sys.stderr.isatty() else _log_lines, args=[finished], daemon=True)
    reporter.start()
    try:
        yield
    finally:
        finished.set()
        reporter.join()


def _current() -> tuple[str, float | None]:
    """The innermost stage's label, and how far along it is; one that measures itself comes first."""
    stages = under_way[:]
    for stage in stages:
        if stage.share and (share := stage.share()) > 0:
            return printable(stage.label), min(share, 0.99)  # a random walk spends long on its last few cells
    return printable(stages[-1].label) if stages else "Working", None


def _draw_bar(finished: threading.Event) -> None:
    if finished.wait(_QUIET_SECONDS):
        return
    from rich import progress
    from rich.console import Console

    label = progress.TextColumn("{task.description}", markup=False)
    columns = progress.SpinnerColumn(), label, progress.BarColumn(), progress.TaskProgressColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        measured, endless = bar.add_task("", total=1, visible=False), bar.add_task("", total=None, visible=False)
        while not finished.is_set():
            text, share = _current()
            bar.update(measured, description=text, completed=share or 0, visible=share is not None)
            bar.update(endless, description=text, visible=share is None)
            finished.wait(0.1)


def _log_lines(finished: threading.Event) -> None:
    began = time.monotonic()
    while not finished.wait(_LOG_SECONDS):
        text, share = _current()
        tell(f"{text}{'' if share is None else f', {share:.0%}'} ({time.monotonic() - began:.0f} s)")
