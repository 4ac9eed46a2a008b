"""The one thing that a Camicia player can do."""

from dataclasses import dataclass
from typing import TypeAlias

from cardrules.core import actions


@dataclass(frozen=True)
class Flip(actions.Action):
    """``A flip``: turn your top card onto the pile."""


#: Every Camicia action. A new house rule may make it a union.
Action: TypeAlias = Flip
