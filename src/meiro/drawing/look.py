"""The options that every drawing takes."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from meiro.core.errors import MazeError, number_between
from meiro.core.registry import match_name
from meiro.drawing.lengths import Length, checked_length
from meiro.drawing.themes import THEMES, Color, Theme, checked_color

__all__ = ["STYLES", "THEMES", "Look", "LookOptions", "Theme", "flag"]

STYLES = ("lines", "blocks")
SCREEN_DPI, PRINT_DPI = 96, 300

_COLOR_OPTIONS = {"wall_color": "wall", "floor_color": "floor", "route_color": "route", "background": "background"}


class LookOptions(TypedDict, total=False):
    """None stands for an option's default."""

    style: str | None
    theme: str | None
    cell_size: float | str | None
    wall_width: float | str | None
    dpi: float | None
    wall_color: str | Color | None
    floor_color: str | Color | None
    route_color: str | Color | None
    background: str | Color | None
    heatmap: bool | None


@dataclass(frozen=True, init=False)
class Look:
    """Checked options. What is None depends on the maze and the format."""

    style: str | None
    theme: Theme  # with the user's own colours in it
    cell_size: Length | None
    wall_width: Length | None
    dpi: float | None
    heatmap: bool
    given: tuple[str, ...]  # the options that the user set

    def __init__(self, **options: Unpack[LookOptions]) -> None:
        given: dict[str, Any] = {key: value for key, value in options.items() if not (value is None or value is False)}
        for option in given:
            if option == "page":
                raise MazeError("--page applies only to a PDF")
            if option not in LookOptions.__annotations__:
                raise MazeError(f"unknown option {option!r}; a drawing takes {', '.join(LookOptions.__annotations__)}")
        lengths = {key: checked_length(flag(key), given[key]) for key in ("cell_size", "wall_width") if key in given}
        vars(self).update(
            style=match_name("style", given["style"], STYLES) if "style" in given else None,
            theme=_theme(given),
            cell_size=lengths.get("cell_size"),
            wall_width=lengths.get("wall_width"),
            dpi=number_between("--dpi", given["dpi"], 1, 10_000) if "dpi" in given else None,
            heatmap=bool(given.get("heatmap")),
            given=tuple(given),
        )

    @property
    def on_paper(self) -> bool:
        """Whether the drawing has a physical size."""
        return self.dpi is not None or (self.cell_size is not None and self.cell_size.unit != "px")

    @property
    def resolution(self) -> float:
        """The pixels in an inch."""
        return self.dpi or (PRINT_DPI if self.on_paper else SCREEN_DPI)


def flag(option: str) -> str:
    """An option's name on the command line."""
    return "--" + option.replace("_", "-")


def _theme(given: dict[str, Any]) -> Theme:
    theme = THEMES[match_name("theme", given.get("theme", "paper"), THEMES)]
    own: dict[str, Any] = {
        part: checked_color(flag(option), given[option]) for option, part in _COLOR_OPTIONS.items() if option in given
    }
    return dataclasses.replace(theme, **own)
