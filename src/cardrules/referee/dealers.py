"""Where a replay's cards come from: a seed, or else only what the record names."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, takewhile
from typing import TypeVar

from cardrules.contracts.record_headers import Setup
from cardrules.core.bases import State
from cardrules.core.card_lists import MAX_CARDS, face_of, overdrawn
from cardrules.core.cards import Card
from cardrules.core.draw_pile import DrawPile, TableState
from cardrules.core.errors import ParseError
from cardrules.core.reuse import replace
from cardrules.core.text import counted
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard, cast_stand_ins, spare_room
from cardrules.referee.ledger import Ledger, fitting, replaced
from cardrules.referee.relabelling import relabelled
from cardrules.referee.stops import Origin

_S = TypeVar("_S", bound=State)


class Dealer:
    """Lets the engine deal, and holds what it deals to what each line says."""

    def __init__(
        self, given: Setup[PartialCard], lines: Mapping[str, int], told: Iterable[PartialCard]
    ) -> None:
        self._given, self._lines = given, lines
        self._suited = {card.rank for card in told if card.detail > 1}
        self._pack = given.rules.cards(given.players)
        self._said: deque[PartialCard] = deque()
        self._before = 0
        self.drawn: list[Card] = []
        self._named = list(self._named_cards())
        self._check_pack()
        self.setup, self.ledger = self._cast()

    def _named_cards(self) -> Iterator[tuple[PartialCard, str, int]]:
        """Give each card that the headers name, with its header and its place there."""
        for header, cards in (*self._given.cards, ("deck", self._first_pile())):
            yield from ((card, header, n) for n, card in enumerate(cards, 1) if card)

    def _first_pile(self) -> tuple[PartialCard, ...]:
        in_play = sum(card is not None for _, cards in self._given.cards for card in cards)
        return self._given.deck[: max(0, len(self._pack) - in_play)]

    def _check_pack(self) -> None:
        room, held = spare_room((), self._pack), spare_room((), self._pack)
        for card, header, _ in sorted(self._named, key=lambda named: self._lines[named[1]]):
            for kind in sorted(card.widenings(), key=lambda kind: -kind.detail):
                room[kind] -= 1
                if room[kind] < 0:
                    name = "a card" if kind == FORGOTTEN else str(kind)
                    raise ParseError(overdrawn(name, held[kind]), self._lines[header])

    def _cast(self) -> tuple[Setup[Card], Ledger]:
        deck = [(card, "deck", n) for n, card in enumerate(self._given.deck, 1)]
        for card, header, _ in (*self._named, *deck):
            if card.card is None:
                message = f"a record with a seed has no unknown card, but {header} has '{card}'"
                raise ParseError(message, self._lines[header])
        setup = self._given.converted(lambda card: card.card or self._pack[0])
        return setup, Ledger(self._pack, self._pack, {card.rank for card in self._pack})

    def take_over_pile(self, state: _S) -> _S:
        """Take charge of the first state's draw pile."""
        return with_draw_hook(state, self._draw_and_note)

    def begin_move(self, said: Sequence[PartialCard]) -> None:
        """Hear which cards a move says that it takes from the draw pile."""
        self._said, self._before = deque(said), len(self.drawn)

    def end_move(self) -> None:
        """Refuse a move that named more cards than it took."""
        if self._said:
            taken = len(self.drawn) - self._before
            named = counted(taken + len(self._said), "card", "cards")
            raise ParseError(
                f"this line names {named} from the draw pile, but takes {taken or 'none'}"
            )

    def _draw_and_note(self, pile: DrawPile) -> tuple[Card, DrawPile]:
        card, rest = self._draw(pile, self._said.popleft() if self._said else FORGOTTEN)
        self.drawn.append(card)
        return card, rest

    def _draw(self, pile: DrawPile, said: PartialCard) -> tuple[Card, DrawPile]:
        card, rest = pile.draw()
        if not self.ledger.could_hold([card], said):
            source = "deck" if pile.script_used < len(pile.script) else "seed"
            raise _disagreement(said, source, card)
        return self.ledger.take([card], said)[0], rest

    def script(self) -> tuple[Card, ...]:
        """Return the cards that would have an ordinary draw pile repeat this replay."""
        return ()

    def real(self, state: _S, script: tuple[Card, ...]) -> _S:
        """Return the replay's present state with a real card in the place of each stand-in."""
        faces, state = self.ledger.faces(), with_draw_hook(state, None)
        return relabelled(state, lambda card: faces.get(card) or face_of(card))


def _disagreement(said: PartialCard, source: str, card: object) -> ParseError:
    return ParseError(f"this line takes {said} from the draw pile, but the {source} gives {card}")


class SeedlessDealer(Dealer):
    """Deals the cards that the record names, and stand-ins for those that it does not."""

    def _cast(self) -> tuple[Setup[Card], Ledger]:
        known = [card for card, _, _ in self._named]
        unnamed = [FORGOTTEN] * (len(self._pack) - len(known))
        cast = cast_stand_ins(known + unnamed, self._pack)
        ledger, remaining = Ledger(cast, self._pack, self._suited), iter(cast)
        first_pile = (*self._first_pile(), *unnamed)
        for card, (_, header, number) in zip(cast, self._named, strict=False):
            line = self._lines[header]
            ledger.origins[card] = Origin(
                line, f"Write that card on line {line}, as card {number} of {header}."
            )
        setup = replace(self._given, deck=first_pile).converted(lambda _: next(remaining))
        self._dealt, self._first_size = 0, len(first_pile)
        return setup, ledger

    def take_over_pile(self, state: _S) -> _S:
        """Line up the rest of the first pile, in the order in which it will be drawn."""
        if not isinstance(state, TableState):
            if len(self._given.deck) > len(self._pack):
                raise ParseError("deck has more cards than the pack", self._lines["deck"])
            return state
        pile = state.draw_pile
        self._dealt = pile.script_used
        lined_up = DrawPile(pile.script[pile.script_used :], pile.chance)
        return super().take_over_pile(replace(state, draw_pile=lined_up))

    def _draw(self, pile: DrawPile, said: PartialCard) -> tuple[Card, DrawPile]:
        index, deck = self._dealt + len(self.drawn), self._given.deck
        scripted = deck[index] if index < len(deck) else FORGOTTEN
        if not scripted.agrees_with(said):
            raise _disagreement(said, "deck", scripted)
        wanted = said if scripted.covers(said) else scripted
        reachable = 1 if index < self._first_size else len(pile.cards)
        cards = fitting(pile.cards[:reachable], wanted)
        if not any(map(wanted.covers, self._pack)):
            raise ParseError(overdrawn(str(wanted), 0))
        if not self.ledger.could_hold(cards, wanted):
            raise ParseError(f"{wanted} cannot be drawn here: it is not in the draw pile")
        taken = self.ledger.take(cards, wanted)
        rest = [*replaced(pile.cards[:reachable], cards, taken), *pile.cards[reachable:]]
        rest.remove(taken[0])
        return taken[0], pile._replace(cards=tuple(rest))

    def script(self) -> tuple[Card, ...]:
        """Return the cards drawn and then the rest of the deck, up to the first unknown one."""
        later = self._given.deck[self._dealt + len(self.drawn) :]
        cards = (each.card for each in chain(map(PartialCard.of, self.drawn), later))
        return tuple(filter(None, islice(takewhile(bool, cards), MAX_CARDS)))

    def real(self, state: _S, script: tuple[Card, ...]) -> _S:
        """Do the same, with a draw pile that goes on as the record does."""
        state = super().real(state, script)
        if not isinstance(state, TableState):
            return state
        used = min(len(self.drawn), len(script))
        return replace(state, draw_pile=state.draw_pile._replace(script=script, script_used=used))


def dealer_for(
    given: Setup[PartialCard], lines: Mapping[str, int], told: Iterable[PartialCard]
) -> Dealer:
    """Return the dealer for a record's set-up, given all that the record says of any card."""
    if given.seed is not None or given.written_deal is not None:
        return Dealer(given, lines, told)
    # No card is left to chance, but a seed keeps the replay's states the same from run to run.
    return SeedlessDealer(replace(given, seed="0"), lines, told)


def with_draw_hook(state: _S, draw_hook: Callable[[DrawPile], tuple[Card, DrawPile]] | None) -> _S:
    """Return a state whose every draw is made by ``draw_hook``, or if none by the pile."""
    if not isinstance(state, TableState):
        return state
    return replace(state, draw_pile=state.draw_pile._replace(draw_hook=draw_hook))


def trial_of(state: _S) -> _S:
    """Return a state in which a move can be tried, since no dealer hears of what it draws."""
    return with_draw_hook(state, _draw_any)


def draws_of(state: _S, step: Callable[[_S], object]) -> int:
    """Count the cards that a step would take from the draw pile."""
    piles = []

    def count(pile: DrawPile) -> tuple[Card, DrawPile]:
        piles.append(pile)
        return _draw_any(pile)

    step(with_draw_hook(state, count))
    return len(piles)


def _draw_any(pile: DrawPile) -> tuple[Card, DrawPile]:
    return pile.cards[0], pile._replace(cards=pile.cards[1:])
