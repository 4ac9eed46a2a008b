"""What a seat knows, as text. It is made of views alone, so it holds only what they show."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import cardrules as cr

# These follow from a view's other fields, or are the same all through a game.
_UNSAID = {"rules", "players", "recall", "legal_actions", "clause", "explanation", "reasons"}


class Step:
    """A state that a game has been through, which every later node shares."""

    def __init__(self, state: cr.State) -> None:
        self.state = state
        self._lines: dict[int | None, str] = {}

    def view(self, seat: int | None) -> cr.View:
        """Return all that a seat, or a spectator, can tell of this state."""
        return cr.observe(self.state, seat, recall=True)

    def news(self, seat: int | None) -> object:
        """Return what this step showed. No event tells of the hands that are dealt."""
        view = self.view(seat)
        return view.events if view.step else view

    def line(self, seat: int | None) -> str:
        """Return :meth:`news` as text."""
        if seat not in self._lines:
            self._lines[seat] = as_text(self.news(seat))
        return self._lines[seat]


def observation(steps: Sequence[Step], seat: int | None, begun: tuple[int, ...]) -> str:
    """Describe the table now, and the action that the seat has begun."""
    if not steps:
        return f"player={as_text(seat)} dealing"
    return as_text(steps[-1].view(seat)) + (f" begun={as_text(begun)}" if begun else "")


def information_state(steps: Sequence[Step], seat: int | None, begun: tuple[int, ...]) -> str:
    """Give a line for each step, and then the table now, which at the end lies face up."""
    return "\n".join([*(step.line(seat) for step in steps), observation(steps, seat, begun)])


def cards_seen(steps: Sequence[Step], seat: int) -> set[cr.Card]:
    """Collect the cards that :func:`information_state` names."""
    return set(_cards_in((*(step.news(seat) for step in steps), steps[-1].view(seat))))


def as_text(value: object) -> str:
    """Write a view, an event or a part of one on one line."""
    if isinstance(value, tuple):
        return f"[{' '.join(map(as_text, value))}]"
    if parts := _parts(value):
        said = " ".join(f"{name}={as_text(part)}" for name, part in parts.items())
        return f"{type(value).__name__}({said})"
    return "-" if value is None else str(value)


def _cards_in(value: object) -> Iterator[cr.Card]:
    if isinstance(value, cr.Card):
        yield value
    for part in value if isinstance(value, tuple) else _parts(value).values():
        yield from _cards_in(part)


def _parts(value: Any) -> dict[str, object]:
    if isinstance(value, cr.Card | cr.Place) or not is_dataclass(value):
        return {}
    return {it.name: getattr(value, it.name) for it in fields(value) if it.name not in _UNSAID}
