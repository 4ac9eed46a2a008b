"""What a game tells its hosts of races and of the passing of turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import State

_S = TypeVar("_S", bound=State)


@dataclass(frozen=True, kw_only=True)
class Timing(Generic[_S]):
    """One game's rules of time. They read only what every seat can see."""

    #: How many turns are over.
    turns: Callable[[_S], int]
    #: What those are called in a report.
    turns_name: str = "Turns"
    #: Whether the game takes no further turn, though it is not over.
    is_closing: Callable[[_S], bool] = lambda _: False
    #: The actions that race one another.
    tries: tuple[type[Action], ...] = ()
    #: The actions that give up a race.
    passes: tuple[type[Action], ...] = ()
    #: The moves of the turn that mean the same whoever wins a race.
    nothing_at_stake: tuple[type[Action], ...] = ()

    def fair_order(self, answers: Sequence[Action], luck: Random) -> list[Action]:
        """Keep the passes and one more answer. The seats that are dropped are asked again.

        A try, picked by chance, goes before all else. The turn seat answers last, so moves last.
        """
        passes = [action for action in answers if isinstance(action, self.passes)]
        tries = [action for action in answers if isinstance(action, self.tries)]
        moves = [action for action in answers if not isinstance(action, self.passes)]
        return [*passes, luck.choice(tries)] if tries else [*passes, *moves[:1]]
