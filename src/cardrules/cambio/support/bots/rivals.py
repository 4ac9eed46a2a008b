"""What the strong bot reads into the cards that it has not seen."""

from functools import cached_property
from math import exp, hypot, prod
from statistics import NormalDist
from typing import cast

from cardrules import cambio
from cardrules.cambio.definition import ENGINE
from cardrules.cambio.support.bots.estimates import CardEstimates
from cardrules.cambio.support.sampling import sample
from cardrules.core.places import Place
from cardrules.core.rows import at
from cardrules.core.viewer import Viewer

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
