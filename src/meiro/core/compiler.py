"""Turns kernels into machine code. The only module that imports Numba, and only once there is work for it."""

from __future__ import annotations

import hashlib
import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

Kernel = Callable[..., Any]

# Kernels allocate nothing, so they need no reference counts, and they divide only by what they know is not zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def compile_kernel(
    function: Kernel, kernels: Sequence[Kernel], casts: Mapping[Kernel, type], args: tuple[Any, ...]
) -> Kernel:
    """Compile `function` for arguments like `args`, or load it from the cache on disk."""
    for cast, integer_type in casts.items():
        _register_cast(cast, integer_type)
    for helper in list(kernels):
        _register(helper)
    dispatcher = _dispatcher(function)
    dispatcher.compile(tuple(map(numba.typeof, args)))
    return dispatcher  # type: ignore[no-any-return]


@cache
def _register(helper: Kernel) -> None:
    register_jitable(forceinline=True, **_OPTIONS)(helper)


@cache
def _register_cast(cast: Kernel, integer_type: type) -> None:
    overload(cast, jit_options={"forceinline": True})(lambda number: lambda number: integer_type(number))


@cache
def _dispatcher(function: FunctionType) -> Any:
    # Numba names a cache file after the function and watches only its file, so the name carries the rest.
    named = FunctionType(function.__code__, function.__globals__, closure=function.__closure__)
    named.__qualname__ = f"{function.__name__}_{_fingerprint(function)}_{numba.config.BOUNDSCHECK or 0}"
    try:
        return numba.njit(named, cache=True, nogil=True, **_OPTIONS)
    except RuntimeError:  # a read-only install, with no home folder either
        return numba.njit(named, nogil=True, **_OPTIONS)


@cache
def _fingerprint(function: FunctionType) -> str:
    """A hash of a kernel's code, and of every helper and constant that it uses, in whatever file."""
    code = function.__code__
    digest = hashlib.sha256(code.co_code + repr((code.co_consts, code.co_names, _OPTIONS)).encode())
    used = inspect.getclosurevars(function)
    for _, value in sorted({**used.globals, **used.nonlocals}.items()):
        if isinstance(value, FunctionType):
            digest.update(_fingerprint(value).encode())
        else:
            digest.update(value.tobytes() if isinstance(value, np.ndarray) else repr(value).encode())
    return digest.hexdigest()[:16]
