"""What a game tells its hosts: who is awaited, what is late or must wait, and who goes first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import State
from cardrules.core.messages import Message

_S = TypeVar("_S", bound=State)


@dataclass(frozen=True, kw_only=True)
class Timing(Generic[_S]):
    """One game's rules of time. They read only what every seat can see, so they tell no secret."""

    #: How many turns are over.
    turns: Callable[[_S], int]
    #: What those are called in a report.
    turns_name: str = "Turns"
    #: Whether the game takes no further turn, though it is not over.
    is_closing: Callable[[_S], bool] = lambda _: False

    #: What identifies the choice before a seat. Each has one clock, and an action that was meant
    #: for an earlier one is late.
    decision: Callable[[_S, int], object] = lambda state, _: state.step
    #: Why an event makes an action late that was chosen before it, given the present state.
    overtakes: Callable[[Any, Any, _S], Message | None] = lambda *_: None
    #: The seat that is given time for a chance which the rules would let the next move cut short.
    saboteur: Callable[[_S], int | None] = lambda _: None
    #: Why an action is held until later, if it is.
    must_wait: Callable[[_S, Any], Message | None] = lambda *_: None

    #: The actions that race one another. They are meant for a race, and not for a decision.
    tries: tuple[type[Action], ...] = ()
    #: The actions that give up a race.
    passes: tuple[type[Action], ...] = ()
    #: The seats that may still race.
    racers: Callable[[_S], Sequence[int]] = lambda _: ()
    #: Whether people's moment to race begins again with the step from one state to the next.
    starts_moment: Callable[[_S, _S], bool] = lambda *_: False

    def is_racing(self, action: Action) -> bool:
        """Tell whether an action answers a race."""
        return isinstance(action, self.tries + self.passes)

    def first_mover(self, answers: Sequence[Action], luck: Random) -> Action | None:
        """Pick among seats that answer at once, in the order of ``to_act``; never a pass.

        A try, picked by chance, goes before all else. The turn seat answers last, so moves last.
        """
        if tries := [action for action in answers if isinstance(action, self.tries)]:
            return luck.choice(tries)
        return next((action for action in answers if not isinstance(action, self.passes)), None)
