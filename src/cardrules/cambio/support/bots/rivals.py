"""What the strong bot reads into the cards that it has not seen, and so who leads."""

from collections import Counter
from math import exp, hypot, log1p, sqrt
from operator import mul
from random import Random
from typing import NamedTuple, cast

from cardrules import cambio
from cardrules.cambio.definition import ENGINE
from cardrules.cambio.support.bots.estimates import CardEstimates
from cardrules.cambio.support.bots.shared import play_for_kamikaze
from cardrules.cambio.support.sampling import sample
from cardrules.contracts.bots import Sightings, sightings
from cardrules.core.cards import Rank
from cardrules.core.places import Place
from cardrules.core.reuse import lazy
from cardrules.core.viewer import Viewer


class Signs(NamedTuple):
    """What everyone can tell of a face-down card from its play. Rounds count as ``log(1 + n)``."""

    #: If its owner has seen it and still has it, the rounds that have been played.
    kept: float = 0
    #: The rounds since they saw it.
    kept_since: float = 0
    #: As ``kept``, if they have no unseen card to swap first.
    kept_in_known_row: float = 0
    #: As ``kept``, if they have called.
    kept_by_caller: float = 0
    #: 1 if only others have seen it. One of them may have been glad to be rid of it.
    seen_by_others: float = 0


#: How far each sign speaks for a low card. benchmarks/fit_odds.py gives these.
LOW_CARD_WEIGHTS = Signs(
    kept=0.16, kept_since=0.08, kept_in_known_row=0.18, kept_by_caller=0.81, seen_by_others=-0.17
)
#: A rival who is this many points behind another is e times less likely to be the one to beat.
TRAILING_POINTS = 6.0


class Guess(NamedTuple):
    """The likely points of a card or a row."""

    mean: float
    #: The standard deviation.
    spread: float


class UnseenPoints:
    """The points of the cards that a seat cannot place."""

    def __init__(self, points: list[int]) -> None:
        self.counts = Counter(points or [0])
        self._guesses: dict[float, Guess] = {}
        self.even = self._weighed(0)

    def guess(self, lowness: float) -> Guess:
        """Guess at one. Each standard deviation lower is ``exp(lowness)`` times as likely."""
        if lowness not in self._guesses:
            self._guesses[lowness] = self._weighed(lowness / (self.even.spread or 1))
        return self._guesses[lowness]

    def saving(self, points: float) -> float:
        """Return what a draw saves on average, if it may replace a card of these points."""
        saved = sum(count * (points - it) for it, count in self.counts.items() if it < points)
        return saved / self.counts.total()

    def _weighed(self, slope: float) -> Guess:
        whole = first = second = 0.0
        lowest = min(self.counts)
        for points, count in self.counts.items():
            weight = count * exp(slope * (lowest - points))
            whole += weight
            first += weight * points
            second += weight * points * points
        mean = first / whole
        return Guess(mean, sqrt(max(0, second / whole - mean * mean)))


class TableEstimates(CardEstimates):
    """Estimates of the whole table: who leads, and what a move would lead to."""

    def __init__(self, view: cambio.View) -> None:
        super().__init__(view)
        self.rivals = [seat for seat in range(view.players) if seat != self.seat]

    @lazy
    def rows(self) -> list[list[Place]]:
        """The places where each seat has a card."""
        return [self.places(seat) for seat in range(self.view.players)]

    @lazy
    def unseen(self) -> UnseenPoints:
        """What a hidden card may count."""
        return UnseenPoints(self.unseen_points)

    @lazy
    def _sightings(self) -> dict[tuple[int, int], Sightings]:
        return sightings(self.view.seen_by, self.view.seen_at)

    def witnesses(self, place: Place) -> Sightings:
        """Tell who has seen a card, and in which turn they last did. A stored view may not say."""
        return self._sightings.get((place.seat, place.slot), {})

    def is_kept(self, place: Place) -> bool:
        """Tell whether a card's owner has seen it."""
        return place.seat in self.witnesses(place)

    def is_exposed(self, place: Place) -> bool:
        """Tell whether anyone but its owner has seen a card."""
        return len(self.witnesses(place)) > self.is_kept(place)

    @lazy
    def _knows_row(self) -> list[bool]:
        return [all(map(self.is_kept, row)) for row in self.rows]

    def signs(self, place: Place) -> Signs:
        """Return what speaks for a hidden card's being low or high."""
        view, witnesses, owner = self.view, self.witnesses(place), place.seat
        if owner not in witnesses:
            return Signs(seen_by_others=bool(witnesses))
        kept = log1p(view.turns_played / view.players)
        return Signs(
            kept=kept,
            kept_since=log1p(max(0, view.turns_played - witnesses[owner]) // view.players),
            kept_in_known_row=kept * self._knows_row[owner],
            kept_by_caller=kept * (owner == view.caller),
        )

    @lazy
    def guesses(self) -> dict[Place, Guess]:
        """The likely points of each card on the table."""
        return {place: self._guess(place) for row in self.rows for place in row}

    def _guess(self, place: Place) -> Guess:
        if card := self.known(place):
            return Guess(self.points[card], 0)
        return self.unseen.guess(sum(map(mul, self.signs(place), LOW_CARD_WEIGHTS)))

    def places_of(self, rank: Rank) -> list[Place]:
        """Return the places on the table that are known to hold a rank."""
        return self._places_by_rank.get(rank, [])

    @lazy
    def _places_by_rank(self) -> dict[Rank | None, list[Place]]:
        found: dict[Rank | None, list[Place]] = {}
        for place in self.guesses:
            found.setdefault(self.rank(place), []).append(place)
        return found

    def likely_points(self, place: Place) -> float:
        """Estimate the points of any card."""
        return self.guesses[place].mean

    def spread(self, *places: Place) -> float:
        """Return the standard deviation of the sum of some cards."""
        return hypot(*[self.guesses[place].spread for place in places])

    def is_face_up(self, place: Place) -> bool:
        """Tell whether a card lies face up, so that nobody can lose track of it."""
        return self.view.rules.seen_stays_up and None in self.witnesses(place)

    @lazy
    def totals(self) -> list[float]:
        """The likely total of each seat."""
        totals = [0.0] * self.view.players
        for place, guess in self.guesses.items():
            totals[place.seat] += guess.mean
        return totals

    @lazy
    def point_weights(self) -> dict[int, float]:
        """What one more point for each seat is worth: for a rival, the chance of being the best."""
        lowest = min(self.totals[seat] for seat in self.rivals)
        odds = {seat: exp((lowest - self.totals[seat]) / TRAILING_POINTS) for seat in self.rivals}
        whole = sum(odds.values())
        return {self.seat: -1.0} | {seat: share / whole for seat, share in odds.items()}

    @lazy
    def kamikaze_play(self) -> cambio.Action | None:
        """The move that plays for a kamikaze, and so is put above all others."""
        is_possible = self.view.rules.kamikaze and not self.view.picked
        return play_for_kamikaze(self, Random(0)) if is_possible else None

    @lazy
    def sampled_state(self) -> cambio.State:
        """A state that fits the view, in which to try a move. Its unseen cards are made up."""
        return sample(self.view, seed=0)

    def after(self, *actions: cambio.Action) -> "TableEstimates":
        """Return the estimates after actions that turn up no unknown card."""
        state = self.sampled_state
        for action in actions:
            state = ENGINE.apply(state, action)
        # The made-up cards stay face down even if the game ends.
        viewer = Viewer(self.seat, recall=True, face_up=False)
        estimates = TableEstimates(cast("cambio.View", ENGINE.view_for(state, viewer)))
        estimates.sampled_state, estimates.unseen = state, self.unseen
        if estimates.view.tables == self.view.tables:
            estimates.guesses = self.guesses
        return estimates
