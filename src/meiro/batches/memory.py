"""Refuses arrays that the machine could not hold. Most systems would grant them, and end the process later."""

import os
import sys

from meiro.core.errors import MazeError

_GIGABYTE = 10**9


def refuse_beyond_memory(need: int, subject: str, advice: str) -> None:
    if need > (room := _machine_memory()):
        sizes = f"{-(-need // _GIGABYTE):,} GB of memory, and the limit here is {room // _GIGABYTE:,} GB"
        raise MazeError(f"{subject} may take {sizes}; {advice}")


def _machine_memory() -> int:
    if sys.platform == "win32":
        return 64 * _GIGABYTE  # Windows itself refuses at once what it cannot back
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
