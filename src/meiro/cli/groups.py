"""Lets commands share groups of options, which Typer does not do by itself."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any

from meiro.core.options import given


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of each `Group` parameter as options, and hand the command the group."""
    own = inspect.signature(command, eval_str=True).parameters
    annotations = {name: parameter.annotation for name, parameter in own.items()}
    groups = {name: kind for name, kind in annotations.items() if isinstance(kind, type) and issubclass(kind, Group)}
    members = {name: inspect.signature(group, eval_str=True).parameters for name, group in groups.items()}
    flat = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name in own
        for parameter in members.get(name, {name: own[name]}).values()
    ]

    @functools.wraps(command)
    def gather(**values: Any) -> None:
        gathered = {name: group(**{key: values.pop(key) for key in members[name]}) for name, group in groups.items()}
        command(**values, **gathered)

    gather.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    gather.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return gather


class Group:
    """A dataclass of options."""

    def given(self, *leave_out: str) -> dict[str, Any]:
        """The options that the user set, as keywords for the library."""
        return given(**{name: value for name, value in vars(self).items() if name not in leave_out})
