"""Who has seen each card that left the draw pile.

This is a second statement of who sees what, on purpose. It reads only the referee's events, and
trusts neither the engine's marks nor the events that the engine shows to a seat.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.registry import package_of


@dataclass(eq=False)
class Tracked:
    """One card, from when it is dealt until it lies face up. Equal faces are told apart."""

    card: cr.Card
    seen_by: set[int | None] = field(default_factory=set)
    public: bool = False

    def is_secret_from(self, viewer: int | None) -> bool:
        """Tell whether this viewer has never seen its face."""
        return not self.public and viewer not in self.seen_by


class Sightings:
    """Follows every card of a game from the deal on."""

    def __init__(self, first: cr.View) -> None:
        #: The cards in the order in which they left the draw pile.
        self.drawn: list[Tracked] = []
        #: For each reshuffle, how many cards the new pile had.
        self.reshuffles: list[int] = []
        #: The card that each exchange put down, by step.
        self.exchanged: dict[int, Tracked] = {}
        self._table: dict[cr.Place, Tracked] = {}
        self._hands: list[list[Tracked]] = [[] for _ in range(first.players)]
        for seat in range(first.players):
            self._deal(first, seat)

    def _deal(self, first: cr.View, seat: int) -> None:
        if isinstance(first, cambiazo.View | camicia.View):
            witnesses = [seat] if isinstance(first, cambiazo.View) else []
            self._hands[seat] = [self._draw(card, *witnesses) for card in first.hands[seat]]
        if isinstance(first, cambiazo.View | cambio.View):
            self._deal_row(seat, first.tables[seat])

    def _draw(self, card: object, *witnesses: int) -> Tracked:
        assert isinstance(card, cr.Card), "the referee sees every card"
        self.drawn.append(Tracked(card, set(witnesses)))
        return self.drawn[-1]

    def _deal_row(self, seat: int, cards: Iterable[object]) -> None:
        self._table |= {cr.Place(seat, slot): self._draw(card) for slot, card in enumerate(cards)}

    def _index_in_hand(self, seat: int, card: object) -> int:
        return [tracked.card is card for tracked in self._hands[seat]].index(True)

    def _move(self, sources: Iterable[cr.Place], places: Iterable[cr.Place]) -> None:
        self._table |= zip(places, [self._table.pop(source) for source in sources], strict=True)

    def watch(self, view: cr.View) -> None:
        """Take in one step, as the referee saw it."""
        for event in view.events:
            self._watch_draws(event)
            self._watch_table(event)
            self._watch_hands(event, view.step)
        for card, witnesses in package_of(view.game).testing.sightings(view):
            known = next((tracked for tracked in self.drawn if tracked.card is card), None)
            (known or self._draw(card)).seen_by.update(witnesses)

    def _watch_draws(self, event: cr.Event) -> None:
        match event:
            case cambio.Reshuffled():
                self.reshuffles.append(event.size)
            case cambio.Drew() | cambiazo.Drew():
                self._hands[event.player].append(self._draw(event.card, event.player))
            case cambio.Took() | cambiazo.Took():
                self._hands[event.player].append(Tracked(event.card, public=True))
            case cambio.TurnedUp():
                self._draw(event.card).public = True
            case cambio.Penalised():
                self._table[event.place] = self._draw(event.card)
            case cambiazo.Advanced():
                self._deal_row(event.player, event.cards)

    def _watch_table(self, event: cr.Event) -> None:
        match event:
            case cambio.Peeked() | cambiazo.Looked():
                self._table[event.place].seen_by.add(event.player)
            case cambio.Stuck() | cambio.Missed():
                self._table[event.place].public = True
            case cambiazo.Declared():
                for slot in range(len(event.cards)):
                    self._table[cr.Place(event.player, slot)].public = True
            case cambio.Switched():
                self._move([event.own, event.other], [event.other, event.own])
            case cambio.Gave():
                self._move([event.place], [event.to])
            case cambiazo.Arranged(sources=tuple(sources)):
                self._move(sources, event.places)

    def _watch_hands(self, event: cr.Event, step: int) -> None:
        match event:
            case cambio.Swapped():
                self._table[event.place].public = True
                self._table[event.place] = self._hands[event.player].pop()
            case cambio.Played() | cambiazo.Discarded():
                index = self._index_in_hand(event.player, event.card)
                self._hands[event.player].pop(index).public = True
            case cambiazo.Exchanged(player=player, place=place):
                hand, index = self._hands[player], self._index_in_hand(player, event.card)
                hand[index], self._table[place] = self._table[place], hand[index]
                hand[index].seen_by.add(player)
                self.exchanged[step] = self._table[place]
            case camicia.Flipped() if self._hands[event.player]:
                self._hands[event.player].pop(0).public = True
