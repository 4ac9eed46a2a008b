"""Another history that a seat cannot tell from the real one."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import cardrules as cr
from cardrules.adapters.openspiel.information import cards_seen
from cardrules.adapters.openspiel.tree import Node


class _Secrets(NamedTuple):
    """What a seat does not know of one draw pile: the first, or one that a reshuffle made."""

    #: The places in the history of the draws that it has never seen.
    draws: list[int]
    #: The outcomes that those could be, once for each card.
    outcomes: list[int]


def resampled(node: Node, seat: int, uniform: Callable[[], float]) -> list[int]:
    """Return the same actions, with each card that the seat has never seen drawn anew."""
    if node.tree.encoding.has_secret_actions:
        raise cr.InvalidSetup(
            f"{node.tree.game} cannot be resampled, since some of its actions are secret: "
            "search on cardrules.sample(state.view(player)) instead"
        )
    if node.pile:
        raise cr.InvalidSetup("a chance node cannot be resampled: apply its outcome first")
    history = [*node.history]
    for draws, outcomes in _secrets(node, seat):
        left = [*outcomes]
        for draw in draws:
            history[draw] = left.pop(min(int(uniform() * len(left)), len(left) - 1))
    return history


# A search resamples one node many times over.
@lru_cache(maxsize=1)
def _secrets(node: Node, seat: int) -> list[_Secrets]:
    """Play the history again with a marked copy for each draw, and see which the seat is shown."""
    tree = node.tree
    again = tree.root
    piles: list[tuple[tuple[cr.Card, ...], dict[int, cr.Card]]] = []
    for at, number in enumerate(node.history):
        if not again.pile:
            again = again.after(number)
            continue
        if not piles or len(piles[-1][0]) == len(piles[-1][1]):
            piles.append((again.pile, {}))
        piles[-1][1][at] = copy = _marked(tree.cards[number])
        again = again.after_card(number, copy)
    seen, secrets = cards_seen(again.steps, seat), []
    for pile, copies in piles:
        # Sorted, so that the real order of the cards has no say in a sample.
        outcomes = sorted(tree.outcomes[cr.Card(card.rank, card.suit)] for card in pile)
        for at, copy in copies.items():
            if copy in seen:
                outcomes.remove(node.history[at])
        secrets.append(_Secrets([at for at in copies if copies[at] not in seen], outcomes))
    return secrets


def _marked(card: cr.Card) -> cr.Card:
    """Make a card with the same face, which is equal only to itself."""
    copy = object.__new__(cr.Card)
    vars(copy).update(vars(card))
    return copy
