"""What each viewer may see of Cambiazo."""

from collections.abc import Mapping
from typing import Any, cast

from cardrules.cambiazo.events import Advanced, Arranged, Drew, Event, Exchanged, Looked
from cardrules.cambiazo.scoring import groups_completed
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import View
from cardrules.core.viewer import Viewer


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    return View(
        **shared,
        events=tuple(_as_seen(cast("Event", event), state, viewer) for event in state.events),
        tables=tuple(tuple(viewer.face(slot) for slot in row if slot) for row in state.tables),
        hands=tuple(viewer.held(hand, by=seat) for seat, hand in enumerate(state.hands)),
        discards=state.discards,
        draw_pile_size=len(state.draw_pile.cards),
        phase=state.phase,
        looked=state.looked,
        exchanged=state.exchanged,
        sabotage=state.sabotage,
        lost_turns=tuple(sorted(state.lost_turns)),
        groups=groups_completed(state),
        finishers=state.finishers,
        first=state.first,
        turns_played=state.turns_played,
    )


def _as_seen(event: Event, state: State, viewer: Viewer) -> Event:
    match event:
        case Drew(player=player, card=card):
            return Drew(player=player, card=viewer.secret(card, of=player))
        case Looked(player=player, place=place, card=card):
            return Looked(player=player, place=place, card=viewer.secret(card, of=player))
        case Exchanged(player=player, place=place, card=card, received=received):
            card, received = viewer.secret(card, of=player), viewer.secret(received, of=player)
            return Exchanged(player=player, place=place, card=card, received=received)
        case Advanced(player=player, cards=cards):
            return Advanced(player=player, cards=tuple(map(viewer.unseen, cards)))
        case Arranged(player=player, places=places) if not state.rules.open_sabotage:
            sources = viewer.secret(event.sources, of=player)
            return Arranged(player=player, places=places, sources=sources, clause=event.clause)
        case _:
            return event
