"""The game as far as a record gives it: which place and which card a sentence may mean."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple, cast

from cardrules import api
from cardrules.contracts.record import MissingDetail
from cardrules.core.actions import Action, Intervention
from cardrules.core.bases import State
from cardrules.core.cards import JOKER, Card
from cardrules.core.draw_pile import TableState
from cardrules.core.errors import ParseError, Violation
from cardrules.core.messages import Wording
from cardrules.core.places import Place
from cardrules.core.reuse import replace
from cardrules.core.rows import at, is_occupied, occupied_places, put
from cardrules.core.text import quoted
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard, StandIn
from cardrules.notation.phrases import Phrase, Spot
from cardrules.referee.ledger import Ledger, fitting, replaced
from cardrules.referee.relabelling import relabelled
from cardrules.referee.stops import Entry, Origin, Undetermined
from cardrules.registry import package_of

_WHICH_CARD = Wording("records/which-card", "which card leaves the hand")
_WHICH_SLOT = Wording("records/which-slot", "which card was meant")
_MOST_READINGS = 1000


class Reading(NamedTuple):
    """One move that a phrase may mean, and the phrase with that move's slots."""

    phrase: Phrase
    move: Action | Intervention
    violation: Violation | None


class _Shuffled(NamedTuple):
    """Slots of a row whose cards, and gaps, may really lie in any order."""

    places: frozenset[Place]
    #: The sentence that did not say which of them it meant.
    origin: Origin


class _UncertainPlay(NamedTuple):
    """An unknown card left a hand, which may have been one of these known ones."""

    origin: Origin
    rivals: tuple[PartialCard, ...]


class Knowledge:
    """A state that may hold stand-ins. Only the methods that return no answer change it."""

    def __init__(self, state: State, ledger: Ledger) -> None:
        self.state, self._ledger = state, ledger
        self._format = package_of(state.game).record
        self._shuffled: dict[int, _Shuffled] = {}
        self._uncertain: dict[Card, _UncertainPlay] = {}

    def readings(self, state: State, phrase: Phrase) -> list[Reading]:
        """List each move that a phrase may mean in a state."""
        places = [self._places_for(state, spot) for spot in phrase.spots]
        if prod(map(len, places)) > _MOST_READINGS:
            if origin := self._shuffled_by(phrase):
                raise Undetermined(_WHICH_SLOT(), origin)
            raise ParseError("this may mean too many places: give their slots, as in B3")
        ways = [*product(*places)]
        ways = [way for way in ways if len(set(way)) == len(way)] or ways[:1]
        slotted = (phrase.at([Spot(it.seat, it.slot) for it in way]) for way in ways)
        return [self._reading(state, it) for it in slotted]

    def reading(self, phrase: Phrase, entry: Entry) -> Reading:
        """Return a legal move that a phrase may mean or, if there is none, an illegal one."""
        readings = self.readings(self.state, phrase)
        legal = [it for it in readings if not it.violation]
        clauses = {it.violation and it.violation.clause for it in readings}
        if len(clauses) > 1 and (self._shuffled_by(phrase) or not legal):
            raise Undetermined(_WHICH_SLOT(), self._shuffled_by(phrase) or _slot_wanted(entry))
        return (legal or readings)[0]

    def _shuffled_by(self, phrase: Phrase) -> Origin | None:
        rows = ((it.place, self._shuffled.get(it.seat)) for it in phrase.spots if not it.is_settled)
        return next((row.origin for place, row in rows if row and place in row.places), None)

    def _places_for(self, state: State, spot: Spot) -> list[Place]:
        if place := spot.place:
            row = None if spot.is_settled else self._shuffled.get(spot.seat)
            return (
                [place, *sorted(row.places - {place})] if row and place in row.places else [place]
            )
        tables = state.tables if isinstance(state, TableState) else ()
        places = [*occupied_places(tables, spot.seat)] if spot.seat < len(tables) else []
        places = [it for it in places if it not in self._format.picked(state)] or places
        known = {place: PartialCard.of(at(tables, place).card) for place in places}
        fits = [it for it in places if (spot.card or FORGOTTEN).agrees_with(known[it])]
        known_to_fit = [it for it in fits if known[it].rank and spot.card and spot.card.rank]
        return known_to_fit or fits or places or [Place(spot.seat, 0)]

    def _reading(self, state: State, phrase: Phrase) -> Reading:
        if issubclass(phrase.kind, Intervention):
            return Reading(phrase, move := phrase.move(), api.check_intervention(state, move))
        whole = phrase
        if wanted := phrase.card:
            hand = self._format.hand(state, phrase.player) if phrase.player < state.players else ()
            held = fitting(hand, wanted) if self._ledger.could_hold(hand, wanted) else []
            whole = phrase.with_card(next(iter(held), wanted.card or StandIn(JOKER, wanted)))
        action = self._format.complete(state, whole)
        return Reading(phrase, action, api.check(state, action))

    def fix_place(self, phrase: Phrase, index: int, entry: Entry) -> Phrase:
        """Settle on a slot for one spot of a legal phrase, and return the phrase with it."""
        spots = phrase.spots
        spot, legal = (
            spots[index],
            [it for it in self.readings(self.state, phrase) if not it.violation],
        )
        places = [
            cast(Place, it) for it in dict.fromkeys(it.phrase.spots[index].place for it in legal)
        ]
        spots[index] = Spot(spot.seat, places[0].slot, is_settled=True)
        if not (spot.card or phrase.seen) and self._format.is_idle(self.state, legal[0].move):
            return phrase.at(spots)
        row = self._shuffled.get(spot.seat)
        if spot.place and row and spot.place in row.places:
            self._take_at(places, FORGOTTEN, row.origin)
            self._shuffled[spot.seat] = row._replace(places=row.places - {spot.place})
        elif len(places) > 1:
            origin = _slot_wanted(entry)
            self._shuffled[spot.seat] = _Shuffled(
                frozenset(row.places if row else ()).union(places), origin
            )
            self._take_at(places, spot.card or FORGOTTEN, origin)
        if not spot.place and (picked := self._format.picked(self.state)):
            # Nothing tells which card of such a set was the last, and so which slots it empties.
            row = self._shuffled.get(spot.seat, _Shuffled(frozenset(), _slot_wanted(entry)))
            self._shuffled[spot.seat] = row._replace(places=row.places.union(picked, places))
        self.see([at(self._tables, places[0]).card], [spot.card or FORGOTTEN])
        return phrase.at(spots)

    def turn_up_row(self, seat: int) -> None:
        """Settle every slot of a row, with cards of which it is not known which lies where."""
        if (row := self._shuffled.pop(seat, None)) and row.places:
            self._take_at(sorted(row.places), FORGOTTEN, row.origin)

    @property
    def _tables(self) -> Any:
        return cast(TableState, self.state).tables

    def _take_at(self, places: Sequence[Place], wanted: PartialCard, origin: Origin) -> None:
        """Let the first of some places hold the card that is wanted, which any of them may."""
        tables = self._tables
        cards = [at(tables, place).card for place in places]
        if not self._ledger.could_hold(cards, wanted):
            raise ParseError(f"by the rest of the record, none of that player's cards is {wanted}")
        old = fitting(cards, wanted)
        new = self._ledger.take(old, wanted)
        if len(set(map(PartialCard.of, old))) > 1:
            self._ledger.origins |= dict.fromkeys(new, origin)
        for place, card in zip(places, new, strict=False):
            tables = put(tables, place, at(tables, place)._replace(card=card))
        self.state = replace(cast(TableState, self.state), tables=tables)

    def go_on(self, state: State) -> None:
        """Move to the next state. A penalty card would fill the lowest gap, so gaps are alike."""
        self.state = state
        for seat, row in self._shuffled.items():
            slots = (Place(seat, slot) for slot in range(len(self._tables[seat])))
            gaps = {place for place in slots if not is_occupied(self._tables, place)}
            if gaps & row.places:
                self._shuffled[seat] = row._replace(places=row.places | gaps)

    def take_from_hand(self, phrase: Phrase, entry: Entry) -> Phrase:
        """Settle on the card of the hand that a legal phrase plays, and return it with that."""
        wanted, hand = phrase.card or FORGOTTEN, self._format.hand(self.state, phrase.player)
        number = entry.line.number
        request = f"Write that card on line {number}, in place of {wanted}."
        origin, cards = Origin(number, request, entry), fitting(hand, wanted)
        kinds = [PartialCard.of(card) for card in cards]
        rivals = tuple(it for it in kinds if len(set(kinds)) > 1 and not it.covers(wanted))
        if rivals and wanted not in kinds:
            raise Undetermined(_WHICH_CARD(), origin)
        cards.sort(key=lambda card: self._is_in_doubt(card, wanted))
        if self._is_in_doubt(cards[0], wanted):
            raise Undetermined(_WHICH_CARD(), self._uncertain[cards[0]].origin)
        taken = self._ledger.take(cards, wanted)
        self._uncertain |= dict.fromkeys(taken[1 : 1 + len(rivals)], _UncertainPlay(origin, rivals))
        self._uncertain.pop(taken[0], None)
        self.state = self._format.with_hand(self.state, phrase.player, replaced(hand, cards, taken))
        return phrase.with_card(taken[0])

    def _is_in_doubt(self, card: Card, wanted: PartialCard) -> bool:
        play = self._uncertain.get(card)
        return play is not None and not any(map(wanted.agrees_with, play.rivals))

    def see(self, shown: Sequence[Card], said: Sequence[PartialCard]) -> None:
        """Learn that some cards are the ones that are named, in whatever order."""
        names, unknown = dict(enumerate(said)), dict[int, Card]()
        for index, card in enumerate(shown):
            if isinstance(card, StandIn):
                unknown[index] = card
            elif covering := [at for at, name in names.items() if name.covers(card)]:
                del names[max(covering, key=lambda at: (names[at].detail, at == index))]
            else:
                raise _not_that_card(said, card)
        for index, name in names.items():
            if name == FORGOTTEN:
                continue
            nearest = [unknown[at] for at in sorted(unknown, key=lambda at: at != index)]
            if not self._ledger.could_hold(nearest, name):
                raise _not_that_card([name], nearest[0])
            old = fitting(nearest, name)
            new = dict(zip(old, self._ledger.take(old, name), strict=True))
            unknown = {
                at: new.get(card, card) for at, card in unknown.items() if card is not old[0]
            }
            self._relabel(new)

    def settle(self, missing: Callable[[], Iterable[MissingDetail]]) -> None:
        """Supply each missing detail from the rest of the pack, or stop at one that is open."""
        while change := next(filter(None, map(self._deduction, missing())), None):
            self._ledger.replace(*change)
            self._relabel(dict([change]))

    def _deduction(self, detail: MissingDetail) -> tuple[Card, Card] | None:
        if (card := self._ledger.deduced(detail)) is None:
            in_the_deck = Origin(None, "Write that card in a deck header.")
            raise Undetermined(detail.needed, self._ledger.origins.get(detail.card, in_the_deck))
        return None if card is detail.card else (detail.card, card)

    def _relabel(self, new: dict[Card, Card]) -> None:
        if any(card is not it for card, it in new.items()):
            self.state = relabelled(self.state, lambda card: new.get(card, card))


def _slot_wanted(entry: Entry) -> Origin:
    number = entry.line.number
    request = f'Add its slot to {quoted(entry.text)} on line {number}, as in "his 5 at B3".'
    if entry.phrase and entry.phrase.more:
        request = f'Give the slots in {quoted(entry.text)} on line {number}, as in "B1 and B3".'
    return Origin(number, request, entry, "slot")


def _not_that_card(said: Sequence[PartialCard], card: Card) -> ParseError:
    names = quoted(" ".join(map(str, said)))[1:-1]
    if any(name.agrees_with(PartialCard.of(card)) for name in said) and isinstance(card, StandIn):
        return ParseError(f"{names} cannot be seen here: the pack has none that could lie there")
    return ParseError(f"this names {names}, but by the rest of the record that card is {card}")
