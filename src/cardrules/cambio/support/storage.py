"""The stored layout of a Cambio state, and what must hold of one before it is played on."""

from typing import Any

from cardrules.cambio.events import ShowdownBegan, ShowedSet, Skipped
from cardrules.cambio.powers import POWER_USES
from cardrules.cambio.settings import Giving, Sticks
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.support.display import SHOWDOWNS, SKIPS
from cardrules.cambio.view import Ending, Gift, Phase, View
from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import (
    TABLE_KEYS,
    StateHeader,
    Storage,
    card_text,
    check_pack,
    check_phase,
    check_progress,
    read_member,
    read_table,
    require,
    write_member,
    write_table,
)
from cardrules.core.events import Event
from cardrules.core.rows import occupied_places


def check_state(state: State) -> State:
    """Return a state, if it can be played to its end."""
    check_progress(state)
    _check_rows(state)
    _check_race(state)
    _check_gift(state)
    _check_drawn(state)
    _check_peeked(state)
    _check_picked(state)
    _check_calls(state)
    _check_end(state)
    return state


def _check_rows(state: State) -> None:
    fits = max(map(len, state.tables)) <= len(state.rules.cards(state.players))
    require(fits, "tables", "a row has more slots than the game has cards")


def _check_race(state: State) -> None:
    require(state.last_discard or not state.tries, "tries", "a try needs a race")
    has_sticks = state.rules.sticks is not Sticks.NONE
    require(has_sticks or not state.tries, "tries", "there is no try under sticks=none")
    if state.last_discard:
        require(state.discards, "last_discard", "a race needs a discard to stick on")


def _check_gift(state: State) -> None:
    if state.gift:
        to = state.gift.to
        row = state.tables[to.seat] if to.seat < state.players else ()
        is_empty = to.slot < len(row) and row[to.slot] is None
        require(is_empty, "gift", "a gift must go to an empty slot")
        can_give = state.rules.giving is not Giving.NONE and any(state.tables[state.gift.player])
        require(can_give, "gift", "a gift needs a card to give, and rules that allow one")


def _check_drawn(state: State) -> None:
    if not state.ending:
        holds = state.phase in (Phase.DRAWN, Phase.TAKEN)
        message = "a card is held in the phases drawn and taken, and in no other"
        require(holds == (state.drawn is not None), "drawn", message)
    if state.phase is Phase.TAKEN:
        can_swap = any(state.tables[state.turn]) and not state.tries and not state.gift
        require(can_swap, "phase", "the card that was taken must have a slot to go to")


def _check_peeked(state: State) -> None:
    rows, peeked = state.tables, state.peeked
    exist = all(it.seat < len(rows) and it.slot < len(rows[it.seat]) for it in peeked)
    fits = not peeked or (state.phase in POWER_USES and len(set(peeked)) == len(peeked) <= 2)
    require(exist and fits, "peeked", "a running power has seen one or two places, and no other")


def _check_picked(state: State) -> None:
    if picked := state.picked:
        own = set(occupied_places(state.tables, state.turn))
        is_open = state.drawn and not (state.tries or state.gift or state.ending)
        fits = is_open and set(picked) < own and len(set(picked)) == len(picked)
        require(fits, "picked", "a set is some of the turn seat's cards, picked with one in hand")


def _check_calls(state: State) -> None:
    can_move = state.caller != state.turn or state.showdown or state.ending
    require(can_move, "caller", "the caller is on turn, but can have no move")
    if state.late_caller is not None:
        is_between_turns = state.phase is Phase.DRAW and state.late_caller != state.turn
        message = "a late call is open only between turns, and before any call"
        require(is_between_turns and state.caller is None, "late_caller", message)


def _check_end(state: State) -> None:
    require(state.showdown is not Ending.ABANDONED, "showdown", "a forfeit has no showdown")
    check_showdown(state, is_over=state.ending is not None)
    if state.showdown and not state.ending:
        require(state.tries or state.gift, "ending", "the showdown leaves nobody to act")


def check_showdown(table: State | View, *, is_over: bool) -> None:
    """Refuse a state or a view whose phase is at odds with its showdown or its end."""
    check_phase(table.phase, is_over=is_over)
    agrees = is_over or (table.phase is Phase.SHOWDOWN) == (table.showdown is not None)
    require(agrees, "phase", "the phase does not agree with the showdown")


_KEYS = (
    *("phase", "drawn", "peeked", "picked", "last_discard", "tries", "gift"),
    *("caller", "late_caller", "showdown"),
)


def _write(state: State) -> dict[str, Any]:
    last, gift = state.last_discard, state.gift
    return {
        **write_table(state),
        "phase": write_member(state.phase),
        "drawn": state.drawn and card_text(state.drawn),
        "peeked": [str(place) for place in state.peeked],
        "picked": [str(place) for place in state.picked],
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
        peeked=node["peeked"].each(Node.place),
        picked=node["picked"].each(Node.place),
        last_discard=node["last_discard"].unless_null(lambda last: _read_discard(last, header)),
        tries=frozenset(header.seats(node["tries"])),
        gift=node["gift"].unless_null(lambda gift: _read_gift(gift, header)),
        caller=node["caller"].unless_null(header.seat),
        late_caller=node["late_caller"].unless_null(header.seat),
        showdown=node["showdown"].unless_null(lambda cause: read_member(cause, Ending)),
    )
    check_pack(node, state, held=[state.drawn] if state.drawn else [])
    return check_state(state)


def _read_discard(node: Node, header: StateHeader) -> LastDiscard:
    node.only(("player", "swapped", "stuck_by"))
    stuck_by = node["stuck_by"].unless_null(header.seat)
    return LastDiscard(header.seat(node["player"]), node["swapped"].boolean(), stuck_by)


def _read_gift(node: Node, header: StateHeader) -> Gift:
    node.only(("player", "to"))
    return Gift(player=header.seat(node["player"]), to=node["to"].place())


def _check_event(node: Node, event: Event) -> None:
    """Refuse an event that cannot be narrated."""
    if isinstance(event, ShowedSet):
        is_a_set = len(event.cards) == len(event.places) > 1
        node["cards"].require(is_a_set, "a set has two or more places, and a card for each")
    if isinstance(event, Skipped | ShowdownBegan):
        node["clause"].choice("clause", SKIPS if isinstance(event, Skipped) else SHOWDOWNS)


STORAGE = Storage[State, View](
    keys=(*TABLE_KEYS, *_KEYS),
    write=_write,
    read=_read,
    seat_fields=("caller", "late_caller", "seats", "seen_by"),
    per_seat_fields=("tables",),
    rows=lambda table: table.tables,
    check_view=lambda view: check_showdown(view, is_over=view.score is not None),
    check_event=_check_event,
)
