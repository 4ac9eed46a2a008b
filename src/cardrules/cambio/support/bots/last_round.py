"""How the cards are likely to lie after the last round, if a seat calls now."""

from functools import lru_cache
from math import erfc, hypot, prod, sqrt

from cardrules import cambio
from cardrules.cambio.powers import FIRST_PHASES, POWER_USES
from cardrules.cambio.support.bots.rivals import Guess, TableEstimates
from cardrules.core.cards import Card
from cardrules.core.reuse import lazy

#: A hidden row's highest card is likely to be this many standard deviations above its guess.
HIGHEST_CARD_SPREADS = 0.6
#: The chance that one discard matches a given card.
CHANCE_OF_A_MATCH = 0.08
#: Under ``swap_sets``, the chance that another card of a row is the twin of its highest.
CHANCE_OF_A_TWIN = 0.1
#: The share of the doubt about a rival's row that is left once its highest card may have gone.
DOUBT_LEFT = 0.7
#: The standard deviation of what a draw saves, as a share of its mean.
SAVING_SPREAD = 0.5
#: The doubt that a switch adds to the caller's total, as a share of that about an unseen card.
SWITCH_SPREAD = 0.8
#: The share of the caller's loss by a switch that its maker gains, beyond what a draw would save.
SWITCHERS_SHARE = 0.5

# Totals are whole numbers, so half a point puts a tie on one side or the other.
_TIE = {cambio.CallerTie.LOSES: -0.5, cambio.CallerTie.EQUAL: 0.0, cambio.CallerTie.WINS: 0.5}
#: Three points that stand for a normal distribution, in standard deviations, with their shares.
_NORMAL_POINTS = ((-sqrt(3), 1 / 6), (0, 2 / 3), (sqrt(3), 1 / 6))


class LastRound:
    """The rivals' last turns, as the seat that would call foresees them."""

    def __init__(self, table: TableEstimates) -> None:
        self._table, self._rules = table, table.view.rules

    def chance_of_lowest_total(self) -> float:
        """Return the caller's chance, whether or not a rival gets to switch with it."""
        table = self._table
        if any(map(table.has_kamikaze, table.rivals)):
            return 0
        own = self._after_sticks(table.seat)
        rivals = [self._after_last_turn(seat) for seat in table.rivals]
        if_left_alone = self._chance_lowest(own, rivals) * self._chance_low_enough(loss=0)
        if not (switch := self.chance_of_a_switch):
            return if_left_alone
        given = sum(self.highest[seat] for seat in table.rivals) / len(rivals)
        loss = max(0, given - table.totals[table.seat] / len(table.own_places))
        own = Guess(own.mean + loss, hypot(own.spread, SWITCH_SPREAD * table.unseen.even.spread))
        rivals = [Guess(it.mean - SWITCHERS_SHARE * loss / len(rivals), it.spread) for it in rivals]
        if_switched = self._chance_lowest(own, rivals) * self._chance_low_enough(loss)
        return (1 - switch) * if_left_alone + switch * if_switched

    @lazy
    def chance_of_a_switch(self) -> float:
        """The chance that some rival's last card lets them switch with the caller."""
        table, cards = self._table, self._table.unseen_cards
        if self._rules.lock_caller or not (table.own_places and cards and self._can_draw):
            return 0
        switching = _switching_cards(self._rules, table.view.players)
        each = len([card for card in cards if card in switching]) / len(cards)
        return 1 - (1 - each) ** sum(bool(table.rows[seat]) for seat in table.rivals)

    @property
    def _can_draw(self) -> bool:
        return self._table.view.draw_pile_size > 0 or self._rules.reshuffle

    def saving(self, points: float) -> float:
        """Return what a draw saves on average, for a seat that would swap out these points."""
        return self._table.unseen.saving(points) if self._can_draw else 0

    @lazy
    def highest(self) -> list[float]:
        """The likely points of each seat's highest card, or 0 if none is above that."""
        table, highest = self._table, [0.0] * self._table.view.players
        for place, (mean, spread) in table.guesses.items():
            points = mean + HIGHEST_CARD_SPREADS * spread * table.is_kept(place)
            highest[place.seat] = max(highest[place.seat], points)
        return highest

    def _after_sticks(self, seat: int) -> Guess:
        """Guess at a total once its owner has stuck what matches the round's discards."""
        table, row = self._table, self._table.rows[seat]
        total, spread = table.totals[seat], table.spread(*row)
        is_locked = seat == table.seat and self._rules.lock_caller
        if self._rules.sticks is cambio.Sticks.NONE or is_locked:
            return Guess(total, spread)
        chance = min(0.5, CHANCE_OF_A_MATCH * len(table.rivals))
        kept = [max(0, table.likely_points(place)) for place in row if table.is_kept(place)]
        doubt = sqrt(chance * (1 - chance)) * hypot(*kept)
        return Guess(total - chance * sum(kept), hypot(spread, doubt))

    def _after_last_turn(self, seat: int) -> Guess:
        """Guess at a rival's total once they have drawn or taken a card for their highest."""
        table, view = self._table, self._table.view
        if not (row := table.rows[seat]):
            return Guess(0, 0)
        out = self.highest[seat]
        if table.has_sets:
            out = max(out, *(table.set_points(place) for place in row if table.known(place)), 0)
            out *= 1 + CHANCE_OF_A_TWIN * (len(row) - 1)
        saving = self.saving(out)
        is_next = seat == (table.seat + 1) % view.players
        if view.rules.draw_from_discard and view.discards and is_next:
            saving = max(saving, out - table.points[view.discards[-1]])
        total, spread = self._after_sticks(seat)
        return Guess(total - saving, hypot(DOUBT_LEFT * spread, SAVING_SPREAD * saving))

    def _chance_lowest(self, own: Guess, rivals: list[Guess]) -> float:
        total = own.mean - _TIE[self._rules.caller_tie]
        # Its own total is in doubt against all of them at once, so their chances do not multiply.
        # A part of that doubt goes to each rival, which makes the sum exact if there is only one.
        each, common = own.spread / sqrt(len(rivals)), own.spread * sqrt(1 - 1 / len(rivals))
        rivals = [Guess(mean, hypot(spread, each)) for mean, spread in rivals]
        return sum(
            share * prod([_chance_above(total + at * common, rival) for rival in rivals])
            for at, share in (_NORMAL_POINTS if common else [(0, 1)])
        )

    def _chance_low_enough(self, loss: float) -> float:
        table, most = self._table, self._rules.call_at_most
        if most is None:
            return 1
        own = Guess(table.totals[table.seat] + loss, table.spread(*table.own_places))
        return 1 - _chance_above(most + 0.5, own)


def _chance_above(points: float, guess: Guess) -> float:
    mean, spread = guess
    return erfc((points - mean) / spread / sqrt(2)) / 2 if spread else mean >= points


@lru_cache(maxsize=16)
def _switching_cards(rules: cambio.Rules, players: int) -> frozenset[Card]:
    powers = {power for power, phase in FIRST_PHASES.items() if POWER_USES[phase].switch}
    return frozenset(card for card in rules.cards(players) if rules.power(card) in powers)
