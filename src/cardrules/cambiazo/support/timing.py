"""Cambiazo's rules of time."""

from cardrules.cambiazo import State
from cardrules.kit.timing import Timing

TIMING = Timing[State](turns=lambda state: state.turns_played)
