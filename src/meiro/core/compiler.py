"""Turns kernels into machine code. The only module that imports Numba, and only once there is work for it."""

from __future__ import annotations

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from meiro.core import kernels

Kernel = Callable[..., Any]

# Kernels allocate nothing, so they need no reference counts, and they divide only by what they know is not zero.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def compile_kernel(function: Kernel, args: tuple[Any, ...]) -> Kernel:
    """Compile `function` for arguments like `args`, or load it from the cache on disk."""
    for helper in list(kernels.KERNELS):
        _register(helper)
    dispatcher = _dispatcher(function)
    dispatcher.compile(tuple(map(numba.typeof, args)))
    return dispatcher  # type: ignore[no-any-return]


def _emit_prefetch(context: Any, builder: Any, signature: Any, args: Any) -> None:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    address, flag = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t), cgutils.int32_t
    kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
    function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
    builder.call(function, [address, flag(0), flag(3), flag(1)])  # for reading, into every cache, as data


_prefetch = intrinsic(lambda _, buffer, index: (numba.void(buffer, numba.int64), _emit_prefetch))
_INLINED = {"forceinline": True, **_OPTIONS}

overload(kernels.uint64, _INLINED)(lambda number: lambda number: np.uint64(number))
overload(kernels.int64, _INLINED)(lambda number: lambda number: np.int64(number))
overload(kernels.prefetch, _INLINED)(lambda buffer, index: lambda buffer, index: _prefetch(buffer, index))


@cache
def _register(helper: Kernel) -> None:
    register_jitable(**_INLINED)(helper)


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
