"""The chances of winning with a call and without one, and what the difference is worth."""

from functools import lru_cache
from math import log, tanh
from operator import mul
from statistics import pstdev
from typing import NamedTuple

from cardrules.cambio.rules import Rules
from cardrules.cambio.settings import CallerTie, Sticks
from cardrules.cambio.support.bots.last_round import LastRound
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.shared import LAST_ROUND
from cardrules.core.reuse import lazy


class Standing(NamedTuple):
    """How a seat stands when it may call. Its unit is the standard deviation of a card's points."""

    #: Always 1.
    base: float
    #: The log-odds that it would have the lowest total after the last round.
    odds: float
    #: The logarithm of the number of its rivals.
    rivals: float
    odds_by_rivals: float
    #: By how much it leads.
    lead: float
    #: What another draw would save.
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
    #: Its lead, under ``draw_from_discard``.
    lead_with_takes: float
    #: 1 where every matching card may be stuck.
    all_stick: float
    odds_if_all_stick: float
    #: 1 if it would win a tie where cards are stuck, which makes ties common.
    wins_ties: float


# What each part of a standing adds to the log-odds of a win. benchmarks/fit_odds.py gives these.
CALL_WEIGHTS = Standing(
    base=-0.47,
    odds=0.85,
    rivals=0.58,
    odds_by_rivals=0.06,
    lead=0.02,
    saving=0.29,
    odds_by_saving=-0.19,
    cards=0.0,
    cards_by_rivals=-0.17,
    exposed_cards=-0.14,
    rival_cards=0.15,
    hidden_cards=-0.21,
    lead_with_sets=0.16,
    lead_with_takes=0.09,
    all_stick=0.13,
    odds_if_all_stick=-0.06,
    wins_ties=0.16,
)
PLAY_ON_WEIGHTS = Standing(
    base=0.26,
    odds=0.17,
    rivals=-0.61,
    odds_by_rivals=0.02,
    lead=0.09,
    saving=0.3,
    odds_by_saving=-0.05,
    cards=-0.12,
    cards_by_rivals=-0.05,
    exposed_cards=-0.15,
    rival_cards=0.29,
    hidden_cards=-0.27,
    lead_with_sets=0.07,
    lead_with_takes=0.04,
    all_stick=0.0,
    odds_if_all_stick=-0.03,
    wins_ties=-0.05,
)

#: What a win is worth, in points.
GAIN_OF_WINNING = 30.0
#: What it gains at least by ending a game that might not end otherwise.
GAIN_OF_ENDING = 1.0
#: The share of games that the caller wins.
SHARE_WON_BY_CALLER = 0.75
#: The share of last rounds that go in a way that it does not foresee.
SURPRISES = 0.01
#: The weights were fitted to no greater saving than this, and would mislead beyond it.
MOST_SAVING = 2.0

# The weights hold against its equals. These add to the log-odds of a later win, or take from them.
#: Most rivals play on worse than it does. This is for each unit that another draw would save.
HOPE = 2.2
#: Many rivals bring many discards to stick on. This is for each point that it still has to lose.
HOPE_IN_A_CROWD = 2.5
#: That holds while more than this share of the dealt cards are left. Empty rows tie.
FEW_CARDS_LEFT = 0.6
#: By this many turns of its rivals it has taken 1 off, as it does ever faster, so that games end.
PATIENT_TURNS = 12
#: It never hopes for less than this share of an even chance, and so makes no hopeless call.
LEAST_HOPE = 0.5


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

    @property
    def hope(self) -> float:
        """The chance of a later win that it holds out for."""
        table, view, standing = self._table, self._table.view, self.standing
        left = sum(map(len, table.rows)) / (view.players * view.rules.hand_size)
        to_lose = max(0, table.totals[table.seat]) * max(0, left - FEW_CARDS_LEFT)
        waited = table.rounds * len(table.rivals) / PATIENT_TURNS
        more = HOPE * standing.saving + HOPE_IN_A_CROWD * standing.rivals * to_lose - waited**2
        return max(LEAST_HOPE / view.players, _chance(standing, PLAY_ON_WEIGHTS, more))

    @property
    def must_end(self) -> bool:
        """Whether it calls whatever it holds."""
        # Nothing can be done to an empty row, so two of them stay level for ever.
        is_deadlocked = self._table.rows.count([]) > 1
        return is_deadlocked or self._table.rounds >= LAST_ROUND

    @lazy
    def advantage(self) -> float:
        """The points by which a call is better than playing on, as the table scores them."""
        table, rules = self._table, self._table.view.rules
        total = max(0, table.totals[table.seat])
        for_winner = GAIN_OF_WINNING + total * rules.winner_scores_zero
        scores_zero = rules.caller_scores_zero and not rules.winner_scores_zero
        for_caller = rules.call_bonus + total * scores_zero
        now = self.chance * (for_winner + for_caller)
        now -= (1 - self.chance) * rules.failed_call_penalty
        # If it waits, a rival may be the one who is rewarded for the call.
        later = _chance(self.standing, PLAY_ON_WEIGHTS)
        rewarded = SHARE_WON_BY_CALLER * (later - (1 - later) / len(table.rivals))
        advantage = now - self.hope * for_winner - rewarded * for_caller
        return max(GAIN_OF_ENDING, advantage) if self.must_end else advantage

    @lazy
    def standing(self) -> Standing:
        """What the two chances are worked out from."""
        table, rules, weights = self._table, self._table.view.rules, self._table.point_weights
        unit, rivals = _unit(rules, table.view.players), log(len(table.rivals))
        chance = SURPRISES / 2 + (1 - SURPRISES) * self._last_round.chance_of_lowest_total()
        odds = log(chance / (1 - chance))
        lead = sum(weight * table.totals[seat] for seat, weight in weights.items()) / unit
        saved = self._last_round.saving(self._last_round.highest[table.seat])
        saving = min(MOST_SAVING, saved / unit)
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
            lead_with_takes=lead * rules.draw_from_discard,
            all_stick=rules.sticks is Sticks.ALL,
            odds_if_all_stick=odds * (rules.sticks is Sticks.ALL),
            wins_ties=rules.caller_tie is CallerTie.WINS and rules.sticks is not Sticks.NONE,
        )


@lru_cache(maxsize=16)
def _unit(rules: Rules, players: int) -> float:
    return pstdev(map(rules.points, rules.cards(players))) or 1


def _chance(standing: Standing, weights: Standing, shift: float = 0) -> float:
    """Return the logistic function of the weighed parts."""
    return (1 + tanh((sum(map(mul, standing, weights)) + shift) / 2)) / 2
