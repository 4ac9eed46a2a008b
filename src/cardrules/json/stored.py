"""Writes and reads states and series, which hold every secret and are for a host's storage."""

from typing import Any, cast

from cardrules.api import engine_named
from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import StateHeader, read_key
from cardrules.core.arguments import LARGEST
from cardrules.core.bases import State
from cardrules.core.events import Event
from cardrules.core.options import Rules
from cardrules.core.reuse import replace
from cardrules.json.consistency import check_events, check_notes, check_players
from cardrules.json.derivation import heading, object_shape, tagged_shape
from cardrules.json.document import MAX_BYTES, MAX_SERIES_BYTES, within_limit
from cardrules.json.migrations import migrate
from cardrules.json.shapes import ListOf
from cardrules.registry import package_of
from cardrules.series import Series, SheetNote, halved_away

_SHARED_KEYS = ("version", "game", "players", "rules")
_ENDS = ("target", "limit", "games")
_SERIES_KEYS = ("played", "wins", "points", "results", "forfeited", "notes", "lead_shift", "key")


def write_state(state: State) -> str:
    """Write what is public of a state, and then its game's own layout."""
    storage = package_of(state.game).storage
    data = {**_write_shared(state), "step": state.step, **storage.write(state)}
    if "events" in storage.keys:
        data["events"] = _events(state.game).plain(state.events)
    return within_limit(data, MAX_BYTES, "this state's deck")


def read_state(node: Node, game: str) -> State:
    """Read a state, and refuse one that could not be played on."""
    node, storage = migrate(node, engine_named(game).state), package_of(game).storage
    players, rules = _read_shared(node, game)
    node.only((*_SHARED_KEYS, "step", *storage.keys))
    events = _events(game).read(node["events"]) if "events" in storage.keys else ()
    told = cast("tuple[Event, ...]", events)
    state: State = storage.read(node, StateHeader(players, rules, node["step"].integer(), told))
    if told:
        check_events(node["events"], state)
    return state


def write_series(series: Series) -> str:
    """Write a series, with the key from which its games are dealt."""
    data = {
        **_write_shared(series),
        **{end: getattr(series, end) for end in _ENDS},
        "played": series.played,
        "wins": list(series.wins),
        "points": list(series.points),
        "results": [list(points) for points in series.results],
        "forfeited": series.forfeited,
        "notes": _notes().plain(series.notes),
        "lead_shift": series._lead_shift,
        "key": series._key.hex(),
    }
    return within_limit(data, MAX_SERIES_BYTES, "this series")


def read_series(node: Node, game: str) -> Series:
    """Read a series."""
    node = migrate(node, Series)
    players, rules = _read_shared(node, game)
    node.only((*_SHARED_KEYS, *_ENDS, *_SERIES_KEYS))
    ends = {end: node[end].unless_null(lambda it: it.integer(1)) for end in _ENDS}
    with node.errors_at_this_path():
        new = Series(game, players, **ends, seed=0, rules=rules)
    played = node["played"].integer(0, new.games or LARGEST)
    most_wins, most_points = min(new.target or played, played), LARGEST if played else 0

    def read_points(part: Node) -> tuple[int, ...]:
        return part.each(lambda total: total.integer(-most_points, most_points), players)

    series = replace(
        new,
        played=played,
        wins=node["wins"].each(lambda wins: wins.integer(0, most_wins), players),
        points=read_points(node["points"]),
        results=node["results"].each(read_points),
        forfeited=node["forfeited"].unless_null(lambda seat: seat.integer(0, players - 1)),
        notes=cast("tuple[SheetNote, ...]", _notes().read(node["notes"])),
        _lead_shift=node["lead_shift"].integer(0, players - 1),
        _key=read_key(node["key"]),
    )
    check_notes(node, series)
    node["results"].require(
        _results_add_up(series), "these do not fit the games played and the points"
    )
    return series


def _results_add_up(series: Series) -> bool:
    if len(series.results) != series.played or not series.results:
        return len(series.results) <= series.played
    sums = map(sum, zip(*series.results, strict=True))
    return tuple(it - halved_away(series, seat) for seat, it in enumerate(sums)) == series.points


def _write_shared(value: State | Series) -> dict[str, Any]:
    rules = object_shape(type(value.rules), value.game).plain(value.rules)
    return {**heading(value.game), "players": value.players, "rules": rules}


def _read_shared(node: Node, game: str) -> tuple[int, Rules]:
    rules = cast("Rules", object_shape(engine_named(game).game.rules, game).read(node["rules"]))
    return check_players(node["players"], rules), rules


def _notes() -> ListOf:
    return ListOf(object_shape(SheetNote, None))


def _events(game: str) -> ListOf:
    return ListOf(tagged_shape(engine_named(game).events, game))
