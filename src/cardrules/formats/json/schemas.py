"""The JSON Schemas of what clients read and send."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardrules.api import engine_named
from cardrules.core.actions import Move
from cardrules.core.bases import State
from cardrules.core.errors import InvalidSetup, Violation
from cardrules.core.events import Event
from cardrules.core.scores import Score
from cardrules.core.text import unknown_name
from cardrules.formats.json.derivation import object_shape, tagged_shape
from cardrules.formats.json.kinds import LAYOUTS, classes_of_kind
from cardrules.formats.json.shapes import VERSION, Schema, Shape
from cardrules.kit.replies import Reply
from cardrules.registry import GAMES
from cardrules.series import Series

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_DEFS = "#/$defs/"
#: The definitions that belong to no game, and so never take a game's name.
_SHARED = frozenset({"Card", "Place", "Rank", "Reason", "Reply", "Status", "Violation"})


def schema(kind: object) -> dict[str, Any]:
    """Return the JSON Schema (2020-12) of a kind, with a description on every field.

    ``kind`` is any that :func:`from_json` takes, such as ``cambio.View``, ``cambio.Action`` or
    ``cambio.Event``. Of a state, a series or a table, it gives only the version and the game.

    :raises InvalidSetup: if ``kind`` has no JSON.

    >>> from cardrules import cambio
    >>> schema(cambio.Swap)["required"]
    ['type', 'player', 'place']
    """
    if isinstance(kind, type) and kind in LAYOUTS:
        return _document(kind.__name__, _stored(kind, GAMES), {})
    found = classes_of_kind(kind)
    game, first = found[0]
    if game is None or issubclass(first, Move | Event):
        kinds = tuple(member for _, member in found)
        shape = tagged_shape(kinds, game) if len(kinds) > 1 else object_shape(first, game)
        return _of_shape(shape, game)
    classes = {str(game): member for game, member in found}
    definitions: dict[str, Schema] = {}
    for game, member in classes.items():
        if issubclass(member, State | Series):
            own = {member.__name__: _stored(member, [game])}
        else:
            own = _definitions_of([object_shape(member, game)])
        if len(classes) == 1:
            return _document(_title(game, member.__name__), own.pop(member.__name__), own)
        definitions |= _named_for(game, own)
    members = [{"$ref": _DEFS + _name_in(game, it.__name__)} for game, it in classes.items()]
    title = " or ".join(dict.fromkeys(member.__name__ for member in classes.values()))
    return _document(title, {"oneOf": members}, definitions)


def schema_by_name(game: str, kind: str) -> Schema:
    """Return the schema of a game's view, action, event, rules, score, violation or reply."""
    shapes = _shapes(game)
    if kind not in shapes:
        raise InvalidSetup(unknown_name("kind", kind, shapes))
    return _of_shape(shapes[kind], game)


def _shapes(game: str) -> dict[str, Shape]:
    engine = engine_named(game)
    return {
        "view": object_shape(engine.view, game),
        "action": tagged_shape(engine.actions, game),
        "event": tagged_shape(engine.events, game),
        "rules": object_shape(engine.game.rules, game),
        "score": object_shape(Score, game),
        "violation": object_shape(Violation, None),
        "reply": object_shape(Reply, None),
    }


def _of_shape(shape: Shape, game: str | None) -> Schema:
    definitions: dict[str, Schema] = {}
    name = shape.schema(definitions)["$ref"].removeprefix(_DEFS)
    return _document(_title(game, name), definitions.pop(name), definitions)


def _stored(kind: type, games: Iterable[str]) -> Schema:
    return {
        "type": "object",
        "properties": {"version": {"const": VERSION}, "game": {"enum": list(games)}},
        "required": ["version", "game"],
    }


def _title(game: str | None, name: str) -> str:
    return f"{game.title()} {name.lower()}" if game else name


def _document(title: str, root: Schema, definitions: Mapping[str, Schema]) -> Schema:
    rest = {"$defs": dict(sorted(definitions.items()))} if definitions else {}
    return {"$schema": _DIALECT, "title": title, **root, **rest}


def _definitions_of(shapes: Iterable[Shape]) -> dict[str, Schema]:
    definitions: dict[str, Schema] = {}
    for shape in shapes:
        shape.schema(definitions)
    return definitions


def _name_in(game: str, name: str) -> str:
    return name if name in _SHARED else game.title() + name


def _named_for(game: str, definitions: Mapping[str, Schema]) -> dict[str, Schema]:
    """Put the game's name before that of each of its definitions, and in each reference to one."""

    def renamed(part: Any) -> Any:
        if isinstance(part, list):
            return [renamed(item) for item in part]
        if isinstance(part, dict):
            return {key: renamed(value) for key, value in part.items()}
        is_reference = isinstance(part, str) and part.startswith(_DEFS)
        return _DEFS + _name_in(game, part.removeprefix(_DEFS)) if is_reference else part

    return {_name_in(game, name): renamed(schema) for name, schema in definitions.items()}
