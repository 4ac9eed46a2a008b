"""One seat at a time, and one number at a time: how every adapter asks for a move."""

from typing import Any, NamedTuple

import cardrules as cr
from cardrules.contracts.encoding import Encoding


class Decision(NamedTuple):
    """The seat that is asked, and how far it has come with the numbers of an action."""

    #: ``None`` once the game is over.
    seat: int | None
    #: The legal actions that begin with the numbers given so far.
    actions: dict[tuple[int, ...], cr.Action]
    begun: tuple[int, ...] = ()

    @property
    def action(self) -> cr.Action | None:
        """The action whose every number has been given, if there is one."""
        return self.actions.get(self.begun)

    def next_numbers(self) -> list[int]:
        """List the numbers that may be given now, from the lowest."""
        done = len(self.begun)
        return sorted({numbers[done] for numbers in self.actions})

    def after(self, number: int) -> "Decision":
        """Return this decision once one more number is given."""
        done = len(self.begun)
        left = {numbers: it for numbers, it in self.actions.items() if numbers[done] == number}
        return Decision(self.seat, left, (*self.begun, number))


def next_decision(state: cr.State, encoding: Encoding[Any, Any]) -> Decision:
    """Ask the first seat that may act, so that a race goes round the table in play order."""
    seat = next(iter(cr.to_act(state)), None)
    legal = cr.legal_actions(state, seat)
    return Decision(seat, {encoding.numbers(action): action for action in legal})
