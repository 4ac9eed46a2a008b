"""What a game supplies so that people can be shown it: its table, narration, buttons and help."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cardrules.contracts.card_words import UNKNOWN_CARD, card_in_sentence, card_label
from cardrules.core.actions import AIM, Action, parts_of
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.clauses import Clause
from cardrules.core.events import Dealt, Ended, Event, Forfeited, Reshuffled
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.scores import wins
from cardrules.notation.partial_cards import StandIn

_V = TypeVar("_V", bound=View)
_R = TypeVar("_R", bound=Rules)

Face: TypeAlias = Card | Hidden | None


CARDS = Plural("display/cards", "{count} card", "{count} cards")
TO_BEGIN = Wording("display/to-begin", "{seat} is to begin a turn.")
_DRAW_PILE = Wording("display/draw-pile", "draw pile")
_DISCARDS = Wording("display/discards", "discards")
_DISCARDS_SHOWING = 3


class PileKind(Enum):
    """How the cards of a pile lie."""

    #: Only their number shows.
    FACE_DOWN = auto()
    #: The last few show.
    FANNED = auto()
    #: There is one card, or none.
    SINGLE = auto()


class Pile(NamedTuple):
    """A stack of cards."""

    #: What a page finds it by, in any language.
    key: str
    label: Message
    kind: PileKind
    size: int
    showing: tuple[Card | Hidden, ...]
    #: The least room that a picture keeps for it, so that nothing moves as it grows.
    width: int = 84


def draw_pile(size: int) -> Pile:
    """Return the draw pile."""
    return Pile("draw pile", _DRAW_PILE(), PileKind.FACE_DOWN, size, (HIDDEN,) * min(1, size))


def discard_pile(cards: tuple[Card, ...]) -> Pile:
    """Return the discards."""
    showing = cards[-_DISCARDS_SHOWING:]
    return Pile("discards", _DISCARDS(), PileKind.FANNED, len(cards), showing, width=104)


DRAWS = Wording("display/draws", "{seat} draws {card}.")
TAKES = Wording("display/takes", "{seat} takes {card} from the discards.")

_DEALT = Wording("display/dealt", "The cards are dealt, and {seat} starts.")
_RESHUFFLED = Plural(
    "display/reshuffled",
    "The discards are shuffled into a new pile of {count} card.",
    "The discards are shuffled into a new pile of {count} cards.",
)
_FORFEITS = Wording("display/forfeits", "{seat} forfeits.")
_OVER = Wording("display/over", "The game is over.")
_ENDING_AND_RESULT = Wording("display/ending-and-result", "{ending} {result}")
_PARTIAL_CARD = Wording("display/partial-card", "a {card}")
_ACE_OR_EIGHT = Wording("display/ace-or-eight", "an {card}")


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
    """Add who won to the sentence that ends a game, if the view has a score."""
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
        return card_in_sentence(card)
    return (_ACE_OR_EIGHT if str(card) in ("A", "8") else _PARTIAL_CARD)(card=card_label(card))


DRAW = Wording("display/menu-draw", "Draw from the pile")
TAKE = Wording("display/menu-take", "Take the discard")
_LABEL = Wording("display/menu-label", "{name}")


SLOTS = "A bare number is a slot of yours, and B2 is the second slot of seat B."


@dataclass(frozen=True, kw_only=True)
class Prompts(Generic[_R, _V]):
    """What the terminal tells a newcomer to one game. It speaks English alone."""

    aim: str = ""
    #: How to type a move.
    typing: str = SLOTS
    #: What the cards are worth, or do.
    cards: Callable[[_R], str] = lambda _: ""
    #: The few rules that ``help`` gives.
    help: Callable[[_R], Iterable[str]] = lambda _: ()
    #: What a legal action does.
    meaning: Callable[[Any, _V], str] = lambda *_: ""
    #: The actions that an empty line may make.
    harmless: tuple[type[Action], ...] = ()
    #: The actions whose first legal form moves nothing, which makes the last a better example.
    shown_last: tuple[type[Action], ...] = ()
    #: The events in which a player alone sees a card, and must remember it.
    glimpses: tuple[type[Event], ...] = ()
    #: Whether an event would only bury the news.
    is_routine: Callable[[Event, _V], bool] = lambda *_: False
    #: What ``auto`` does, in a game that has no choices.
    auto: str | None = None


def published(clauses: Iterable[Clause], *names: str) -> list[str]:
    """Return what is published of some clauses, each named by the end of its id."""
    return [it.published for it in clauses if it.published and it.id.partition(".")[2] in names]


@dataclass(frozen=True, kw_only=True)
class Display(Generic[_V]):
    """How one game's views are shown."""

    #: Tells one event of a view.
    narrate: Callable[[Any, _V], Message]

    #: What lies in the middle of the table.
    piles: Callable[[_V], Iterable[Pile]] = lambda _: ()
    #: Where an unfinished game stands, in a sentence or two.
    status: Callable[[_V], Iterable[Message]] = lambda view: [TO_BEGIN(seat=view.turn)]
    #: The few words beside a seat's name.
    notes: Callable[[_V, int], Iterable[Message]] = lambda *_: ()
    #: The cards that lie before a seat.
    row: Callable[[_V, int], Sequence[Face]] = lambda *_: ()
    #: The column and the line in which a slot of a row is drawn.
    cell: Callable[[_V, int], tuple[int, int]] = lambda _, slot: (slot, 0)
    #: The cards that a seat holds.
    hand: Callable[[_V, int], tuple[Card | Hidden, ...]] = lambda *_: ()
    #: Whether a hand lies in a stack, top card first.
    hands_are_stacks: bool = False
    #: The cards that the last step turned up for this viewer, and that are face down again.
    glimpsed: Callable[[_V], Iterable[tuple[Place, Face]]] = lambda _: ()
    #: The places whose cards lie face up for everyone while the game goes on.
    face_up: Callable[[_V], Iterable[Place]] = lambda _: ()
    #: The places to mark, beside those that the last step touched.
    marked: Callable[[_V], Iterable[Place]] = lambda _: ()

    #: The label of each kind of action. One that is left out goes by its verb.
    verbs: Mapping[type, Wording] = field(default_factory=dict)
    #: The buttons for a legal action, if they are not its verb and then each of its parts. No two
    #: actions of a player have the same buttons, and none has only the first few of another's.
    buttons: Callable[[Any, _V], Sequence[Message | Place] | None] = lambda *_: None
    prompts: Prompts[Any, _V] = Prompts()

    def buttons_of(self, action: Action, view: _V) -> Sequence[Message | Place]:
        """List the buttons that lead to a legal action, in the order in which they are pressed."""
        if buttons := self.buttons(action, view):
            return buttons
        wording = self.verbs.get(type(action))
        verb = wording() if wording else _LABEL(name=action.verb.capitalize())
        chosen = (part for part in parts_of(type(action))[1:] if part.type != AIM)
        values = [value for part in chosen for value in part.words(getattr(action, part.name))]
        return [verb, *map(_button_for, values)]


def _button_for(value: object) -> Message | Place:
    if isinstance(value, Place):
        return value
    return _LABEL(name=card_label(value) if isinstance(value, Card) else value)
