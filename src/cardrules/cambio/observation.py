"""What each viewer may see of Cambio."""

from collections.abc import Mapping
from typing import Any, cast

from cardrules.cambio.events import Drew, Event, Peeked, Penalised
from cardrules.cambio.state import State
from cardrules.cambio.view import Phase, Race, View
from cardrules.core.cards import Card, Hidden
from cardrules.core.viewer import Viewer


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    return View(
        **shared,
        events=tuple(_as_seen(cast("Event", event), viewer) for event in state.events),
        tables=tuple(tuple(slot and viewer.face(slot) for slot in row) for row in state.tables),
        drawn=_drawn(state, viewer),
        discards=state.discards,
        draw_pile_size=len(state.draw_pile.cards),
        phase=state.phase,
        race=_race(state),
        gift=state.gift,
        caller=state.caller,
        late_caller=state.late_caller,
        showdown=state.showdown,
        turns_played=state.turns_played,
    )


def _drawn(state: State, viewer: Viewer) -> Card | Hidden | None:
    if state.drawn is None or state.phase is Phase.TAKEN:
        return state.drawn
    return viewer.held([state.drawn], by=state.turn)[0]


def _race(state: State) -> Race | None:
    if state.last_discard is None or state.last_discard.stuck_by is not None:
        return None
    return Race(rank=state.discards[-1].rank, seats=tuple(sorted(state.tries)))


def _as_seen(event: Event, viewer: Viewer) -> Event:
    match event:
        case Drew(player=player, card=card):
            return Drew(player=player, card=viewer.secret(card, of=player))
        case Peeked(player=player, place=place, card=card, clause=clause):
            seen = viewer.secret(card, of=player)
            return Peeked(player=player, place=place, card=seen, clause=clause)
        case Penalised(player=player, place=place, card=card):
            return Penalised(player=player, place=place, card=viewer.unseen(card))
        case _:
            return event
