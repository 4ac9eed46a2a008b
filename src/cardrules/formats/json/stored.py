"""States and series, which hold every secret and are for a host's storage."""

from typing import Any, cast

from cardrules.api import engine_named
from cardrules.core.arguments import LARGEST
from cardrules.core.bases import State
from cardrules.core.errors import InvalidSetup
from cardrules.core.events import Event
from cardrules.core.options import Rules
from cardrules.core.reuse import replace
from cardrules.formats.json.coherence import check_events, check_players
from cardrules.formats.json.derivation import heading, object_shape, tagged_shape
from cardrules.formats.json.document import MAX_BYTES, compact
from cardrules.formats.json.shapes import Many
from cardrules.kit.node import Node
from cardrules.kit.storage import StateHeader, read_key
from cardrules.registry import folder_of
from cardrules.series import Series

_SHARED_KEYS = ("version", "game", "players", "rules")
_SERIES_KEYS = ("target", "played", "wins", "points", "key")


def write_state(state: State) -> dict[str, Any]:
    """Write what is public of a state, and then its game's own layout."""
    storage = folder_of(state.game).storage
    data = {**_write_shared(state), "step": state.step, **storage.write(state)}
    if "events" in storage.keys:
        data["events"] = _events(state.game).write(state.events)
    if len(compact(data)) > MAX_BYTES:
        raise InvalidSetup(
            f"this state's deck is too long to store within the limit of {MAX_BYTES:,} bytes"
        )
    return data


def read_state(node: Node, game: str) -> State:
    """Read a state, and refuse one that could not be played on."""
    storage = folder_of(game).storage
    players, rules = _read_shared(node, game)
    node.only((*_SHARED_KEYS, "step", *storage.keys))
    events = _events(game).read(node["events"]) if "events" in storage.keys else ()
    told = cast("tuple[Event, ...]", events)
    state: State = storage.read(node, StateHeader(players, rules, node["step"].integer(), told))
    if told:
        check_events(node["events"], state)
    return state


def write_series(series: Series) -> dict[str, Any]:
    """Write a series, with the key from which its games are dealt."""
    return {
        **_write_shared(series),
        "target": series.target,
        "played": series.played,
        "wins": list(series.wins),
        "points": list(series.points),
        "key": series._key.hex(),
    }


def read_series(node: Node, game: str) -> Series:
    """Read a series."""
    players, rules = _read_shared(node, game)
    node.only((*_SHARED_KEYS, *_SERIES_KEYS))
    target, played = node["target"].integer(1), node["played"].integer()
    most_points = LARGEST if played else 0
    return replace(
        Series(game, players, target=target, seed=0, rules=rules),
        played=played,
        wins=node["wins"].each(lambda wins: wins.integer(0, min(target, played)), players),
        points=node["points"].each(lambda total: total.integer(-most_points, most_points), players),
        _key=read_key(node["key"]),
    )


def _write_shared(value: State | Series) -> dict[str, Any]:
    rules = object_shape(type(value.rules), value.game).write(value.rules)
    return {**heading(value.game), "players": value.players, "rules": rules}


def _read_shared(node: Node, game: str) -> tuple[int, Rules]:
    rules = cast("Rules", object_shape(engine_named(game).game.rules, game).read(node["rules"]))
    return check_players(node["players"], rules), rules


def _events(game: str) -> Many:
    return Many(tagged_shape(engine_named(game).events, game))
