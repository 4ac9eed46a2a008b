"""The next state while a step is being played.

Building a frozen state costs more than most rules do. So a step copies the state once, the rules
change that private copy in plain statements, and it is frozen before anyone else sees it.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from cardrules.core.bases import State
from cardrules.core.events import Event

_P = ParamSpec("_P")
_new: Callable[[Any], Any] = object.__new__
_set_parts = vars(Event)["__dict__"].__set__


class Draft(State):
    """A state that can be changed. Each game's draft names the fields that its rules change."""

    __slots__ = ()

    step: int
    turn: int
    events: tuple[Event, ...]
    forfeited: int | None

    if not TYPE_CHECKING:
        __setattr__, __delattr__ = object.__setattr__, object.__delattr__

    def emit(self, kind: Callable[_P, Event], /, *_: _P.args, **parts: _P.kwargs) -> None:
        """Add ``kind(**parts)`` to what this step has done, without running its ``__init__``."""
        event = _new(kind)
        _set_parts(event, parts)
        self.events += (event,)


_D = TypeVar("_D", bound=Draft)
_S = TypeVar("_S", bound=State)


def drafter(kind: type[_D]) -> Callable[[State], _D]:
    """Return a function that begins the step after a state, with no events yet.

    It is written out field by field, as ``dataclasses`` writes an ``__init__``, because a loop
    over the fields takes several times as long.
    """
    values = {field.name: f"state.{field.name}" for field in fields(kind)}
    values |= {"step": "state.step + 1", "events": "()"}
    copies = "".join(f"draft.{name} = {value}; " for name, value in values.items())
    scope: dict[str, Any] = {"new": _new, "kind": kind}
    exec(f"def next_step(state): draft = new(kind); {copies}return draft", scope)
    next_step: Callable[[State], _D] = scope["next_step"]
    return next_step


def frozen(draft: Any, kind: type[_S]) -> _S:
    """Turn a draft into the state after its step, which can no longer be changed."""
    draft.__class__ = kind
    state: _S = draft
    return state
