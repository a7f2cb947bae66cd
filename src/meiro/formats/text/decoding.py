"""From bytes to text."""

from __future__ import annotations

from meiro.core.errors import MazeError

# Left to choose among all encodings, a detector misreads small mazes.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp932")


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text of a file. A byte that makes no sense becomes U+FFFD, which is an error only within a map."""
    if encoding is None:
        import chardet

        encoding = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="cp932")["encoding"]
    if encoding is None:
        raise MazeError("the file is binary, not a text maze or a known image; if it is text, give its --encoding")
    try:
        return data.decode(encoding, errors="replace")
    except (LookupError, ValueError, TypeError):
        raise MazeError(f"unknown --encoding {encoding!r}; use a name such as utf-8, utf-16 or cp437") from None
