"""What each viewer may see of Cambio."""

from collections.abc import Mapping
from typing import Any

from cardrules.cambio import events
from cardrules.cambio.events import Drew, Peeked, Penalised
from cardrules.cambio.powers import POWER_USES
from cardrules.cambio.state import State
from cardrules.cambio.sticking import is_race_open
from cardrules.cambio.view import Phase, Race, View
from cardrules.core.cards import HIDDEN, Card, Hidden, Rank
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.reuse import cached, construct_unchecked, keeps_last, with_parts
from cardrules.core.rows import SeenAt, SeenBy, Tables, in_seat_order
from cardrules.core.viewer import Viewer, Witnessed, public


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    use, last = POWER_USES.get(state.phase), state.last_discard
    seen_by, seen_at = _sightings(state.tables, state.players) if viewer.recall else ((), ())
    parts = {
        "tables": _tables(state, viewer),
        "seen_by": seen_by,
        "seen_at": seen_at,
        "drawn": _drawn(state, viewer),
        "discards": state.discards,
        "draw_pile_size": len(state.draw_pile.cards),
        "phase": state.phase,
        "race": _race(state),
        "gift": state.gift,
        "caller": state.caller,
        "late_caller": state.late_caller,
        "showdown": state.showdown,
        "turns_played": state.turns_played,
        "power": use.power if use else None,
        "peeked": state.peeked,
        "picked": state.picked,
        "power_from_swap": bool(use and last and last.swapped),
        **shared,
    }
    return with_parts(View, parts)


def _tables(state: State, viewer: Viewer) -> tuple[tuple[Card | Hidden | None, ...], ...]:
    """Show the rows. Under ``seen_stays_up``, all see what a spectator would recall."""
    if state.rules.seen_stays_up and not viewer.recall:
        viewer = viewer._replace(seat=None, recall=True)
    return tuple(map(viewer.faces, state.tables))


@keeps_last
def _sightings(tables: Tables, players: int) -> tuple[SeenBy, SeenAt]:
    """List who has seen each card, and when. That is no secret: every peek is made in the open."""
    seen_by, seen_at = [], []
    for row in tables:
        witnesses, turns = [], []
        for slot in row:
            witnesses.append(in_seat_order(slot.known_to, players) if slot else ())
            turns.append(slot.seen_at if slot else ())
        seen_by.append(tuple(witnesses))
        seen_at.append(tuple(turns))
    return tuple(seen_by), tuple(seen_at)


def _drawn(state: State, viewer: Viewer) -> Card | Hidden | None:
    if state.drawn is None or state.phase is Phase.TAKEN:
        return state.drawn
    return viewer.held((state.drawn,), by=state.turn)[0]


def _race(state: State) -> Race | None:
    if not is_race_open(state):
        return None
    return _race_of(state.discards[-1].rank, state.tries)


@cached
def _race_of(rank: Rank, tries: frozenset[int]) -> Race:
    return Race(rank=rank, seats=tuple(sorted(tries)))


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
