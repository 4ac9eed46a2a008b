"""Writing a table's game, players and house rules at the top of a record."""

import re
from collections.abc import Container
from dataclasses import asdict
from typing import TypedDict

import cardrules as cr
from cardrules.referee.decoding import lines_of
from cardrules.referee.vocabulary import header_like


class MidGame(TypedDict):
    """What a table looks like in the middle of a game."""

    #: How many face-down cards each seat has.
    cards: list[int]
    turn: int | None
    caller: int | None


class TableSetup(TypedDict):
    """The game, the players and the house rules that a record is begun with."""

    game: str
    names: list[str]
    rules: dict[str, object]


def begin(table: TableSetup, middle: MidGame | None) -> str:
    """Write the headers of a record. A player with no name goes by the letter of their seat."""
    names = _names(table)
    lines = [f"{key}: {value}" for key, value in _headers(table).items()]
    try:
        record = cr.Record.parse("\n".join(lines))
    except cr.ParseError as error:
        raise cr.ParseError(error.message) from None
    if middle:
        parts = ("table", "hand") if record.game == "cambiazo" else ("table",)
        for name, count in zip(names, middle["cards"], strict=True):
            lines += [f"{part} {name}: {' '.join(['??'] * count) or '-'}" for part in parts]
        lines.append("discards: ??")
        seats = {"turn": middle["turn"], "caller": middle["caller"]}
        lines += [f"{key}: {names[seat]}" for key, seat in seats.items() if seat is not None]
    text = "\n".join([*lines, "", ""])
    verdict = cr.adjudicate(text)
    if verdict.verdict == cr.Outcome.UNREADABLE:
        raise cr.ParseError(verdict.message)
    return text


def add_headers(text: str, table: TableSetup) -> str:
    """Give an account that names no game the table's headers, other than those that it has."""
    own = _own_headers(text)
    if "game" in own or not text.strip():
        return text
    is_named = any(map(str.strip, table["names"])) or len(table["names"]) > 2
    given = {*own, *(() if is_named else ["players"])}
    added = [f"{key}: {value}" for key, value in _headers(table, leave_out=given).items()]
    # A title may stand above the account's own headers.
    at = min((own[key] - 1 for key in ("players", "rules") if key in own), default=0)
    lines = text.split("\n")
    return "\n".join([*lines[:at], *added, *lines[at:]])


def write_rules(text: str, game: str, rules: dict[str, object]) -> str:
    """Give a record these rules, in place of its own and of any preset in its game's name."""
    own, lines = _own_headers(text), list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if number == own["game"]:
            lines += [f"{key}: {value}" for key, value in _game_headers(game, rules).items()]
        elif number != own.get("rules"):
            lines.append(line)
    return "\n".join(lines)


def letter(seat: int) -> str:
    """Give the letter of a seat."""
    return chr(ord("A") + seat)


def _own_headers(text: str) -> dict[str, int]:
    """Give the line of each header that belongs to no player."""
    headers = filter(None, map(header_like, lines_of(text)))
    return {header.key: header.line for header in reversed([*headers]) if not header.owner}


def _headers(table: TableSetup, leave_out: Container[str] = ()) -> dict[str, str]:
    headers = _game_headers(table["game"], {} if "rules" in leave_out else table["rules"])
    if "players" not in leave_out:
        headers["players"] = ", ".join(_names(table))
    return headers


def _game_headers(game: str, rules: dict[str, object]) -> dict[str, str]:
    """Write the game and its rules as briefly as a preset allows."""
    about = next(it for it in cr.games() if it.name == game)
    wanted = asdict(about.rules(**rules))
    ways = [
        [*([name] if name else []), *_settings(wanted, beside=asdict(preset))]
        for name, preset in {"": about.rules(), **about.presets}.items()
    ]
    ways.sort(key=len)
    written = " ".join(ways[0])
    return {"game": game, "rules": written} if written else {"game": game}


def _settings(rules: dict[str, object], beside: dict[str, object]) -> list[str]:
    return [f"{name}={value}".lower() for name, value in rules.items() if value != beside[name]]


def _names(table: TableSetup) -> list[str]:
    names = [" ".join(name.split()) or letter(seat) for seat, name in enumerate(table["names"])]
    for name in names:
        if re.search("[,;:#]", name):
            raise cr.ParseError(f"a record cannot hold the name {name!r}: leave out , ; : and #")
    return names
