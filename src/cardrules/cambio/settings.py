"""The choices that some of Cambio's house rules offer."""

from enum import StrEnum


class Power(StrEnum):
    """What a card lets its player do."""

    #: Nothing.
    NONE = "none"
    #: Peek at one of your own cards.
    PEEK_OWN = "peek_own"
    #: Peek at one card of another player.
    PEEK_OTHER = "peek_other"
    #: Peek at any one card.
    PEEK_ANY = "peek_any"
    #: Switch two cards unseen.
    BLIND_SWITCH = "blind_switch"
    #: Peek at any card, and then make any switch.
    PEEK_AND_SWITCH = "peek_and_switch"
    #: Peek at any two cards, and then make any switch.
    PEEK_TWO_AND_SWITCH = "peek_two_and_switch"
    #: Peek at two cards that could be switched with each other, and then switch those two.
    SEEN_SWITCH = "seen_switch"


class SwitchBetween(StrEnum):
    """Which two cards a switch may trade."""

    #: One of your own, and one of another player's.
    OWN_AND_OTHER = "own_and_other"
    #: Cards of any two different players.
    TWO_PLAYERS = "two_players"
    #: Any two cards.
    ANY_TWO = "any_two"


class Sticks(StrEnum):
    """How many cards may be stuck on one discard."""

    #: Only the first.
    FIRST = "first"
    #: Whoever sticks first may go on.
    WINNER = "winner"
    #: Everyone may go on.
    ALL = "all"
    #: There is no sticking.
    NONE = "none"


class Giving(StrEnum):
    """Whether sticking another player's card is followed by a gift."""

    OPTIONAL = "optional"
    REQUIRED = "required"
    NONE = "none"


class EmptyHand(StrEnum):
    """What becomes of a player who has no cards."""

    PLAYS_ON = "plays_on"
    MUST_CALL = "must_call"
    ENDS_GAME = "ends_game"


class LateCall(StrEnum):
    """When a player may still call after their turn has ended."""

    NEVER = "never"
    AFTER_SWAP = "after_swap"
    AFTER_ANY_TURN = "after_any_turn"


class CallerTie(StrEnum):
    """What becomes of a caller who ties for the lowest total."""

    LOSES = "loses"
    #: The caller wins alone.
    WINS = "wins"
    #: The caller goes to the tie-break like anyone else.
    EQUAL = "equal"


class TieBreak(StrEnum):
    """What parts the players who are still tied."""

    HIGHEST_CARD = "highest_card"
    FEWEST_CARDS = "fewest_cards"
    SHARED = "shared"


class SwapSets(StrEnum):
    """Whether the card in hand may replace a set, and what becomes of it if the set is wrong."""

    #: It replaces one card only.
    NONE = "none"
    #: After a wrong set it is discarded.
    DISCARD = "discard"
    #: After a wrong set it joins the row.
    KEEP = "keep"


class NextLeader(StrEnum):
    """Who starts the next game of a match."""

    ROTATES = "rotates"
    WINNER = "winner"


class ExactLimit(StrEnum):
    """What becomes of a total that is exactly the limit of a match."""

    ENDS = "ends"
    HALVES = "halves"
    #: It is halved, but only once for each player.
    HALVES_ONCE = "halves_once"
