"""Chooses the start and the goals: from the user's spots, the marks, the doors or a central room."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from meiro.core.arrays import Flags
from meiro.core.grids import Position
from meiro.core.masks import corner_of
from meiro.formats.images.arrows import arrows_near
from meiro.formats.images.inks import Ink
from meiro.formats.images.layout import Layout
from meiro.formats.images.marks import Mark
from meiro.formats.images.masks import around
from meiro.formats.images.rooms import central_room

# In corridors.
_AT_DOOR, _NEAR_DOOR, _FAR_FROM_DOOR = 1.5, 4, 12
_LARGEST_MARK, _LONGEST_BAR = 4, 8

_FEW_MARKS = 3  # a start, a goal and a route
_MOST_DOORS = 4  # among more, which may be flaws, a mark outside picks none
_DOOR_TO_DOOR = "from door to door"


class Ends(NamedTuple):
    start: Position | None
    goals: tuple[Position, ...]
    description: str


def find_ends(layout: Layout, ink: Ink) -> Ends:
    spots = {color: _marked_spots(layout, ink.marks, color) for color in ("green", "red", "blue")}
    marked = _between_marks(spots, "green", "red")
    if marked and marked.start and len(ink.marks) > _FEW_MARKS and not layout.joins(marked.start, marked.goals):
        marked = _between_doors(layout, spots, ink.walls) or marked  # they were specks within some clip art
    return (
        marked
        or _between_doors(layout, spots, ink.walls)
        or _between_arrows(layout, ink.walls)
        or _between_marks(spots, "green", "blue")
        or _between_marks(spots, "red", "blue")
        or _between_door_and_inside(layout, spots)
        or _without_ends(layout, spots, ink.marks)
    )


def _marked_spots(layout: Layout, marks: list[Mark], color: str) -> list[Position]:
    """Where the marks of a colour stand in the maze, or failing that the doors that they stand before."""
    colored = [mark for mark in marks if mark.color == color and mark.size >= min(4, layout.corridor / 8)]
    fitting = [mark for mark in colored if mark.size <= _LARGEST_MARK * layout.corridor + 4]
    placed = ((mark, layout.floor_near(mark.position, min(mark.size // 4, layout.corridor))) for mark in colored)
    inside = [(mark, spot) for mark, spot in placed if spot]
    if inside:
        largest = max(mark.area for mark, _ in inside)
        chief = [(mark, spot) for mark, spot in inside if mark.area >= largest / 3]
        # A route or a coloured floor sprawls over several corridors.
        neat = all(mark in fitting and (mark.solid or mark.size <= 1.5 * layout.corridor) for mark, _ in chief)
        is_one_bar = len(chief) == 1 and all(m.is_bar and m.size <= _LONGEST_BAR * layout.corridor for m, _ in chief)
        return [spot for _, spot in chief] if neat or is_one_bar else []
    if len(layout.doors) > _MOST_DOORS:
        return []
    return sorted({door for mark in fitting if (door := _door_near(layout, mark.position, _NEAR_DOOR))})


def _door_near(layout: Layout, spot: Position, corridors: float) -> Position | None:
    door = min(layout.doors, key=lambda door: math.dist(door, spot), default=None)
    return door if door and math.dist(door, spot) <= corridors * layout.corridor else None


def _between_marks(spots: dict[str, list[Position]], first: str, last: str) -> Ends | None:
    goals = tuple(goal for goal in spots[last] if goal not in spots[first])
    if len(spots[first]) != 1 or not goals:
        return None
    return Ends(spots[first][0], goals, f"from the {first} mark to the {last}")


def _between_doors(layout: Layout, spots: dict[str, list[Position]], walls: Flags) -> Ends | None:
    if len(layout.doors) != 2:
        return None
    (x, y), (other_x, other_y) = layout.doors
    side_by_side = abs(x - other_x) > 2 * abs(y - other_y)
    start, goal = sorted(layout.doors, key=lambda door: door if side_by_side else door[::-1])
    starts, goals = ([_door_near(layout, spot, _AT_DOOR) for spot in spots[color]] for color in ("green", "red"))
    if starts == [goal] or goals == [start] or _inward(layout, walls, start) < _inward(layout, walls, goal):
        start, goal = goal, start
    return Ends(start, (goal,), _DOOR_TO_DOOR)


def _inward(layout: Layout, walls: Flags, door: Position) -> int:
    """1 if the arrow at a door points into the maze, -1 if it points out, and 0 if none tells."""
    box = around(door, layout.corridor)
    behind_door = np.argwhere(layout.floor[box].T).mean(axis=0) + np.array(corner_of(box))
    for tail, tip in arrows_near(walls, door, layout.corridor)[:1]:
        gain = math.dist(tail, behind_door) - math.dist(tip, behind_door)
        in_a_bay = all(layout.floor_near((round(x), round(y)), 2) for x, y in (tail, tip))
        if abs(gain) > math.dist(tail, tip) / 2 and not in_a_bay:
            return 1 if gain > 0 else -1
    return 0


def _between_arrows(layout: Layout, walls: Flags) -> Ends | None:
    """Two doors side by side are one gap, before which one arrow points in and one out."""
    arrows = arrows_near(walls, layout.doors[0], layout.corridor) if len(layout.doors) == 1 else []
    ends = {}
    for arrow in arrows:
        if spot := layout.floor_near(arrow.position, 2 * layout.corridor):
            ends[arrow.points_at(spot)] = spot
    return Ends(ends[True], (ends[False],), _DOOR_TO_DOOR) if len(arrows) == len(ends) == 2 else None


def _between_door_and_inside(layout: Layout, spots: dict[str, list[Position]]) -> Ends | None:
    if len(layout.doors) != 1:
        return None
    door = layout.doors[0]
    inner = [(color, spot) for color in spots for spot in spots[color] if not _door_near(layout, spot, _AT_DOOR)]
    if len(inner) == 1:
        color, spot = inner[0]
        if color == "green":
            return Ends(spot, (door,), "from the green mark to the door")
        return Ends(door, (spot,), f"from the door to the {color} mark")
    room = central_room(layout)
    return Ends(door, (room,), "from the door to the central room") if room else None


def _without_ends(layout: Layout, spots: dict[str, list[Position]], marks: list[Mark]) -> Ends:
    if spots["green"] and len(marks) == 1 and marks[0].size <= layout.corridor and not layout.doors[1:]:
        return Ends(spots["green"][0], (), "from the green mark")
    count = len(layout.doors)
    return Ends(None, (), f"no ends found: {count or 'no'} door{'s' * (count != 1)} and no green and red marks")


def with_given(ends: Ends, start: Position | None, goal: Position | None) -> Ends:
    """The ends with the user's in their place. One end given alone pairs with the found one that is farther off."""
    if start and goal:
        return Ends(start, (goal,), "between the given ends")
    given = start or goal
    if not given:
        return ends
    if ends.start and len(ends.goals) == 1 and ends.description == _DOOR_TO_DOOR:
        other = max(ends.start, ends.goals[0], key=lambda door: math.dist(door, given))
        ends = Ends(other, (other,), "")
    if start:
        return Ends(start, ends.goals, "from the given start")
    return Ends(ends.start, (given,), "to the given goal")


def settle(layout: Layout, spot: Position) -> Position:
    """The floor that a user means who points at `spot`: at a door from outside, or a little off the corridor."""
    if layout.holds(spot):
        return spot
    doors = 0 if _is_within(layout, spot) else _FAR_FROM_DOOR
    beside = _door_near(layout, spot, min(doors, _AT_DOOR)) or layout.floor_near(spot, layout.corridor // 2)
    return beside or _door_near(layout, spot, doors) or spot


def _is_within(layout: Layout, spot: Position) -> bool:
    """Whether there is floor on every side of `spot`, however far."""
    x, y = spot
    row, column = layout.floor[y], layout.floor[:, x]
    return bool(row[:x].any() and row[x:].any() and column[:y].any() and column[y:].any())
