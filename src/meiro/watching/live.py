"""The live view: rounds on the whole terminal, above a line of status and a line of keys."""

from __future__ import annotations

import textwrap
import time
from collections.abc import Callable

from rich.console import Console
from rich.segment import Segment

from meiro.animation.acts import Building, Walking
from meiro.animation.boards import NOWHERE
from meiro.animation.pace import Speed
from meiro.animation.palettes import color_board
from meiro.core.arrays import Bytes
from meiro.drawing.look import Look
from meiro.watching.camera import Camera
from meiro.watching.characters import Line, characters_for
from meiro.watching.fitting import Density
from meiro.watching.keys import has_keyboard, keyboard
from meiro.watching.player import Player
from meiro.watching.rounds import Rounds
from meiro.watching.screen import Screen, full_screen

_FRAME = 1 / 40  # seconds
_LONGEST_FRAME = 0.25  # after a stall, the replay goes on from where it was
_TEXT_ROWS = 2
_STATE_WIDTH = 9  # fixed, so that the keys stand still
_FASTEST_FOLLOWED = 600  # ticks a second; a view that followed a faster head would be a blur
_QUIT_KEYS = {"q", "escape"}


class LiveView:
    def __init__(self, console: Console, rounds: Rounds, speed: Speed, look: Look) -> None:
        self._console, self._rounds, self._look = console, rounds, look
        self._player = Player(speed, rounds.current.replay)
        self._wants_whole: bool | None = None  # None until the user chooses
        self._camera_is_for: object = None
        self._commands: dict[str, Callable[[], None]] = {
            **dict.fromkeys(["space", "p"], self._player.toggle_pause),
            **dict.fromkeys(["s", ".", "right"], self._player.step),
            **dict.fromkeys(["+", "=", "up"], self._player.faster),
            **dict.fromkeys(["-", "_", "down"], self._player.slower),
            **dict.fromkeys(["n", "enter"], self._player.skip),
            "z": self._zoom,
        }

    def run(self) -> bool:
        """Show the rounds. Returns False if the user quit before their end."""
        with keyboard() as pressed, full_screen(self._console) as screen:
            then = time.monotonic()
            while self._has_more():
                self._draw(screen)
                for key in pressed(max(0.0, then + _FRAME - time.monotonic())):
                    if key in _QUIT_KEYS:
                        return False
                    self._commands.get(key, lambda: None)()
                now = time.monotonic()
                self._player.play(min(now - then, _LONGEST_FRAME))
                then = now
        return True

    def _has_more(self) -> bool:
        self._rounds.prepare_next()
        if self._player.is_over and self._rounds.advance():
            self._player.begin(self._rounds.current.replay)
        return not (self._player.is_over and self._rounds.is_last)

    def _draw(self, screen: Screen) -> None:
        columns, rows = screen.measure()
        replay, picture_rows = self._player.replay, max(1, rows - _TEXT_ROWS)
        if self._camera_is_for != (replay, columns, rows):
            self._camera_is_for = replay, columns, rows
            self._characters = characters_for(self._console, color_board(replay.board, self._look))
            self._camera = Camera(replay.board, columns, picture_rows, self._characters.dense)
        picture = self._characters.lines(*self._picture())
        blank: list[Line] = [[]]
        lines = blank * ((picture_rows - len(picture)) // 2) + picture + blank * rows
        texts = [[Segment(text, self._characters.text)] for text in self._texts(columns)[:rows]]
        screen.show([self._centered(line, columns) for line in lines[: rows - len(texts)] + texts])

    def _centered(self, line: Line, columns: int) -> Line:
        spare = columns - sum(len(segment.text) for segment in line)
        style = self._characters.text
        return [Segment(" " * (spare // 2), style), *line, Segment(" " * (spare - spare // 2), style)]

    def _picture(self) -> tuple[Bytes, Density]:
        if self._shows_whole():
            return self._camera.whole()
        replay = self._player.replay
        return self._camera.close_up(replay.head if replay.act is None or replay.act.is_local else NOWHERE)

    def _shows_whole(self) -> bool:
        if not self._camera.is_cramped or self._wants_whole is not None:
            return self._wants_whole is not False
        act = self._player.replay.act
        if isinstance(act, Building) and not act.is_local:
            return False
        return not isinstance(act, Building | Walking) or self._player.rate(act) > _FASTEST_FOLLOWED

    def _zoom(self) -> None:
        self._wants_whole = not self._shows_whole()

    def _texts(self, columns: int) -> list[str]:
        shown = self._rounds.current
        second = textwrap.wrap(shown.remark, columns) if shown.remark and not shown.replay.act else [self._hints()]
        return [shown.status()[-columns:], *(text[:columns] for text in second)]

    def _hints(self) -> str:
        player, act = self._player, self._player.replay.act
        if player.is_paused:
            state = "paused"
        elif act:
            rate = player.rate(act) / act.ticks_per_step
            state = f"{rate:,.0f}/s" if rate >= 10 else f"{rate:.2g}/s"
        else:
            state = "making..." if player.is_over else ""
        zoom = "  z zoom" if self._camera.is_cramped else ""
        keys = f"space pause  s step  +/- speed  n skip{zoom}  q quit" if has_keyboard() else "Ctrl-C quits"
        return f"{keys}  {state:<{_STATE_WIDTH}}"
