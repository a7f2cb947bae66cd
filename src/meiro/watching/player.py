"""Plays one round against the clock, as the keys say."""

from __future__ import annotations

import math

from meiro.animation.acts import Act, Building
from meiro.animation.pace import Speed
from meiro.animation.replay import Replay

_TEMPO_RANGE = 1 / 1024, 4096


class Player:
    """The pause and the tempo last from round to round."""

    def __init__(self, speed: Speed, replay: Replay) -> None:
        self._speed = speed
        self._tempo = 1.0
        self.is_paused = False
        self.begin(replay)

    def begin(self, replay: Replay) -> None:
        self.replay = replay
        self._owed = 0.0  # a part of a tick
        self._rest = 0.0 if isinstance(replay.act, Building) else self._speed.pause

    @property
    def is_over(self) -> bool:
        return self.replay.act is None and self._rest <= 0

    def rate(self, act: Act) -> float:
        """The act's ticks a second."""
        return self._speed.rate(act) * self._tempo

    def play(self, seconds: float) -> None:
        if self.is_paused:
            return
        if self._rest > 0:
            self._rest -= seconds * max(1.0, self._tempo)
        elif act := self.replay.act:
            self._owed, ticks = math.modf(self._owed + seconds * self.rate(act))
            if ticks:
                self._advance(act, int(ticks))

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def step(self) -> None:
        """Pause, after one more step."""
        self.is_paused, self._rest = True, 0.0
        if act := self.replay.act:
            self._advance(act, act.ticks_per_step - self.replay.tick % act.ticks_per_step)

    def skip(self) -> None:
        """Go to the end of this act, or from the end of the last to the next round."""
        self._rest = 0.0
        if act := self.replay.act:
            self._advance(act, act.ticks)

    def faster(self) -> None:
        self._tempo = min(self._tempo * 2, _TEMPO_RANGE[1])

    def slower(self) -> None:
        self._tempo = max(self._tempo / 2, _TEMPO_RANGE[0])

    def _advance(self, act: Act, ticks: int) -> None:
        self.replay.advance(ticks)
        if self.replay.act is not act:
            self._owed, self._rest = 0.0, self._speed.rest_in(self.replay, after=act)
