"""How Pydantic reads, writes and describes our values. Only its calls to a hook import this."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, SerializationInfo
from pydantic_core import (
    CoreSchema,
    PydanticCustomError,
    PydanticSerializationUnexpectedValue,
    SchemaSerializer,
    core_schema,
)

from cardrules.contracts.json_node import Node
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.hooks import HasJson
from cardrules.core.options import Rules
from cardrules.core.text import quoted
from cardrules.json.kinds import (
    BASES,
    LAYOUTS,
    PARTS,
    classes_of_kind,
    classes_under,
    is_kind,
    read,
    write,
)
from cardrules.json.schemas import definition_name, schema
from cardrules.json.shapes import DEFINITIONS, Schema

_HEADING = ["version", "game"]


def core_schema_of(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    """Say how to read, write and describe a class, or one game's table or series."""
    kind = get_origin(source) or source
    if not _is_ours(kind):
        if kind._secrets:
            return core_schema.is_instance_schema(kind, serialization=_serialization(kind))
        return handler(source)
    game = next((getattr(state, "game", None) for state in get_args(source)), None)
    return core_schema.no_info_plain_validator_function(
        _validator(kind, game),
        ref=_reference_key(_schema_name(kind, game)),
        serialization=_serialization(kind),
        metadata={"pydantic_js_functions": [lambda _, schemas: _json_schema(kind, game, schemas)]},
    )


@cache
def serializer_of(kind: type[HasJson]) -> SchemaSerializer:
    """Return what writes a value whose field does not declare its class."""
    if _is_ours(kind) or kind._secrets:
        return SchemaSerializer(core_schema.any_schema(serialization=_serialization(kind)))
    raise AttributeError("__pydantic_serializer__")


def _is_ours(kind: type) -> bool:
    """Tell whether a class has our JSON. An app's own subclass is left to Pydantic."""
    return kind in PARTS or is_kind(kind)


def _validator(kind: type, game: str | None) -> Callable[[object], object]:
    def validate(data: object) -> object:
        try:
            value = data if isinstance(data, kind) else _read(data, kind)
            if game and (found := _game_of_value(value)) != game:
                raise Node({"game": found})["game"].mismatch(quoted(game))
        except ParseError as error:
            raise _refusal(error.path or "$", error.message) from None
        except InvalidSetup as error:
            raise _refusal("$", str(error)) from None
        return value

    # The errors of a union tell its members apart by this name.
    validate.__name__ = kind.__name__
    return validate


def _read(data: object, kind: type) -> object:
    if kind in PARTS:
        return PARTS[kind].read(Node(data))
    if not isinstance(data, dict):
        # Pydantic has parsed the document already, so text here is a string and not more JSON.
        raise Node(data).mismatch("an object")
    return read(data, kind)


def _game_of_value(value: Any) -> object:
    return getattr(value, "state", value).game


def _refusal(path: str, cause: str) -> PydanticCustomError:
    return PydanticCustomError("cardrules", "{path}: {cause}", {"path": path, "cause": cause})


def _serialization(kind: type[HasJson]) -> core_schema.SerSchema:
    def serialize(value: object, dump: Callable[[Any], Any], info: SerializationInfo) -> object:
        _require_dumpable(value, kind, info)
        # Pydantic dumps the plain data, and so heeds any `include` or `exclude` for its keys.
        return dump(PARTS[kind].plain(value) if kind in PARTS else json.loads(write(value)))

    return core_schema.wrap_serializer_function_ser_schema(
        serialize, schema=core_schema.any_schema(), info_arg=True
    )


def _require_dumpable(value: object, kind: type[HasJson], info: SerializationInfo) -> None:
    if not isinstance(value, kind):
        # On this error a union goes on to its next member.
        raise PydanticSerializationUnexpectedValue(f"Expected `{kind.__name__}`")
    is_meant = isinstance(info.context, Mapping) and info.context.get("secrets") is True
    if (secrets := value._secrets) and not (is_meant and _is_ours(kind)):
        refusal = f"a {kind.__name__} holds {secrets.holds}: send {secrets.send} in its place"
        to_store = '. To store it, use to_json, or dump it with context={"secrets": True}'
        raise InvalidSetup(refusal + (to_store if _is_ours(kind) else ""))


# Our schemas among Pydantic's, where all games and an app's own models share one set of names.


def _schema_name(kind: type, game: str | None = None) -> str:
    """Return a class's name in a schema: ``CambioView``, or ``Score`` for any game's."""
    return definition_name(game or _game_of_class(kind), kind.__name__)


def _reference_key(name: str) -> str:
    """Return Pydantic's key for a definition. It keeps an app's model of the same name apart."""
    return f"cardrules.{name}"


def _json_schema(kind: type, game: str | None, handler: GetJsonSchemaHandler) -> Schema:
    """Return a class's schema, and give Pydantic every definition that it refers to."""
    if kind in BASES:
        return _any_class_under(kind, handler)
    document = _schema_of_part(kind) if kind in PARTS else schema(kind)
    owner, definitions = _game_of_class(kind), document.get("$defs", {})
    references = {
        DEFINITIONS + it: _define(definition_name(owner, it), handler) for it in definitions
    }
    for name, definition in definitions.items():
        place = handler.resolve_ref_schema(references[DEFINITIONS + name])
        place.update(_with_references(definition, references))
    keys = [key for key in document if key not in ("$schema", "$defs", "title")]
    root: Schema = _with_references({key: document[key] for key in keys}, references)
    if game:
        root["allOf"] = [{"properties": {"game": {"const": game}}}]
    if issubclass(kind, Rules) and handler.mode == "validation":
        root["required"] = [key for key in root["required"] if key not in _HEADING]
    return root


def _any_class_under(base: type, handler: GetJsonSchemaHandler) -> Schema:
    members = []
    for kind in dict.fromkeys(classes_under(base)):
        members.append(_define(_schema_name(kind), handler))
        handler.resolve_ref_schema(members[-1]).update(_json_schema(kind, None, handler))
    return {"anyOf": members} | ({"required": [*_HEADING]} if base is Rules else {})


def _schema_of_part(kind: type) -> Schema:
    definitions: dict[str, Schema] = {}
    PARTS[kind].schema(definitions)
    return {**definitions.pop(kind.__name__), "$defs": definitions}


def _game_of_class(kind: type) -> str | None:
    if kind in BASES or kind in PARTS or kind in LAYOUTS:
        return None
    games = {game for game, _ in classes_of_kind(kind)}
    return games.pop() if len(games) == 1 else None


def _define(name: str, handler: GetJsonSchemaHandler) -> Schema:
    """Return a reference to the definition of this name, which is empty if it is new."""
    key = _reference_key(name)
    reference = core_schema.definition_reference_schema(key)
    return handler(core_schema.definitions_schema(reference, [core_schema.any_schema(ref=key)]))


def _with_references(part: Any, references: dict[str, Schema]) -> Any:
    """Copy a schema, with Pydantic's references in the place of its own."""
    if isinstance(part, list):
        return [_with_references(item, references) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _with_references(value, references) for key, value in part.items()}
    return copy | references[part["$ref"]] if "$ref" in part else copy
