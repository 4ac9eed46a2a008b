"""What the bots of both memory games share: sorting through actions, and counting cards."""

from collections.abc import Callable, Iterable
from itertools import chain
from random import Random
from typing import TypeVar

import cardrules as cr
from cardrules import cambiazo, cambio

_A = TypeVar("_A", bound=cr.Action)
_T = TypeVar("_T")
_M = TypeVar("_M", float, tuple[float, ...])


def seat_of(view: cr.View) -> int:
    """Return the seat that a bot is playing."""
    assert view.player is not None
    return view.player


def offered(view: cr.View, verb: type[_A]) -> list[_A]:
    """Return the legal actions of one kind."""
    return [action for action in view.legal_actions if isinstance(action, verb)]


def best(options: Iterable[_T], merit: Callable[[_T], _M], rng: Random) -> _T:
    """Return the option of most merit. Chance breaks a tie, so that no two bots lock horns."""
    rated = [(merit(option), option) for option in options]
    most = max(rating for rating, _ in rated)
    return rng.choice([option for rating, option in rated if rating == most])


def unseen(view: cambio.View | cambiazo.View, held: Iterable[object]) -> list[cr.Card]:
    """List the cards that are not in the discards, known on the table or among those ``held``."""
    cards = list(view.rules.cards(view.players))
    for card in chain(view.discards, held, *view.tables):
        if isinstance(card, cr.Card):
            cards.remove(card)
    return cards
