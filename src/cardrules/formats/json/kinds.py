"""Which classes have JSON, and how each is written and read."""

from collections.abc import Callable
from functools import partial
from types import UnionType
from typing import Any, Union, get_args, get_origin

from cardrules.api import ENGINES, engine_named
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.bases import State, View
from cardrules.core.errors import InvalidSetup, Violation
from cardrules.core.events import Event
from cardrules.core.node import Node
from cardrules.core.options import Rules
from cardrules.core.scores import Score
from cardrules.core.text import shown
from cardrules.formats.json import stored
from cardrules.formats.json.coherence import check_score, check_view
from cardrules.formats.json.derivation import object_shape, tagged_shape
from cardrules.formats.json.shapes import check_version
from cardrules.series import Series

_WHAT_HAS_JSON = "a state, view, action, intervention, event, rules, score, violation or series"
_BASES = (State, View, Rules, Action, Intervention, Event)
_CLASSES: dict[str, tuple[type, ...]] = {
    engine.game.name: (
        *(engine.state, engine.view, engine.game.rules, Score, Series, Violation),
        *(*engine.actions, *engine.interventions, *engine.events),
    )
    for engine in ENGINES
}
_GAMES_OF = {
    kind: [game for game, others in _CLASSES.items() if kind in others]
    for kinds in _CLASSES.values()
    for kind in kinds
}


def write(value: object) -> dict[str, Any]:
    """Return any value that has JSON as plain data."""
    if type(value) not in _GAMES_OF:
        raise InvalidSetup(f"value must be {_WHAT_HAS_JSON}, not {shown(value)}")
    if isinstance(value, State):
        return stored.write_state(value)
    if isinstance(value, Series):
        return stored.write_series(value)
    game = engine_named(value.game).game.name if isinstance(value, View | Score) else None
    return object_shape(type(value), game).write(value)


def reader_of(kind: object) -> Callable[[Node], object]:
    """Return what reads a class, any class under a base, or any member of a union."""
    members = get_args(kind) if get_origin(kind) in (UnionType, Union) else (kind,)
    kinds = tuple(dict.fromkeys(found for member in members for found in _classes_under(member)))
    if all(issubclass(found, Move | Event) for found in kinds):
        return _tagged_reader(kinds)
    if kinds == (Violation,):
        return object_shape(Violation, None).read
    pairs = [(game, found) for found in kinds for game in _GAMES_OF[found]]
    if len(dict(pairs)) < len(pairs) or not all(map(_names_its_game, kinds)):
        raise InvalidSetup(f"the members of {shown(kind)} cannot be told apart in JSON")
    return partial(_read_by_game, dict(pairs))


def _classes_under(kind: object) -> list[type]:
    if not (isinstance(kind, type) and (kind in _GAMES_OF or kind in _BASES)):
        raise InvalidSetup(f"kind must be the class of {_WHAT_HAS_JSON}, not {shown(kind)}")
    return [known for known in _GAMES_OF if issubclass(known, kind)]


def _names_its_game(kind: type) -> bool:
    return not issubclass(kind, Move | Event | Violation)


def _tagged_reader(kinds: tuple[type, ...]) -> Callable[[Node], object]:
    games = [game for game in _CLASSES if all(game in _GAMES_OF[kind] for kind in kinds)]
    shape = tagged_shape(kinds, games[0] if len(games) == 1 else None)
    if len(shape.members) < len(kinds):
        raise InvalidSetup(
            "an action or an event does not name its game: use action_from_json(state, data), "
            "or one game's kind, such as cambio.Action or cambio.Event"
        )
    return shape.read


def _read_by_game(kinds: dict[str, type], node: Node) -> object:
    check_version(node)
    game = node["game"].choice("game", {name: name for name in _CLASSES})
    if game not in kinds:
        raise node["game"].mismatch(" or ".join(map(shown, kinds)))
    if issubclass(kinds[game], State):
        return stored.read_state(node, game)
    if kinds[game] is Series:
        return stored.read_series(node, game)
    value = object_shape(kinds[game], game).read(node)
    if isinstance(value, View):
        check_view(node, value)
    if isinstance(value, Score):
        check_score(node, value)
    return value
