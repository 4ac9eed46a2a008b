"""What each viewer may see of Cambio."""

from collections.abc import Mapping
from typing import Any

from cardrules.cambio import events
from cardrules.cambio.events import Drew, Peeked, Penalised
from cardrules.cambio.powers import POWER_USES
from cardrules.cambio.state import State
from cardrules.cambio.sticking import is_race_open
from cardrules.cambio.view import Phase, Race, View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.reuse import construct_unchecked
from cardrules.core.rows import SeenAt, SeenBy, in_seat_order
from cardrules.core.viewer import Viewer, Witnessed, public


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    use, last = POWER_USES.get(state.phase), state.last_discard
    return construct_unchecked(
        View,
        **shared,
        tables=_tables(state, viewer),
        seen_by=_seen_by(state) if viewer.recall else (),
        seen_at=_seen_at(state) if viewer.recall else (),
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
        power=use.power if use else None,
        peeked=state.peeked,
        picked=state.picked,
        power_from_swap=bool(use and last and last.swapped),
    )


def _tables(state: State, viewer: Viewer) -> tuple[tuple[Card | Hidden | None, ...], ...]:
    """Show the rows. Under ``seen_stays_up``, all see what a spectator would recall."""
    if state.rules.seen_stays_up and not viewer.recall:
        viewer = viewer._replace(seat=None, recall=True)
    return tuple(map(viewer.faces, state.tables))


def _seen_by(state: State) -> SeenBy:
    """List who has seen each card. That is no secret: every peek and move is made in the open."""
    return tuple(
        tuple([in_seat_order(slot.known_to, state.players) if slot else () for slot in row])
        for row in state.tables
    )


def _seen_at(state: State) -> SeenAt:
    return tuple([tuple([slot.seen_at if slot else () for slot in row]) for row in state.tables])


def _drawn(state: State, viewer: Viewer) -> Card | Hidden | None:
    if state.drawn is None or state.phase is Phase.TAKEN:
        return state.drawn
    return viewer.held((state.drawn,), by=state.turn)[0]


def _race(state: State) -> Race | None:
    if not is_race_open(state):
        return None
    return construct_unchecked(Race, rank=state.discards[-1].rank, seats=tuple(sorted(state.tries)))


def _drew(event: Drew, state: State, viewer: Viewer) -> Drew:
    return construct_unchecked(
        Drew, player=event.player, card=viewer.secret(event.card, of=event.player)
    )


def _peeked(event: Peeked, state: State, viewer: Viewer) -> Peeked:
    card = viewer.secret(event.card, of=event.player)
    return construct_unchecked(
        Peeked, player=event.player, place=event.place, card=card, clause=event.clause
    )


def _penalised(event: Penalised, state: State, viewer: Viewer) -> Penalised:
    return construct_unchecked(
        Penalised, player=event.player, place=event.place, card=HIDDEN, clause=event.clause
    )


WITNESSED: Witnessed = {
    Drew: _drew,
    Peeked: _peeked,
    Penalised: _penalised,
    **public(Dealt, Reshuffled, Forfeited, Ended, events.Called, events.ShowdownBegan),
    **public(events.Took, events.Swapped, events.Played, events.Switched, events.Skipped),
    **public(events.Stuck, events.Missed, events.Gave, events.Passed),
    **public(events.UsedTwoHands, events.Spared, events.TurnedUp),
    **public(events.Picked, events.ShowedSet, events.Kept),
}
