"""Hypothesis strategies, the invariants and a state machine, for testing an app's frontend."""

from cardrules.core.errors import needs_extra
from cardrules.testing.audit import check_playthrough
from cardrules.testing.invariants import check_state
from cardrules.testing.playthrough import Playthrough, play_out

with needs_extra("testing"):
    from cardrules.testing.machine import GameMachine
    from cardrules.testing.strategies import (
        actions,
        first_states,
        house_rules,
        playthroughs,
        states,
        views,
    )

__all__ = [
    "GameMachine",
    "Playthrough",
    "actions",
    "check_playthrough",
    "check_state",
    "first_states",
    "house_rules",
    "play_out",
    "playthroughs",
    "states",
    "views",
]
