"""The passing of turns, the call and the showdown."""

from cardrules.cambio.events import ShowdownBegan
from cardrules.cambio.rules import LateCall
from cardrules.cambio.state import State
from cardrules.cambio.view import Ending, Phase
from cardrules.core.bases import tell
from cardrules.core.copying import replace
from cardrules.core.events import Ended

_SHOWDOWN_CLAUSES = {
    Ending.CALLED: "cambio.call",
    Ending.PILE_EMPTY: "cambio.pile-empty",
    Ending.TURN_LIMIT: "cambio.rules.max_turns",
}


def is_locked(state: State, seat: int) -> bool:
    """Tell whether ``lock_caller`` keeps this seat out of sticking and switching."""
    return seat == state.caller and state.rules.lock_caller


def last_to_play(turn: int, players: int, caller: int | None) -> int:
    """Return the last seat before ``turn`` that drew a card, where the past is not known."""
    before = (turn - 1) % players
    return (before - 1) % players if before == caller else before


def end_turn(state: State, *, swapped: bool = False, pile_empty: bool = False) -> State:
    """Pass the turn on, or begin the showdown if that was the last."""
    state = replace(
        state,
        turn=(state.turn + 1) % state.players,
        turns_played=state.turns_played + 1,
        phase=Phase.DRAW,
        late_caller=state.turn if _may_call_late(state, swapped) else None,
    )
    if showdown := _showdown_due(state, pile_empty):
        state = replace(state, phase=Phase.SHOWDOWN, showdown=showdown, late_caller=None)
        return tell(state, ShowdownBegan(clause=_SHOWDOWN_CLAUSES[showdown]))
    return state


def _may_call_late(state: State, swapped: bool) -> bool:
    rule = state.rules.late_call
    allowed = rule is LateCall.AFTER_ANY_TURN or (swapped and rule is LateCall.AFTER_SWAP)
    return allowed and state.caller is None


def _showdown_due(state: State, pile_empty: bool) -> Ending | None:
    if state.caller is not None:
        return Ending.CALLED if state.turn == state.caller else None
    if pile_empty:
        return Ending.PILE_EMPTY
    return Ending.TURN_LIMIT if state.turns_played == state.rules.max_turns else None


def end_if_settled(state: State) -> State:
    """End the game if the showdown has no try and no gift left to wait for."""
    if state.showdown and not state.tries and not state.gift:
        return end_game(state, state.showdown, "cambio.showdown")
    return state


def end_game(state: State, ending: Ending, clause: str) -> State:
    """Close everything that is open, and turn the cards up."""
    state = replace(
        state,
        ending=ending,
        phase=Phase.OVER,
        last_discard=None,
        tries=frozenset(),
        gift=None,
        late_caller=None,
    )
    return tell(state, Ended(ending=ending, clause=clause))
