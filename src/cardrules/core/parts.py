"""The parts that an action may have. A part's type settles how it is checked and written."""

from collections.abc import Callable
from dataclasses import fields
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, get_type_hints

from cardrules.core.arguments import as_int, as_member, as_tuple
from cardrules.core.card_lists import as_card
from cardrules.core.cards import Card, Rank, find_rank
from cardrules.core.errors import InvalidSetup
from cardrules.core.places import Place
from cardrules.core.reuse import reused
from cardrules.core.text import MAX_TEXT, quoted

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


@reused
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
