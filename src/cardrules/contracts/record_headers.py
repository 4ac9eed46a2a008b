"""The headers that a game adds to a record, and the set-up that they describe."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from cardrules.core.actions import Action
from cardrules.core.card_lists import MAX_CARDS
from cardrules.core.errors import ParseError
from cardrules.core.options import Rules
from cardrules.core.reuse import replace
from cardrules.core.seats import letter
from cardrules.core.text import MAX_TEXT
from cardrules.notation.cards import read_hand, read_slots
from cardrules.notation.numbers import Numbers
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.phrases import Phrase

_C = TypeVar("_C")
_D = TypeVar("_D")


class Context(NamedTuple):
    """What is known of a record when a game's own headers are read."""

    rules: Rules
    #: Reads a player's name or a seat's letter.
    seat: Callable[[str], int]
    #: Tells whether some text is either.
    is_seat: Callable[[str], bool]
    #: Whether it has a ``version`` header, as those that programs write do.
    is_versioned: bool
    numbers: Numbers


@dataclass(frozen=True)
class HeaderFormat:
    """How one header is read and written. A value of ``None`` is the same as no header."""

    key: str
    read: Callable[[str, Context], Any]
    write: Callable[[Any], str]
    #: Whether its value is a tuple of cards, which are then not in the draw pile.
    holds_cards: bool = False
    #: Whether each seat has one, as in ``table A``.
    by_seat: bool = False
    #: Whether it has a meaning only in a position.
    in_position: bool = True
    #: Other words that people use for it.
    synonyms: tuple[str, ...] = ()
    #: A mark that only its value would hold, by which it is known even without its colon.
    value_mark: str | None = None


class WrittenDeal(NamedTuple):
    """The value of a header that gives every card, and so leaves nothing to chance."""

    text: str
    #: Whether it gives whole cards. If not, those that are played only stand in.
    names_cards: bool = True


@dataclass(frozen=True, kw_only=True)
class Setup(Generic[_C]):
    """What a record's headers say of its start, with whole cards or with partial ones."""

    players: int
    rules: Rules
    first: int = 0
    seed: str | None = None
    deck: tuple[_C, ...] = ()
    #: The game's own headers that hold cards, by names such as ``table A``.
    cards: tuple[tuple[str, tuple[_C | None, ...]], ...] = ()
    #: Its other headers.
    facts: tuple[tuple[str, Any], ...] = ()

    @property
    def written_deal(self) -> WrittenDeal | None:
        """The header that gives every card, if there is one."""
        return next((value for _, value in self.facts if isinstance(value, WrittenDeal)), None)

    def fact(self, header: HeaderFormat) -> Any:
        """Return the value of a header, or ``None`` if it is left out."""
        return dict(self.facts).get(header.key)

    def pile(self, header: HeaderFormat) -> tuple[Any, ...]:
        """Return the cards of a header."""
        return dict(self.cards).get(header.key, ())

    def rows(self, header: HeaderFormat) -> tuple[tuple[Any, ...], ...]:
        """Return each seat's cards under a header; none, if the record lacks it."""
        given = self.cards if header.holds_cards else self.facts
        return tuple(row for name, row in given if name.partition(" ")[0] == header.key)

    def giving(self, *values: tuple[HeaderFormat, Any]) -> "Setup[_C]":
        """Return this set-up with more headers. One that goes by seat takes a row for each."""
        cards, facts = [*self.cards], [*self.facts]
        for header, value in values:
            if header.by_seat:
                rows = [(f"{header.key} {letter(seat)}", row) for seat, row in enumerate(value)]
                (cards if header.holds_cards else facts).extend(rows)
            elif header.holds_cards:
                cards += [(header.key, value)] if value else []
            elif value is not None:
                facts.append((header.key, value))
        return replace(self, cards=tuple(cards), facts=tuple(facts))

    def converted(self, convert: Callable[[_C], _D]) -> "Setup[_D]":
        """Return the same set-up with each card converted, the deck's last."""

        def each(cards: tuple[_C | None, ...]) -> tuple[Any, ...]:
            return tuple(None if card is None else convert(card) for card in cards)

        cards = tuple((name, each(row)) for name, row in self.cards)
        return cast("Setup[_D]", replace(self, cards=cards, deck=each(self.deck)))

    def turn_given(
        self, phrases: Sequence[Phrase], *openings: type[Action], never: int | None = None
    ) -> int:
        """Return whose turn a position is at. If that is left out, who first begins a turn."""
        turn: int | None = self.fact(TURN)
        if turn is not None:
            return turn
        openers = (phrase.player for phrase in phrases if phrase.kind in openings)
        anyone = (self.first + (self.first == never)) % self.players
        return next((seat for seat in openers if seat < self.players), anyone)


def _read_row(text: str, context: Context) -> tuple[PartialCard | None, ...]:
    """Read a player's cards, where ``-`` is an empty slot. Only a program leaves none blank."""
    read = read_slots if context.is_versioned and not text else read_hand
    return _at_most(MAX_TEXT, read, text, context)


def read_pile(text: str, context: Context) -> tuple[PartialCard, ...]:
    """Read cards that have no gap between them."""
    slots = _at_most(MAX_CARDS, read_slots, text, context)
    if len(slots) > 1 and None in slots:
        raise ParseError("a pile has no empty slots: write ?? for a card that nobody remembers")
    return tuple(filter(None, slots))


def _at_most(
    most: int, read: Callable[[str, Numbers], Sequence[_C]], text: str, context: Context
) -> tuple[_C, ...]:
    if len(text) > 20 * most or len(cards := read(text, context.numbers)) > most:
        raise ParseError(f"this header lists more than the limit of {most:,} cards")
    return tuple(cards)


def _read_final(text: str, context: Context) -> tuple[PartialCard, ...]:
    return tuple(filter(None, _read_row(text, context)))


def _write_hand(cards: Sequence[PartialCard | None]) -> str:
    return write_row(cards) or "none"


def write_row(cards: Sequence[PartialCard | None]) -> str:
    """Write cards, and ``-`` for an empty slot."""
    return " ".join("-" if card is None else str(card) for card in cards)


def row_header(key: str, *synonyms: str) -> HeaderFormat:
    """Return the format of a header that gives one seat's cards."""
    return HeaderFormat(
        key,
        _read_row,
        _write_hand,
        holds_cards=True,
        by_seat=True,
        synonyms=synonyms,
    )


# For the games of rows around a draw pile.
TABLE = row_header("table", "row", "cards")
DISCARDS = HeaderFormat(
    "discards",
    read_pile,
    write_row,
    holds_cards=True,
    synonyms=("pile", "discard pile"),
)
TURN = HeaderFormat("turn", lambda text, context: context.seat(text), letter)
#: The cards that each seat turned up at the end. It may also follow the moves.
FINAL = HeaderFormat("final", _read_final, _write_hand, by_seat=True, in_position=False)
