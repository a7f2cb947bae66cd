"""How fast a replay runs."""

from __future__ import annotations

import math
from typing import NamedTuple

from meiro.animation.acts import Act, Building, Routing
from meiro.animation.replay import Replay
from meiro.core.errors import number_between
from meiro.core.registry import match_name

SLOWEST, FASTEST = 0.1, 10_000_000  # steps a second
_TIME_TO_READ = 4.0  # seconds, for why a solver did not arrive


class Speed(NamedTuple):
    per_second: float
    pause: float  # seconds on a new maze, before it is solved
    hold: float  # seconds on a solved one
    patience: float = math.inf  # the most seconds that solving takes: a large maze is hurried
    in_steps: bool = False  # `per_second` counts steps, where it would count the tiles that they cross

    def rate(self, act: Act) -> float:
        """The act's ticks a second."""
        if self.in_steps:
            return self.per_second * act.ticks_per_step
        if isinstance(act, Routing):
            return max(2 * self.per_second, 6 * act.ticks / self.patience)
        return max(self.per_second, (2 if isinstance(act, Building) else 1) * act.ticks / self.patience)

    def rest_in(self, replay: Replay, after: Act) -> float:
        """The seconds for which the picture stands still when an act has ended."""
        if replay.act:
            return self.pause if isinstance(after, Building) else 0.0
        return _TIME_TO_READ if replay.failure else self.hold


DEFAULT_SPEED = "normal"
SPEEDS = {
    "classic": Speed(1 / 0.3, pause=2.0, hold=1.0),
    "slow": Speed(10, pause=1.0, hold=2.0, patience=90),
    "normal": Speed(25, pause=0.6, hold=1.5, patience=20),
    "fast": Speed(100, pause=0.3, hold=1.0, patience=5),
}


def read_speed(speed: str | float | None) -> Speed:
    """A speed by name, or a number of steps a second, which may be typed."""
    if speed is None:
        return SPEEDS[DEFAULT_SPEED]
    if isinstance(speed, str):
        try:
            speed = float(speed)
        except ValueError:
            return SPEEDS[match_name("speed", speed, SPEEDS)]
    steps = number_between("--speed, in steps a second,", speed, SLOWEST, FASTEST)
    return Speed(steps, pause=min(1.0, 10 / steps), hold=min(1.5, max(0.2, 100 / steps)), in_steps=True)
