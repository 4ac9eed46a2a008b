"""Reusing small immutable values, since finding one costs far less than making it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

_F = TypeVar("_F", bound=Callable[..., Any])


def reused(make: _F) -> _F:
    """Remember what ``make`` returns. Give it only checked arguments: to a cache, 0 is False."""
    return cast("_F", lru_cache(maxsize=8192)(make))
