"""Shares out pieces of work, and hands back the results in order, so that it never matters who did which."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, TypeVar

from meiro.core.errors import whole_number

MAX_THREADS = 1024
_GLANCE_SECONDS = 0.1  # Windows cannot interrupt a wait without end

Piece = TypeVar("Piece")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Crew:
    """Threads or a cluster's workers."""

    submit: Callable[[Callable[[Any], Any], Any], Future[Any]]
    hands: Callable[[], int]  # how many pieces can be worked on at once; it raises if none ever will be

    def map(self, function: Callable[[Piece], Result], pieces: Iterable[Piece]) -> Iterator[Result]:
        """Only a few pieces are started ahead of the reader, which bounds the memory."""
        started: deque[Future[Result]] = deque()
        for piece in pieces:
            started.append(self.submit(function, piece))
            if len(started) > 2 * self.hands():
                yield self._result(started.popleft())
        while started:
            yield self._result(started.popleft())

    def _result(self, future: Future[Result]) -> Result:
        while True:
            try:
                future.exception(_GLANCE_SECONDS)
            except TimeoutError:
                self.hands()
            else:
                return future.result()


@contextmanager
def thread_crew(threads: int | None) -> Iterator[Crew]:
    """By default a thread for each core. Compiled kernels release the interpreter's lock."""
    count = (os.cpu_count() or 1) if threads is None else whole_number("--threads", threads, 1, MAX_THREADS)
    pool = ThreadPoolExecutor(count)
    try:
        yield Crew(lambda function, piece: pool.submit(copy_context().run, function, piece), lambda: count)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl-C waits for nothing
