"""Telling events: those that all games have, and the words for a card that may be hidden."""

from collections.abc import Callable
from typing import Any, TypeAlias

from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.scores import wins
from cardrules.kit.card_words import UNKNOWN_CARD, in_a_sentence, on_its_own
from cardrules.kit.partial_cards import StandIn

#: Tells one event of a view.
Narration: TypeAlias = Callable[[Any, Any], Message]

DRAWS = Wording("kit/draws", "{seat} draws {card}.")
TAKES = Wording("kit/takes", "{seat} takes {card} from the discards.")

_DEALT = Wording("kit/dealt", "The cards are dealt, and {seat} starts.")
_RESHUFFLED = Plural(
    "kit/reshuffled",
    "The discards are shuffled into a new pile of {count} card.",
    "The discards are shuffled into a new pile of {count} cards.",
)
_FORFEITS = Wording("kit/forfeits", "{seat} forfeits.")
_OVER = Wording("kit/over", "The game is over.")
_ENDING_AND_RESULT = Wording("kit/ending-and-result", "{ending} {result}")
_PARTIAL_CARD = Wording("kit/partial-card", "a {card}")
_ACE_OR_EIGHT = Wording("kit/ace-or-eight", "an {card}")


def narrate_shared(event: Dealt | Reshuffled | Forfeited | Ended, view: View) -> Message:
    """Tell an event that any game may have."""
    match event:
        case Dealt():
            return _DEALT(seat=event.first)
        case Reshuffled():
            return _RESHUFFLED(count=event.size)
        case Forfeited():
            return _FORFEITS(seat=event.player)
    return with_result(_OVER(), view)


def with_result(ending: Message, view: View) -> Message:
    """Follow the way that a game ended with who won, if the view tells."""
    if view.score is None:
        return ending
    return _ENDING_AND_RESULT(ending=ending, result=wins(view.score.winners))


def is_known(card: Card | Hidden) -> bool:
    """Tell whether anything is shown, or remembered, of a card."""
    return str(card) != str(HIDDEN)


def face(card: Card | Hidden) -> object:
    """Name a card, or as much of it as a record remembers."""
    if card is HIDDEN or not is_known(card):
        return UNKNOWN_CARD()
    if not isinstance(card, StandIn):
        return in_a_sentence(card)
    return (_ACE_OR_EIGHT if str(card) in ("A", "8") else _PARTIAL_CARD)(card=on_its_own(card))
