"""Files are read with a clear error, and written whole or not at all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from meiro.core.errors import MazeError

FilePath = str | os.PathLike[str]


@contextmanager
def reading(path: FilePath) -> Iterator[BinaryIO]:
    try:
        file = Path(path).open("rb")  # noqa: SIM115 (closed below; only a failure to open is a failure to read)
    except (OSError, ValueError) as error:
        raise MazeError(f"cannot read {path}: {_cause(error)}") from error
    with file:
        yield file


@contextmanager
def writing(path: FilePath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it is written."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    draft = target.with_name(f".meiro-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            try:
                yield file
                file.close()
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
            finally:
                file.close()
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(f"cannot write {path}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
