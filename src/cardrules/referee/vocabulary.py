"""The words of all the games, by which a line is told from a title before it is read."""

import re
from dataclasses import fields

from cardrules.contracts.record_headers import HeaderFormat
from cardrules.registry import GAMES

SHARED = ("version", "game", "players", "first", "rules", "seed", "deck")
FREE_TEXT = ("title", "date", "note")


def header_format(key: str) -> HeaderFormat | None:
    """Return the format of a header that some game adds."""
    formats = (header for package in GAMES.values() for header in package.record.headers)
    return next((header for header in formats if header.key == key), None)


def is_by_seat(key: str) -> bool:
    """Tell whether a header needs a seat after its key."""
    header = header_format(key)
    return header is not None and header.by_seat


def every_header_format() -> list[HeaderFormat]:
    """List the headers that the games add."""
    formats = (header for package in GAMES.values() for header in package.record.headers)
    return list({header.key: header for header in formats}.values())


def every_key() -> list[str]:
    """List the keys of all headers."""
    return [*SHARED, *(header.key for header in every_header_format()), *FREE_TEXT]


def begins_with_verb(text: str) -> bool:
    """Tell whether the first word is a player's verb."""
    verbs = ("|".join(kind.verb for kind in package.engine.actions) for package in GAMES.values())
    return any(re.match(rf"(?i)\s*(?:{verb})(?:e?s)?\b", text) for verb in verbs)


def with_ruling_hyphenated(text: str) -> str:
    """Make one word of a referee's verb of several, such as ``two hands``."""
    for verb in (kind.verb for package in GAMES.values() for kind in package.engine.interventions):
        if found := re.match(verb.replace("-", r"\W+"), text, re.IGNORECASE):
            return verb + text[found.end() :]
    return text


def is_house_rule(name: str) -> bool:
    """Tell whether this is the name of a house rule."""
    return any(rule.name == name for it in GAMES.values() for rule in fields(it.engine.game.rules))


def is_preset(name: str) -> bool:
    """Tell whether this is the name of a set of house rules."""
    return any(name in package.engine.game.presets for package in GAMES.values())
