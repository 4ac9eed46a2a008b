"""The bases of what players and referees do."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import ClassVar, TypeVar

from cardrules.core.arguments import items, whole
from cardrules.core.card_lists import as_card
from cardrules.core.cards import Rank, find_rank
from cardrules.core.errors import InvalidSetup
from cardrules.core.places import Place
from cardrules.core.reuse import reused
from cardrules.core.seats import letter
from cardrules.core.text import MAX_TEXT, shown


def _as_place(value: object, what: str) -> Place:
    if type(value) is not Place:
        raise InvalidSetup(f"{what} must be a Place, not {shown(value)}")
    return value


def _as_places(value: object, what: str) -> tuple[Place, ...]:
    return tuple(_as_place(item, f"each of {what}") for item in items(value, what, MAX_TEXT))


def _as_aim(value: object, what: str) -> Rank | None:
    rank = find_rank(value) if isinstance(value, str) else None
    if rank is None and value is not None:
        raise InvalidSetup(f"{what} must be a rank, its text or None, not {shown(value)}")
    return rank


# A part's name settles its kind, in every action of every game.
_PARTS: dict[str, Callable[[object, str], object]] = {
    "player": whole,
    "place": _as_place,
    "own": _as_place,
    "other": _as_place,
    "places": _as_places,
    "card": as_card,
    "on": _as_aim,
}


@dataclass(frozen=True)
class Move:
    """An action or an intervention. Parts of the wrong type are refused as it is made."""

    #: The word for it in text, such as ``stick``.
    verb: ClassVar[str]
    #: The seat that acts or, in an intervention, the seat that it concerns.
    player: int

    def __init_subclass__(cls) -> None:
        cls.verb = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    def __post_init__(self) -> None:
        for part in fields(self):
            what = f"{type(self).__name__}.{part.name}"
            object.__setattr__(self, part.name, _PARTS[part.name](getattr(self, part.name), what))


class Action(Move):
    """Something that a player does. ``str(action)`` is its text, such as ``B stick A3 on 5``."""

    def __str__(self) -> str:
        parts = [(part.name, getattr(self, part.name)) for part in fields(self)[1:]]
        return write_action(self.player, self.verb, parts)


def write_action(player: int, verb: str, parts: list[tuple[str, object]]) -> str:
    """Write an action's text from its named parts."""
    text: list[object] = [letter(player), verb]
    for name, value in parts:
        if name == "on":
            text += ["on", value] if value else []
        else:
            text += value if isinstance(value, tuple) else [value]
    return " ".join(map(str, text))


class Intervention(Move):
    """Something that a referee does, through :func:`~cardrules.intervene`."""

    def __str__(self) -> str:
        return f"referee {self.verb} {letter(self.player)}"


@dataclass(frozen=True)
class Forfeit(Intervention):
    """End the game as abandoned. That seat cannot win, and the rest are ranked as they stand."""


_A = TypeVar("_A", bound=Action)


@reused
def plain(verb: type[_A], player: int) -> _A:
    """Return an action that has no parts, reusing the one made before."""
    return verb(player)
