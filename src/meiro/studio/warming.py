"""Compiles every kernel that a click may need, before it does.

Compiling holds the interpreter's lock for long stretches. So a process of its own compiles into the cache on disk, one
rehearsal at a time, and the server then only loads each from there.
"""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from meiro.core.kernels import engine
from meiro.studio.rehearsals import rehearsals


@contextmanager
def warming(warm: threading.Event) -> Iterator[None]:
    """Warm up in the background, and set `warm` when that is done."""
    # In a session of its own, where the Ctrl-C that is meant for the server does not reach it.
    command = [sys.executable, "-P", "-m", __name__]
    pipes = subprocess.DEVNULL, subprocess.PIPE, subprocess.DEVNULL
    compiler = subprocess.Popen(command, stdin=pipes[0], stdout=pipes[1], stderr=pipes[2], start_new_session=True)
    stopped = threading.Event()

    def follow() -> None:
        assert compiler.stdout
        with compiler.stdout as done, engine("compiled"):
            for rehearse in rehearsals():
                done.readline()
                if stopped.is_set():
                    return
                rehearse()
        warm.set()

    threading.Thread(target=follow, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        compiler.kill()
        compiler.wait()


def _compile_all() -> None:
    if sys.platform != "win32":
        os.nice(10)
    with engine("compiled"):
        for rehearse in rehearsals():
            rehearse()
            print(flush=True)


if __name__ == "__main__":
    _compile_all()
