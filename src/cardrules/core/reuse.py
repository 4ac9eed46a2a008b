"""Quick ways to get frozen values: finding one made before, or copying without ``__init__``."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

__all__ = ["new_tuple", "replace", "reused"]

_F = TypeVar("_F", bound=Callable[..., Any])


def reused(make: _F) -> _F:
    """Remember what ``make`` returns. Give it only checked arguments: to a cache, 0 is False."""
    return cast("_F", lru_cache(maxsize=8192)(make))


#: ``new_tuple(Kind, fields)`` is ``Kind(*fields)`` for a named tuple, in half the time.
new_tuple = tuple.__new__

if TYPE_CHECKING:
    # The type checker knows this name, and so checks every field that is changed.
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(value, /, **changes):
        """Do what ``dataclasses.replace`` does, if possible without running ``__init__``."""
        try:
            parts = value.__dict__
        except AttributeError:
            return dataclasses.replace(value, **changes)
        copy = _new(type(value))
        _set(copy, "__dict__", parts | changes)
        return copy
