"""Putting one card in the place of another, throughout a state or a view."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from cardrules.core.cards import Card
from cardrules.core.options import Rules
from cardrules.core.reuse import replace

_T = TypeVar("_T")


def relabelled(value: _T, relabel: Callable[[Card], Card]) -> _T:
    """Return a copy of a value in which each card is what ``relabel`` makes of it."""
    copy: _T = _relabelled(value, relabel)
    return copy


def _relabelled(value: Any, relabel: Callable[[Card], Card]) -> Any:
    if isinstance(value, Card):
        return relabel(value)
    if isinstance(value, tuple):
        parts = [_relabelled(part, relabel) for part in value]
        return tuple(parts) if type(value) is tuple else type(value)(*parts)
    if is_dataclass(value) and not isinstance(value, type | Rules):
        changes = {f.name: _relabelled(getattr(value, f.name), relabel) for f in fields(value)}
        return replace(value, **changes)
    return value
