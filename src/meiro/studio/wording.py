"""The library's messages, as they read on a page that has no command line."""

from __future__ import annotations

import re

from pydantic import ValidationError

_FLAG = re.compile(r"(?<![\w+-])--([a-z]+(?:-[a-z]+)*)")
_LABELS = {"from": "format", "algorithm": "method"}


def in_plain_words(message: str) -> str:
    """A sentence that names options as the page labels them."""
    words = _FLAG.sub(lambda flag: _LABELS.get(flag[1], flag[1].replace("-", " ")), message)
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?")) else ".")


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    option = str(fault["loc"][-1]).replace("_", " ") if fault["loc"] else "request"
    if fault["type"] == "extra_forbidden":
        return f"the option {option} does not apply here"
    return f"the {option} cannot be used: {fault['msg'][:1].lower()}{fault['msg'][1:]}"
