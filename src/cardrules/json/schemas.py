"""The JSON Schemas of what clients read and send."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from cardrules.api import engine_named
from cardrules.contracts.timing import Reply
from cardrules.core.actions import Move
from cardrules.core.bases import State
from cardrules.core.errors import InvalidSetup, Violation
from cardrules.core.events import Event
from cardrules.core.scores import Score
from cardrules.core.text import unknown_name
from cardrules.json.derivation import object_shape, tagged_shape
from cardrules.json.kinds import LAYOUTS, classes_of_kind
from cardrules.json.shapes import DEFINITIONS, PrivateLayout, Schema, Shape
from cardrules.registry import GAMES
from cardrules.series import Series, Standings

_Described: TypeAlias = Shape | PrivateLayout

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
#: The definitions that belong to no game, and so never take a game's name.
_SHARED = frozenset({"Card", "Clocks", "Place", "Rank", "Reason", "Reply", "Status", "Violation"})


def schema(kind: object) -> dict[str, Any]:
    """Return the JSON Schema (2020-12) of a kind, with a description on every field.

    ``kind`` is any that :func:`from_json` takes, such as ``cambio.View``, ``cambio.Action`` or
    ``cambio.Event``. Of a state, a series or a table, it gives only the version and the game.

    :raises InvalidSetup: if ``kind`` has no JSON.

    >>> from cardrules import cambio
    >>> schema(cambio.Swap)["properties"]["place"]
    {'description': 'One of your own cards.', '$ref': '#/$defs/Place'}
    """
    if isinstance(kind, type) and (kind in LAYOUTS or kind is Series):
        return _schema_of_one(None, PrivateLayout(kind, tuple(GAMES)))
    games, classes = zip(*classes_of_kind(kind), strict=True)
    if len(classes) == 1:
        return _schema_of_one(games[0], _shape(games[0], classes[0]))
    if issubclass(classes[0], Move | Event):
        return _schema_of_one(games[0], tagged_shape(classes, games[0]))
    title = " or ".join(dict.fromkeys(member.__name__ for member in classes))
    return _schema_of_several(title, zip(games, map(_shape, games, classes), strict=True))


def schema_by_name(game: str, kind: str) -> Schema:
    """Return the schema of a game's ``"view"``, ``"action"`` or other kind."""
    shapes = _shapes_by_name(game)
    if kind not in shapes:
        raise InvalidSetup(unknown_name("kind", kind, shapes))
    return _schema_of_one(game, shapes[kind])


def schema_of_all() -> Schema:
    """Return one schema that defines every such kind of every game."""
    shapes = ((game, shape) for game in GAMES for shape in _shapes_by_name(game).values())
    return _schema_of_several("Cardrules value", shapes)


def _shape(game: Any, kind: type) -> _Described:
    return (
        PrivateLayout(kind, (game,))
        if issubclass(kind, State | Series)
        else object_shape(kind, game)
    )


def _shapes_by_name(game: str) -> dict[str, Shape]:
    engine = engine_named(game)
    return {
        "view": object_shape(engine.view, game),
        "action": tagged_shape(engine.actions, game),
        "intervention": tagged_shape(engine.interventions, game),
        "event": tagged_shape(engine.events, game),
        "rules": object_shape(engine.game.rules, game),
        "score": object_shape(Score, game),
        "standings": object_shape(Standings, game),
        "violation": object_shape(Violation, None),
        "reply": object_shape(Reply, None),
    }


def _schema_of_one(game: str | None, shape: _Described) -> Schema:
    name, definitions = _name_and_definitions(shape)
    title = f"{game.title()} {name.lower()}" if game else name
    return _document(title, definitions.pop(name), definitions)


def _schema_of_several(title: str, shapes: Iterable[tuple[str, _Described]]) -> Schema:
    """Describe any one of these, with its game's name before that of each definition."""
    references: dict[str, Schema] = {}
    definitions: dict[str, Schema] = {}
    for game, shape in shapes:
        name, own = _name_and_definitions(shape)
        references[definition_name(game, name)] = _referring_to(game, {"$ref": DEFINITIONS + name})
        definitions |= {definition_name(game, key): _referring_to(game, own[key]) for key in own}
    return _document(title, {"anyOf": list(references.values())}, definitions)


def _name_and_definitions(shape: _Described) -> tuple[str, dict[str, Schema]]:
    """Return the name of a shape's own definition, and all that it needs."""
    definitions: dict[str, Schema] = {}
    return shape.schema(definitions)["$ref"].removeprefix(DEFINITIONS), definitions


def _document(title: str, root: Schema, definitions: Mapping[str, Schema]) -> Schema:
    rest = {"$defs": dict(sorted(definitions.items()))} if definitions else {}
    return {"$schema": _DIALECT, "title": title, **root, **rest}


def definition_name(game: str | None, name: str) -> str:
    """Return a definition's name where those of several games stand together."""
    return name if game is None or name in _SHARED else game.title() + name


def _referring_to(game: str, part: Any) -> Any:
    """Copy part of a schema, so that each reference in it is to that game's definition."""
    if isinstance(part, list):
        return [_referring_to(game, item) for item in part]
    if not isinstance(part, dict):
        return part
    rest = {key: _referring_to(game, value) for key, value in part.items() if key != "$ref"}
    if "$ref" not in part:
        return rest
    reference = {
        "$ref": DEFINITIONS + definition_name(game, part["$ref"].removeprefix(DEFINITIONS))
    }
    # Generators of types lose the name of a reference that has other keys beside it.
    return {**rest, "allOf": [reference]} if rest else reference
