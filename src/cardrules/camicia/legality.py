"""Who may flip in Camicia."""

from cardrules.camicia import messages
from cardrules.camicia.actions import Action, Flip
from cardrules.camicia.state import State
from cardrules.core.actions import bare_action
from cardrules.core.errors import Violation
from cardrules.core.refusals import refuse


def to_act(state: State) -> tuple[int, ...]:
    """List the one seat that must flip."""
    return (state.turn,)


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """List the flip, for the seat that must make it."""
    return (bare_action(Flip, player),) if player == state.turn else ()


def check(state: State, action: Action) -> Violation | None:
    """Refuse a flip by the other seat, under the clause that gave the turn away."""
    if action.player == state.turn:
        return None
    if state.owed:
        return refuse("camicia.attack", messages.STILL_OWES, seat=state.turn, count=state.owed)
    if state.pile:
        return refuse("camicia.flip", messages.FLIPS_NEXT, seat=state.turn)
    if state.tricks:
        return refuse("camicia.collect", messages.COLLECTOR_LEADS, seat=state.turn)
    return refuse("camicia.lead", messages.LEADS, seat=state.turn)
