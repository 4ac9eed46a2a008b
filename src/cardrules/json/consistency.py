"""Checks that the fields of a loaded value agree with each other, which no schema can say."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import fields, is_dataclass
from typing import NamedTuple

from cardrules.api import clauses
from cardrules.contracts.json_node import Node
from cardrules.core.bases import State, View
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.errors import ParseError
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.reuse import cached, replace
from cardrules.core.scores import Reason, Score
from cardrules.core.seats import MAX_SEATS
from cardrules.core.text import counted, unknown_name
from cardrules.registry import package_of
from cardrules.series import NoteKind, Series, Standings

# The fields of the bases. Each game's storage names its own.
_SEAT_FIELDS = ("player", "turn", "first", "forfeited", "to_act", "waiting_for", "winners")
_PER_SEAT_FIELDS = ("points", "wins")
_LEAF_TYPES = (int, str, Place, Rules, Card, Reason)


class _Table(NamedTuple):
    """What the seats and places of a value refer to."""

    game: str
    players: int
    rows: Sequence[Sized] = ()


def check_players(node: Node, rules: Rules) -> int:
    """Read a number of players that these rules have cards for."""
    with node.errors_at_this_path():
        rules.cards(node.integer())
    return node.integer()


def check_view(node: Node, view: View) -> None:
    """Refuse a view that names a seat or a place that it lacks, or is at odds with itself."""
    check_players(node["players"], view.rules)
    _check_seats_and_places([*_walk(node.path, "", view)], _table_of(view))
    _check_clauses_and_events(node["events"], view)
    package_of(view.game).storage.check_view(view)


def check_score(node: Node, score: Score) -> None:
    """Refuse a score whose winners are not among its seats."""
    _check_seats_and_places([*_walk(node.path, "", score)], _Table(score.game, len(score.points)))


def check_standings(node: Node, standings: Standings) -> None:
    """Refuse standings that could not be set out as a score sheet."""
    players = node["players"].integer(2, MAX_SEATS)
    ends = (standings.target, standings.limit, standings.games)
    is_one_end = ends.count(None) == len(ends) - 1 and any(ends)
    node.require(is_one_end, "a match has exactly one of target, limit and games, from 1")
    node["results"].each(lambda row: row.each(lambda points: points, players))
    node["results"].require(len(standings.results) <= standings.played, "more than were played")
    check_notes(node, standings)
    totals = replace(standings, results=())
    _check_seats_and_places([*_walk(node.path, "", totals)], _Table(standings.game, players))


def check_notes(node: Node, match: Series | Standings) -> None:
    """Refuse a note on a game or a seat that the match lacks, or on a limit that it lacks."""
    fit = (
        0 < it.number <= match.played
        and 0 <= it.player < match.players
        and (match.limit or it.kind is not NoteKind.HALVED)
        for it in match.notes
    )
    node["notes"].require(all(fit), "these do not fit the match")


def check_events(node: Node, state: State) -> None:
    """Refuse the events of a stored state unless every view of them can be narrated."""
    for at, event in enumerate(state.events):
        parts = [*_walk(f"{node.path}[{at}]", "", event)]
        _check_seats_and_places(parts, _table_of(state))
        for path, _, value in parts:
            if value is HIDDEN:
                raise ParseError("a stored state hides nothing", path=path)
    _check_clauses_and_events(node, state)


def _table_of(holder: State | View) -> _Table:
    return _Table(holder.game, holder.players, package_of(holder.game).storage.rows(holder))


def _walk(path: str, name: str, value: object) -> Iterator[tuple[str, str, object]]:
    """Give the path, the field's name and the value of ``value`` and of all that is in it."""
    yield path, name, value
    if isinstance(value, tuple):
        for at, item in enumerate(value):
            yield from _walk(f"{path}[{at}]", name, item)
    elif not isinstance(value, _LEAF_TYPES) and is_dataclass(value):
        for part in fields(value):
            yield from _walk(f"{path}.{part.name}", part.name, getattr(value, part.name))


def _check_seats_and_places(parts: Sequence[tuple[str, str, object]], table: _Table) -> None:
    storage, players = package_of(table.game).storage, table.players
    seats, lists = _SEAT_FIELDS + storage.seat_fields, _PER_SEAT_FIELDS + storage.per_seat_fields
    for path, name, value in parts:
        if name in seats and isinstance(value, int) and not 0 <= value < players:
            raise ParseError(f"there is no seat {value} among {players} players", path=path)
        is_list = name in lists and path.endswith(name)
        if is_list and isinstance(value, tuple) and len(value) != players:
            expected = counted(players, "item", "items")
            raise ParseError(f"expected {expected}, not {len(value)}", path=path)
    for path, _, value in parts:
        if isinstance(value, Place) and not _exists(value, table.rows):
            raise ParseError(f"there is no place {value} on this table", path=path)


def _exists(place: Place, rows: Sequence[Sized]) -> bool:
    return place.seat < len(rows) and place.slot < len(rows[place.seat])


@cached
def _clause_ids(game: str) -> tuple[str, ...]:
    return tuple(clause.id for clause in (*clauses("core"), *clauses(game)))


def _check_clauses_and_events(node: Node, holder: State | View) -> None:
    rulebook = _clause_ids(holder.game)
    for event, part in zip(holder.events, node.each(lambda part: part), strict=True):
        package_of(holder.game).storage.check_event(part, event)
        if event.clause not in rulebook:
            raise part["clause"].refusal(unknown_name("clause", event.clause, rulebook))
