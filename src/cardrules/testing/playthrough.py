"""A game as its first state and its moves."""

from dataclasses import dataclass, field

import cardrules as cr
from cardrules.api import after, engine_of
from cardrules.core.arguments import as_tuple

MOST_MOVES = 1_000_000


@dataclass(frozen=True)
class Playthrough:
    """A first state and the moves made from it.

    :raises IllegalAction: if one of the moves is illegal.

    >>> Playthrough(cr.new_game("cambio", seed=7), (cr.cambio.Draw(0), cr.Forfeit(1))).states[-1]
    <cambio.State: 2 players, step 2>
    """

    #: The state before any move.
    first: cr.State
    #: The actions and interventions, in order.
    moves: tuple[cr.Action | cr.Intervention, ...]
    #: The first state, and then the state after each move.
    states: tuple[cr.State, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        states = [engine_of(self.first)[1]]
        object.__setattr__(self, "moves", as_tuple(self.moves, "moves", MOST_MOVES))
        for move in self.moves:
            states.append(after(states[-1], move))
        object.__setattr__(self, "states", tuple(states))
