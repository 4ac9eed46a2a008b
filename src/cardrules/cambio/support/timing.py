"""Cambio's rules of time."""

from cardrules import cambio
from cardrules.cambio import messages
from cardrules.core.actions import places_in
from cardrules.core.messages import Message
from cardrules.kit.replies import CARD_MOVED
from cardrules.kit.timing import Timing

# A new race may well be on the same rank as the last, so the rank that a stick names is not enough.
_CHANGE_THE_TOP_DISCARD = (cambio.Swapped, cambio.Played, cambio.Stuck, cambio.Took)
_MOVE_CARDS = (cambio.Swapped, cambio.Stuck, cambio.Penalised, cambio.Switched, cambio.Gave)


def _decision(state: cambio.State, seat: int) -> object:
    """It outlasts the sticks and gifts of others."""
    gift = state.gift if state.gift and state.gift.player == seat else None
    return state.turns_played, state.phase, gift


def _overtakes(event: cambio.Event, action: cambio.Action) -> Message | None:
    if isinstance(event, (*_CHANGE_THE_TOP_DISCARD, cambio.Ended)):
        if isinstance(action, cambio.Stick | cambio.Pass):
            return messages.RACE_OVER()
        if isinstance(action, cambio.Take):
            return messages.DISCARD_CHANGED()
    moved = places_in(event) if isinstance(event, _MOVE_CARDS) else ()
    return next((CARD_MOVED(place=place) for place in places_in(action) if place in moved), None)


def _racers(state: cambio.State) -> list[int]:
    """A late call races the next draw, as a stick races the next discard."""
    late = () if state.late_caller is None else (state.late_caller,)
    return [] if state.gift else [*state.tries, *late]


TIMING = Timing[cambio.State](
    turns=lambda state: state.turns_played,
    is_closing=lambda state: state.showdown is not None,
    decision=_decision,
    overtakes=_overtakes,
    tries=(cambio.Stick,),
    passes=(cambio.Pass,),
    racers=_racers,
    race_starters=_CHANGE_THE_TOP_DISCARD,
)
