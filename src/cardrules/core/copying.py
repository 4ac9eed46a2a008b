"""Quick ways to make frozen values."""

import dataclasses
from typing import TYPE_CHECKING

__all__ = ["made", "replace"]

#: ``made(Kind, fields)`` is ``Kind(*fields)`` for a named tuple, in half the time.
made = tuple.__new__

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
