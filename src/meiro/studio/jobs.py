"""Runs the library in threads, so that the server stays responsive, and drops what nobody waits for any more."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from meiro.core.kernels import Engine, engine

Result = TypeVar("Result")

# In cell visits. Short jobs never queue behind long ones, and are interpreted until the kernels are warm.
SHORT_WORK = 200_000
_AT_ONCE = 2


class OutOfDateError(Exception):
    """A newer request took this one's lane before it began."""


class Jobs:
    def __init__(self, warm: threading.Event) -> None:
        self._warm = warm
        self._short, self._long = asyncio.Semaphore(_AT_ONCE), asyncio.Semaphore(_AT_ONCE)
        self._newest: dict[str, object] = {}

    async def run(self, job: Callable[[], Result], work: int, lane: str | None = None) -> Result:
        """A *lane* is one preview on one page. Of the jobs that wait in it, only the newest is run."""
        is_short = work <= SHORT_WORK
        if lane:
            self._newest[lane] = job
        try:
            async with self._short if is_short else self._long:
                if lane and self._newest.get(lane) is not job:
                    raise OutOfDateError
                return await _in_thread(job, "interpreted" if is_short and not self._warm.is_set() else "auto")
        finally:
            if lane and self._newest.get(lane) is job:
                del self._newest[lane]


async def _in_thread(job: Callable[[], Result], choice: Engine) -> Result:
    """The thread is a daemon, so that Ctrl-C need not wait for it."""
    outcome: Future[Result] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            with engine(choice):
                outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(outcome)
