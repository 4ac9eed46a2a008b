"""How Pydantic validates and serialises our values. Only its calls to their hooks import this."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import GetCoreSchemaHandler, SerializationInfo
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
from cardrules.core.text import quoted
from cardrules.json.kinds import PARTS, is_kind, read, write
from cardrules.json.pydantic_schemas import describe, name_of, reference_to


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
        ref=reference_to(name_of(kind, game)),
        serialization=_serialization(kind),
        metadata={"pydantic_js_functions": [lambda _, schemas: describe(kind, game, schemas)]},
    )


@cache
def serializer_of(kind: type[HasJson]) -> SchemaSerializer:
    """Return what writes a value whose field does not declare its class."""
    if _is_ours(kind) or kind._secrets:
        return SchemaSerializer(core_schema.any_schema(serialization=_serialization(kind)))
    raise AttributeError("__pydantic_serializer__")


def _is_ours(kind: type) -> bool:
    """An app's own subclass has no JSON of ours, and is left to Pydantic."""
    return kind in PARTS or is_kind(kind)


def _validator(kind: type, game: str | None) -> Callable[[object], object]:
    def validate(data: object) -> object:
        try:
            value = data if isinstance(data, kind) else _read(data, kind)
            if game and (found := _game_of(value)) != game:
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


def _game_of(value: Any) -> object:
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
