"""What each viewer may see of Camicia. Both seats and the spectators see the same cards."""

from collections.abc import Mapping
from typing import Any

from cardrules.camicia.events import Collected, Flipped, RanOut
from cardrules.camicia.state import State
from cardrules.camicia.view import Phase, View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited
from cardrules.core.reuse import construct_unchecked
from cardrules.core.viewer import Viewer, public

WITNESSED = public(Dealt, Flipped, Collected, RanOut, Forfeited, Ended)


def observe(state: State, viewer: Viewer, shared: Mapping[str, Any]) -> View:
    """Build a view from what ``viewer`` may be shown."""
    return construct_unchecked(
        View,
        **shared,
        hands=tuple(_hand(state, seat, viewer) for seat in range(state.players)),
        pile=state.pile,
        owed=state.owed,
        phase=Phase.OVER if state.ending else Phase.PAY if state.owed else Phase.FLIP,
        tricks=state.tricks,
    )


def _hand(state: State, seat: int, viewer: Viewer) -> tuple[Card | Hidden, ...]:
    hand = state.hands[seat]
    if viewer.face_up:
        return hand
    never_flipped = max(0, len(state.dealt[seat]) - state.flips[seat])
    hidden = never_flipped if viewer.recall else len(hand)
    return (HIDDEN,) * hidden + hand[hidden:]
