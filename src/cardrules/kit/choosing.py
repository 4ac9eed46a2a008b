"""What bots are written with: sorting through actions, and counting cards."""

from collections.abc import Callable, Iterable
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import View
from cardrules.core.cards import Card

_A = TypeVar("_A", bound=Action)
_T = TypeVar("_T")
_M = TypeVar("_M", float, tuple[float, ...])


class Bots(NamedTuple):
    """One game's players."""

    easy: Callable[[Any, Random], Action]
    strong: Callable[[Any, Random], Action]
    need_recall: bool = True


def seat_of(view: View) -> int:
    """Return the seat that a bot is playing."""
    assert view.player is not None
    return view.player


def offered(view: View, verb: type[_A]) -> list[_A]:
    """Return the legal actions of one kind."""
    return [action for action in view.legal_actions if isinstance(action, verb)]


def best(options: Iterable[_T], merit: Callable[[_T], _M], rng: Random) -> _T:
    """Return the option of most merit. Chance breaks a tie, so that no two bots lock horns."""
    rated = [(merit(option), option) for option in options]
    most = max(rating for rating, _ in rated)
    return rng.choice([option for rating, option in rated if rating == most])


def unseen(view: View, *in_sight: Iterable[object]) -> list[Card]:
    """List the cards of the pack that are not among these."""
    cards = list(view.rules.cards(view.players))
    for card in chain(*in_sight):
        if isinstance(card, Card):
            cards.remove(card)
    return cards
