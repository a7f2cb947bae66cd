"""Kernels: plain functions that the interpreter runs while the work is small, and Numba once it is large.

Importing Numba takes half a second and a first compilation several, so a small maze must meet neither.
A kernel allocates nothing and only indexes its buffers. Interpreted, it gets them as memoryviews, whose items are
Python ints: NumPy's small integers would wrap where Numba's widen.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal, ParamSpec, TypeVar

import numpy as np

from meiro.core.progress import Stage

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])
Engine = Literal["auto", "interpreted", "compiled"]

# Work is counted in cell visits, of a few microseconds each in the interpreter.
WORTH_COMPILING = 50_000
WORTH_A_THREAD = 5_000_000

KERNELS: list[Callable[..., Any]] = []

_engine: ContextVar[Engine] = ContextVar("engine", default="auto")
_compiled: dict[Hashable, Callable[..., Any]] = {}
_interpreted_work: Counter[Hashable] = Counter()
_compiler_busy = threading.Lock()


def kernel(function: Function) -> Function:
    """Mark a function as one that `run` and other kernels may call."""
    KERNELS.append(function)
    return function


def uint64(number: int) -> int:
    """Wrap to 64 bits. Compiled, this is a cast; an index cast so is spared the test for a negative one."""
    return number & 0xFFFF_FFFF_FFFF_FFFF


def int64(number: int) -> int:
    """Compiled, a cast back to the signed type that Numba can mix with others."""
    return number


def prefetch(buffer: Any, index: int) -> None:
    """Compiled, a hint that this item will be read soon. Any index is safe."""


@contextmanager
def engine(choice: Engine) -> Iterator[None]:
    """Run this thread's kernels one way whatever their size: for tests, timings and warming up."""
    token = _engine.set(choice)
    try:
        yield
    finally:
        _engine.reset(token)


def run(work: int, function: Callable[Arguments, Result], *args: Arguments.args, **_: Arguments.kwargs) -> Result:
    """Call a kernel that will make about `work` cell visits, in whichever way is quicker."""
    variant = (function, *map(_variant, args))
    choice = _engine.get()
    compiled: Callable[..., Result] | None = _compiled.get(variant)
    if choice == "interpreted" or (choice == "auto" and not compiled and _still_small(variant, work)):
        interpreted: Callable[..., Result] = function
        return interpreted(*map(_as_memoryview, args))
    ready = compiled or _interruptibly(lambda: _compile(variant, function, args))
    return ready(*args) if work < WORTH_A_THREAD else _interruptibly(lambda: ready(*args))


def _variant(argument: Any) -> object:
    """What sets one compilation of a kernel apart from another: absent buffers, and tables for offsets."""
    kind = type(argument)
    if kind is np.ndarray:
        return argument.ndim
    if not isinstance(argument, tuple):
        return kind
    return *map(type, argument), argument.steps.ndim if hasattr(argument, "steps") else 0


def _still_small(variant: Hashable, work: int) -> bool:
    _interpreted_work[variant] += work
    return work < WORTH_COMPILING and (_interpreted_work[variant] < WORTH_COMPILING or _compiler_busy.locked())


def _as_memoryview(argument: Any) -> Any:
    if hasattr(argument, "_make"):
        return argument._make(map(_as_memoryview, argument))
    return argument.data if isinstance(argument, np.ndarray) else argument


def _compile(variant: Hashable, function: Callable[..., Result], args: tuple[Any, ...]) -> Callable[..., Result]:
    with Stage("Loading the fast code, which is compiled once"), _compiler_busy:
        from meiro.core.compiler import compile_kernel

        _compiled[variant] = compile_kernel(function, args)
    return _compiled[variant]


def _interruptibly(job: Callable[[], Result]) -> Result:
    """Machine code never looks for Ctrl-C, so it runs in a thread while this one waits and does."""
    from concurrent.futures import Future

    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            outcome.set_result(job())
        except BaseException as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=work, daemon=True)
    worker.start()
    while worker.is_alive():
        worker.join(0.05)  # Windows cannot interrupt a wait without end
    return outcome.result()
