"""The same game again, with other faces on the cards that one viewer never saw.

`Sightings` is a second statement of who sees what, on purpose. It reads only the referee's events,
and trusts neither the engine's marks nor the events that the engine shows to a seat.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.camicia.setup import start
from cardrules.core.draw_pile import TableState
from cardrules.registry import package_of
from cardrules.testing.playthrough import Playthrough


@dataclass(eq=False)
class TrackedCard:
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
        self.drawn: list[TrackedCard] = []
        #: For each reshuffle, how many cards the new pile had.
        self.reshuffles: list[int] = []
        #: The card that each exchange put down, by step.
        self.exchanged: dict[int, TrackedCard] = {}
        self._table: dict[cr.Place, TrackedCard] = {}
        self._hands: list[list[TrackedCard]] = [[] for _ in range(first.players)]
        for seat in range(first.players):
            self._deal(first, seat)

    def _deal(self, first: cr.View, seat: int) -> None:
        if isinstance(first, cambiazo.View | camicia.View):
            witnesses = [seat] if isinstance(first, cambiazo.View) else []
            self._hands[seat] = [self._draw(card, *witnesses) for card in first.hands[seat]]
        if isinstance(first, cambiazo.View | cambio.View):
            self._deal_row(seat, first.tables[seat])

    def _draw(self, card: object, *witnesses: int) -> TrackedCard:
        assert isinstance(card, cr.Card), "the referee sees every card"
        self.drawn.append(TrackedCard(card, set(witnesses)))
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
                self._hands[event.player].append(TrackedCard(event.card, public=True))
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
            case cambio.ShowedSet():
                for place in event.places:
                    self._table[place].public = True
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
            case cambio.Kept():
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


def twin(
    first: cr.State,
    moves: Sequence[cr.Action | cr.Intervention],
    now: cr.State,
    sightings: Sightings,
    viewer: int | None,
    rng: Random,
) -> Playthrough:
    """Replay the moves on a deck that differs only in what ``viewer`` has not seen."""
    faces = {tracked: tracked.card for tracked in sightings.drawn}
    for pile in _piles(now, sightings):
        secrets = [tracked for tracked in pile if tracked.is_secret_from(viewer)]
        shuffled = rng.sample([tracked.card for tracked in secrets], len(secrets))
        faces |= zip(secrets, shuffled, strict=True)
    again = []
    for step, move in enumerate(moves, 1):
        if isinstance(move, cambiazo.Exchange):
            put_down = sightings.exchanged[step]
            move = replace(move, card=faces.get(put_down, move.card))
        elif step == now.step and _is_secret_order(first, move, viewer):
            move = _in_another_order(move)
        again.append(move)
    deck = [faces[tracked] for tracked in sightings.drawn]
    return Playthrough(_deal_again(first, deck), tuple(again))


def _piles(now: cr.State, sightings: Sightings) -> Iterator[list[TrackedCard]]:
    """Give each draw pile's cards. Everyone can tell which cards a reshuffled pile has."""
    undrawn = now.draw_pile.cards if isinstance(now, TableState) else ()
    cards = [*sightings.drawn, *map(TrackedCard, undrawn)]
    remaining = iter(cards)
    for size in (len(cards) - sum(sightings.reshuffles), *sightings.reshuffles):
        yield list(islice(remaining, size))


def _deal_again(first: cr.State, deck: list[cr.Card]) -> cr.State:
    if isinstance(first, camicia.State):
        cut = len(first.hands[0])
        return start((tuple(deck[:cut]), tuple(deck[cut:])), first.turn, first.rules)
    return cr.new_game(
        first.game, first.players, seed="twin", rules=first.rules, deck=deck, first=first.turn
    )


def _is_secret_order(
    state: cr.State, move: cr.Action | cr.Intervention, viewer: int | None
) -> bool:
    is_secret = isinstance(state, cambiazo.State) and not state.rules.open_sabotage
    return is_secret and isinstance(move, cambiazo.Arrange) and move.player != viewer


def _in_another_order(move: cr.Action | cr.Intervention) -> cambiazo.Arrange:
    assert isinstance(move, cambiazo.Arrange)
    return replace(move, places=move.places[::-1])
