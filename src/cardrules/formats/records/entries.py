"""The lines of a record that tell a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.errors import ParseError
from cardrules.core.seats import letter
from cardrules.core.text import plain_dashes, quoted, words
from cardrules.formats.records.decoding import Line, uncommented
from cardrules.formats.records.names import REFEREE, Roster
from cardrules.formats.records.vocabulary import begins_with_verb, with_ruling_hyphenated
from cardrules.kit.notation import Phrase, read_phrase, read_verb, spellings
from cardrules.kit.partial_cards import PartialCard, read_partial_cards
from cardrules.registry import Folder

# The last two are what Word makes of a typed arrow, in its symbol font.
_ARROW = re.compile("(?<!-)-++>|=>|[\u2192\u21d2\u2794\u279c\u27a1\u27f6\uf0e0\uf0e8]")
_MOVE_NUMBER = re.compile(r"^[0-9]++(?:\s*[.):]\s*|\s+)")
_BY_REFEREE = re.compile(rf"{REFEREE}\b[\s:]*", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """One move, and the cards that its line says it took from the draw pile."""

    move: Phrase[Action] | Intervention
    drawn: tuple[PartialCard, ...] = ()
    line: Line | None = field(default=None, compare=False)

    @property
    def kind(self) -> type[Move]:
        """The class of its action or intervention."""
        return self.move.kind if isinstance(self.move, Phrase) else type(self.move)

    def __str__(self) -> str:
        return f"{self.move} -> {' '.join(map(str, self.drawn))}" if self.drawn else str(self.move)


def begins_with_mover(text: str, roster: Roster) -> bool:
    """Tell whether a line begins with a player or the referee."""
    return any(_players_at_start(text, roster)) or bool(_BY_REFEREE.match(_unnumbered(text)))


def _unnumbered(text: str) -> str:
    return _MOVE_NUMBER.sub("", text)


def _players_at_start(text: str, roster: Roster) -> Iterator[tuple[int, str]]:
    # A player may be named 2, so a leading number is first tried as a move's and then as a name.
    for each in dict.fromkeys([_unnumbered(text), text]):
        yield from roster.splits(each)


def read_entry(line: Line, game: Folder, roster: Roster) -> Entry:
    """Read an action or an intervention. Where names overlap, the verb shows who is meant."""
    text = uncommented(line.text)
    players = list(_players_at_start(text.removesuffix("."), roster))
    for seat, rest in players:
        if begins_with_verb(rest):
            return _read_action(seat, rest, line, game)
    text = _unnumbered(text)
    if by_referee := _BY_REFEREE.match(text):
        return _read_intervention(text[by_referee.end() :], line, game, roster)
    seat, rest = players[0] if players else (roster.seat(re.split(r"[\s:]", text)[0] or text), "")
    return _read_action(seat, rest, line, game)


def _read_action(seat: int, rest: str, line: Line, game: Folder) -> Entry:
    said, drawn = _split_at_arrow(rest)
    typed = words(said)
    draws = [word for kind in game.recording.draws for word in spellings(kind)]
    if len(typed) > 1 and not drawn and typed[0].lower() in draws:
        typed, drawn = typed[:1], tuple(read_partial_cards(typed[1:]))
    if [word.lower().strip("\"'\u201c\u201d!") for word in typed[1:]] == [game.engine.game.name]:
        typed = typed[:1]  # What a player says aloud: "Ana calls Cambio".
    phrase = read_phrase(
        " ".join([letter(seat), *typed]), game.engine.actions, game.recording.synonyms
    )
    return Entry(phrase, drawn, line)


def _split_at_arrow(text: str) -> tuple[str, tuple[PartialCard, ...]]:
    arrow = _ARROW.search(plain_dashes(text))
    if not arrow:
        return text, ()
    drawn = tuple(read_partial_cards(words(text[arrow.end() :].removesuffix("."))))
    if not drawn:
        raise ParseError("no card follows the arrow: write the card, or ?? if nobody remembers it")
    return text[: arrow.start()], drawn


def _read_intervention(text: str, line: Line, game: Folder, roster: Roster) -> Entry:
    said, drawn = _split_at_arrow(text)
    typed = with_ruling_hyphenated(said).split(maxsplit=1)
    if len(typed) < 2:
        raise ParseError(f"{quoted(line.text)} is not a ruling: write it like referee forfeit B")
    kind = read_verb(typed[0], game.engine.interventions, {})
    name = typed[1].strip()
    seat = roster.find(name)
    return Entry(kind(roster.seat(name.removesuffix(".")) if seat is None else seat), drawn, line)
