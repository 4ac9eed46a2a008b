"""Cambio's house rules."""

from dataclasses import dataclass

from cardrules.cambio.settings import (
    CallerTie,
    EmptyHand,
    ExactLimit,
    Giving,
    LateCall,
    NextLeader,
    Power,
    Sticks,
    SwapSets,
    SwitchBetween,
    TieBreak,
)
from cardrules.core import options
from cardrules.core.arguments import as_int
from cardrules.core.card_lists import as_card, overdrawn
from cardrules.core.cards import ITALIAN_PACK, Card, Colour, Rank, french_packs
from cardrules.core.errors import InvalidSetup
from cardrules.core.options import IntRange, option

MIN_PLAYERS, MAX_PLAYERS = 2, 26
PLAYERS_PER_PACK, DEALT_PER_PACK = 12, 48
_POINTS = IntRange(-1_000, 1_000)
#: Names under which the family is played, with no one set of rules.
_RELATIVES = ("cactus", "cameo", "gabo", "kabo", "kaboo", "kaboom", "kambio", "pablo", "tamalou")
_POINT_RULES = {Rank.JOKER: "joker", Rank.ACE: "ace", Rank.JACK: "jack", Rank.QUEEN: "queen"}
_POWER_RULES = {
    **{rank: f"power_{rank}" for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN)},
    Rank.JACK: "power_jack",
    Rank.QUEEN: "power_queen",
}


@dataclass(frozen=True, kw_only=True)
class Rules(options.Rules):
    """Cambio's house rules. Each is also a clause, ``cambio.rules.`` and its name."""

    game = "cambio"
    _relatives = _RELATIVES

    #: How many packs are shuffled together, 1 to 4.
    packs: int = option(1, IntRange(1, 4))
    #: The jokers in each pack, 0 to 4.
    jokers: int = option(2, IntRange(0, 4))
    #: The cards dealt to each player, 2 to 8.
    hand_size: int = option(4, IntRange(2, 8))
    #: How many of their last slots each player sees at the start, 0 to 8.
    opening_peeks: int = option(2, IntRange(0, 8))
    #: Whether a card is turned up to start the discards.
    turn_up: bool = option(False, bool)
    #: The points of a red king.
    red_king: int = option(-1, _POINTS)
    #: The points of a black king.
    black_king: int = option(10, _POINTS)
    #: The points of a queen.
    queen: int = option(10, _POINTS)
    #: The points of a jack.
    jack: int = option(10, _POINTS)
    #: The points of an ace.
    ace: int = option(1, _POINTS)
    #: The points of a joker.
    joker: int = option(0, _POINTS)
    #: How many cards may be stuck on one discard.
    sticks: Sticks = option(Sticks.FIRST, Sticks)
    #: Whether a player may stick on their own discard.
    stick_own_discard: bool = option(True, bool)
    #: Whether a player may stick another player's card.
    stick_others: bool = option(True, bool)
    #: Whether that is followed by a gift.
    giving: Giving = option(Giving.OPTIONAL, Giving)
    #: The cards in one penalty, 0 to 4.
    penalty_cards: int = option(1, IntRange(0, 4))
    #: The penalty cards for a player whose card another has stuck, 0 to 4.
    owner_penalty: int = option(0, IntRange(0, 4))
    #: A player who holds this many cards (4 or more) gets no further penalty card.
    hand_limit: int | None = option(None, IntRange(4, optional=True))
    #: Whether a turn may begin by taking the top discard.
    draw_from_discard: bool = option(False, bool)
    #: Whether the discards make a new draw pile when it runs out.
    reshuffle: bool = option(True, bool)
    #: Whether the card in hand may replace two to four equal cards.
    swap_sets: SwapSets = option(SwapSets.NONE, SwapSets)
    #: Whether a card that everyone has seen lies face up.
    seen_stays_up: bool = option(False, bool)
    #: The power of a 6.
    power_6: Power = option(Power.NONE, Power)
    #: The power of a 7.
    power_7: Power = option(Power.PEEK_OWN, Power)
    #: The power of an 8.
    power_8: Power = option(Power.PEEK_OWN, Power)
    #: The power of a 9.
    power_9: Power = option(Power.PEEK_OTHER, Power)
    #: The power of a 10.
    power_10: Power = option(Power.PEEK_OTHER, Power)
    #: The power of a jack.
    power_jack: Power = option(Power.BLIND_SWITCH, Power)
    #: The power of a queen.
    power_queen: Power = option(Power.BLIND_SWITCH, Power)
    #: The power of a red king.
    power_red_king: Power = option(Power.NONE, Power)
    #: The power of a black king.
    power_black_king: Power = option(Power.PEEK_AND_SWITCH, Power)
    #: Which two cards a switch may trade.
    switch_between: SwitchBetween = option(SwitchBetween.OWN_AND_OTHER, SwitchBetween)
    #: Whether a card that is swapped out gives its power too.
    swap_power: bool = option(False, bool)
    #: What becomes of a player who has no cards.
    empty_hand: EmptyHand = option(EmptyHand.PLAYS_ON, EmptyHand)
    #: When a player may still call after their turn has ended.
    late_call: LateCall = option(LateCall.NEVER, LateCall)
    #: Whether the caller is out of all sticking and switching.
    lock_caller: bool = option(False, bool)
    #: Whether the caller's cards may be peeked at.
    peek_at_caller: bool = option(True, bool)
    #: A caller whose total is higher than this cannot win.
    call_at_most: int | None = option(None, IntRange(-1_000, 1_000, optional=True))
    #: What becomes of a caller who ties for the lowest total.
    caller_tie: CallerTie = option(CallerTie.LOSES, CallerTie)
    #: The points added to a caller who does not win.
    failed_call_penalty: int = option(0, _POINTS)
    #: Whether a winning caller's total above 0 becomes 0.
    caller_scores_zero: bool = option(False, bool)
    #: Whether any winner's total above 0 becomes 0.
    winner_scores_zero: bool = option(False, bool)
    #: The points taken off a winning caller, 0 to 1,000.
    call_bonus: int = option(0, IntRange(0, 1_000))
    #: What everyone else scores against two queens and two black kings, up to 1,000. 0 is off.
    kamikaze: int = option(0, IntRange(0, 1_000))
    #: What parts players with equal totals.
    tie_break: TieBreak = option(TieBreak.HIGHEST_CARD, TieBreak)
    #: The showdown begins after this many turns, if nobody has called.
    max_turns: int | None = option(None, IntRange(1, optional=True))
    #: Who starts the next game of a match.
    next_leader: NextLeader = option(NextLeader.ROTATES, NextLeader)
    #: What becomes of a total that is exactly the limit of a match.
    exact_limit: ExactLimit = option(ExactLimit.ENDS, ExactLimit)

    def cards(self, players: int = 2) -> tuple[Card, ...]:
        """Return every card of a game for this many players, in pack order."""
        players = as_int(players, "players", MIN_PLAYERS, MAX_PLAYERS)
        if players > PLAYERS_PER_PACK * self.packs:
            raise InvalidSetup(
                f"{players} players need more packs than {self.packs}: "
                f"a pack serves at most {PLAYERS_PER_PACK}"
            )
        if players * self.hand_size > DEALT_PER_PACK * self.packs:
            raise InvalidSetup(
                f"{players} hands of {self.hand_size} need more packs than {self.packs}: "
                f"a pack deals at most {DEALT_PER_PACK} cards"
            )
        return french_packs(self.packs, self.jokers)

    def power(self, card: Card | str) -> Power:
        """Return what a card lets its player do.

        >>> Rules().power("KS").value, Rules().power("KH").value
        ('peek_and_switch', 'none')
        """
        return power_of(self, _french(card))

    def points(self, card: Card | str) -> int:
        """Return what a card counts at the showdown.

        >>> Rules().points("KH"), Rules().points("KS")
        (-1, 10)
        """
        card = _french(card)
        if card.rank is Rank.KING:
            return self.red_king if card.colour is Colour.RED else self.black_king
        rule = _POINT_RULES.get(card.rank)
        points: int = getattr(self, rule) if rule else int(card.rank)
        return points


def power_of(rules: Rules, card: Card) -> Power:
    """Return the power of a card that is known to be of the pack."""
    if card.rank is Rank.KING:
        return rules.power_red_king if card.colour is Colour.RED else rules.power_black_king
    rule = _POWER_RULES.get(card.rank)
    power: Power = getattr(rules, rule) if rule else Power.NONE
    return power


def _french(value: Card | str) -> Card:
    card = as_card(value, "card")
    if card in ITALIAN_PACK:
        raise InvalidSetup(overdrawn(str(card), 0))
    return card
