"""What the bots of Cambio estimate from one seat's view."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from math import exp, hypot, prod
from statistics import NormalDist
from typing import cast

from cardrules import cambio
from cardrules.cambio.definition import ENGINE
from cardrules.cambio.scoring import is_kamikaze
from cardrules.cambio.sets import MOST_PICKS, likeness
from cardrules.cambio.support.sampling import sample
from cardrules.contracts.bots import seat_of, unseen
from cardrules.core.cards import Card, Rank
from cardrules.core.places import Place
from cardrules.core.rows import at
from cardrules.core.viewer import Viewer

_KAMIKAZE_RANKS = (Rank.QUEEN, Rank.KING)


class CardEstimates:
    """The cards of one view, and the points that each is likely to count."""

    def __init__(self, view: cambio.View) -> None:
        self.view = view
        self.seat = seat_of(view)
        self.points = _points_by_card(view.rules, view.players)
        self.rounds = view.turns_played // view.players
        self.own_places = self.places(self.seat)
        self.has_sets = view.rules.swap_sets is not cambio.SwapSets.NONE

    def places(self, seat: int) -> list[Place]:
        """Return the places where a seat has a card."""
        return [Place(seat, slot) for slot, card in enumerate(self.view.tables[seat]) if card]

    def known(self, place: Place) -> Card | None:
        """Return the card at a place, if this seat knows it."""
        card = self.view.tables[place.seat][place.slot]
        return card if isinstance(card, Card) else None

    def rank(self, place: Place) -> Rank | None:
        """Return the rank at a place, if this seat knows it."""
        card = self.known(place)
        return card.rank if card else None

    def expected_points(self, place: Place) -> float:
        """Return the points at a place, or those of an average card if it is not known."""
        card = self.known(place)
        return self.points[card] if card else self.average

    def places_like(self, card: Card | None, seat: int) -> list[Place]:
        """Return the places of a seat that are known to make a set with a card."""
        if card is None or not self.has_sets:
            return []
        rules = self.view.rules
        return [
            Place(seat, slot)
            for slot, it in enumerate(self.view.tables[seat])
            # The rank alone rules out most cards, and is much quicker.
            if isinstance(it, Card)
            and it.rank is card.rank
            and likeness(rules, it) == likeness(rules, card)
        ]

    def twins(self, place: Place) -> list[Place]:
        """Return the places to pick before a swap at this one. Cards that cost nothing stay."""
        alike = self.places_like(self.known(place), place.seat)
        return [it for it in alike if it != place and self.expected_points(it) > 0][:MOST_PICKS]

    def set_points(self, place: Place) -> float:
        """Return the points that a swap at a place takes out: its own, and those of its twins."""
        return self.expected_points(place) * (1 + len(self.twins(place)))

    def makes_set(self, card: Card, place: Place) -> bool:
        """Tell whether a card swapped in here makes a set that is worth a later turn."""
        alike = self.places_like(card, self.seat)
        is_of_use = self.points[card] > 0 and self.view.caller is None
        return bool(alike) and place not in alike and is_of_use

    def switched(self, switch: cambio.Switch) -> dict[Place, Card | None]:
        """Return what this seat would know of two places after a switch."""
        return {switch.own: self.known(switch.other), switch.other: self.known(switch.own)}

    def has_kamikaze(self, seat: int, changes: Mapping[Place, Card | None] = {}) -> bool:
        """Tell whether a seat is known to hold a kamikaze, once some cards are changed."""
        if not self.view.rules.kamikaze:
            return False
        hand = [changes.get(place, self.known(place)) for place in self.places(seat)]
        return all(hand) and is_kamikaze(cast("list[Card]", hand), self.view.rules)

    def kamikaze_gaps(self, *cards: Card) -> list[Place]:
        """Return its places where one of these cards would make a kamikaze."""
        if sum(self.rank(place) not in _KAMIKAZE_RANKS for place in self.own_places) > 1:
            return []
        return [
            place
            for place in self.own_places
            if any(self.has_kamikaze(self.seat, {place: card}) for card in cards)
        ]

    @property
    def total(self) -> float:
        """The likely points of this seat."""
        return sum(map(self.expected_points, self.own_places))

    @cached_property
    def unseen_cards(self) -> list[Card]:
        """The cards that this seat cannot place."""
        return unseen(self.view, self.view.discards, [self.view.drawn], *self.view.tables)

    @cached_property
    def unseen_points(self) -> list[int]:
        """The points of each of those."""
        return [self.points[card] for card in self.unseen_cards]

    @cached_property
    def average(self) -> float:
        """The mean of those points."""
        return sum(self.unseen_points) / max(1, len(self.unseen_points))


@lru_cache(maxsize=16)
def _points_by_card(rules: cambio.Rules, players: int) -> dict[Card, int]:
    return {card: rules.points(card) for card in rules.cards(players)}


# What a rival's unseen card is likely to count, as a share of an average card.
#: The share that is left after each round of the rival's swaps.
RIVAL_SHARE_PER_ROUND = 0.92
#: The same under ``swap_sets``, where a swap may take out several cards.
RIVAL_SHARE_PER_ROUND_WITH_SETS = 0.85
#: The share below which it does not fall. A caller's cards are taken to be this low.
RIVAL_LOWEST_SHARE = 0.35

#: The standard deviation of an unseen card, in points.
SPREAD = 3.5
#: The share of a rival's highest card that their last turn is likely to take off.
LAST_TURN_SHARE = 0.4
#: The standard deviation of what a rival's last turn changes, in points.
LAST_TURN_SPREAD = 2.5
#: A rival who is this many points behind another is e times less likely to be the one to beat.
TRAILING_POINTS = 6.0

NORMAL = NormalDist()
# Totals are whole numbers, so half a point puts a tie on one side or the other.
_TIE = {cambio.CallerTie.LOSES: -0.5, cambio.CallerTie.EQUAL: 0.0, cambio.CallerTie.WINS: 0.5}


class TableEstimates(CardEstimates):
    """Estimates of the whole table: who leads, and what a move would lead to."""

    def likely_points(self, place: Place) -> float:
        """Estimate the points of any card. Rivals keep their low cards, so theirs are below par."""
        if place.seat == self.seat or self.known(place):
            return self.expected_points(place)
        per_round = RIVAL_SHARE_PER_ROUND_WITH_SETS if self.has_sets else RIVAL_SHARE_PER_ROUND
        share = 0 if place.seat == self.view.caller else per_round**self.rounds
        return self.average * max(RIVAL_LOWEST_SHARE, share)

    def is_face_up(self, place: Place) -> bool:
        """Tell whether a card lies face up, so that nobody can lose track of it."""
        rules = self.view.rules
        return rules.seen_stays_up and None in at(self.sampled_state.tables, place).known_to

    def spread(self, *places: Place) -> float:
        """Return the standard deviation of the sum of some cards."""
        return hypot(*(SPREAD for place in places if not self.known(place)))

    @cached_property
    def rival_totals(self) -> dict[int, float]:
        """The likely total of each other seat."""
        seats = (seat for seat in range(self.view.players) if seat != self.seat)
        return {seat: sum(map(self.likely_points, self.places(seat))) for seat in seats}

    @cached_property
    def point_weights(self) -> dict[int, float]:
        """What one more point for each seat is worth: for a rival, the chance of being the best."""
        lowest = min(self.rival_totals.values())
        odds = {
            seat: exp((lowest - total) / TRAILING_POINTS)
            for seat, total in self.rival_totals.items()
        }
        whole = sum(odds.values())
        return {self.seat: -1.0} | {seat: share / whole for seat, share in odds.items()}

    def chance_of_call(self) -> float:
        """Estimate the chance that a call made now wins."""
        return self._chance_low_enough() * prod(map(self._chance_to_beat, self.rival_totals))

    def _chance_low_enough(self) -> float:
        most = self.view.rules.call_at_most
        if most is None:
            return 1
        return _chance_lead_holds(most + 0.5 - self.total, self.spread(*self.own_places))

    def _chance_to_beat(self, seat: int) -> float:
        if self.has_kamikaze(seat):
            return 0
        theirs = self.places(seat)
        sets = (self.likely_points(place) * (1 + len(self.twins(place))) for place in theirs)
        last_turn = LAST_TURN_SHARE * max([0, *sets])
        lead = self.rival_totals[seat] - last_turn - self.total + _TIE[self.view.rules.caller_tie]
        uncertainty = self.spread(*self.own_places, *theirs)
        spread = hypot(uncertainty, LAST_TURN_SPREAD) if theirs else uncertainty
        return _chance_lead_holds(lead, spread)

    @cached_property
    def sampled_state(self) -> cambio.State:
        """A state that fits the view, in which to try a move. Its unseen cards are made up."""
        return sample(self.view, seed=0)

    def after(self, action: cambio.Action) -> "TableEstimates":
        """Return the estimates after an action that turns up no unknown card, with its picks."""
        state = self.sampled_state
        for twin in self.twins(action.place) if isinstance(action, cambio.Swap) else ():
            state = ENGINE.apply(state, cambio.Pick(self.seat, twin))
        state = ENGINE.apply(state, action)
        # The made-up cards stay face down even if the game ends.
        viewer = Viewer(self.seat, recall=True, face_up=False)
        estimates = TableEstimates(cast("cambio.View", ENGINE.view_for(state, viewer)))
        estimates.sampled_state, estimates.average = state, self.average
        return estimates


def _chance_lead_holds(lead: float, spread: float) -> float:
    """Return the chance that a lead of this mean and standard deviation holds."""
    return NORMAL.cdf(lead / spread) if spread else lead >= 0
