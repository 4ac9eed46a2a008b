"""A game as its first state and its moves, and a test player who sees every card to make one."""

from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

import cardrules as cr
from cardrules.api import after, engine_of
from cardrules.contracts.testing import PlayStyle
from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.text import quoted
from cardrules.registry import package_of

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


class OmniscientPlayer:
    """Plays every seat and the referee, in a style that is drawn once for the whole game."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._style = PlayStyle(
            turns_before_ending=rng.choice([2, 8, 30, 100]),
            wrong_move_weight=rng.choice([0.02, 0.1, 0.1, 1.0]),
        )
        self._ruling_chance = rng.choice([0.0, 0.0, 0.03])
        self._forfeit_chance = rng.choice([0.0] * 7 + [0.03])

    def move(self, state: cr.State) -> cr.Action | cr.Intervention:
        """Choose a legal move in a game that is not over."""
        view = cr.reveal(state)
        return self._intervention(view) or self._action(view)

    def _intervention(self, view: cr.View) -> cr.Intervention | None:
        seat, roll = self._rng.randrange(view.players), self._rng.random()
        if roll < self._forfeit_chance:
            return cr.Forfeit(seat)
        return (
            package_of(view.game).testing.intervention(view, seat)
            if roll > 1 - self._ruling_chance
            else None
        )

    def _action(self, view: cr.View) -> cr.Action:
        # Like actions share one weight, or a hundred wrong sticks would drown the one draw.
        weigh = package_of(view.game).testing.action_weights(view, self._style)
        alike = defaultdict[tuple[type, float], list[cr.Action]](list)
        for action in view.legal_actions:
            alike[type(action), weigh(action)].append(action)
        [chosen] = self._rng.choices(list(alike.values()), [weight for _, weight in alike])
        return self._rng.choice(chosen)


def play_out(state: cr.State, rng: Random, *, max_moves: int = 2_000) -> Playthrough:
    """Play a game to its end, with a player who sees every card and a referee who steps in.

    The moves are chosen to reach every corner of the rules, not to win, and the choice may change
    in any release. If the game would outlast ``max_moves``, the last move is a forfeit.

    >>> game = play_out(cr.new_game("cambiazo", seed=7), Random(7))
    >>> cr.is_over(game.states[-1])
    True
    """
    _, first = engine_of(state)
    if not isinstance(rng, Random):
        raise cr.InvalidSetup(f"rng must be a random.Random, not {quoted(rng)}")
    last = as_int(max_moves, "max_moves", 1, MOST_MOVES) - 1
    player, moves = OmniscientPlayer(rng), list[cr.Action | cr.Intervention]()
    while not cr.is_over(state):
        moves.append(player.move(state) if len(moves) < last else cr.Forfeit(cr.to_act(state)[0]))
        state = after(state, moves[-1])
    return Playthrough(first, tuple(moves))
