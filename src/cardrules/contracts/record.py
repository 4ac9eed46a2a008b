"""What a game tells the readers and writers of actions and records, so that they decide no rule."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.contracts.record_headers import HeaderFormat, Setup
from cardrules.core.actions import Action, Move
from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.errors import ParseError, Violation
from cardrules.core.events import Event
from cardrules.core.game import Engine
from cardrules.core.messages import Message, Wording
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.text import listed, short_text
from cardrules.notation.forms import Story, Words
from cardrules.notation.grammar import Grammar, Reader, grammar_of
from cardrules.notation.names import Roster
from cardrules.notation.numbers import Numbers
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard, StandIn
from cardrules.notation.phrases import Phrase

_S = TypeVar("_S", bound=State)
_A = TypeVar("_A", bound=Action)

_ONE_AT_A_TIME = "this is more than one action: give them one at a time"

CARD_AT = Wording("records/card-at", "the card at {place}")
RANK_OF = Wording("records/rank-of", "the rank of {which}")
COLOUR_OF = Wording("records/colour-of", "the colour of {which}")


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
    words: Words = field(default_factory=Words)
    #: The cards that numbers such as 12 stand for under some house rules.
    numbers: Callable[[Any], Numbers] = lambda _: ()
    #: Makes an action of a phrase that has its slots, with whatever goes without saying now.
    complete: Callable[[_S, Phrase], _A] = lambda _, phrase: phrase.move()
    #: The first move that a phrase tells, and a phrase for the rest if it tells more.
    next_move: Callable[[_S, Phrase], tuple[Phrase, Phrase | None]] = lambda _, it: (it, None)
    #: The actions with which a typed move of several may begin. They must show and move no card,
    #: since the whole move is tried before any of it is made.
    preparations: tuple[type[Action], ...] = ()
    #: The places that the move under way has named, and which "her 5" therefore cannot mean.
    picked: Callable[[_S], Collection[Place]] = lambda _: ()
    #: The draw that goes without saying before a phrase, if its player has not drawn.
    unsaid_draw: Callable[[Phrase], Phrase | None] = lambda _: None
    #: Whether nothing comes of which place a legal action is at.
    is_idle: Callable[[_S, _A], bool] = lambda *_: False
    #: The other players whom a sentence about a legal action may name.
    others: Callable[[_S, _A], Collection[int | None]] = lambda *_: ()
    #: The cards that a legal action turns up or peeks at, which its line may name in brackets.
    shows: Callable[[_S, _A], Sequence[Card]] = lambda *_: ()
    #: Whether an event is that of a legal move that went wrong, with which a verdict then leads.
    is_mistake: Callable[[Event], bool] = lambda _: False
    #: Its headers, beside those that every game has, in the order in which they are written.
    headers: tuple[HeaderFormat, ...] = ()
    #: The first state of a record, given the actions that follow its headers.
    start: Callable[[Setup[Card], Sequence[Phrase]], _S]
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

    def grammar(self, engine: Engine[Any, Any]) -> Grammar:
        """Return the grammar of this game's moves."""
        return grammar_of((*engine.actions, *engine.interventions), self.words)

    def read_actions(
        self,
        engine: Engine[Any, Any],
        state: _S,
        text: object,
        by: int | None,
        names: tuple[str, ...],
    ) -> tuple[_A, ...]:
        """Read the actions of one move, legal or not, as the seat ``by`` typed it."""
        line, numbers = short_text(text, "an action"), self.numbers(state.rules)
        phrase = _typed(self.grammar(engine), line, numbers, state.players, by, names)
        before, (phrase, rest) = list[_A](), self.next_move(state, phrase)
        while rest:
            if phrase.kind not in self.preparations:
                raise ParseError(_ONE_AT_A_TIME)
            before.append(phrase.move())
            phrase, rest = self.next_move(state, rest)
        if wanted := phrase.card:
            # The hand is always the typist's, or an action in another's name would tell of theirs.
            hand = self.hand(state, by) if by is not None and wanted.rank else ()
            held = [wanted.card] if wanted.card else [*dict.fromkeys(filter(wanted.covers, hand))]
            if len(held) > 1:
                raise ParseError(f"you hold {listed(held)}: say which")
            if not held:
                raise ParseError(
                    f"'{wanted}' is not a whole card: give its rank and suit, as in KH"
                )
            phrase = phrase.with_card(held[0])
        return *before, self.complete(state, phrase)


@cached
def _typed(
    grammar: Grammar,
    text: str,
    numbers: Numbers,
    players: int,
    by: int | None,
    names: tuple[str, ...],
) -> Phrase:
    reader = Reader(grammar, Roster(names, players), numbers, is_live=True)
    (_, phrase), *more = reader.read(text, Story(player=by, writer=by))[0]
    if more or not phrase:
        raise ParseError(_ONE_AT_A_TIME)
    return phrase
