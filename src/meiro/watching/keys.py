"""Reads keys as they are pressed, without echo and without waiting for Enter."""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Keyboard = Callable[[float], list[str]]  # waits at most so many seconds, and returns the keys pressed

_SEQUENCE = re.compile(r"\x1b[\[O][0-?]*[ -/]*[@-~]|[\x00\xe0\x1b].|.", re.DOTALL)
_NAMES = {
    **dict.fromkeys(["\x1b[A", "\x1bOA", "\xe0H", "\x00H"], "up"),
    **dict.fromkeys(["\x1b[B", "\x1bOB", "\xe0P", "\x00P"], "down"),
    **dict.fromkeys(["\x1b[C", "\x1bOC", "\xe0M", "\x00M"], "right"),
    **dict.fromkeys(["\r", "\n"], "enter"),
    "\x1b": "escape",
    " ": "space",
}


def key_names(typed: str) -> list[str]:
    """The keys in what a terminal or the Windows console sent."""
    return [_NAMES.get(key, key.lower()) for key in _SEQUENCE.findall(typed)]


def has_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def keyboard() -> Iterator[Keyboard]:
    """The keys of the terminal, or none if standard input is something else."""
    if has_keyboard():
        with _typing() as typed:
            yield lambda seconds: key_names(typed(seconds))
    else:
        yield _no_keys


def _no_keys(seconds: float) -> list[str]:
    time.sleep(seconds)
    return []


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _typing() -> Iterator[Callable[[float], str]]:
        def typed(seconds: float) -> str:
            if not msvcrt.kbhit():
                time.sleep(seconds)
            text = ""
            while msvcrt.kbhit():
                text += msvcrt.getch().decode("latin-1")
            if "\x03" in text:
                raise KeyboardInterrupt
            return text

        yield typed

else:
    import select
    import termios
    import tty

    @contextmanager
    def _typing() -> Iterator[Callable[[float], str]]:
        terminal = sys.stdin.fileno()

        def typed(seconds: float) -> str:
            if not select.select([terminal], [], [], seconds)[0]:
                return ""
            return os.read(terminal, 1024).decode(errors="ignore") if os.isatty(terminal) else "q"

        before = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            mode = termios.tcgetattr(terminal)
            # Ctrl-Z and Ctrl-\ would leave the shell on our screen, with no cursor.
            mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
            yield typed
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
