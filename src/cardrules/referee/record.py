"""A game record."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cardrules.api import after, engine_of
from cardrules.contracts.record_headers import FINAL, Setup
from cardrules.core.actions import Action, Intervention
from cardrules.core.arguments import as_tuple
from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.draw_pile import DrawPile
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.hooks import HasJson, Seal, Secrets
from cardrules.core.options import Rules
from cardrules.core.seats import one_name_each, safe_names
from cardrules.core.text import quoted
from cardrules.notation.forms import Story
from cardrules.notation.grammar import Reader
from cardrules.notation.names import Roster, checked_names
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.phrases import Phrase
from cardrules.notation.tokens import Misread, misread
from cardrules.referee.dealers import with_draw_hook
from cardrules.referee.decoding import Line, lines_of, on_line, uncommented
from cardrules.referee.headers import Headers, header_lines
from cardrules.referee.outline import MAX_ACTIONS, outline
from cardrules.referee.stops import Entry
from cardrules.registry import package_of


@dataclass(frozen=True, kw_only=True, repr=False)
class Record(HasJson):
    """A game, or part of one, as people write it down. ``str(record)`` is its text.

    Records are equal if they say the same, however they were typed. Comments are not kept.
    """

    _secrets = Secrets("every card that was drawn", send="str(record), once the game is over,")
    _seal: Seal = field(default=Seal(), init=False, compare=False, repr=False)

    #: The players' names, with any control character spelt out; empty if the record gives none.
    names: tuple[str, ...]
    #: Each ``title``, ``date``, ``note`` and ``x-`` header, with its text.
    notes: tuple[tuple[str, str], ...]
    _setup: Setup[PartialCard]
    _phrases: tuple[Phrase, ...]
    _open_ended: bool
    _entries: tuple[Entry, ...] = field(default=(), compare=False)
    _header_lines: tuple[tuple[str, int], ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", safe_names(self.names))

    @property
    def game(self) -> str:
        """The name of the game."""
        return self.rules.game

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._setup.players

    @property
    def rules(self) -> Rules:
        """The house rules."""
        return self._setup.rules

    @staticmethod
    def parse(text: str | bytes) -> "Record":
        """Read a record, from text or from a file's bytes. Its moves may be legal or not.

        :raises ParseError: with the line, if it cannot be read.
        """
        lines = outline(lines_of(text))
        headers = Headers(lines)
        setup, package = headers.setup(), lines.game.package
        roster = Roster(headers.roster.names, setup.players)
        grammar, numbers = package.record.grammar(package.engine), package.record.numbers
        entries = tuple(_entries_in(lines.moves, Reader(grammar, roster, numbers(setup.rules))))
        return Record(
            names=tuple(roster.names),
            notes=headers.notes,
            _setup=setup,
            _phrases=tuple(entry.phrase for entry in entries if entry.phrase),
            _open_ended=lines.open_ended,
            _entries=entries,
            _header_lines=tuple(headers.lines.items()),
        )

    @staticmethod
    def of(
        first_state: State,
        actions: Iterable[Action | Intervention],
        *,
        names: Sequence[str] | None = None,
    ) -> "Record":
        """Write down a game from its state at step 0 and its actions and interventions.

        The record names every card and no seed, so it gives away a game that is still going on.

        :raises IllegalAction: if one of the moves is not legal.
        """
        _, state = engine_of(first_state)
        if state.step:
            raise InvalidSetup(f"a record starts from step 0, and this state is at {state.step}")
        phrases, last = _phrases_of(state, as_tuple(actions, "actions", MAX_ACTIONS))
        written = Record(
            names=() if names is None else _writable_names(names, state.players),
            notes=(),
            _setup=package_of(state.game).record.setup_of(state).converted(PartialCard.of),
            _phrases=phrases,
            _open_ended=last.ending is None,
        )
        # Reading it back gives each move its line.
        return Record.parse(str(written))

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield from header_lines(self._setup, self.names, self.notes)
        if self._phrases or self._open_ended:
            yield ""
        yield from map(str, self._phrases)
        if self._open_ended:
            yield "..."

    def _cards(self) -> list[PartialCard]:
        """List all that it says of any card."""
        rows = (self._setup.deck, *(row for _, row in self._setup.cards), *self._setup.rows(FINAL))
        told = (
            (it.card, it.held, *it.seen, *it.drawn, *(spot.card for spot in it.spots))
            for it in self._phrases
        )
        return [card for cards in (*rows, *told) for card in cards if card]

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {self.players} players, {len(self._phrases)} moves>"


def _entries_in(lines: Iterable[Line], reader: Reader) -> Iterator[Entry]:
    story, moves = Story(), 0
    for line in lines:
        with on_line(line.number):
            try:
                sentences, story = reader.read(uncommented(line.text), story)
            except Misread as error:
                raise misread(error.cause, error.advice, line.number) from None
            if (moves := moves + len(sentences)) > MAX_ACTIONS:
                raise ParseError(f"the record has more than the limit of {MAX_ACTIONS:,} actions")
        yield from (Entry(line, *it, is_alone=len(sentences) == 1) for it in sentences)


def _phrases_of(state: State, moves: Iterable[object]) -> tuple[tuple[Phrase, ...], State]:
    phrases, drawn = [], list[PartialCard]()

    def draw_and_note(pile: DrawPile) -> tuple[Card, DrawPile]:
        card, rest = pile.draw()
        drawn.append(PartialCard.of(card))
        return card, rest

    state = with_draw_hook(state, draw_and_note)
    for move in moves:
        if not isinstance(move, Action | Intervention):
            raise InvalidSetup(f"{quoted(move)} is neither an action nor an intervention")
        drawn.clear()
        state = after(state, move)
        phrases.append(Phrase.of(move, drawn))
    return tuple(phrases), state


def _writable_names(given: Sequence[str], players: int) -> tuple[str, ...]:
    names = one_name_each(given, players)
    for name in names:
        if re.search("[,;#\0\ud800-\udfff]", name):
            raise InvalidSetup(f"a record cannot hold the name {quoted(name)}: leave out , ; and #")
    try:
        return checked_names(names)
    except ParseError as error:
        raise InvalidSetup(error.message) from None
