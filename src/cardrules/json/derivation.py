"""The shape of each public class, derived from its own fields."""

from dataclasses import fields, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin, get_type_hints

from cardrules.api import engine_named
from cardrules.contracts.timing import Clocks
from cardrules.core.actions import PLACES, Action, Intervention, Move
from cardrules.core.arguments import LARGEST
from cardrules.core.bases import View
from cardrules.core.cards import Card, Hidden, Rank
from cardrules.core.errors import Params
from cardrules.core.events import Event
from cardrules.core.options import Domain, IntRange, Rules, domains
from cardrules.core.places import Place
from cardrules.core.scores import Ending, Score
from cardrules.core.text import MAX_TEXT
from cardrules.json.shapes import (
    VERSION,
    CardText,
    EnumMember,
    Flag,
    ListOf,
    NullOrHidden,
    Number,
    Object,
    Parameters,
    PlaceText,
    Seconds,
    Shape,
    Tagged,
    Text,
    snake_case,
)
from cardrules.registry import GAMES
from cardrules.series import Standings

_SIGNED = Number(-LARGEST)
_LEAVES: dict[object, Shape] = {
    int: Number(),
    float: Seconds(),
    bool: Flag(),
    str: Text(),
    Card: CardText(),
    Place: PlaceText(),
    Rank: EnumMember("Rank", {rank.value: rank for rank in Rank}),
    Params: Parameters(),
}
# A move from a seat that cannot be is still a move, for the rules to refuse.
_PARTS_OF_MOVES: dict[object, Shape] = {int: _SIGNED, PLACES: ListOf(PlaceText(), most=MAX_TEXT)}


def heading(game: str) -> dict[str, int | str]:
    """Return the keys with which a document about ``game`` begins."""
    return {"version": VERSION, "game": game}


def object_shape(kind: type[Any], game: str | None) -> Object:
    """Return the shape of a dataclass, within ``game`` if the game is known."""
    if issubclass(kind, Rules):
        settings = {name: _setting(domain) for name, domain in domains(kind).items()}
        defaults = {rule.name: rule.default for rule in fields(kind)}
        return Object(kind, heading(kind.game), settings, frozenset(defaults), defaults)
    labels, hints = _labels(kind, game), get_type_hints(kind)
    names = [part.name for part in fields(kind) if part.name not in labels]
    parts = {name: _field_shape(kind, name, hints[name], game) for name in names}
    if kind is Clocks:
        return Object(kind, labels, parts, frozenset(names), vars(Clocks()))
    return Object(kind, labels, parts, ignores_unknown_keys=not issubclass(kind, Move))


def tagged_shape(kinds: tuple[type, ...], game: str | None) -> Tagged:
    """Return the shape of any one of these moves, or of these events."""
    members = {snake_case(kind.__name__): object_shape(kind, game) for kind in kinds}
    base = next(base for base in (Action, Intervention, Event) if issubclass(kinds[0], base))
    return Tagged(base.__name__, members)


if not TYPE_CHECKING:  # The type checker does not know that a class can be hashed.
    object_shape, tagged_shape = cache(object_shape), cache(tagged_shape)


def _labels(kind: type, game: str | None) -> dict[str, int | str]:
    if issubclass(kind, Move | Event):
        return {"type": snake_case(kind.__name__)}
    return heading(game) if game and issubclass(kind, View | Score | Standings) else {}


def _setting(domain: Domain) -> Shape:
    if not isinstance(domain, IntRange):
        return _shape(domain, None)
    number = Number(domain.low, domain.high)
    return NullOrHidden(number, nullable=True) if domain.optional else number


def _field_shape(kind: type, name: str, hint: Any, game: str | None) -> Shape:
    if issubclass(kind, Move) and hint in _PARTS_OF_MOVES:
        return _PARTS_OF_MOVES[hint]
    if kind in (Score, Standings) and name in ("points", "results"):
        return ListOf(_SIGNED) if name == "points" else ListOf(ListOf(_SIGNED))
    if get_origin(hint) is Literal:
        return EnumMember(name.title(), {word: word for word in get_args(hint)})
    if issubclass(kind, View) and name == "rules":
        return replace(
            object_shape(hint, game), defaults={}, ignores_unknown_keys=True, name="ViewRules"
        )
    return _shape(hint, game)


def _shape(hint: Any, game: str | None) -> Shape:
    if hint in _LEAVES:
        return _LEAVES[hint]
    if get_origin(hint) is tuple:
        return ListOf(_shape(get_args(hint)[0], game))
    if isinstance(hint, UnionType):
        return _union(get_args(hint), game)
    if hint is Ending:
        games = [game] if game else GAMES
        return _word("Ending", *(engine_named(name).ending for name in games))
    if issubclass(hint, Action):
        return tagged_shape((hint,), game)
    return _word(hint.__name__, hint) if issubclass(hint, Enum) else object_shape(hint, game)


def _union(hints: tuple[Any, ...], game: str | None) -> Shape:
    kinds = tuple(hint for hint in hints if hint not in (NoneType, Hidden))
    if len(kinds) > 1:
        return tagged_shape(kinds, game)
    return NullOrHidden(
        _shape(kinds[0], game), nullable=NoneType in hints, hideable=Hidden in hints
    )


def _word(name: str, *enums: type[Enum]) -> EnumMember:
    return EnumMember(name, {member.name.lower(): member for enum in enums for member in enum})
