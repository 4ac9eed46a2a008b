"""Cambio's rules of time."""

from cardrules.cambio import Draw, Pass, Skip, State, Stick
from cardrules.kit.timing import Timing

TIMING = Timing[State](
    turns=lambda state: state.turns_played,
    is_closing=lambda state: state.showdown is not None,
    tries=(Stick,),
    passes=(Pass,),
    nothing_at_stake=(Draw, Skip),
)
