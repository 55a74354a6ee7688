"""Compilation by numba, remembered between runs wherever there is a place to write."""

from collections.abc import Callable
from typing import Any

from numba import njit


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    # These two options let LLVM vectorise sums, square roots and divisions.
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:
        # numba can write neither beside this package nor under the home folder.
        return njit(**options)(function)
