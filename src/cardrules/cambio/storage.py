"""The stored layout of a Cambio state, and what must hold of one before it is played on."""

from typing import Any

from cardrules.cambio.powers import POWER_CLAUSES, power_of
from cardrules.cambio.rules import LateCall
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.turns import is_locked
from cardrules.cambio.view import Ending, Gift, Phase
from cardrules.core.node import Node
from cardrules.core.storage import (
    TABLE_KEYS,
    Heading,
    Storage,
    card_text,
    check_table,
    read_member,
    read_table,
    write_member,
    write_table,
)

_KEYS = ("phase", "drawn", "last_discard", "tries", "gift", "caller", "late_caller", "showdown")


def _write(state: State) -> dict[str, Any]:
    last, gift = state.last_discard, state.gift
    return {
        **write_table(state),
        "phase": write_member(state.phase),
        "drawn": state.drawn and card_text(state.drawn),
        "last_discard": last
        and {"player": last.player, "swapped": last.swapped, "stuck_by": last.stuck_by},
        "tries": sorted(state.tries),
        "gift": gift and {"player": gift.player, "to": str(gift.to)},
        "caller": state.caller,
        "late_caller": state.late_caller,
        "showdown": write_member(state.showdown),
    }


def _read(node: Node, heading: Heading) -> State:
    state = State(
        **read_table(node, heading, Ending),
        phase=read_member(node["phase"], Phase),
        drawn=node["drawn"].unless_null(Node.card),
        last_discard=node["last_discard"].unless_null(lambda last: _read_discard(last, heading)),
        tries=frozenset(heading.seats(node["tries"])),
        gift=node["gift"].unless_null(lambda gift: _read_gift(gift, heading)),
        caller=node["caller"].unless_null(heading.seat),
        late_caller=node["late_caller"].unless_null(heading.seat),
        showdown=node["showdown"].unless_null(lambda cause: read_member(cause, Ending)),
    )
    check_table(node, state, held=[state.drawn] if state.drawn else [])
    for check in (_check_rows, _check_race, _check_gift, _check_phase, _check_calls, _check_end):
        check(node, state)
    return state


def _read_discard(node: Node, heading: Heading) -> LastDiscard:
    node.only(("player", "swapped", "stuck_by"))
    stuck_by = node["stuck_by"].unless_null(heading.seat)
    return LastDiscard(heading.seat(node["player"]), node["swapped"].flag(), stuck_by)


def _read_gift(node: Node, heading: Heading) -> Gift:
    node.only(("player", "to"))
    return Gift(player=heading.seat(node["player"]), to=node["to"].place())


def _check_rows(node: Node, state: State) -> None:
    fits = max(map(len, state.tables)) <= len(state.rules.cards(state.players))
    node["tables"].require(fits, "a row has more slots than the game has cards")


def _check_race(node: Node, state: State) -> None:
    last = state.last_discard
    if last:
        node["last_discard"].require(state.discards, "a race needs a discard to stick on")
        closed = state.phase in (Phase.TAKEN, Phase.OVER)
        node["last_discard"].require(not closed, "a take, or the game's end, closes the race")
    is_open = last is not None and last.stuck_by is None
    offered = all(is_open and not is_locked(state, seat) for seat in state.tries)
    node["tries"].require(offered, "a seat has a try that no open race gives it")


def _check_gift(node: Node, state: State) -> None:
    if not state.gift:
        return
    giver, to, last = state.gift.player, state.gift.to, state.last_discard
    earned = last and last.stuck_by == giver and any(state.tables[giver])
    node["gift"].require(earned, "only the winner of the race gives, and only with a card to give")
    row = state.tables[to.seat] if to.seat < state.players and to.seat != giver else ()
    is_empty = to.slot < len(row) and row[to.slot] is None
    node["gift"]["to"].require(is_empty, "a gift fills an empty slot of another seat")


def _check_phase(node: Node, state: State) -> None:
    phase = state.phase
    if state.ending is not Ending.ABANDONED:
        holds = phase in (Phase.DRAWN, Phase.TAKEN)
        message = "a card is held in the phases drawn and taken, and in no other"
        node["drawn"].require(holds == (state.drawn is not None), message)
    if phase is Phase.TAKEN:
        allowed = state.rules.draw_from_discard and any(state.tables[state.turn])
        node["phase"].require(allowed, "the turn seat could not have taken a discard")
    if phase in POWER_CLAUSES:
        node["phase"].require(_has_its_power(state), "the turn seat has played no such power")


def _has_its_power(state: State) -> bool:
    last = state.last_discard
    if not last or last.swapped or last.player != state.turn:
        return False
    power = Phase.BLACK_KING if state.phase is Phase.KING_SWITCH else state.phase
    return last.stuck_by is not None or power_of(state.discards[-1]) is power


def _check_calls(node: Node, state: State) -> None:
    node["caller"].require(
        (state.caller == state.turn) == (state.showdown is Ending.CALLED)
        and (state.caller is None or state.showdown in (None, Ending.CALLED)),
        "a call brings the showdown exactly when the turn comes round to the caller",
    )
    if state.late_caller is not None:
        is_open = state.phase is Phase.DRAW and state.caller is None
        has_just_played = state.late_caller == (state.turn - 1) % state.players
        allowed = is_open and has_just_played and state.rules.late_call is not LateCall.NEVER
        node["late_caller"].require(allowed, "that seat can have no late call now")
    if state.caller is None and state.showdown is not Ending.PILE_EMPTY:
        limit, played = state.rules.max_turns, state.turns_played
        within = limit is None or played < limit
        fits = played == limit if state.showdown is Ending.TURN_LIMIT else within
        node["turns_played"].require(fits, "the showdown begins at max_turns, if nobody has called")


def _check_end(node: Node, state: State) -> None:
    node["showdown"].require(state.showdown is not Ending.ABANDONED, "a forfeit has no showdown")
    due = Phase.OVER if state.ending else Phase.SHOWDOWN if state.showdown else None
    fits = state.phase is due if due else state.phase not in (Phase.OVER, Phase.SHOWDOWN)
    node["phase"].require(fits, "the phase does not agree with the showdown and the ending")
    if state.ending is not Ending.ABANDONED:
        settled = None if state.tries or state.gift else state.showdown
        message = "the game ends as its showdown says, once no try and no gift is left"
        node["ending"].require(state.ending is settled, message)


STORAGE = Storage[State](keys=(*TABLE_KEYS, *_KEYS), write=_write, read=_read)
