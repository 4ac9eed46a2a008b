"""What a viewer sees of Cambio."""

from dataclasses import dataclass
from enum import StrEnum

from cardrules.cambio.actions import Action
from cardrules.cambio.events import Event
from cardrules.cambio.rules import Rules
from cardrules.cambio.settings import Power
from cardrules.core import bases, scores
from cardrules.core.cards import Card, Hidden, Rank
from cardrules.core.places import Place


class Phase(StrEnum):
    """How far the turn has come. A race or a gift may be open until the game is over."""

    #: The turn has not begun.
    DRAW = "draw"
    #: The drawn card must be swapped in or played.
    DRAWN = "drawn"
    #: The card taken from the discards must be swapped in.
    TAKEN = "taken"
    #: The power ``peek_own``.
    PEEK_OWN = "peek_own"
    #: The power ``peek_other``.
    PEEK_OTHER = "peek_other"
    #: The power ``blind_switch``.
    BLIND_SWITCH = "blind_switch"
    #: The power ``peek_and_switch``, whichever card gave it, before its peek.
    BLACK_KING = "black_king"
    #: The same power, after its peek.
    KING_SWITCH = "king_switch"
    #: The turns are over, and the last race is being settled.
    SHOWDOWN = "showdown"
    #: The game is over.
    OVER = "over"
    #: The power ``peek_any``.
    PEEK_ANY = "peek_any"
    #: The power ``peek_two_and_switch``.
    PEEK_TWO_AND_SWITCH = "peek_two_and_switch"
    #: The power ``seen_switch``.
    SEEN_SWITCH = "seen_switch"


class Ending(scores.Ending):
    """How a game of Cambio ends."""

    CALLED = "called"
    PILE_EMPTY = "pile_empty"
    TURN_LIMIT = "turn_limit"
    ABANDONED = "abandoned"
    EMPTY_HAND = "empty_hand"


@dataclass(frozen=True, kw_only=True)
class Race:
    """The open chance to stick on the top discard."""

    #: The rank to match.
    rank: Rank
    #: The seats that still have a try, in seat order.
    seats: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Gift:
    """The choice that follows sticking another player's card."""

    #: The seat that may give.
    player: int
    #: The emptied slot that the gift would fill.
    to: Place


@dataclass(frozen=True, kw_only=True)
class View(bases.View):
    """What one viewer sees of Cambio, beside what every :class:`cardrules.View` has."""

    game = "cambio"

    rules: Rules
    legal_actions: tuple[Action, ...]
    events: tuple[Event, ...]

    #: ``tables[seat][slot]`` is a card, ``HIDDEN``, or ``None`` for an empty slot. Under
    #: ``seen_stays_up``, every view has each card that lies face up.
    tables: tuple[tuple[Card | Hidden | None, ...], ...]
    #: The card that the turn seat holds, ``HIDDEN``, or ``None`` if it holds none.
    drawn: Card | Hidden | None
    #: The discard pile, bottom first.
    discards: tuple[Card, ...]
    #: How many cards the draw pile has.
    draw_pile_size: int
    #: How far the turn has come.
    phase: Phase
    #: The open race; ``None`` if there is none, or if its one stick is made.
    race: Race | None
    #: The pending gift, for which all other play waits.
    gift: Gift | None
    #: The seat that called.
    caller: int | None
    #: The seat that may still make a late call.
    late_caller: int | None
    #: What brought on the showdown, once it has begun.
    showdown: Ending | None
    #: How many turns are over.
    turns_played: int
    #: The power that the turn seat is using.
    power: Power | None = None
    #: The places peeked at with it, in that order.
    peeked: tuple[Place, ...] = ()
    #: Whether it came of a swap, under ``swap_power``.
    power_from_swap: bool = False
    #: The places that the turn seat has picked for a set, in that order.
    picked: tuple[Place, ...] = ()
    #: With ``recall``, ``seen_by[seat][slot]`` lists the seats that have seen the card that lies
    #: there, after ``None`` if the spectators have too. Without ``recall`` it has no rows.
    seen_by: tuple[tuple[tuple[int | None, ...], ...], ...] = ()
    #: With ``recall``, ``seen_at[seat][slot][i]`` is what ``turns_played`` was when
    #: ``seen_by[seat][slot][i]`` last saw that card. Without ``recall`` it has no rows.
    seen_at: tuple[tuple[tuple[int, ...], ...], ...] = ()
