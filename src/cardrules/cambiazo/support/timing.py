"""Which of Cambiazo's actions a live table drops as late, and which it holds.

No card of a player's can move while that player's decision lasts.
"""

from cardrules.cambiazo import Action, Draw, State, Take, messages
from cardrules.contracts.timing import Timing
from cardrules.core.messages import Message


def _saboteur(state: State) -> int | None:
    return state.sabotage.player if state.sabotage else None


def _decision(state: State, seat: int) -> object:
    """Identify the choice before a seat, which another's sabotage does not change."""
    sabotage = state.sabotage if _saboteur(state) == seat else None
    return state.turns_played, state.phase, state.looked, state.exchanged, sabotage


def _why_held(state: State, action: Action) -> Message | None:
    """Say why a draw is held, if it would take away another player's chance to sabotage."""
    begins_turn = isinstance(action, Draw | Take) and action.player == state.turn
    is_anothers = _saboteur(state) not in (None, state.turn)
    return messages.AFTER_THE_SABOTAGE() if begins_turn and is_anothers else None


TIMING = Timing[State](
    decision=_decision,
    grace_seat=_saboteur,
    why_held=_why_held,
)
