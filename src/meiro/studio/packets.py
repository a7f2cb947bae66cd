"""Answers as the page reads them: the length of some JSON, that JSON, and the raw arrays to which it points."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

_ALIGNMENT = 4


def packed(answer: dict[str, Any]) -> bytes:
    """Bytes stay bytes, and any other array becomes 32-bit integers."""
    body = bytearray()

    def pointer_to(value: Any) -> dict[str, Any]:
        array = np.frombuffer(value, np.uint8) if isinstance(value, bytes) else value
        array = np.ascontiguousarray(array, np.uint8 if array.dtype == np.uint8 else "<i4")
        pointer = {"array": array.dtype.name, "offset": len(body), "length": array.size}
        body.extend(array.tobytes() + bytes(-array.nbytes % _ALIGNMENT))
        return pointer

    head = json.dumps(answer, default=pointer_to).encode()
    head += b" " * (-len(head) % _ALIGNMENT)
    return b"".join([len(head).to_bytes(4, "little"), head, body])
