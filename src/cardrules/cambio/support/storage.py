"""The stored layout of a Cambio state, and what must hold of one before it is played on."""

from typing import Any

from cardrules.cambio.events import ShowdownBegan, Skipped
from cardrules.cambio.powers import USES
from cardrules.cambio.settings import Giving, Sticks
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.support.narration import SHOWDOWNS, SKIPS
from cardrules.cambio.view import Ending, Gift, Phase, View
from cardrules.core.events import Event
from cardrules.kit.node import Node
from cardrules.kit.storage import (
    TABLE_KEYS,
    StateHeader,
    Storage,
    card_text,
    check_phase,
    check_table,
    read_member,
    read_table,
    write_member,
    write_table,
)

_KEYS = (
    *("phase", "drawn", "peeked", "last_discard", "tries", "gift"),
    *("caller", "late_caller", "showdown"),
)


def _write(state: State) -> dict[str, Any]:
    last, gift = state.last_discard, state.gift
    return {
        **write_table(state),
        "phase": write_member(state.phase),
        "drawn": state.drawn and card_text(state.drawn),
        "peeked": [str(place) for place in state.peeked],
        "last_discard": last
        and {"player": last.player, "swapped": last.swapped, "stuck_by": last.stuck_by},
        "tries": sorted(state.tries),
        "gift": gift and {"player": gift.player, "to": str(gift.to)},
        "caller": state.caller,
        "late_caller": state.late_caller,
        "showdown": write_member(state.showdown),
    }


def _read(node: Node, header: StateHeader) -> State:
    state = State(
        **read_table(node, header, Ending),
        phase=read_member(node["phase"], Phase),
        drawn=node["drawn"].unless_null(Node.card),
        peeked=node["peeked"].each(Node.place) if "peeked" in node else (),
        last_discard=node["last_discard"].unless_null(lambda last: _read_discard(last, header)),
        tries=frozenset(header.seats(node["tries"])),
        gift=node["gift"].unless_null(lambda gift: _read_gift(gift, header)),
        caller=node["caller"].unless_null(header.seat),
        late_caller=node["late_caller"].unless_null(header.seat),
        showdown=node["showdown"].unless_null(lambda cause: read_member(cause, Ending)),
    )
    check_table(node, state, held=[state.drawn] if state.drawn else [])
    for check in (
        _check_rows,
        _check_race,
        _check_gift,
        _check_drawn,
        _check_peeked,
        _check_calls,
        _check_end,
    ):
        check(node, state)
    return state


def _read_discard(node: Node, header: StateHeader) -> LastDiscard:
    node.only(("player", "swapped", "stuck_by"))
    stuck_by = node["stuck_by"].unless_null(header.seat)
    return LastDiscard(header.seat(node["player"]), node["swapped"].boolean(), stuck_by)


def _read_gift(node: Node, header: StateHeader) -> Gift:
    node.only(("player", "to"))
    return Gift(player=header.seat(node["player"]), to=node["to"].place())


def _check_rows(node: Node, state: State) -> None:
    fits = max(map(len, state.tables)) <= len(state.rules.cards(state.players))
    node["tables"].require(fits, "a row has more slots than the game has cards")


def _check_race(node: Node, state: State) -> None:
    node["tries"].require(state.last_discard or not state.tries, "a try needs a race")
    has_sticks = state.rules.sticks is not Sticks.NONE
    node["tries"].require(has_sticks or not state.tries, "there is no try under sticks=none")
    if state.last_discard:
        node["last_discard"].require(state.discards, "a race needs a discard to stick on")


def _check_gift(node: Node, state: State) -> None:
    if state.gift:
        to = state.gift.to
        row = state.tables[to.seat] if to.seat < state.players else ()
        is_empty = to.slot < len(row) and row[to.slot] is None
        node["gift"].require(is_empty, "a gift must go to an empty slot")
        can_give = state.rules.giving is not Giving.NONE and any(state.tables[state.gift.player])
        node["gift"].require(can_give, "a gift needs a card to give, and rules that allow one")


def _check_drawn(node: Node, state: State) -> None:
    if not state.ending:
        holds = state.phase in (Phase.DRAWN, Phase.TAKEN)
        message = "a card is held in the phases drawn and taken, and in no other"
        node["drawn"].require(holds == (state.drawn is not None), message)
    if state.phase is Phase.TAKEN:
        can_swap = any(state.tables[state.turn]) and not state.tries and not state.gift
        node["phase"].require(can_swap, "the card that was taken must have a slot to go to")


def _check_peeked(node: Node, state: State) -> None:
    rows, peeked = state.tables, state.peeked
    exist = all(it.seat < len(rows) and it.slot < len(rows[it.seat]) for it in peeked)
    fits = not peeked or (state.phase in USES and len(set(peeked)) == len(peeked) <= 2)
    node.require(exist and fits, "peeked must be one or two places that a running power has seen")


def _check_calls(node: Node, state: State) -> None:
    can_move = state.caller != state.turn or state.showdown or state.ending
    node["caller"].require(can_move, "the caller is on turn, but can have no move")
    if state.late_caller is not None:
        is_between_turns = state.phase is Phase.DRAW and state.late_caller != state.turn
        message = "a late call is open only between turns, and before any call"
        node["late_caller"].require(is_between_turns and state.caller is None, message)


def _check_end(node: Node, state: State) -> None:
    node["showdown"].require(state.showdown is not Ending.ABANDONED, "a forfeit has no showdown")
    _check_phase(node, state, is_over=state.ending is not None)
    if state.showdown and not state.ending:
        node["ending"].require(state.tries or state.gift, "the showdown leaves nobody to act")


def _check_phase(node: Node, table: State | View, *, is_over: bool) -> None:
    check_phase(node, table.phase, is_over=is_over)
    agrees = is_over or (table.phase is Phase.SHOWDOWN) == (table.showdown is not None)
    node["phase"].require(agrees, "the phase does not agree with the showdown")


def _check_event(node: Node, event: Event) -> None:
    """These events have no sense but the one that their clause gives them."""
    if isinstance(event, Skipped | ShowdownBegan):
        node["clause"].choice("clause", SKIPS if isinstance(event, Skipped) else SHOWDOWNS)


STORAGE = Storage[State, View](
    keys=(*TABLE_KEYS, *_KEYS),
    write=_write,
    read=_read,
    seat_fields=("caller", "late_caller", "seats"),
    per_seat_fields=("tables",),
    rows=lambda table: table.tables,
    check_view=lambda node, view: _check_phase(node, view, is_over=view.score is not None),
    check_event=_check_event,
)
