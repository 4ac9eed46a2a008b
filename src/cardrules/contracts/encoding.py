"""What a game supplies to the adapters: its observations and its actions as numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import prod
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardrules.core.actions import Action
from cardrules.core.bases import View
from cardrules.core.cards import FRENCH_PACK, HIDDEN, JOKER, Card, Colour, Hidden
from cardrules.core.places import Place
from cardrules.core.rows import SeenBy

Array: TypeAlias = NDArray[Any]
Parts: TypeAlias = Mapping[str, Array]

#: The number of each card: spades, hearts, diamonds and clubs from ace to king, then the joker.
CARDS = {card: number for number, card in enumerate((*FRENCH_PACK, JOKER))}
_RANKS = {rank: number for number, rank in enumerate(dict.fromkeys(card.rank for card in CARDS))}
_RED, _UNKNOWN = len(_RANKS), len(_RANKS) + 1
#: How many entries tell a card's face: one for each rank, one for red and one for unknown.
FACE = _UNKNOWN + 1
#: The largest count that an entry holds.
MOST = 255

_V = TypeVar("_V", bound=View)
_A = TypeVar("_A", bound=Action)


class Part(NamedTuple):
    """A named stretch of a flat array."""

    shape: tuple[int, ...]
    high: int = 1


class Layout:
    """The parts of a flat array, in order."""

    def __init__(self, parts: Mapping[str, Part]) -> None:
        self.parts = parts
        #: The most that each entry can be.
        self.high = np.concatenate(
            [np.full(prod(part.shape), part.high, np.uint8) for part in parts.values()]
        )

    def unpack(self, flat: Array) -> dict[str, Array]:
        """Return the parts of an array, which share its memory."""
        ends = list(accumulate(prod(part.shape) for part in self.parts.values()))
        pieces = zip(self.parts.items(), np.split(flat, ends[:-1]), strict=True)
        return {name: piece.reshape(part.shape) for (name, part), piece in pieces}


class Encoding(ABC, Generic[_V, _A]):
    """One game's observations, state and action numbers, for a number of players and house rules.

    An agent counts seats from its own, so that one policy can play any seat. The state counts
    them from seat A. It has the parts of an observation, and then the ``secrets`` that none has.
    """

    #: Goes up with each change that could alter what an agent learns, as PettingZoo's versions do.
    version: ClassVar[int] = 0
    #: Whether a seat may be left in doubt of which action another has made.
    has_secret_actions: ClassVar[bool] = False

    def __init__(
        self, players: int, parts: dict[str, Part], blocks: dict[str, int], secrets: dict[str, Part]
    ) -> None:
        self.players = players
        self.observation_layout = Layout(parts)
        self.state_layout = Layout(parts | {"selected": Part((players,))} | secrets)
        *starts, self.actions = accumulate(blocks.values(), initial=0)
        #: The first action number of each block.
        self.first = dict(zip(blocks, starts, strict=True))

    @abstractmethod
    def numbers(self, action: _A) -> tuple[int, ...]:
        """Return the steps that make a legal action."""

    @abstractmethod
    def fill(self, parts: Parts, view: _V, seat: int, begun: tuple[int, ...]) -> None:
        """Write a seat's view, and the steps of the action that it has begun, into zeros."""

    @abstractmethod
    def fill_secrets(self, parts: Parts, revealed: _V) -> None:
        """Write the state's own parts, from the referee's view, into zeros."""

    def observation(self, view: _V, begun: tuple[int, ...] = ()) -> Array:
        """Return a seat's view as one flat array."""
        assert view.player is not None
        flat = np.zeros_like(self.observation_layout.high)
        self.fill(self.observation_layout.unpack(flat), view, view.player, begun)
        return flat

    def state(self, revealed: _V, selected: int | None, begun: tuple[int, ...]) -> Array:
        """Return the whole game as one flat array."""
        flat = np.zeros_like(self.state_layout.high)
        parts = self.state_layout.unpack(flat)
        self.fill(parts, revealed, 0, begun)
        self.mark_seats(parts["selected"], 0, [selected])
        self.fill_secrets(parts, revealed)
        return flat

    def offset(self, seat: int, other: int) -> int:
        """Count the seats from ``seat`` on to ``other``."""
        return (other - seat) % self.players

    def mark_seats(self, part: Array, seat: int, seats: Iterable[int | None]) -> None:
        """Set the entry of each of these seats."""
        part[[self.offset(seat, other) for other in seats if other is not None]] = 1

    def mark_place(self, part: Array, seat: int, place: Place) -> None:
        """Set the entry of a place."""
        part[self.offset(seat, place.seat), place.slot] = 1

    def mark_tables(
        self, part: Array, seat: int, tables: Sequence[Sequence[Card | Hidden | None]]
    ) -> None:
        """Write the face at each place."""
        for owner, row in enumerate(tables):
            for slot, card in enumerate(row):
                mark_face(part[self.offset(seat, owner), slot], card)


def mark_face(part: Array, card: Card | Hidden | None) -> None:
    """Write a card's rank and colour, or that it is unknown. No card leaves all zeros."""
    if card is HIDDEN:
        part[_UNKNOWN] = 1
    elif card is not None:
        part[_RANKS[card.rank]] = 1
        part[_RED] = card.colour is Colour.RED


def mark_known(
    part: Array, tables: Sequence[Sequence[Card | Hidden | None]], seen_by: SeenBy, *, face_up: bool
) -> None:
    """Set, for each seat, the entry of each place whose card it knows."""
    for owner, row in enumerate(tables):
        for slot, card in enumerate(row):
            seats = range(len(part)) if face_up and card else seen_by[owner][slot]
            part[[seat for seat in seats if seat is not None], owner, slot] = 1


def count_cards(part: Array, cards: Iterable[Card | Hidden]) -> None:
    """Count the copies of each card that is shown."""
    for card in cards:
        if card is not HIDDEN:
            part[CARDS[card]] += 1


def turns_left(limit: int | None, played: int) -> int:
    """Return how many turns the house rules still allow, up to the largest count."""
    return MOST if limit is None else min(MOST, max(0, limit - played))
