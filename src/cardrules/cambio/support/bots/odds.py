"""The chances of winning with a call and without one, and what the difference is worth."""

from math import log, tanh
from operator import mul
from typing import NamedTuple

from cardrules.cambio.support.bots.last_round import LastRound
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.shared import LAST_ROUND
from cardrules.core.reuse import lazy


class Standing(NamedTuple):
    """How a seat stands when it may call. Points are in standard deviations of an unseen card."""

    #: Always 1.
    base: float
    #: The log-odds that it would have the lowest total after the last round.
    odds: float
    #: The logarithm of the number of its rivals.
    rivals: float
    odds_by_rivals: float
    #: The points by which it leads.
    lead: float
    #: The points that another draw would save.
    saving: float
    odds_by_saving: float
    #: The cards that it has.
    cards: float
    cards_by_rivals: float
    #: Those that another seat has seen.
    exposed_cards: float
    #: The cards of the rival to beat.
    rival_cards: float
    #: Those that it has not seen.
    hidden_cards: float
    #: Its lead, under ``swap_sets``.
    lead_with_sets: float


# What each part of a standing adds to the log-odds of a win. benchmarks/fit_odds.py gives these.
CALL_WEIGHTS = Standing(
    base=-0.36,
    odds=0.92,
    rivals=0.78,
    odds_by_rivals=0.07,
    lead=-0.02,
    saving=0.34,
    odds_by_saving=-0.17,
    cards=0.01,
    cards_by_rivals=-0.17,
    exposed_cards=-0.13,
    rival_cards=0.15,
    hidden_cards=-0.21,
    lead_with_sets=0.15,
)
PLAY_ON_WEIGHTS = Standing(
    base=0.11,
    odds=0.18,
    rivals=-0.31,
    odds_by_rivals=0.06,
    lead=0.02,
    saving=0.11,
    odds_by_saving=-0.07,
    cards=-0.12,
    cards_by_rivals=-0.09,
    exposed_cards=-0.18,
    rival_cards=0.35,
    hidden_cards=-0.23,
    lead_with_sets=0.04,
)

#: What a win is worth, in points.
GAIN_OF_WINNING = 30.0
#: What it gains at least by ending a game that might not end otherwise.
GAIN_OF_ENDING = 1.0
#: The share of games that the caller wins.
SHARE_WON_BY_CALLER = 0.75
#: What it adds at first to the log-odds of a later win: most rivals play on worse than it does.
HOPE = 0.7
#: The turns of its rivals after which it has taken 1 off that, as it does ever faster. Sticking
#: empties rows, and empty rows tie.
PATIENT_TURNS = 12
#: The least that is left of it, so that it makes no hopeless call.
LEAST_HOPE = -2.0
#: The share of last rounds that go in a way that it does not foresee.
SURPRISES = 0.01


class CallOdds:
    """Whether a seat should call now."""

    def __init__(self, table: TableEstimates) -> None:
        self._table, self._last_round = table, LastRound(table)

    @lazy
    def chance(self) -> float:
        """The chance that a call made now wins."""
        if self._table.has_kamikaze(self._table.seat):
            return 1 - self._last_round.chance_of_a_switch
        return _chance(self.standing, CALL_WEIGHTS)

    @lazy
    def chance_without(self) -> float:
        """The chance of winning that it hopes for if it plays on."""
        waited = self._table.rounds * len(self._table.rivals) / PATIENT_TURNS
        return _chance(self.standing, PLAY_ON_WEIGHTS, max(LEAST_HOPE, HOPE - waited**2))

    @property
    def must_end(self) -> bool:
        """Whether it calls whatever it holds."""
        # Nothing can be done to an empty row, so two of them stay level for ever.
        is_deadlocked = self._table.rows.count([]) > 1
        return is_deadlocked or self._table.rounds >= LAST_ROUND

    @property
    def advantage(self) -> float:
        """The points by which a call is better than playing on, as the table scores them."""
        table, rules = self._table, self._table.view.rules
        total = max(0, table.totals[table.seat])
        for_winner = GAIN_OF_WINNING + total * rules.winner_scores_zero
        scores_zero = rules.caller_scores_zero and not rules.winner_scores_zero
        for_caller = rules.call_bonus + total * scores_zero
        now = self.chance * (for_winner + for_caller)
        now -= (1 - self.chance) * rules.failed_call_penalty
        later = self.chance_without
        # If it waits, a rival may be the one who is rewarded for the call.
        rewarded = SHARE_WON_BY_CALLER * (later - (1 - later) / len(table.rivals))
        advantage = now - later * for_winner - rewarded * for_caller
        return max(GAIN_OF_ENDING, advantage) if self.must_end else advantage

    @lazy
    def standing(self) -> Standing:
        """What the two chances are worked out from."""
        table, weights = self._table, self._table.point_weights
        unit, rivals = table.unseen.even.spread or 1, log(len(table.rivals))
        chance = SURPRISES / 2 + (1 - SURPRISES) * self._last_round.chance_of_lowest_total()
        odds = log(chance / (1 - chance))
        lead = sum(weight * table.totals[seat] for seat, weight in weights.items()) / unit
        saving = table.unseen.saving(self._last_round.highest[table.seat]) / unit
        theirs = [place for seat in table.rivals for place in table.rows[seat]]
        return Standing(
            base=1,
            odds=odds,
            rivals=rivals,
            odds_by_rivals=odds * rivals,
            lead=lead,
            saving=saving,
            odds_by_saving=odds * saving,
            cards=len(table.own_places),
            cards_by_rivals=len(table.own_places) * rivals,
            exposed_cards=sum(map(table.is_exposed, table.own_places)),
            rival_cards=sum(weights[place.seat] for place in theirs),
            hidden_cards=sum(weights[place.seat] for place in theirs if not table.known(place)),
            lead_with_sets=lead * table.has_sets,
        )


def _chance(standing: Standing, weights: Standing, shift: float = 0) -> float:
    """Return the logistic function of the weighed parts."""
    return (1 + tanh((sum(map(mul, standing, weights)) + shift) / 2)) / 2
