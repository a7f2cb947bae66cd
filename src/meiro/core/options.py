"""Options as users pass them."""

from typing import Any


def given(**options: Any) -> dict[str, Any]:
    """Those that are set: None and False stand for the default."""
    return {name: value for name, value in options.items() if value is not None and value is not False}


def flag(option: str) -> str:
    """An option's name on the command line."""
    return "--" + option.replace("_", "-")
