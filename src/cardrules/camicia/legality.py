"""Who may flip in Camicia."""

from cardrules.camicia.actions import Action, Flip
from cardrules.camicia.state import State
from cardrules.core.actions import plain
from cardrules.core.errors import Violation
from cardrules.core.refusals import refuse
from cardrules.core.seats import who
from cardrules.core.text import counted


def to_act(state: State) -> tuple[int, ...]:
    """List the one seat that must flip."""
    return (state.turn,)


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """List the flip, for the seat that must make it."""
    return (plain(Flip, player),) if player == state.turn else ()


def default_action(state: State, player: int) -> Action:
    """Return the flip."""
    return Flip(player)


def check(state: State, action: Action) -> Violation | None:
    """Refuse a flip by the other seat, under the clause that gave the turn away."""
    if action.player == state.turn:
        return None
    due = who(state.turn)
    if state.owed:
        return refuse("camicia.attack", f"{due} still owes {counted(state.owed, 'card')}.")
    if state.pile:
        return refuse("camicia.flip", f"After a plain card, {due} flips.")
    if state.tricks:
        return refuse("camicia.collect", f"{due} collected the pile, and leads.")
    return refuse("camicia.lead", f"{due} leads.")
