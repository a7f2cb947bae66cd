"""A Dask cluster as a crew. Dask itself hands a dead worker's pieces to the others."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from distributed import Client

from meiro.batches.crews import Crew
from meiro.core import maze
from meiro.core.errors import MazeError

CONNECT_SECONDS = 10
DESERTED_SECONDS = 120  # how long the cluster may be without a worker


@contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
    with _connect(address) as client:
        executor = client.get_executor(pure=False)
        checked = partial(_on_worker, maze.RECIPE_VERSION)
        try:
            yield Crew(partial(executor.submit, checked), _Roll(client, address).hands)
        except MazeError:
            raise
        except (Exception, CancelledError) as error:  # whatever went wrong on another machine arrives here
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            advice = "see that it is up and has this Meiro with its extras, then repeat the command to carry on"
            raise MazeError(f"the run on the cluster at {address} failed ({cause:.200}); {advice}") from error
        finally:
            executor.shutdown(wait=False)


def _connect(address: str) -> Client:
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        advice = "give the address that `dask scheduler` prints, such as tcp://host:8786"
        raise MazeError(f"cannot reach a Dask scheduler at {address!r}; {advice}") from error


def _on_worker(version: int, function: Callable[[Any], Any], piece: Any) -> Any:
    if version != maze.RECIPE_VERSION:
        raise MazeError(f"a worker makes recipe version {maze.RECIPE_VERSION}, not {version}; install the same Meiro")
    return function(piece)


class _Roll:
    """Counts the workers' threads once a second. Dask alone would wait for ever on a cluster that has none."""

    def __init__(self, client: Client, address: str) -> None:
        self._client, self._address = client, address
        self._threads, self._due, self._manned = 0, 0.0, time.monotonic()

    def hands(self) -> int:
        now = time.monotonic()
        if now >= self._due:
            self._threads, self._due = sum(self._client.nthreads().values()), now + 1
        if self._threads:
            self._manned = now
        elif now - self._manned > DESERTED_SECONDS:
            raise MazeError(f"the cluster at {self._address} has no workers; start one, and repeat the command")
        return self._threads
