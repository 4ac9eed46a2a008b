"""How a Cambio table stands as `strong` sees it: who leads, and what a move would lead to."""

from functools import cached_property
from math import exp, hypot, prod
from statistics import NormalDist
from typing import cast

from cardrules import cambio
from cardrules.cambio.definition import ENGINE
from cardrules.cambio.support.bots.reckoning import Reckoning
from cardrules.cambio.support.bots.sampling import sample
from cardrules.core.places import Place
from cardrules.core.viewer import Viewer

# What a rival's unseen card is likely to count, as a share of an average card.
#: The share that is left after each round of the rival's swaps.
IMPROVING = 0.92
#: The share below which it does not fall. A caller's cards are taken to be this low.
IMPROVED = 0.35

#: The standard deviation of an unseen card, in points.
SPREAD = 3.5
#: The share of a rival's highest card that their last turn is likely to take off.
LAST_TURN_SHARE = 0.4
#: The standard deviation of what a rival's last turn changes, in points.
LAST_TURN_SPREAD = 2.5
#: A rival who is this many points behind another is e times less likely to be the one to beat.
TRAILING = 6.0

NORMAL = NormalDist()
# Totals are whole numbers, so half a point puts a tie on one side or the other.
_TIE = {cambio.CallerTie.LOSES: -0.5, cambio.CallerTie.EQUAL: 0.0, cambio.CallerTie.WINS: 0.5}


class Outlook(Reckoning):
    """A reckoning that takes in the rivals."""

    def likely(self, place: Place) -> float:
        """Estimate the points of any card. Rivals keep their low cards, so theirs are below par."""
        if place.seat == self.seat or self.known(place):
            return self.worth(place)
        has_called = place.seat == self.view.caller
        return self.average * (IMPROVED if has_called else max(IMPROVED, IMPROVING**self.rounds))

    def spread(self, *places: Place) -> float:
        """Return the standard deviation of the sum of some cards."""
        return hypot(*(SPREAD for place in places if not self.known(place)))

    @cached_property
    def rivals(self) -> dict[int, float]:
        """The likely total of each other seat."""
        seats = (seat for seat in range(self.view.players) if seat != self.seat)
        return {seat: sum(map(self.likely, self.places(seat))) for seat in seats}

    @cached_property
    def stakes(self) -> dict[int, float]:
        """What one more point for each seat is worth: for a rival, the chance of being the best."""
        lowest = min(self.rivals.values())
        odds = {seat: exp((lowest - total) / TRAILING) for seat, total in self.rivals.items()}
        whole = sum(odds.values())
        return {self.seat: -1.0} | {seat: share / whole for seat, share in odds.items()}

    def chance_of_call(self) -> float:
        """Estimate the chance that a call made now wins."""
        return self._chance_low_enough() * prod(map(self._chance_to_beat, self.rivals))

    def _chance_low_enough(self) -> float:
        most = self.view.rules.call_at_most
        return 1 if most is None else _chance(most + 0.5 - self.total, self.spread(*self.mine))

    def _chance_to_beat(self, seat: int) -> float:
        theirs = self.places(seat)
        last_turn = LAST_TURN_SHARE * max([0, *map(self.likely, theirs)])
        lead = self.rivals[seat] - last_turn - self.total + _TIE[self.view.rules.caller_tie]
        doubt = self.spread(*self.mine, *theirs)
        return _chance(lead, hypot(doubt, LAST_TURN_SPREAD) if theirs else doubt)

    @cached_property
    def imagined(self) -> cambio.State:
        """A state that fits the view, in which to try a move. Its unseen cards are made up."""
        return sample(self.view, seed=0)

    def after(self, action: cambio.Action) -> "Outlook":
        """Ask the engine what follows an action that turns up no unknown card."""
        state = ENGINE.apply(self.imagined, action)
        # The made-up cards stay face down even if the game ends.
        viewer = Viewer(self.seat, recall=True, face_up=False)
        outlook = Outlook(cast("cambio.View", ENGINE.view_for(state, viewer)))
        outlook.imagined, outlook.average = state, self.average
        return outlook


def _chance(lead: float, spread: float) -> float:
    """Return the chance that a lead of this mean and standard deviation holds."""
    return NORMAL.cdf(lead / spread) if spread else lead >= 0
