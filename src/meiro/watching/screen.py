"""The terminal's other screen, redrawn without flicker: nothing is cleared, and only changed lines are sent."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.control import Control
from rich.segment import Segments

from meiro.watching.characters import Line


class Screen:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._shown: dict[int, Line] = {}
        self._size = console.size

    def measure(self) -> tuple[int, int]:
        """The columns and rows that there are now. A resized terminal may have moved anything, so all is sent anew."""
        size = self.console.size
        if size != self._size:
            self._size, self._shown = size, {}
        return size

    def show(self, lines: list[Line]) -> None:
        segments = []
        for row, line in enumerate(lines):
            if self._shown.get(row) != line:
                segments += [Control.move_to(0, row).segment, *line]
                self._shown[row] = line
        if segments:
            self.console.print(Segments(segments), end="", crop=False)


@contextmanager
def full_screen(console: Console) -> Iterator[Screen]:
    """The terminal is put back however this ends, by `kill` too."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, signal.SIGTERM, signal.SIG_DFL)
        stack.enter_context(console.screen())
        yield Screen(console)
