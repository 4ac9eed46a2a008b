"""Which classes have JSON, and how each is written and read."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import InvalidState
from cardrules.contracts.timing import Clocks, Reply
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.bases import State, View
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup, ParseError, Violation
from cardrules.core.events import Event
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.scores import Reason, Score
from cardrules.core.text import known_name, quoted
from cardrules.json import stored
from cardrules.json.consistency import check_score, check_standings, check_view
from cardrules.json.derivation import heading, object_shape, tagged_shape
from cardrules.json.document import (
    MAX_BYTES,
    MAX_SERIES_BYTES,
    MAX_VIEW_BYTES,
    open_document,
)
from cardrules.json.shapes import CardText, PlaceText, Shape, check_version
from cardrules.registry import GAMES, GamePackage
from cardrules.series import Series, Standings

_WHAT_HAS_JSON = (
    "a state, view, action, intervention, event, rules, score, violation, series, standings, "
    "table, clocks or reply"
)
BASES = (State, View, Rules, Action, Intervention, Event)
_OF_ANY_GAME = (Score, Series, Standings, Violation, Reply, Clocks)
_WITHOUT_A_GAME = (Violation, Reply, Clocks)
#: What has JSON only inside something else, which may be an app's own model.
PARTS: dict[type, Shape] = {
    Card: CardText(),
    Place: PlaceText(),
    Reason: object_shape(Reason, None),
}


class Layout(NamedTuple):
    """How to write and read a class of a higher layer, such as ``Table``."""

    write: Callable[[Any], str]
    read: Callable[[Node], object]
    max_bytes: int


#: Such a class adds itself, as its module is imported.
LAYOUTS: dict[object, Layout] = {}


def write(value: object) -> str:
    """Return any value that has JSON as compact text."""
    if not (writer := writer_of(type(value))):
        raise InvalidSetup(f"value must be {_WHAT_HAS_JSON}, not {quoted(value)}")
    return writer(value)


@cached
def writer_of(kind: type) -> Callable[[Any], str] | None:
    """Return what writes the values of a class, if they have JSON."""
    if kind in LAYOUTS:
        return LAYOUTS[kind].write
    if not _has_json(kind):
        return None
    if issubclass(kind, State):
        return stored.write_state
    if kind is Series:
        return stored.write_series
    if kind in (Score, Standings):
        return lambda it: object_shape(kind, known_name("game", it.game, GAMES)).write(it)
    return object_shape(kind, kind.game if issubclass(kind, View) else None).write


def read(data: object, kind: object) -> object:
    """Return the value of a kind that text, bytes or plain data hold."""
    if isinstance(kind, type) and kind in LAYOUTS:
        return LAYOUTS[kind].read(open_document(data, LAYOUTS[kind].max_bytes))
    return reader_of(kind)(open_document(data, max(map(_max_bytes, _members_of(kind)))))


def _max_bytes(kind: type) -> int:
    if kind in (Series, Standings):
        return MAX_SERIES_BYTES
    return MAX_VIEW_BYTES if issubclass(kind, View) else MAX_BYTES


def reader_of(kind: object) -> Callable[[Node], object]:
    """Return what reads a class, any class under a base, or any member of a union."""
    kinds = _members_of(kind)
    if all(issubclass(member, Move | Event) for member in kinds):
        return _tagged_reader(kinds)
    if len(kinds) == 1 and kinds[0] in _WITHOUT_A_GAME:
        return object_shape(kinds[0], None).read
    if len(kinds) == 1 and issubclass(kinds[0], Rules) and kinds[0] is not Rules:
        return partial(_read_rules, kinds[0])
    unnamed = any(issubclass(member, (Move, Event, *_WITHOUT_A_GAME)) for member in kinds)
    if unnamed or any(_overlap(*pair) for pair in combinations(kinds, 2)):
        raise InvalidSetup(f"the members of {quoted(kind)} cannot be told apart in JSON")
    return partial(_read_by_game, kinds)


def classes_of_kind(kind: object) -> list[tuple[str | None, type]]:
    """List the classes that reading a kind can give, each after its game if that is known."""
    reader_of(kind)  # It refuses a kind that cannot be read.
    members = _members_of(kind)
    if issubclass(members[0], (Move, Event, *_WITHOUT_A_GAME)):
        kinds = tuple(dict.fromkeys(known for it in members for known in classes_under(it)))
        return [(_only_game_of(kinds), known) for known in kinds]
    return [
        (game, known)
        for game, package in GAMES.items()
        if any(getattr(member, "game", game) == game for member in members)
        for known in _classes_of(package)
        if issubclass(known, members)
    ]


def _classes_of(package: GamePackage) -> tuple[type, ...]:
    engine = package.engine
    named = (engine.state, engine.view, engine.game.rules, Score, Series, Standings)
    return (*named, *engine.actions, *engine.interventions, *engine.events)


@cached
def _has_json(kind: type) -> bool:
    return kind in _OF_ANY_GAME or any(kind in _classes_of(package) for package in GAMES.values())


def is_kind(kind: type) -> bool:
    """Tell whether a class has JSON, or is a base of those that do."""
    return kind in BASES or kind in LAYOUTS or _has_json(kind)


def _members_of(kind: object) -> tuple[type, ...]:
    kinds: tuple[Any, ...] = get_args(kind) if get_origin(kind) in (UnionType, Union) else (kind,)
    for member in kinds:
        if not (isinstance(member, type) and (member in BASES or _has_json(member))):
            raise InvalidSetup(f"kind must be the class of {_WHAT_HAS_JSON}, not {quoted(member)}")
    return kinds


def _overlap(one: type, other: type) -> bool:
    """Tell whether a document's game could leave open which of two classes it is."""
    if issubclass(one, other) or issubclass(other, one):
        return False
    games = {getattr(kind, "game", None) for kind in (one, other)}
    return None in games or len(games) == 1


def _tagged_reader(members: tuple[type, ...]) -> Callable[[Node], object]:
    kinds = tuple(dict.fromkeys(kind for member in members for kind in classes_under(member)))
    shape = tagged_shape(kinds, _only_game_of(kinds))
    if len(shape.members) < len(kinds):
        raise InvalidSetup(
            "an action or an event does not name its game: use action_from_json(state, data), "
            "or one game's kind, such as cambio.Action or cambio.Event"
        )
    return shape.read


def classes_under(kind: type) -> list[type]:
    """List every game's classes under a base. Any other class stands for itself."""
    if kind not in BASES:
        return [kind]
    classes = (known for package in GAMES.values() for known in _classes_of(package))
    return [known for known in classes if issubclass(known, kind)]


def _only_game_of(kinds: tuple[type, ...]) -> str | None:
    modules = [f"{kind.__module__}." for kind in kinds]
    games = [
        name
        for name, package in GAMES.items()
        if any(module.startswith(f"{package.module}.") for module in modules)
    ]
    return games[0] if len(games) == 1 else None


def _read_rules(kind: type[Rules], node: Node) -> object:
    """Read one game's rules, which a person may have written without a version or a game."""
    if isinstance(node.value, dict):
        node = Node(heading(kind.game) | node.value)
    return _read_by_game((kind,), node)


def _read_by_game(kinds: tuple[type, ...], node: Node) -> object:
    check_version(node)
    game = node["game"].choice("game", {name: name for name in GAMES})
    wanted = [kind for kind in kinds if getattr(kind, "game", game) == game]
    if not wanted:
        raise node["game"].mismatch(
            " or ".join(quoted(getattr(kind, "game", "")) for kind in kinds)
        )
    kind = next(known for known in _classes_of(GAMES[game]) if issubclass(known, wanted[0]))
    try:
        return _read_class(kind, game, node)
    except InvalidState as fault:
        raise ParseError(fault.cause, path=f"{node.path}.{fault.key}") from None


def _read_class(kind: type, game: str, node: Node) -> object:
    if issubclass(kind, State):
        return stored.read_state(node, game)
    if kind is Series:
        return stored.read_series(node, game)
    value = object_shape(kind, game).read(node)
    if isinstance(value, View):
        check_view(node, value)
    if isinstance(value, Score):
        check_score(node, value)
    if isinstance(value, Standings):
        check_standings(node, value)
    return value
