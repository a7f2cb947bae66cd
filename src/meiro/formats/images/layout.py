"""What is known of a picture once its outside has been told from its floor."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from meiro.core.arrays import Flags, Ints
from meiro.core.grids import Position
from meiro.core.masks import Box
from meiro.formats.images.masks import around, contains, grown, label, nearest

_CRACK = 6  # a gap of about twice a corridor's breadth over this, or less
_PINHOLE = 2  # pixels; a corridor no broader cannot be told from one


@dataclass(frozen=True)
class Layout:
    floor: Flags  # [y, x], as large as the image
    box: Box  # around the maze
    corridor: int  # the usual breadth of one, in pixels
    doors: list[Position]  # floor pixels in the gaps of the outer wall
    walled: bool = True  # false where there is no outer wall to speak of
    widest_door: int = 0  # in pixels, where it was measured

    def holds(self, position: Position) -> bool:
        return contains(self.box, position) and bool(self.floor[position[::-1]])

    def floor_near(self, position: Position, reach: int) -> Position | None:
        box = around(position, reach)
        return nearest(self.floor[box], position, box)

    def joins(self, start: Position, goals: tuple[Position, ...]) -> bool:
        """Whether a route leads from the start to a goal."""
        return any(self._regions[start[::-1]] == self._regions[goal[::-1]] for goal in goals)

    def without_cracks(self, walls: Flags, pinholes: Flags, start: Position, goals: tuple[Position, ...]) -> Layout:
        """The layout with gaps far narrower than a corridor closed, unless the only route squeezes through one."""
        if self.corridor <= _PINHOLE:
            return self
        radius = self.corridor // _CRACK
        floor = self.floor & (grown(~grown(walls, radius), radius) if radius else ~pinholes)
        for end in (start, *goals):
            box = around(end, self.corridor // 2)
            floor[box] = self.floor[box]
        closed = replace(self, floor=floor)
        return closed if closed.joins(start, goals) else self

    @cached_property
    def _regions(self) -> Ints:
        return label(self.floor)[0]
