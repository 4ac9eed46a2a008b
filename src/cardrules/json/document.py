"""Parses and writes JSON text, within the limits on size and depth."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from cardrules.contracts.json_node import BadValue, Node, path_to
from cardrules.core.arguments import LARGEST
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import shortened

MAX_BYTES = 1_000_000
#: A view lists every legal action, which may be every pair of four packs' cards.
MAX_VIEW_BYTES = 4_000_000
MAX_SERIES_BYTES = 20_000_000
MAX_DEPTH = 32

_TOO_DEEP = f"the document is nested deeper than the limit of {MAX_DEPTH}"
_TOO_MANY_DIGITS = BadValue(f"this number is beyond the limit of ±{LARGEST:,}")
_GIVEN_TWICE = BadValue("this key is given twice")
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_LONGEST_NUMBER = len(str(-LARGEST))
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def compact(data: object) -> str:
    """Write plain data as text without spaces."""
    return json.dumps(data, separators=(",", ":"))


def within_limit(data: dict[str, Any], most: int, what: str) -> str:
    """Write plain data as text, and refuse it if it is too long to be loaded again."""
    if len(text := compact(data)) > most:
        raise InvalidSetup(f"{what} is too long to store within the limit of {most:,} bytes")
    return text


def open_document(data: object, most: int = MAX_BYTES) -> Node:
    """Return the root of a document of at most so many bytes."""
    if isinstance(data, bytes | bytearray):
        _check_size(most, len(data))
        return Node(_parsed(_decoded(data)))
    if isinstance(data, str):
        _check_size(most, _size_of_text(data, most))
        return Node(_parsed(data.removeprefix("\ufeff")))
    _measure(data, (), 0, most)
    return Node(data)


def _check_size(most: int, size: int) -> int:
    if size > most:
        raise ParseError(f"the document is larger than the limit of {most:,} bytes", path="$")
    return size


def _size_of_text(text: str, most: int) -> int:
    return len(text[: most + 1].encode(errors="surrogatepass"))


def _decoded(data: bytes | bytearray) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = f"this is not JSON: byte {error.start + 1:,} is not {error.encoding.upper()} text"
        raise ParseError(message, path="$") from None


def _parsed(text: str) -> object:
    # The parser recurses, so the depth is measured before it runs.
    steps = map(_DEEPER.__getitem__, _ALL_BUT_BRACKETS.sub("", text))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise ParseError(_TOO_DEEP, path="$")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise ParseError(f"this is not JSON: {cause}", path="$") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        times = Counter(key for key, _ in pairs)
        members |= {key: _GIVEN_TWICE for key in times if times[key] > 1}
    return members


def _integer(digits: str) -> int | BadValue:
    return int(digits) if len(digits) <= _LONGEST_NUMBER else _TOO_MANY_DIGITS


def _measure(value: object, trail: tuple[object, ...], size: int, most: int) -> int:
    """Add to ``size`` the least that ``value`` takes as text. A cycle meets one of the limits."""
    if not isinstance(value, dict | list | tuple):
        return _check_size(
            most, size + (_size_of_text(value, most) + 2 if isinstance(value, str) else 1)
        )
    if len(trail) == MAX_DEPTH:
        raise ParseError(_TOO_DEEP, path=_path_along(trail))
    size = _check_size(most, size + 1 + max(1, len(value)))
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(key, str):
            size += _size_of_text(key, most) + 3
        size = _measure(item, (*trail, key), size, most)
    return size


def _path_along(trail: tuple[object, ...]) -> str:
    path = "$"
    for key in trail:
        path = path_to(path, key)
    return shortened(path)
