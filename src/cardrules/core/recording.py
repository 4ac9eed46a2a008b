"""What a game tells the readers and writers of records, so that they decide no rule."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from cardrules.core.actions import Action, Move
from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.errors import Violation
from cardrules.core.notation import Phrase
from cardrules.core.options import Rules
from cardrules.core.recollection import Recollection, StandIn

_C = TypeVar("_C")
_D = TypeVar("_D")
_S = TypeVar("_S", bound=State)
_A = TypeVar("_A", bound=Action)


class WrittenDeal(NamedTuple):
    """Two hands, in the text of a ``deal`` header."""

    text: str
    #: Whether it gives whole cards. If not, those that are played only stand in.
    names_cards: bool = True


@dataclass(frozen=True, kw_only=True)
class Setup(Generic[_C]):
    """What a record's headers say of its start, with cards or with recollections of them."""

    players: int
    rules: Rules
    first: int = 0
    seed: str | None = None
    deck: tuple[_C, ...] = ()
    tables: tuple[tuple[_C | None, ...], ...] = ()
    hands: tuple[tuple[_C | None, ...], ...] = ()
    discards: tuple[_C, ...] = ()
    turn: int | None = None
    caller: int | None = None
    race: bool | None = None
    deal: WrittenDeal | None = None

    def converted(self, convert: Callable[[_C], _D]) -> "Setup[_D]":
        """Return the same set-up with each card converted: tables, hands, discards, then deck."""

        def each(cards: tuple[_C | None, ...]) -> tuple[Any, ...]:
            return tuple(None if card is None else convert(card) for card in cards)

        tables, hands = tuple(map(each, self.tables)), tuple(map(each, self.hands))
        discards, deck = each(self.discards), each(self.deck)
        copy = replace(self, tables=tables, hands=hands, discards=discards, deck=deck)
        return cast("Setup[_D]", copy)

    def turn_given(self, phrases: Sequence[Phrase[Action]], *openings: type[Action]) -> int:
        """Return whose turn a position is at. If that is left out, who first begins a turn."""
        if self.turn is not None:
            return self.turn
        openers = (phrase.player for phrase in phrases if phrase.kind in openings)
        anyone = (self.first + (self.first == self.caller)) % self.players
        return next((seat for seat in openers if seat < self.players), anyone)


class Doubt(NamedTuple):
    """A card of which a rule needs more than is remembered."""

    card: Card
    #: What is needed, and of which card: "the rank of the card at B1".
    needed: str
    #: Whether it leaves open that the action is illegal, and not only what the action does.
    of_legality: bool = False
    #: What is asked of the card, if the rest of the pack might leave that only one answer.
    rule: Callable[[Card], Hashable] | None = None


def doubts(card: Card, name: str, rule: Callable[[Card], Hashable], pack: Rules) -> Iterator[Doubt]:
    """Give a doubt if ``rule`` has more than one answer for what is remembered of ``card``."""
    if isinstance(card, StandIn):
        known = Recollection.of(card)
        if len({rule(face) for face in pack.cards() if known.covers(face)}) > 1:
            yield Doubt(card, f"the {'colour' if known.rank else 'rank'} of {name}", rule=rule)


@dataclass(frozen=True, kw_only=True)
class Recording(Generic[_S, _A]):
    """How one game is written down."""

    #: Its headers, beside those that every game has.
    headers: tuple[str, ...]
    #: The first state of a record, given the actions that follow its headers.
    start: Callable[[Setup[Card], Sequence[Phrase[_A]]], _S]
    #: The set-up that starts this state, which is at step 0.
    setup_of: Callable[[_S], Setup[Card]]
    #: What the record does not remember well enough to judge or to play this action. A part that
    #: its line leaves out is left out of the action too.
    action_doubts: Callable[[_S, _A, Violation | None], Iterator[Doubt]]
    #: What it does not remember well enough to score this finished game.
    score_doubts: Callable[[_S], Iterator[Doubt]] = lambda _: iter(())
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
    #: Reads a ``deal`` header under these rules.
    read_deal: Callable[[str, Rules], WrittenDeal] = lambda text, _: WrittenDeal(text)
    #: The end of a game that starts from such a deal.
    played_out: Callable[[_S], _S] = lambda state: state
