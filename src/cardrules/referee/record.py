"""A game record."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields

from cardrules.api import apply, engine_of, intervene
from cardrules.contracts.record_headers import Setup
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
from cardrules.notation.moves import Phrase
from cardrules.notation.partial_cards import PartialCard
from cardrules.referee.decoding import Line
from cardrules.referee.entries import Entry, read_entry
from cardrules.referee.headers import Headers
from cardrules.referee.misplaced import refuse_misplaced_lines, refuse_moves_in_title
from cardrules.referee.names import AND, checked_names
from cardrules.referee.outline import MAX_ACTIONS, Outline, outline
from cardrules.referee.piles import with_draw_hook
from cardrules.referee.writing import header_lines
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
    _entries: tuple[Entry, ...]
    _open_ended: bool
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
        lines = outline(text)
        try:
            return _read(lines)
        except ParseError as error:
            if not any(it.key == "players" and AND.search(it.value) for it in lines.headers):
                raise
            as_one_name = error
        # "Ben and Cy" may be one player's name, so they are two only where that does not read.
        try:
            return _read(outline(text, parts_names_at_and=True))
        except ParseError as error:
            moves = {line.number for line in lines.moves}
            # The reading that got further is the likelier, and moves are read after every header.
            raise max(error, as_one_name, key=lambda it: (it.line in moves, it.line or 0)) from None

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
        entries, last = _entries_of(state, as_tuple(actions, "actions", MAX_ACTIONS))
        written = Record(
            names=() if names is None else _writable_names(names, state.players),
            notes=(),
            _setup=package_of(state.game).record.setup_of(state).converted(PartialCard.of),
            _entries=entries,
            _open_ended=last.ending is None,
        )
        # Reading it back gives each move its line.
        return Record.parse(str(written))

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield from header_lines(self._setup, self.names, self.notes)
        if self._entries or self._open_ended:
            yield ""
        yield from map(str, self._entries)
        if self._open_ended:
            yield "..."

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {self.players} players, {len(self._entries)} moves>"


def _read(lines: Outline) -> Record:
    refuse_misplaced_lines(lines)
    headers = Headers(lines.headers, has_moves=bool(lines.moves))
    refuse_moves_in_title(lines.title, headers)
    return Record(
        names=headers.names,
        notes=headers.notes,
        _setup=headers.setup(),
        _entries=tuple(_read_entry(line, headers) for line in lines.moves),
        _open_ended=lines.open_ended,
        _header_lines=tuple(headers.lines.items()),
    )


def _read_entry(line: Line, headers: Headers) -> Entry:
    try:
        return read_entry(line, headers.package, headers.roster)
    except ParseError as error:
        raise ParseError(error.message, line.number) from None


def _entries_of(state: State, moves: Iterable[object]) -> tuple[tuple[Entry, ...], State]:
    entries, drawn = [], list[PartialCard]()

    def draw_and_note(pile: DrawPile) -> tuple[Card, DrawPile]:
        card, rest = pile.draw()
        drawn.append(PartialCard.of(card))
        return card, rest

    state = with_draw_hook(state, draw_and_note)
    for move in moves:
        drawn.clear()
        if isinstance(move, Intervention):
            state = intervene(state, move)
            entries.append(Entry(move, tuple(drawn)))
        elif isinstance(move, Action):
            state = apply(state, move)
            parts = tuple((part.name, getattr(move, part.name)) for part in fields(move)[1:])
            entries.append(Entry(Phrase(type(move), move.player, parts), tuple(drawn)))
        else:
            raise InvalidSetup(f"{quoted(move)} is neither an action nor an intervention")
    return tuple(entries), state


def _writable_names(given: Sequence[str], players: int) -> tuple[str, ...]:
    names = one_name_each(given, players)
    for name in names:
        if re.search("[,;#\0\ud800-\udfff]", name):
            raise InvalidSetup(f"a record cannot hold the name {quoted(name)}: leave out , ; and #")
    try:
        return checked_names(names)
    except ParseError as error:
        raise InvalidSetup(error.message) from None
