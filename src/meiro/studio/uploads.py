"""The files that the page has sent. They stay in memory under a hash, so no request ever names a path."""

from __future__ import annotations

import hashlib

from meiro.core.errors import MazeError

_MOST_BYTES = 200_000_000

_files: dict[str, bytes] = {}


class MissingUploadError(MazeError):
    """The page keeps its own copies, and sends the file again when it hears of this."""

    def __init__(self, key: str) -> None:
        super().__init__("the studio no longer has the file that this address was made with; choose it again")
        self.key = key


def keep(data: bytes) -> str:
    """Store a file and return its key. The oldest make room for it."""
    key = hashlib.sha256(data).hexdigest()[:20]
    _files.pop(key, None)
    _files[key] = data
    while sum(map(len, _files.values())) > _MOST_BYTES:
        del _files[next(iter(_files))]
    return key


def uploaded(key: str) -> bytes:
    try:
        return _files[key]
    except KeyError:
        raise MissingUploadError(key) from None
