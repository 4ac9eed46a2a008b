"""A game as a tree of numbered choices, by the seats and by chance."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import cardrules as cr
from cardrules.adapters.decisions import Decision, next_decision
from cardrules.adapters.openspiel import chance
from cardrules.adapters.openspiel.information import Step
from cardrules.core.arguments import as_int
from cardrules.core.reuse import replace
from cardrules.core.text import listed
from cardrules.registry import package_of

_NOBODY = Decision(None, {})
_FEW_NUMBERS = 12


class Tree:
    """What all nodes of one game share."""

    def __init__(self, game: str, players: int, rules: cr.Rules, max_steps: int) -> None:
        self.dealt = chance.cards_dealt(cr.new_game(game, players, rules=rules, seed=0))
        self.game, self.players, self.rules = game, players, rules
        self.max_steps = as_int(max_steps, "max_steps", 1)
        self.encoding = package_of(game).encoding(players, rules)
        self.pack = rules.cards(players)
        #: The card that each outcome of chance stands for.
        self.cards = tuple(dict.fromkeys(self.pack))
        self.outcomes = {card: number for number, card in enumerate(self.cards)}
        self.root = Node(self, pile=self.pack)

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (self.game, self.players, self.rules, self.max_steps)


@dataclass(frozen=True, eq=False)
class Node:
    """One history. A step is played only when chance has chosen every card that it draws."""

    tree: Tree
    #: Every number that led here.
    history: tuple[int, ...] = ()
    #: How many of those the seats gave.
    decided: int = 0
    #: The game after the deal, and after each action.
    steps: tuple[Step, ...] = ()
    decision: Decision = _NOBODY
    #: The cards that chance has chosen for the step under way.
    drawn: tuple[cr.Card, ...] = ()
    #: The cards that it chooses from now. There are none unless this is a chance node.
    pile: tuple[cr.Card, ...] = ()

    @property
    def is_terminal(self) -> bool:
        """Whether the game has ended, or has been cut short."""
        is_cut_short = self.decided == self.tree.max_steps
        return not self.pile and (self.decision.seat is None or is_cut_short)

    def begun_by(self, seat: int | None) -> tuple[int, ...]:
        """Return the numbers that a seat has given for an action that is not yet played."""
        return self.decision.begun if seat == self.decision.seat else ()

    def odds(self) -> list[tuple[int, float]]:
        """List each outcome of chance with its probability."""
        copies = Counter(map(self.tree.outcomes.__getitem__, self.pile))
        return [(number, copies[number] / len(self.pile)) for number in sorted(copies)]

    def numbers(self) -> list[int]:
        """List the numbers that may be given here."""
        if self.pile:
            return [number for number, _ in self.odds()]
        return [] if self.is_terminal else self.decision.next_numbers()

    def returns(self) -> list[float]:
        """Give each seat its share of the win, scaled to sum to 0 and give a sole winner 1."""
        players, is_over = self.tree.players, self.steps and cr.is_over(self.steps[-1].state)
        winners = cr.score(self.steps[-1].state).winners if is_over else ()
        if not winners:
            return [0.0] * players
        shares = ((seat in winners) * players / len(winners) for seat in range(players))
        return [(share - 1) / (players - 1) for share in shares]

    def after(self, number: int) -> "Node":
        """Return the child that a number leads to."""
        if self.pile:
            cards = self.tree.cards
            if 0 <= number < len(cards) and cards[number] in self.pile:
                return self.after_card(number, cards[number])
        elif not self.is_terminal and (decision := self.decision.after(number)).actions:
            history, decided = (*self.history, number), self.decided + 1
            return replace(self, history=history, decided=decided, decision=decision)._played()
        raise cr.InvalidSetup(f"action {number} is not legal: {self._allowed()}")

    def after_card(self, number: int, card: cr.Card) -> "Node":
        """Return the child in which chance chose an outcome, for which this card stands."""
        tree = self.tree
        node = replace(self, history=(*self.history, number), drawn=(*self.drawn, card))
        if self.steps:
            return node._played()
        if len(node.drawn) == tree.dealt:
            return node._reached(chance.deal(tree.game, tree.players, tree.rules, node.drawn))
        rest = [*self.pile]
        rest.remove(tree.cards[number])
        return replace(node, pile=tuple(rest))

    def _played(self) -> "Node":
        if (action := self.decision.action) is None:
            return self
        try:
            return self._reached(chance.apply(self.steps[-1].state, action, self.drawn))
        except chance.CardDue as due:
            return replace(self, pile=due.pile)

    def _reached(self, state: cr.State) -> "Node":
        steps, decision = (*self.steps, Step(state)), next_decision(state, self.tree.encoding)
        return Node(self.tree, self.history, self.decided, steps, decision)

    def _allowed(self) -> str:
        if self.is_terminal:
            return "the game is over"
        numbers = self.numbers()
        more = ["others"] if numbers[_FEW_NUMBERS:] else []
        return f"this state allows {listed([*numbers[:_FEW_NUMBERS], *more])}"

    def __deepcopy__(self, memo: object) -> "Node":
        # OpenSpiel clones a state by a deep copy of its attributes.
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # It serialises one by pickling them. The numbers are far smaller than the steps.
        return _replayed, (self.tree, self.history)


def _replayed(tree: Tree, history: tuple[int, ...]) -> Node:
    node = tree.root
    for number in history:
        node = node.after(number)
    return node
