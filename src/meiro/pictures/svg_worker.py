"""A script that runs resvg apart from Meiro: its options come in as JSON, and a PNG or a complaint goes out."""

import json
import sys
from contextlib import suppress

import resvg_py

_MEMORY = 2 << 30


def _draw() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # the limit may be lower already
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer)))
    except ValueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _draw()
