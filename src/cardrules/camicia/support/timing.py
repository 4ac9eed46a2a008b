"""Camicia's rules of time."""

from cardrules.camicia import State
from cardrules.kit.timing import Timing

TIMING = Timing[State](turns=lambda state: state.tricks, turns_name="Tricks")
