"""The shapes of JSON. Each writes a value, reads it and describes it, so the three agree."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, lru_cache
from itertools import repeat
from json.encoder import encode_basestring_ascii
from operator import call
from typing import Any, TypeAlias

from cardrules.contracts.json_node import CARDS, PLACE, Node
from cardrules.contracts.storage import card_text
from cardrules.contracts.timing import as_seconds
from cardrules.core.actions import Move
from cardrules.core.arguments import LARGEST, as_bool, as_int
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.errors import InvalidSetup, Params, ParseError
from cardrules.core.messages import kind_of
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.text import quoted
from cardrules.json import descriptions
from cardrules.json.document import compact
from cardrules.json.migrations import migrate

VERSION = 1
DEFINITIONS = "#/$defs/"
_CACHE_SIZE = 4_096
_LABELS = {
    "version": "The version of the format.",
    "game": "The name of the game.",
    "type": "Which action, intervention or event it is.",
}

Schema: TypeAlias = dict[str, Any]


class Shape(ABC):
    """One kind of value in JSON."""

    @property
    def is_cacheable(self) -> bool:
        """Whether the same values come again and again, and equal ones have one text."""
        return True

    @cached_property
    def write(self) -> Callable[[Any], str]:
        """Return a value as compact text. Most of a view has been written before, and is reused.

        So a part that cannot be hashed raises ``TypeError``, and its holder asks ``_write``.
        """
        return lru_cache(_CACHE_SIZE, typed=True)(self._write) if self.is_cacheable else self._write

    def plain(self, value: object) -> Any:
        """Return a value as plain data."""
        return json.loads(self.write(value))

    @abstractmethod
    def _write(self, value: Any) -> str: ...

    @abstractmethod
    def read(self, node: Node) -> Any:
        """Return the value that ``node`` holds."""

    @abstractmethod
    def schema(self, definitions: dict[str, Schema]) -> Schema:
        """Describe what is written today, adding what has a name to ``definitions``."""


def _unwritable(value: object, wanted: str) -> InvalidSetup:
    return InvalidSetup(f"{quoted(value)} cannot be written as JSON where {wanted} belongs")


def _described(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema} if description else schema


def _named(name: str, description: str, schema: Schema, definitions: dict[str, Schema]) -> Schema:
    definitions[name] = _described(description, schema)
    return {"$ref": DEFINITIONS + name}


@dataclass(frozen=True)
class Number(Shape):
    """A whole number in a range."""

    low: int = 0
    high: int = LARGEST

    def _write(self, value: object) -> str:
        return compact(as_int(value, "a number in JSON", self.low, self.high))

    def read(self, node: Node) -> int:
        return node.integer(self.low, self.high)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Seconds(Shape):
    """A length of time."""

    def _write(self, value: object) -> str:
        return compact(as_seconds(value, "a time in JSON"))

    def read(self, node: Node) -> float:
        node.require(node.number() >= 0, "a time must be at least 0 seconds")
        return node.number()

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "number", "minimum": 0}


class Flag(Shape):
    """True or false."""

    def _write(self, value: object) -> str:
        return compact(as_bool(value, "a flag in JSON"))

    def read(self, node: Node) -> bool:
        return node.boolean()

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "boolean"}


class Text(Shape):
    """Any string."""

    is_cacheable = False

    def _write(self, value: object) -> str:
        if not isinstance(value, str):
            raise _unwritable(value, "text")
        return encode_basestring_ascii(value)

    def read(self, node: Node) -> str:
        return node.text()

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "string"}


class CardText(Shape):
    """A card, as its text."""

    def _write(self, value: object) -> str:
        return compact(card_text(value))

    def read(self, node: Node) -> object:
        return node.card()

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        description = "A card's rank and suit, such as `10H` or `CDe`, or a joker."
        return _named("Card", description, {"enum": list(CARDS)}, definitions)


class PlaceText(Shape):
    """A place, as its text."""

    def _write(self, value: object) -> str:
        if not (isinstance(value, Place) and re.fullmatch(PLACE, str(value))):
            raise _unwritable(value, "a place such as B3")
        return compact(str(value))

    def read(self, node: Node) -> Place:
        return node.place()

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        description = "A seat's letter and a slot's number: `B3` is `tables[1][2]`."
        return _named(
            "Place", description, {"type": "string", "pattern": f"^{PLACE}$"}, definitions
        )


class Parameters(Shape):
    """A message's parameters, where each one's name says what it holds.

    They are numbers, text and lists of them. Any other value is a later release's, and is ignored.
    """

    is_cacheable = False

    def _write(self, value: Any) -> str:
        try:
            return compact(
                {str(name): _parameter_as_json(item) for name, item in dict(value).items()}
            )
        except (TypeError, ValueError):
            raise InvalidSetup(f"{quoted(value)} cannot be written as JSON parameters") from None

    def read(self, node: Node) -> Params:
        known = (name for name in node.names() if _is_parameter(node[name].value))
        return tuple((name, _read_parameter(node[name].value, kind_of(name))) for name in known)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return {"type": "object", "additionalProperties": True}


def _parameter_as_json(value: object) -> object:
    if isinstance(value, tuple):
        return [_parameter_as_json(item) for item in value]
    if isinstance(value, str | Card | Place):
        return str(value)
    if type(value) is not int:
        raise TypeError
    return value


def _is_parameter(value: object) -> bool:
    return (
        all(map(_is_parameter, value))
        if isinstance(value, list | tuple)
        else type(value) in (int, str)
    )


def _read_parameter(value: Any, kind: str) -> object:
    """Read a parameter. A card that is remembered in part, or an impossible place, stays text."""
    if isinstance(value, list | tuple):
        return tuple(_read_parameter(item, kind) for item in value)
    if kind in ("card", "cards"):
        return CARDS.get(value, value)
    is_place = kind in ("place", "places") and re.fullmatch(PLACE, str(value))
    return Place.parse(value) if is_place else value


@dataclass(frozen=True)
class EnumMember(Shape):
    """A member of an enum."""

    name: str
    members: Mapping[str, object]

    def _write(self, value: object) -> str:
        for word, member in self.members.items():
            if member == value:
                return compact(word)
        raise _unwritable(value, f"a member of {self.name}")

    def read(self, node: Node) -> object:
        return node.choice(snake_case(self.name).replace("_", " "), self.members)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        return _named(self.name, self._description(), {"enum": list(self.members)}, definitions)

    def _description(self) -> str:
        """Give what the enum says of itself, and then of each member."""
        members = {word: it for word, it in self.members.items() if isinstance(it, Enum)}
        about = " ".join(dict.fromkeys(descriptions.of_class(type(it)) for it in members.values()))
        meanings = {w: descriptions.of_attribute(type(it), it.name) for w, it in members.items()}
        lines = [f"- `{word}`: {meaning}" for word, meaning in meanings.items() if meaning]
        return "\n".join([about, "", *lines]).strip()


@dataclass(frozen=True)
class NullOrHidden(Shape):
    """A value that may instead be ``None``, or ``HIDDEN``."""

    shape: Shape
    nullable: bool = False
    hideable: bool = False

    @property
    def is_cacheable(self) -> bool:
        return self.shape.is_cacheable

    def _write(self, value: object) -> str:
        if self.nullable and value is None:
            return "null"
        is_hidden = self.hideable and value is HIDDEN
        return compact(HIDDEN.value) if is_hidden else self.shape._write(value)

    def read(self, node: Node) -> object:
        if self.nullable and node.value is None:
            return None
        is_hidden = isinstance(node.value, str) and node.value == HIDDEN.value
        return HIDDEN if self.hideable and is_hidden else self.shape.read(node)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        hidden = [{"const": HIDDEN.value}] if self.hideable else []
        null = [{"type": "null"}] if self.nullable else []
        return {"anyOf": [self.shape.schema(definitions), *hidden, *null]}


@dataclass(frozen=True)
class ListOf(Shape):
    """A tuple, as a list."""

    item: Shape
    most: int | None = None

    is_cacheable = False

    def _write(self, value: object) -> str:
        if not isinstance(value, tuple):
            raise _unwritable(value, "a tuple")
        try:
            return f"[{','.join(map(self.item.write, value))}]"
        except TypeError:
            return f"[{','.join(map(self.item._write, value))}]"

    def read(self, node: Node) -> tuple[object, ...]:
        items = node.each(self.item.read)
        if self.most is not None and len(items) > self.most:
            raise node.refusal(f"this list is longer than the limit of {self.most:,} items")
        return items

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        limit = {} if self.most is None else {"maxItems": self.most}
        return {"type": "array", "items": self.item.schema(definitions), **limit}


@dataclass(frozen=True)
class Object(Shape):
    """A dataclass, as an object: first the keys that say what it is, and then its fields."""

    kind: type
    labels: Mapping[str, int | str]
    fields: Mapping[str, Shape]
    #: The settings that a document may leave out. Each then takes its class's default.
    optional: frozenset[str] = frozenset()
    #: Those of them that the schema does not require either, and the default of each.
    defaults: Mapping[str, object] = field(default_factory=dict)
    #: Whether a key that is not known is ignored. If not, it is refused.
    ignores_unknown_keys: bool = False
    #: The name of its definition in a schema, if that is not its class's.
    name: str | None = None

    @cached_property
    def _keys(self) -> tuple[str, ...]:
        return (*self.labels, *self.fields)

    @cached_property
    def _template(self) -> str:
        labels = [f'"{key}":{compact(label)}' for key, label in self.labels.items()]
        return "{" + ",".join([*labels, *(f'"{name}":%s' for name in self.fields)]) + "}"

    @cached_property
    def _writers(self) -> tuple[Callable[[Any], str], ...]:
        return tuple(shape.write for shape in self.fields.values())

    @cached_property
    def is_cacheable(self) -> bool:
        # These put their parts into a plain form as they are made, so none holds True for 1.
        is_plain = issubclass(self.kind, Rules | Move)
        return is_plain and all(shape.is_cacheable for shape in self.fields.values())

    def _write(self, value: object) -> str:
        if type(value) is not self.kind:
            raise _unwritable(value, f"a {self.kind.__name__}")
        try:
            parts = [*map(call, self._writers, map(getattr, repeat(value), self.fields))]
        except TypeError:
            parts = [shape._write(getattr(value, name)) for name, shape in self.fields.items()]
        return self._template % tuple(parts)

    @cached_property
    def _read_cached(self) -> Callable[..., object]:
        return lru_cache(_CACHE_SIZE, typed=True)(lambda **members: self._read(Node(members)))

    def read(self, node: Node) -> object:
        if self.is_cacheable and not self.ignores_unknown_keys and isinstance(node.value, dict):
            # What cannot be hashed is read below, and so is a fault, to give it its whole path.
            with suppress(TypeError, ParseError):
                return self._read_cached(**node.value)
        return self._read(node)

    def _read(self, node: Node) -> object:
        node = migrate(node, self.kind)
        check_labels(node, self.labels)
        if not self.ignores_unknown_keys:
            node.only(self._keys)
        given = (name for name in self.fields if name not in self.optional or name in node)
        parts = {name: self.fields[name].read(node[name]) for name in given}
        # A score's game is a label in JSON, but a field of its class.
        labelled = self.labels.keys() & getattr(self.kind, "__annotations__", {}).keys()
        return self.kind(**parts, **{name: self.labels[name] for name in labelled})

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        properties = {
            key: _described(_LABELS[key], {"const": word}) for key, word in self.labels.items()
        }
        for name, shape in self.fields.items():
            description = descriptions.of_attribute(self.kind, name)
            properties[name] = _described(description, shape.schema(definitions))
            if name in self.defaults:
                properties[name]["default"] = shape.plain(self.defaults[name])
        schema = {
            "type": "object",
            "properties": properties,
            "required": [key for key in properties if key not in self.defaults],
            # Left unsaid, other keys are allowed, yet generated types need not admit every slip.
            **({} if self.ignores_unknown_keys else {"additionalProperties": False}),
        }
        name = self.name or self.kind.__name__
        return _named(name, descriptions.of_class(self.kind), schema, definitions)


@dataclass(frozen=True)
class Tagged(Shape):
    """One of several objects, told apart by their ``type``."""

    name: str
    members: Mapping[str, Object]

    @cached_property
    def _by_kind(self) -> dict[type, Object]:
        return {member.kind: member for member in self.members.values()}

    @property
    def is_cacheable(self) -> bool:
        return all(member.is_cacheable for member in self.members.values())

    def _write(self, value: object) -> str:
        if type(value) not in self._by_kind:
            raise _unwritable(value, f"an {self.name} of this game")
        return self._by_kind[type(value)].write(value)

    def read(self, node: Node) -> object:
        return node["type"].choice("type", self.members).read(node)

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        members = [member.schema(definitions) for member in self.members.values()]
        description = f"Any {self.name.lower()}. Its `type` tells which."
        return _named(self.name, description, {"oneOf": members}, definitions)


@dataclass(frozen=True)
class PrivateLayout:
    """A state, a series or a table. Its layout is private, so a schema gives only its heading."""

    kind: type
    games: tuple[str, ...]

    def schema(self, definitions: dict[str, Schema]) -> Schema:
        """Describe its heading, and add that to ``definitions``."""
        heading: Schema = {"version": {"const": VERSION}, "game": {"enum": list(self.games)}}
        schema = {
            "type": "object",
            "properties": {key: _described(_LABELS[key], heading[key]) for key in heading},
            "required": list(heading),
            "additionalProperties": True,
        }
        description = "It holds every secret, and is for the host's storage. The rest is private."
        return _named(self.kind.__name__, description, schema, definitions)


def check_version(node: Node) -> None:
    """Refuse a document of a later version. Call it first, since all else in one may differ."""
    version = node["version"].integer(1)
    if version > VERSION:
        message = f"version {version} is later than {VERSION}, the last that this release reads"
        raise node["version"].refusal(message)


def check_labels(node: Node, labels: Mapping[str, int | str]) -> None:
    """Refuse an object whose version, game or type is not the one expected."""
    for key, label in labels.items():
        if key == "version":
            check_version(node)
        elif node[key].text() != label:
            raise node[key].mismatch(quoted(label))


@cached
def snake_case(name: str) -> str:
    """Write a class's name as JSON has it: ``TwoHands`` is ``two_hands``."""
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()
