"""The options that every drawing takes."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from meiro.core.errors import MazeError, number_between
from meiro.core.options import flag, given
from meiro.core.registry import match_name
from meiro.drawing.lengths import Length, checked_length
from meiro.drawing.themes import THEMES, Color, Theme, checked_color

__all__ = ["STYLES", "THEMES", "Look", "LookOptions", "Theme"]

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
        chosen = given(**options)
        for option in chosen:
            if option == "page":
                raise MazeError("--page applies only to a PDF")
            if option not in LookOptions.__annotations__:
                raise MazeError(f"unknown option {option!r}; a drawing takes {', '.join(LookOptions.__annotations__)}")
        lengths = {key: checked_length(flag(key), chosen[key]) for key in ("cell_size", "wall_width") if key in chosen}
        vars(self).update(
            style=match_name("style", chosen["style"], STYLES) if "style" in chosen else None,
            theme=_theme(chosen),
            cell_size=lengths.get("cell_size"),
            wall_width=lengths.get("wall_width"),
            dpi=number_between("--dpi", chosen["dpi"], 1, 10_000) if "dpi" in chosen else None,
            heatmap=bool(chosen.get("heatmap")),
            given=tuple(chosen),
        )

    @property
    def on_paper(self) -> bool:
        """Whether the drawing has a physical size."""
        return self.dpi is not None or (self.cell_size is not None and self.cell_size.unit != "px")

    @property
    def resolution(self) -> float:
        """The pixels in an inch."""
        return self.dpi or (PRINT_DPI if self.on_paper else SCREEN_DPI)


def _theme(chosen: dict[str, Any]) -> Theme:
    theme = THEMES[match_name("theme", chosen.get("theme", "paper"), THEMES)]
    own: dict[str, Any] = {
        part: checked_color(flag(option), chosen[option]) for option, part in _COLOR_OPTIONS.items() if option in chosen
    }
    return dataclasses.replace(theme, **own)
