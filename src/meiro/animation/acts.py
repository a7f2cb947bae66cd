"""Acts turn a trace or a walk into strokes of ink. An act is counted in *ticks*, each of which paints a spot or few."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from meiro.animation.boards import NOWHERE, Board
from meiro.animation.inks import Ink
from meiro.core.arrays import Bytes, Ints
from meiro.core.trace import CLOSE, MARK, MOVE, OPEN, Trace

_SAMPLES, _CLOSE_BY, _JUMPS_BORNE = 500, 4, 0.08


class Strokes(NamedTuple):
    """Spots and their inks, a row for each tick, and the spot where the last tick leaves the digger or walker."""

    spots: Ints
    inks: Bytes
    head: int


class Act(ABC):
    uses_pen: ClassVar[bool] = False  # it draws a line, which a board may widen
    ticks_per_step = 1

    def __init__(self, board: Board, cells: Ints, steps: int) -> None:
        self.board, self.cells, self.steps = board, cells, steps

    @property
    def ticks(self) -> int:
        return self.steps * self.ticks_per_step

    @cached_property
    def is_local(self) -> bool:
        """Whether the head mostly moves to a place close by, so that a view can follow it."""
        pairs = np.linspace(0, len(self.cells) - 1, _SAMPLES).astype(int)
        here, before = (self.board.grid.centers(self.cells[(pairs - back).clip(0)]) for back in (0, 1))
        return bool(np.mean(np.abs(here - before).max(axis=1) > _CLOSE_BY) < _JUMPS_BORNE)

    @abstractmethod
    def strokes(self, low: int, high: int) -> Strokes:
        """What the ticks from `low` up to `high` paint."""


class Building(Act):
    def __init__(self, board: Board, trace: Trace) -> None:
        super().__init__(board, trace.cells, len(trace))
        self.trace = trace

    def strokes(self, low: int, high: int) -> Strokes:
        cells, actions = self.cells[low:high], self.trace.actions[low:high]
        ways = self.trace.ways[low:high].astype(np.int32)
        room, side = self.board.rooms(cells), self.board.sides(cells, ways)
        beyond = self.board.rooms(self.board.grid.across(cells, ways)[0])
        opens, closes, marks = actions == OPEN, actions == CLOSE, actions == MARK
        spots = np.where([opens | marks, opens | closes, opens], [room, side, beyond], NOWHERE)
        inks = np.select([marks, closes], [Ink.MARKED, Ink.WALL], Ink.FLOOR).astype(np.uint8)
        head = {OPEN: beyond, CLOSE: side, MOVE: room, MARK: room}[actions[-1]][-1]
        return Strokes(spots.T, inks[:, None], int(head))


class Searching(Act):
    """Cells are marked, each with the passages that join it to those marked before."""

    def __init__(self, board: Board, cells: Ints) -> None:
        super().__init__(board, cells, len(cells))
        self._turns = np.full(board.grid.size, len(cells), np.int32)
        self._turns[cells] = np.arange(len(cells), dtype=np.int32)

    def strokes(self, low: int, high: int) -> Strokes:
        board, cells = self.board, self.cells[low:high]
        spots = [board.rooms(cells)]
        for way in range(board.grid.ways if board.maze.unit == "cells" else 0):
            is_open = board.maze.cells[cells] & 1 << way != 0
            joined = is_open & (self._turns[board.grid.across(cells, way)[0]] < self._turns[cells])
            spots.append(np.where(joined, board.sides(cells, np.full(len(cells), way)), NOWHERE))
        return Strokes(np.column_stack(spots), np.full((1, 1), Ink.MARKED, np.uint8), int(spots[0][-1]))


class Walking(Act):
    """A walker leaves a trail, which fades where it turns back. Between cells, a step is two ticks: side and room."""

    uses_pen = True
    ink = Ink.TRAIL

    def __init__(self, board: Board, cells: Ints) -> None:
        super().__init__(board, cells, len(cells) - 1)
        self.ticks_per_step = 2 if board.maze.unit == "cells" else 1
        self._came_from = np.zeros(board.grid.size, np.int32)
        self._came_from[cells[:0:-1]] = cells[-2::-1]  # backwards, so that the first visit is the one kept
        self._came_from[cells[0]] = 0

    def strokes(self, low: int, high: int) -> Strokes:
        steps, half = np.divmod(np.arange(low, high), self.ticks_per_step)
        here, there = self.cells[steps], self.cells[steps + 1]
        side, arrived = self.board.passages(here, there), half == self.ticks_per_step - 1
        spots = np.column_stack([self.board.rooms(here), side, np.where(arrived, self.board.rooms(there), NOWHERE)])
        inks = np.column_stack(
            [
                np.where(self._came_from[here] == there, Ink.FADED, self.ink),
                np.where(self._came_from[there] == here, self.ink, Ink.FADED),
                np.full(len(here), self.ink),
            ]
        )
        left, passing, reached = spots[-1].tolist()
        stops = reached, passing if self.board.has_wide_sides else NOWHERE, left
        return Strokes(spots, inks.astype(np.uint8), next(spot for spot in stops if spot != NOWHERE))


class Routing(Walking):
    """The route that a search found."""

    ink = Ink.ROUTE
