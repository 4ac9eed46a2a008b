"""Which of Cambio's actions a live table drops as late, holds, or takes as a race."""

from cardrules import cambio
from cardrules.cambio import messages
from cardrules.cambio.legality import check
from cardrules.contracts.timing import CARD_MOVED, Timing
from cardrules.core.actions import places_in
from cardrules.core.messages import Message
from cardrules.core.reuse import replace

# A new race may well be on the same rank as the last, so the rank that a stick names is not enough.
_CHANGE_THE_TOP_DISCARD = (cambio.Swapped, cambio.Played, cambio.Stuck, cambio.Took)
_MOVE_CARDS = (cambio.Swapped, cambio.Stuck, cambio.Penalised, cambio.Switched, cambio.Gave)


def _decision(state: cambio.State, seat: int) -> object:
    """Identify the choice before a seat, which others' sticks and gifts do not change."""
    gift = state.gift if state.gift and state.gift.player == seat else None
    return state.turns_played, state.phase, state.peeked, state.picked, gift


def _why_late(event: cambio.Event, action: cambio.Action, now: cambio.State) -> Message | None:
    if isinstance(event, (*_CHANGE_THE_TOP_DISCARD, cambio.Picked, cambio.Ended)):
        race_goes_on = isinstance(event, cambio.Stuck) and action.player in now.tries
        if isinstance(action, cambio.Stick | cambio.Pass) and not race_goes_on:
            return messages.RACE_OVER()
        if isinstance(action, cambio.Take):
            return messages.DISCARD_CHANGED()
    moved = places_in(event) if isinstance(event, _MOVE_CARDS) else ()
    return next((CARD_MOVED(place=place) for place in places_in(action) if place in moved), None)


def _why_held(state: cambio.State, action: cambio.Action) -> Message | None:
    """Say why a stick is held, if only a gift stands in its way. So it stays in the race."""
    if state.gift and isinstance(action, cambio.Stick):
        return None if check(replace(state, gift=None), action) else messages.AFTER_THE_GIFT()
    return None


def _restarts_race_window(before: cambio.State, after: cambio.State) -> bool:
    gift_is_settled = bool(before.gift and after.tries) and not after.gift
    return gift_is_settled or any(isinstance(it, _CHANGE_THE_TOP_DISCARD) for it in after.events)


def _racers(state: cambio.State) -> list[int]:
    """List the seats that may still stick or call late.

    A late call races the next draw, as a stick races the next discard.
    """
    late = () if state.late_caller is None else (state.late_caller,)
    return [] if state.gift else [*state.tries, *late]


TIMING = Timing[cambio.State](
    are_turns_over=lambda state: state.showdown is not None,
    decision=_decision,
    why_late=_why_late,
    why_held=_why_held,
    tries=(cambio.Stick,),
    passes=(cambio.Pass,),
    racers=_racers,
    restarts_race_window=_restarts_race_window,
)
