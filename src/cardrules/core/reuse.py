"""Quick ways to get frozen values: finding one made before, or copying without ``__init__``."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

__all__ = ["cached", "construct_unchecked", "new_tuple", "replace"]

_F = TypeVar("_F", bound=Callable[..., Any])
_P = ParamSpec("_P")
_T = TypeVar("_T")
_new: Callable[[Any], Any] = object.__new__
_set = object.__setattr__


def cached(make: _F) -> _F:
    """Remember what ``make`` returns. Give it only checked arguments: to a cache, 0 is False."""
    return cast("_F", lru_cache(maxsize=8192)(make))


def construct_unchecked(kind: Callable[_P, _T], /, *_: _P.args, **parts: _P.kwargs) -> _T:
    """Return ``kind(**parts)`` for a dataclass that checks nothing, in a fraction of the time."""
    value: _T = _new(kind)
    _set(value, "__dict__", parts)
    return value


#: ``new_tuple(Kind, fields)`` is ``Kind(*fields)`` for a named tuple, in half the time.
new_tuple = tuple.__new__

if TYPE_CHECKING:
    # The type checker knows this name, and so checks every field that is changed.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Do what ``dataclasses.replace`` does, if possible without running ``__init__``."""
        try:
            parts = value.__dict__
        except AttributeError:
            return dataclasses.replace(value, **changes)
        copy = _new(type(value))
        _set(copy, "__dict__", parts | changes)
        return copy
