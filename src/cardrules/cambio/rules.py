"""Cambio's house rules."""

from dataclasses import dataclass
from enum import StrEnum

from cardrules.core import options
from cardrules.core.arguments import as_int
from cardrules.core.card_lists import as_card, overdrawn
from cardrules.core.cards import ITALIAN_PACK, Card, Colour, Rank, french_packs
from cardrules.core.errors import InvalidSetup
from cardrules.core.options import IntRange, option

MIN_PLAYERS, MAX_PLAYERS = 2, 26
PLAYERS_PER_PACK = 12
_POINTS = IntRange(-1_000, 1_000)


class LateCall(StrEnum):
    """When a player may still call after their turn has ended."""

    NEVER = "never"
    AFTER_SWAP = "after_swap"
    AFTER_ANY_TURN = "after_any_turn"


class Power(StrEnum):
    """What a card lets its player do, when it is drawn and played."""

    #: Nothing.
    NONE = "none"
    #: Peek at one of your own cards.
    PEEK_OWN = "peek_own"
    #: Peek at one card of another player.
    PEEK_OTHER = "peek_other"
    #: Switch two cards unseen.
    BLIND_SWITCH = "blind_switch"
    #: Peek at any card, and then switch any two that may be switched.
    PEEK_AND_SWITCH = "peek_and_switch"


class TieBreak(StrEnum):
    """What parts players with equal totals, once the caller has dropped out."""

    HIGHEST_CARD = "highest_card"
    FEWEST_CARDS = "fewest_cards"
    SHARED = "shared"


_POWERS = {
    **dict.fromkeys([Rank.SEVEN, Rank.EIGHT], Power.PEEK_OWN),
    **dict.fromkeys([Rank.NINE, Rank.TEN], Power.PEEK_OTHER),
    **dict.fromkeys([Rank.JACK, Rank.QUEEN], Power.BLIND_SWITCH),
}


@dataclass(frozen=True, kw_only=True)
class Rules(options.Rules):
    """Cambio's house rules. Each is also a clause, ``cambio.rules.`` and its name."""

    game = "cambio"

    #: How many packs are shuffled together, 1 to 4.
    packs: int = option(1, IntRange(1, 4))
    #: The jokers in each pack, 0 to 4.
    jokers: int = option(2, IntRange(0, 4))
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
    #: Whether a player may stick on their own discard.
    stick_own_discard: bool = option(True, bool)
    #: Whether a player may stick another player's card.
    stick_others: bool = option(True, bool)
    #: The cards in one penalty, 0 to 4.
    penalty_cards: int = option(1, IntRange(0, 4))
    #: A player who holds this many cards (4 or more) gets no further penalty card.
    hand_limit: int | None = option(None, IntRange(4, optional=True))
    #: Whether a turn may begin by taking the top discard.
    draw_from_discard: bool = option(False, bool)
    #: When a player may still call after their turn has ended.
    late_call: LateCall = option(LateCall.NEVER, LateCall)
    #: Whether the caller is out of all sticking and switching.
    lock_caller: bool = option(False, bool)
    #: The points added to a caller who does not win.
    failed_call_penalty: int = option(0, _POINTS)
    #: What parts players with equal totals.
    tie_break: TieBreak = option(TieBreak.HIGHEST_CARD, TieBreak)
    #: The showdown begins after this many turns, if nobody has called.
    max_turns: int | None = option(None, IntRange(1, optional=True))

    def cards(self, players: int = 2) -> tuple[Card, ...]:
        """Return every card of a game for this many players, in pack order."""
        players = as_int(players, "players", MIN_PLAYERS, MAX_PLAYERS)
        if players > PLAYERS_PER_PACK * self.packs:
            raise InvalidSetup(
                f"{players} players need more packs than {self.packs}: "
                f"a pack serves at most {PLAYERS_PER_PACK}"
            )
        return french_packs(self.packs, self.jokers)

    def power(self, card: Card | str) -> Power:
        """Return what a card lets its player do.

        >>> Rules().power("KS").value, Rules().power("KH").value
        ('peek_and_switch', 'none')
        """
        card = as_card(card, "card")
        if card.rank is Rank.KING and card.colour is Colour.BLACK:
            return Power.PEEK_AND_SWITCH
        return _POWERS.get(card.rank, Power.NONE)

    def points(self, card: Card | str) -> int:
        """Return what a card counts at the showdown.

        >>> Rules().points("KH"), Rules().points("KS")
        (-1, 10)
        """
        card = as_card(card, "card")
        if card in ITALIAN_PACK:
            raise InvalidSetup(overdrawn(str(card), 0))
        named = {
            Rank.JOKER: self.joker,
            Rank.ACE: self.ace,
            Rank.JACK: self.jack,
            Rank.QUEEN: self.queen,
            Rank.KING: self.red_king if card.colour is Colour.RED else self.black_king,
        }
        return named[card.rank] if card.rank in named else int(card.rank)
