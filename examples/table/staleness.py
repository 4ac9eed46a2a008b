"""Whether an action that was chosen at an earlier step still means what its sender meant.

Only a spectator's views are read, so the answer gives no hidden card away.
"""

from collections.abc import Hashable, Iterator, Sequence

import cardrules as cr
from cardrules import cambiazo, cambio


def change_since(states: Sequence[cr.State], action: cr.Action) -> str | None:
    """Name what has changed under an action, given the states from the one seen to the present."""
    then, now = cr.observe(states[0], None), cr.observe(states[-1], None)
    is_racing = isinstance(action, cambio.Stick | cambio.Pass)
    if not is_racing and decision(then, action.player) != decision(now, action.player):
        return "that decision is over"
    for event in (event for state in states[1:] for event in cr.observe(state, None).events):
        if is_racing and ends_race(event):
            return "that race is over"
        if isinstance(action, cambio.Take) and ends_race(event):
            return "the top discard has changed"
        for place in _places_named(action):
            if _moves(event, place):
                return f"the card at {place} has changed"
    return None


def decision(view: cr.View, seat: int) -> Hashable:
    """Identify the choice before a seat. It outlasts others' sticks, gifts and sabotages."""
    if isinstance(view, cambio.View):
        gift = view.gift if view.gift and view.gift.player == seat else None
        return view.turns_played, view.phase, gift
    if isinstance(view, cambiazo.View):
        sabotage = view.sabotage if view.sabotage and view.sabotage.player == seat else None
        return view.turns_played, view.phase, view.looked, view.exchanged, sabotage
    return view.step


def ends_race(event: cr.Event) -> bool:
    """Whether the top discard changed. A new race may well be on the same rank as the last."""
    return isinstance(event, cambio.Swapped | cambio.Played | cambio.Stuck | cambio.Took)


def _places_named(action: cr.Action) -> Iterator[cr.Place]:
    for part in vars(action).values():
        if isinstance(part, cr.Place):
            yield part


def _moves(event: cr.Event, place: cr.Place) -> bool:
    # Cambiazo needs no case: a player's cards cannot move while that player's decision lasts.
    match event:
        case cambio.Swapped() | cambio.Stuck() | cambio.Penalised():
            return place == event.place
        case cambio.Switched():
            return place in (event.own, event.other)
        case cambio.Gave():
            return place in (event.place, event.to)
    return False
