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
from cardrules.core.reuse import construct_unchecked, keeps_last, with_parts
from cardrules.core.rows import EVERYONE, SeenAt, SeenBy, Tables, Witnesses, in_seat_order, only
from cardrules.core.viewer import Viewer, Witnessed, public


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    seen_by, seen_at = _as_told(state, viewer) if viewer.recall else ((), ())
    parts = {
        "tables": tuple(map(viewer.faces, state.tables)),
        "seen_by": seen_by,
        "seen_at": seen_at,
        "hands": tuple(map(viewer.held, state.hands, range(state.players))),
        "discards": state.discards,
        "draw_pile_size": len(state.draw_pile.cards),
        "phase": state.phase,
        "looked": state.looked,
        "exchanged": state.exchanged,
        "sabotage": state.sabotage,
        "lost_turns": tuple(sorted(state.lost_turns)),
        "groups": groups_completed(state),
        "finishers": state.finishers,
        "first": state.first,
        "turns_played": state.turns_played,
        **shared,
    }
    return with_parts(View, parts)


def _as_told(state: State, viewer: Viewer) -> tuple[SeenBy, SeenAt]:
    """List who has seen each card, and when, with only the witnesses of whom ``viewer`` may know.

    Which cards a saboteur still knows would tell where a secret sabotage has put them.
    """
    is_open = state.rules.open_sabotage or viewer.referee
    return _sightings(state.tables, EVERYONE if is_open else only(viewer.seat))


@keeps_last
def _sightings(tables: Tables, beside_owner: Witnesses) -> tuple[SeenBy, SeenAt]:
    players, seen_by, seen_at = len(tables), [], []
    for owner, row in enumerate(tables):
        told = beside_owner | only(owner)
        witnesses, turns = [], []
        for slot in filter(None, row):
            if not (slot.known_to <= told or slot.known_to == EVERYONE):
                slot = slot.known_only_to(told)
            witnesses.append(in_seat_order(slot.known_to, players))
            turns.append(slot.seen_at)
        seen_by.append(tuple(witnesses))
        seen_at.append(tuple(turns))
    return tuple(seen_by), tuple(seen_at)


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
