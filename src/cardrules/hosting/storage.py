"""The stored layout of a table: its first state and its moves, from which it is played again."""

import json
from dataclasses import replace
from typing import Any, cast, get_args

from cardrules import api
from cardrules.bots.levels import LEVELS
from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import read_key
from cardrules.contracts.timing import Clocks
from cardrules.core.actions import Action, Intervention
from cardrules.core.bases import State
from cardrules.core.errors import CardRulesError
from cardrules.hosting.history import History, Source, TableMove
from cardrules.hosting.runner import TIMEOUTS_ALLOWED, TableRunner
from cardrules.json.derivation import heading, object_shape, tagged_shape
from cardrules.json.document import within_limit
from cardrules.json.kinds import reader_of
from cardrules.json.shapes import ListOf, Tagged, check_labels, check_version
from cardrules.json.stored import write_state
from cardrules.registry import package_of

MAX_BYTES = 20_000_000

_KEYS = (
    *(
        "version",
        "game",
        "first",
        "moves",
        "clocks",
        "bots",
        "stand_in",
        "key",
        "now",
        "stepped_at",
    ),
    *("race_started_at", "deciding_since", "away_since", "timeouts", "content", "held"),
)
_CLOCKS = replace(object_shape(Clocks, None), optional=frozenset())
_SOURCES: dict[str, Source] = {source: source for source in get_args(Source)}


def write(runner: TableRunner) -> str:
    """Write all that a table knows."""
    first, shape = runner.history.first, _move_shape(runner.state)
    played = runner.history.moves()
    # As one list, since reading each move's text back apart would take twice as long.
    moves = ListOf(shape).plain(tuple(it.move for it in played))
    data = {
        **heading(first.game),
        "first": json.loads(write_state(first)),
        "moves": [[it.source, move] for it, move in zip(played, moves, strict=True)],
        "clocks": _CLOCKS.plain(runner.clocks),
        "bots": list(runner.bots),
        "stand_in": runner.stand_in,
        "key": runner.key.hex(),
        "now": runner.now,
        "stepped_at": runner.stepped_at,
        "race_started_at": runner.race_started_at,
        "deciding_since": list(runner.deciding_since),
        "away_since": list(runner.away_since),
        "timeouts": list(runner.timeouts),
        "content": sorted(runner.passed_bots),
        "held": [[seen, shape.plain(action)] for action, seen in runner.held],
    }
    return within_limit(data, MAX_BYTES, "this game")


def read(node: Node) -> TableRunner:
    """Read a table, and refuse one that could not be played on."""
    check_version(node)
    node.only(_KEYS)
    history = _read_history(node)
    players = history.first.players
    return TableRunner(
        history=history,
        clocks=cast("Clocks", _CLOCKS.read(node["clocks"])),
        bots=node["bots"].each(lambda level: level.unless_null(_read_level), players),
        stand_in=_read_level(node["stand_in"]),
        key=read_key(node["key"]),
        now=node["now"].number(),
        stepped_at=node["stepped_at"].number(),
        race_started_at=node["race_started_at"].number(),
        deciding_since=node["deciding_since"].each(Node.number, players),
        away_since=node["away_since"].each(lambda since: since.unless_null(Node.number), players),
        timeouts=node["timeouts"].each(lambda count: count.integer(0, TIMEOUTS_ALLOWED), players),
        passed_bots=_read_passed_bots(node["content"], history.state),
        held=node["held"].each(lambda held: _read_held(held, history.state)),
    )


def _move_shape(state: State) -> Tagged:
    engine = api.engine_of(state)[0]
    return tagged_shape((*engine.actions, *engine.interventions), state.game)


def _pair(node: Node) -> tuple[Node, ...]:
    return node.each(lambda part: part, 2)


def _read_history(node: Node) -> History:
    first = cast("State", reader_of(State)(node["first"]))
    check_labels(node, heading(first.game))
    node["first"].require(not first.step, "a table starts from step 0")
    history, shape = History(first), _move_shape(first)
    for source, written in node["moves"].each(_pair):
        move = TableMove(cast("Any", shape.read(written)), source.choice("source", _SOURCES))
        is_intervention = isinstance(move.move, Intervention)
        source.require(is_intervention == (move.source == "referee"), "only the referee intervenes")
        try:
            history = history.with_step(move, api.after(history.state, move.move))
        except CardRulesError as error:
            raise written.refusal(f"this move cannot be made: {error}") from None
    return history


def _read_level(node: Node) -> str:
    return node.choice("bot", {level: level for level in LEVELS})


def _read_passed_bots(node: Node, state: State) -> frozenset[int]:
    seats = frozenset(node.each(lambda seat: seat.integer(0, state.players - 1)))
    may_pass = package_of(state.game).timing.racers(state)
    is_idle = all(seat in may_pass and seat not in api.waiting_for(state) for seat in seats)
    node.require(is_idle, "only a seat that nobody waits for can let a step go by")
    return seats


def _read_held(node: Node, state: State) -> tuple[Action, int]:
    seen, written = _pair(node)
    action = tagged_shape(api.engine_of(state)[0].actions, state.game).read(written)
    assert isinstance(action, Action)
    written["player"].integer(0, state.players - 1)
    return action, seen.integer(0, state.step)
