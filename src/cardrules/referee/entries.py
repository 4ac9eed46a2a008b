"""The lines of a record that tell a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardrules.contracts.record_headers import write_row
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.cards import find_card, find_rank
from cardrules.core.errors import ParseError
from cardrules.core.seats import letter
from cardrules.core.text import plain_dashes, quoted, words
from cardrules.notation.card_lists import read_cards
from cardrules.notation.moves import Phrase, read_phrase, read_verb, split_action
from cardrules.notation.partial_cards import PartialCard, read_partial_cards
from cardrules.referee.decoding import Line, uncommented
from cardrules.referee.names import REFEREE, Roster
from cardrules.referee.vocabulary import begins_with_verb, with_ruling_hyphenated
from cardrules.registry import GamePackage

# The last two are what Word makes of a typed arrow, in its symbol font.
_ARROW = re.compile("(?<!-)-++>|=>|[\u2192\u21d2\u2794\u279c\u27a1\u27f6\uf0e0\uf0e8]")
_BRACKETS = re.compile(r"[(\[\uff08]([^()\[\]\uff08\uff09]*)[)\]\uff09]")
_MOVE_NUMBER = re.compile(r"^[0-9]++(?:\s*[.):]\s*|\s+)")
_BY_REFEREE = re.compile(rf"{REFEREE}\b[\s:]*", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """One move, and the cards that its line says it took from the draw pile and showed."""

    move: Phrase[Action] | Intervention
    drawn: tuple[PartialCard, ...] = ()
    seen: tuple[PartialCard, ...] = ()
    line: Line | None = field(default=None, compare=False)

    @property
    def kind(self) -> type[Move]:
        """The class of its action or intervention."""
        return self.move.kind if isinstance(self.move, Phrase) else type(self.move)

    def __str__(self) -> str:
        seen = f" ({write_row(self.seen)})" if self.seen else ""
        return f"{self.move}{seen}" + (f" -> {write_row(self.drawn)}" if self.drawn else "")


def begins_with_mover(text: str, roster: Roster) -> bool:
    """Tell whether a line begins with a player or the referee."""
    return any(_players_at_start(text, roster)) or bool(_BY_REFEREE.match(_unnumbered(text)))


def _unnumbered(text: str) -> str:
    return _MOVE_NUMBER.sub("", text)


def _players_at_start(text: str, roster: Roster) -> Iterator[tuple[int, str]]:
    # A player may be named 2, so a leading number is first tried as a move's and then as a name.
    for each in dict.fromkeys([_unnumbered(text), text]):
        yield from roster.splits(each)


def read_entry(line: Line, game: GamePackage, roster: Roster, *, freely: bool = True) -> Entry:
    """Read an action or an intervention. Where names overlap, the verb shows who is meant.

    :param freely: whether to understand everyday wording too.
    """
    text = uncommented(line.text)
    players = list(_players_at_start(text.removesuffix("."), roster))
    for seat, rest in players:
        if begins_with_verb(rest):
            return _read_action(seat, rest, line, game, freely)
    text = _unnumbered(text)
    if by_referee := _BY_REFEREE.match(text):
        return _read_intervention(text[by_referee.end() :], line, game, roster)
    seat, rest = players[0] if players else (roster.seat(re.split(r"[\s:]", text)[0] or text), "")
    return _read_action(seat, rest, line, game, freely)


def _read_action(seat: int, rest: str, line: Line, game: GamePackage, freely: bool) -> Entry:
    recording, kinds = game.record, game.engine.actions
    rest, seen = _split_brackets(rest) if freely else (rest, ())
    said, drawn = _split_at_arrow(rest)
    _, typed = split_action(" ".join([letter(seat), *words(said)]), kinds)
    if [word.lower().strip("\"'\u201c\u201d!") for word in typed[1:]] == [game.engine.game.name]:
        typed = typed[:1]  # What a player says aloud: "Ana calls Cambio".

    def read(typed: list[str]) -> Entry:
        kind = read_verb(typed[0], kinds, recording.speech.advice)
        if typed[1:] and not drawn and kind in recording.draws:
            return Entry(Phrase(kind, seat), _one_card(typed[1:]), seen, line)
        return Entry(read_phrase(seat, typed, kinds, {}), drawn, seen, line)

    if not freely:
        return read(typed)
    try:
        return recording.speech.understood(typed, kinds, read)
    except ParseError as error:
        if typed[1:] and (card := find_card(typed[-1]) or find_rank(typed[-1])):
            advice = f"A card that the move showed goes in brackets: ({card})"
            raise ParseError(f"{error.message}. {advice}") from None
        raise


def _one_card(typed: list[str]) -> tuple[PartialCard, ...]:
    if len(cards := read_partial_cards(typed)) > 1:
        raise ParseError(f"this line names {len(cards)} cards, but its move has only one")
    return tuple(cards)


def _split_brackets(text: str) -> tuple[str, tuple[PartialCard, ...]]:
    found = _BRACKETS.search(text)
    if not found:
        return text, ()
    if not (seen := read_cards(found[1])):
        raise ParseError("the brackets are empty: write the card that was seen, or leave them out")
    return f"{text[: found.start()]} {text[found.end() :]}", seen


def _split_at_arrow(text: str) -> tuple[str, tuple[PartialCard, ...]]:
    arrow = _ARROW.search(plain_dashes(text))
    if not arrow:
        return text, ()
    if not (drawn := read_cards(text[arrow.end() :])):
        raise ParseError("no card follows the arrow: write the card, or ?? if nobody remembers it")
    return text[: arrow.start()], drawn


def _read_intervention(text: str, line: Line, game: GamePackage, roster: Roster) -> Entry:
    said, drawn = _split_at_arrow(text)
    typed = with_ruling_hyphenated(said).split(maxsplit=1)
    if len(typed) < 2:
        raise ParseError(f"{quoted(line.text)} is not a ruling: write it like referee forfeit B")
    kind = read_verb(typed[0], game.engine.interventions, {})
    name = typed[1].strip()
    seat = roster.find(name)
    return Entry(kind(roster.seat(name.rstrip(".!")) if seat is None else seat), drawn, (), line)
