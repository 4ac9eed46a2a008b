"""What a game tells the readers and writers of actions and records, so that they decide no rule."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from cardrules.contracts.record_headers import HeaderFormat, Setup
from cardrules.core.actions import Action, Move
from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.errors import Violation
from cardrules.core.events import Event
from cardrules.core.messages import Message, Wording
from cardrules.core.options import Rules
from cardrules.notation.moves import Phrase, read_phrase, split_action
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard, StandIn
from cardrules.notation.speech import Speech

_S = TypeVar("_S", bound=State)
_A = TypeVar("_A", bound=Action)

CARD_AT = Wording("kit/card-at", "the card at {place}")
RANK_OF = Wording("kit/rank-of", "the rank of {which}")
COLOUR_OF = Wording("kit/colour-of", "the colour of {which}")


class MissingDetail(NamedTuple):
    """A card of which a rule needs more than is remembered."""

    card: Card
    #: What is needed, and of which card: "the rank of the card at B1".
    needed: Message
    #: Whether it leaves open that the action is illegal, and not only what the action does.
    of_legality: bool = False
    #: What is asked of the card, if the rest of the pack might leave that only one answer.
    rule: Callable[[Card], Hashable] | None = None


def missing_details(
    card: Card, which: Message, rule: Callable[[Card], Hashable], pack: Rules
) -> Iterator[MissingDetail]:
    """Give one if ``rule`` has more than one answer for what is remembered of ``card``."""
    if isinstance(card, StandIn):
        known = PartialCard.of(card)
        if len({rule(face) for face in pack.cards() if known.covers(face)}) > 1:
            yield MissingDetail(
                card, (COLOUR_OF if known.rank else RANK_OF)(which=which), rule=rule
            )


@dataclass(frozen=True, kw_only=True)
class RecordFormat(Generic[_S, _A]):
    """How one game is written down."""

    #: The words that its players use.
    speech: Speech = field(default_factory=Speech)
    #: Makes an action of its text, with whatever goes without saying in this state.
    complete: Callable[[_S, Phrase[_A]], _A] = lambda _, phrase: phrase.action()
    #: The actions after which the card that is drawn needs no arrow: ``A draws 5H``.
    draws: tuple[type[_A], ...] = ()
    #: The cards that a legal action turns up or peeks at, which its line may name in brackets.
    shows: Callable[[_S, _A], Sequence[Card]] = lambda *_: ()
    #: The events of a legal move that went wrong, with which a verdict then leads.
    mistakes: tuple[type[Event], ...] = ()
    #: Its headers, beside those that every game has, in the order in which they are written.
    headers: tuple[HeaderFormat, ...] = ()
    #: The first state of a record, given the actions that follow its headers.
    start: Callable[[Setup[Card], Sequence[Phrase[_A]]], _S]
    #: For a game with the header ``final``: the finished game whose tables are these.
    showdown: Callable[[Setup[Card]], _S] | None = None
    #: The set-up that starts this state, which is at step 0.
    setup_of: Callable[[_S], Setup[Card]]
    #: What the record does not remember well enough to judge or to play this action. A part that
    #: its line leaves out is left out of the action too.
    missing_for_action: Callable[[_S, _A, Violation | None], Iterator[MissingDetail]]
    #: What it does not remember well enough to score this finished game.
    missing_for_score: Callable[[_S], Iterator[MissingDetail]] = lambda _: iter(())
    #: The open choice that nobody would write down if it were given up.
    unsaid_skip: Callable[[_S], _A | None] = lambda _: None
    #: The same for a try that keeps the game from ending.
    unsaid_pass: Callable[[_S], _A | None] = lambda _: None
    #: Whether this kind of move has to wait for that open choice.
    waits: Callable[[_S, type[Move]], bool] = lambda *_: True
    #: Whether this kind of move shows that the choice was not given up after all.
    takes_up: Callable[[_S, type[Move]], bool] = lambda *_: False
    #: The cards that a seat's actions can name.
    hand: Callable[[_S, int], tuple[Card, ...]] = lambda *_: ()
    #: The state in which a seat holds these instead.
    with_hand: Callable[[_S, int, tuple[Card, ...]], _S] = lambda state, *_: state
    #: What a written deal that names no cards tells of one of them.
    known_of: Callable[[_S, Card], PartialCard] = lambda *_: FORGOTTEN
    #: The end of a game that starts from a written deal.
    played_out: Callable[[_S], _S] = lambda state: state

    def read_action(self, state: _S, text: object, kinds: Sequence[type[_A]]) -> _A:
        """Read one of these kinds of action, legal or not."""
        player, typed = split_action(text, kinds)
        read = partial(read_phrase, player, kinds=kinds, advice=self.speech.advice)
        return self.complete(state, self.speech.understood(typed, kinds, read))
