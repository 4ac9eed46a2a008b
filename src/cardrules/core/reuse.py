"""Quick ways to get frozen values: finding one made before, or copying without ``__init__``."""

import dataclasses
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, cast

__all__ = [
    "cached",
    "construct_unchecked",
    "keeps_last",
    "lazy",
    "new_tuple",
    "replace",
    "with_parts",
]

_F = TypeVar("_F", bound=Callable[..., Any])
_P = ParamSpec("_P")
_T = TypeVar("_T")
_A = TypeVar("_A")
_B = TypeVar("_B")
_new: Callable[[Any], Any] = object.__new__
_set = object.__setattr__


def cached(make: _F) -> _F:
    """Remember what ``make`` returns. Give it only checked arguments: to a cache, 0 is False."""
    return cast("_F", lru_cache(maxsize=8192)(make))


def keeps_last(make: Callable[[_A, _B], _T]) -> Callable[[_A, _B], _T]:
    """Give the last result again for the very same frozen arguments, which are never hashed."""
    last: tuple[Any, Any, Any] = (object(), object(), None)

    def recall(first: _A, second: _B) -> _T:
        nonlocal last
        known = last  # Read once, since another thread may replace it.
        if known[0] is not first or known[1] is not second:
            known = last = (first, second, make(first, second))
        made: _T = known[2]
        return made

    return recall


def construct_unchecked(kind: Callable[_P, _T], /, *_: _P.args, **parts: _P.kwargs) -> _T:
    """Return ``kind(**parts)`` for a dataclass that checks nothing, in a fraction of the time."""
    value: _T = _new(kind)
    _set(value, "__dict__", parts)
    return value


def with_parts(kind: type[_T], parts: dict[str, Any]) -> _T:
    """Do as :func:`construct_unchecked` does, where there are too many parts to pass by keyword."""
    value: _T = _new(kind)
    _set(value, "__dict__", parts)
    return value


#: ``new_tuple(Kind, fields)`` is ``Kind(*fields)`` for a named tuple, in half the time.
new_tuple = tuple.__new__

if TYPE_CHECKING:
    # The type checker knows these names, and so checks every field that is changed.
    from dataclasses import replace
    from functools import cached_property as lazy
else:

    class lazy:
        """``functools.cached_property``, without the lock that slows it on Python 3.11."""

        def __init__(self, compute):
            self._compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self._compute.__name__] = self._compute(instance)
            return value

    def replace(value, /, **changes):
        """Do what ``dataclasses.replace`` does, if possible without running ``__init__``."""
        try:
            parts = value.__dict__
        except AttributeError:
            return dataclasses.replace(value, **changes)
        copy = _new(type(value))
        _set(copy, "__dict__", parts | changes)
        return copy
