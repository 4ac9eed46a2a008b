"""What players and referees do. The type of each part settles how it is checked and written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar, get_type_hints

from cardrules.core.arguments import as_int, as_member, as_tuple
from cardrules.core.card_lists import as_card
from cardrules.core.cards import Card, Rank, find_rank
from cardrules.core.errors import InvalidSetup
from cardrules.core.hooks import HasJson
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.seats import letter
from cardrules.core.text import MAX_TEXT, quoted

_A = TypeVar("_A", bound="Action")

#: Any number of places. It must be an action's last part.
PLACES = tuple[Place, ...]
#: A rank that may be left out. It is written after the part's name, as in ``on 5``.
AIM = Rank | None


class Part(NamedTuple):
    """One field of a move."""

    name: str
    #: Its annotation: ``int``, ``Place``, ``PLACES``, ``Card``, ``AIM`` or a ``StrEnum``.
    type: Any
    #: Returns a value in its plain form, or refuses it.
    checked: Callable[[object], object]

    def words(self, value: object) -> list[object]:
        """Return what stands for a value of this part in an action's text."""
        if self.type == AIM:
            return [self.name, value] if value else []
        return [*value] if isinstance(value, tuple) else [value]


@cached
def parts_of(move: type[Any]) -> tuple[Part, ...]:
    """Return the parts of a kind of move, of which the first is its player."""
    types = get_type_hints(move)
    return tuple(
        Part(name, types[name], partial(_check_of(types[name]), what=f"{move.__name__}.{name}"))
        for name in (field.name for field in fields(move))
    )


def _check_of(annotation: Any) -> Callable[..., object]:
    if isinstance(annotation, type) and issubclass(annotation, StrEnum):
        return partial(as_member, annotation)
    return _CHECKS[annotation]


def _as_place(value: object, what: str) -> Place:
    if type(value) is not Place:
        raise InvalidSetup(f"{what} must be a Place, not {quoted(value)}")
    return value


def _as_places(value: object, what: str) -> tuple[Place, ...]:
    return tuple(_as_place(item, f"each of {what}") for item in as_tuple(value, what, MAX_TEXT))


def _as_aim(value: object, what: str) -> Rank | None:
    rank = find_rank(value) if isinstance(value, str) else None
    if rank is None and value is not None:
        raise InvalidSetup(f"{what} must be a rank, its text or None, not {quoted(value)}")
    return rank


_CHECKS: dict[object, Callable[..., object]] = {
    int: as_int,
    Place: _as_place,
    PLACES: _as_places,
    Card: as_card,
    AIM: _as_aim,
}


@dataclass(frozen=True)
class Move(HasJson):
    """An action or an intervention. Parts of the wrong type are refused as it is made."""

    #: The word for it in text, such as ``stick``.
    verb: ClassVar[str]
    #: The seat that acts or, in an intervention, the seat that it concerns.
    player: int

    def __init_subclass__(cls) -> None:
        cls.verb = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    def __post_init__(self) -> None:
        for part in parts_of(type(self)):
            object.__setattr__(self, part.name, part.checked(getattr(self, part.name)))


class Action(Move):
    """Something that a player does. ``str(action)`` is its text, such as ``B stick A3 on 5``."""

    def __str__(self) -> str:
        return write_action(type(self), self.player, vars(self))


def write_action(kind: type[Action], player: int, values: Mapping[str, object]) -> str:
    """Write an action's text, given a value for each of its parts."""
    parts = (word for part in parts_of(kind)[1:] for word in part.words(values[part.name]))
    return " ".join([letter(player), kind.verb, *map(str, parts)])


def places_in(value: object) -> list[Place]:
    """List the places that an action or an event names."""
    parts = (part if isinstance(part, tuple) else (part,) for part in vars(value).values())
    return [item for part in parts for item in part if isinstance(item, Place)]


class Intervention(Move):
    """Something that a referee does, through :func:`~cardrules.intervene`."""

    def __str__(self) -> str:
        return f"referee {self.verb} {letter(self.player)}"


@dataclass(frozen=True)
class Forfeit(Intervention):
    """End the game as abandoned. That seat cannot win, and the rest are ranked as they stand."""


@cached
def bare_action(verb: type[_A], player: int) -> _A:
    """Return an action that has no parts, reusing the one made before."""
    return verb(player)
