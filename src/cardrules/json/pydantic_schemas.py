"""Our schemas among Pydantic's, where all games and an app's own models share one set of names."""

from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic_core import core_schema

from cardrules.core.options import Rules
from cardrules.json.kinds import BASES, LAYOUTS, PARTS, classes_of_kind, classes_under
from cardrules.json.schemas import name_in, schema
from cardrules.json.shapes import DEFINITIONS, Schema

_HEADING = ["version", "game"]


def name_of(kind: type, game: str | None = None) -> str:
    """Return a class's name in a schema: ``CambioView``, or ``Score`` for any game's."""
    return name_in(game or _game_of(kind), kind.__name__)


def reference_to(name: str) -> str:
    """Return Pydantic's key for a definition. It keeps an app's model of the same name apart."""
    return f"cardrules.{name}"


def describe(kind: type, game: str | None, handler: GetJsonSchemaHandler) -> Schema:
    """Return a class's schema, and give Pydantic every definition that it refers to."""
    if kind in BASES:
        return _any_class_under(kind, handler)
    document = _schema_of_part(kind) if kind in PARTS else schema(kind)
    owner, definitions = _game_of(kind), document.get("$defs", {})
    references = {DEFINITIONS + it: _define(name_in(owner, it), handler) for it in definitions}
    for name, definition in definitions.items():
        place = handler.resolve_ref_schema(references[DEFINITIONS + name])
        place.update(_linked(definition, references))
    keys = [key for key in document if key not in ("$schema", "$defs", "title")]
    root: Schema = _linked({key: document[key] for key in keys}, references)
    if game:
        root["allOf"] = [{"properties": {"game": {"const": game}}}]
    if issubclass(kind, Rules) and handler.mode == "validation":
        root["required"] = [key for key in root["required"] if key not in _HEADING]
    return root


def _any_class_under(base: type, handler: GetJsonSchemaHandler) -> Schema:
    members = []
    for kind in dict.fromkeys(classes_under(base)):
        members.append(_define(name_of(kind), handler))
        handler.resolve_ref_schema(members[-1]).update(describe(kind, None, handler))
    return {"anyOf": members} | ({"required": [*_HEADING]} if base is Rules else {})


def _schema_of_part(kind: type) -> Schema:
    definitions: dict[str, Schema] = {}
    PARTS[kind].schema(definitions)
    return {**definitions.pop(kind.__name__), "$defs": definitions}


def _game_of(kind: type) -> str | None:
    if kind in BASES or kind in PARTS or kind in LAYOUTS:
        return None
    games = {game for game, _ in classes_of_kind(kind)}
    return games.pop() if len(games) == 1 else None


def _define(name: str, handler: GetJsonSchemaHandler) -> Schema:
    """Return a reference to the definition of this name, which is empty if it is new."""
    key = reference_to(name)
    reference = core_schema.definition_reference_schema(key)
    return handler(core_schema.definitions_schema(reference, [core_schema.any_schema(ref=key)]))


def _linked(part: Any, references: dict[str, Schema]) -> Any:
    """Copy a schema, with Pydantic's references in the place of its own."""
    if isinstance(part, list):
        return [_linked(item, references) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _linked(value, references) for key, value in part.items()}
    return copy | references[part["$ref"]] if "$ref" in part else copy
