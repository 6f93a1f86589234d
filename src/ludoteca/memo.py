"""Bounded memory of what a pure function has returned."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def memo(size: int) -> Callable[[F], F]:
    """`lru_cache`, but the function's arguments are still type-checked."""

    def wrap(function: F) -> F:
        return cast(F, lru_cache(size)(function))

    return wrap
