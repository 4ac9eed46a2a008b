"""What a viewer sees of Cambiazo."""

from dataclasses import dataclass
from enum import StrEnum

from cardrules.cambiazo.actions import Action
from cardrules.cambiazo.events import Event
from cardrules.cambiazo.rules import Rules
from cardrules.core import bases, scores
from cardrules.core.cards import Card, Hidden
from cardrules.core.places import Place


class Phase(StrEnum):
    """How far the turn has come. A sabotage may be open only before it begins."""

    #: The turn has not begun.
    DRAW = "draw"
    #: The player has drawn, and may look, exchange, declare or discard.
    DRAWN = "drawn"
    #: The player declared wrongly, and can only discard.
    DISCARD = "discard"
    #: The game is over.
    OVER = "over"


class Ending(scores.Ending):
    """How a game of Cambiazo ends."""

    QUINTET = "quintet"
    TURN_LIMIT = "turn_limit"
    ABANDONED = "abandoned"


@dataclass(frozen=True, kw_only=True)
class Sabotage:
    """A sabotage that is on offer or, once a card is picked, under way."""

    #: The saboteur.
    player: int
    #: The group that earned it. As many cards may be picked as it has.
    group: tuple[Card, ...]
    #: The places picked so far, in table order.
    picked: tuple[Place, ...] = ()


@dataclass(frozen=True, kw_only=True)
class View(bases.View):
    """What one viewer sees of Cambiazo, beside what every :class:`cardrules.View` has."""

    game = "cambiazo"

    rules: Rules
    legal_actions: tuple[Action, ...]
    events: tuple[Event, ...]

    #: ``tables[seat][slot]`` is a card of a row, or ``HIDDEN``. After its quintet a row is empty.
    tables: tuple[tuple[Card | Hidden, ...], ...]
    #: Each seat's hand, in its order. The cards of the other seats are ``HIDDEN``.
    hands: tuple[tuple[Card | Hidden, ...], ...]
    #: The discard pile, bottom first.
    discards: tuple[Card, ...]
    #: How many cards the draw pile has.
    draw_pile_size: int
    #: How far the turn has come.
    phase: Phase
    #: Whether this turn has had its look.
    looked: bool
    #: Whether this turn has had its exchange.
    exchanged: bool
    #: The open sabotage.
    sabotage: Sabotage | None
    #: The seats that will lose their next turn, in seat order.
    lost_turns: tuple[int, ...]
    #: How many groups each seat has completed.
    groups: tuple[int, ...]
    #: The seats that have completed the quintet, in the order in which they did.
    finishers: tuple[int, ...]
    #: The seat that started, where a round ends.
    first: int
    #: How many turns are over. Lost ones do not count.
    turns_played: int
    #: With ``recall``, ``seen_by[seat][slot]`` lists the seats that have kept track of the card
    #: that lies there, after ``None`` if the spectators have too. What another seat knows of the
    #: cards that it arranged in secret is left out. Without ``recall`` it has no rows.
    seen_by: tuple[tuple[tuple[int | None, ...], ...], ...] = ()
    #: With ``recall``, ``seen_at[seat][slot][i]`` is what ``turns_played`` was when
    #: ``seen_by[seat][slot][i]`` last saw that card. Without ``recall`` it has no rows.
    seen_at: tuple[tuple[tuple[int, ...], ...], ...] = ()
