"""The parameters of a message in JSON, where each one's name says what it holds."""

import re
from typing import Any

from cardrules.contracts.json_node import CARDS, PLACE, Node
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup, Params
from cardrules.core.messages import kind_of
from cardrules.core.places import Place
from cardrules.core.text import quoted
from cardrules.json.document import compact
from cardrules.json.shapes import Schema, Shape


class Parameters(Shape):
    """An object of numbers, text and lists of them. A later release may add other values."""

    recurs = False

    def _write(self, value: Any) -> str:
        try:
            return compact({str(name): _written(item) for name, item in dict(value).items()})
        except (TypeError, ValueError):
            raise InvalidSetup(f"{quoted(value)} cannot be written as JSON parameters") from None

    def read(self, node: Node) -> Params:
        known = (name for name in node.names() if _is_plain(node[name].value))
        return tuple((name, _read(node[name].value, kind_of(name))) for name in known)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "object", "additionalProperties": True}


def _written(value: object) -> object:
    if isinstance(value, tuple):
        return [_written(item) for item in value]
    if isinstance(value, str | Card | Place):
        return str(value)
    if type(value) is not int:
        raise TypeError
    return value


def _is_plain(value: object) -> bool:
    return (
        all(map(_is_plain, value)) if isinstance(value, list | tuple) else type(value) in (int, str)
    )


def _read(value: Any, kind: str) -> object:
    """A card that is remembered in part, or a place that cannot be, stays text."""
    if isinstance(value, list | tuple):
        return tuple(_read(item, kind) for item in value)
    if kind in ("card", "cards"):
        return CARDS.get(value, value)
    is_place = kind in ("place", "places") and re.fullmatch(PLACE, str(value))
    return Place.parse(value) if is_place else value
