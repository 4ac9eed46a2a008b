"""The engine's way to make a changed copy of a frozen value."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    # The type checker knows this name, and so checks every field that a rule changes.
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(value, /, **changes):
        """Do what ``dataclasses.replace`` does, faster, by never running ``__init__``."""
        copy = _new(type(value))
        _set(copy, "__dict__", value.__dict__ | changes)
        return copy
