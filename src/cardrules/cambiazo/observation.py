"""What each viewer may see of Cambiazo."""

from collections.abc import Mapping
from typing import Any

from cardrules.cambiazo import events
from cardrules.cambiazo.events import Advanced, Arranged, Drew, Exchanged, Looked
from cardrules.cambiazo.scoring import groups_completed
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import View
from cardrules.core.cards import HIDDEN
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.reuse import construct_unchecked
from cardrules.core.rows import EVERYONE, FaceDown, in_seat_order
from cardrules.core.viewer import Viewer, Witnessed, public


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    told, players = _as_told(state, viewer) if viewer.recall else [], state.players
    return construct_unchecked(
        View,
        **shared,
        tables=tuple(tuple(filter(None, viewer.faces(row))) for row in state.tables),
        seen_by=tuple([tuple([in_seat_order(it.known_to, players) for it in row]) for row in told]),
        seen_at=tuple([tuple([it.seen_at for it in row]) for row in told]),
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


def _as_told(state: State, viewer: Viewer) -> list[list[FaceDown]]:
    """Return the rows, with only the witnesses of whom ``viewer`` may know.

    Which cards a saboteur still knows would tell where a secret sabotage has put them.
    """
    is_open, rows = state.rules.open_sabotage or viewer.referee, []
    for owner, row in enumerate(state.tables):
        told = EVERYONE if is_open else frozenset((owner, viewer.seat))
        rows.append([it if it.known_to == EVERYONE else it.known_only_to(told) for it in row if it])
    return rows


def _drew(event: Drew, state: State, viewer: Viewer) -> Drew:
    return construct_unchecked(
        Drew, player=event.player, card=viewer.secret(event.card, of=event.player)
    )


def _looked(event: Looked, state: State, viewer: Viewer) -> Looked:
    card = viewer.secret(event.card, of=event.player)
    return construct_unchecked(Looked, player=event.player, place=event.place, card=card)


def _exchanged(event: Exchanged, state: State, viewer: Viewer) -> Exchanged:
    player = event.player
    card, received = viewer.secret(event.card, of=player), viewer.secret(event.received, of=player)
    return construct_unchecked(
        Exchanged, player=player, place=event.place, card=card, received=received
    )


def _advanced(event: Advanced, state: State, viewer: Viewer) -> Advanced:
    return construct_unchecked(Advanced, player=event.player, cards=(HIDDEN,) * len(event.cards))


def _arranged(event: Arranged, state: State, viewer: Viewer) -> Arranged:
    if state.rules.open_sabotage:
        return event
    sources = viewer.secret(event.sources, of=event.player)
    return Arranged(player=event.player, places=event.places, sources=sources, clause=event.clause)


WITNESSED: Witnessed = {
    Drew: _drew,
    Looked: _looked,
    Exchanged: _exchanged,
    Advanced: _advanced,
    Arranged: _arranged,
    **public(Dealt, Reshuffled, Forfeited, Ended),
    **public(events.Took, events.Discarded, events.Declared, events.Finished, events.LostTurn),
    **public(events.SabotageOffered, events.Picked, events.Skipped, events.SabotageLapsed),
}
