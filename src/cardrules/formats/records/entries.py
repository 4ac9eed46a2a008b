"""The lines of a record that tell a move."""

import re
from dataclasses import dataclass, field
from typing import Any

from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.errors import ParseError
from cardrules.core.game import Engine
from cardrules.core.notation import Phrase, read_phrase, read_verb
from cardrules.core.recollection import Recollection, read_recollections
from cardrules.core.seats import letter
from cardrules.core.text import plain_dashes, short_text, shown, words
from cardrules.formats.records.decoding import Line
from cardrules.formats.records.names import REFEREE, Roster

# The last two are what Word makes of a typed arrow, in its symbol font.
_ARROW = re.compile("-+>|=>|[\u2192\u21d2\u2794\u279c\u27a1\u27f6\uf0e0\uf0e8]")
_MOVE_NUMBER = re.compile(r"^[0-9]+(?:[.)]\s*|\s+)")


@dataclass(frozen=True)
class Entry:
    """One move, and the cards that its line says it took from the draw pile."""

    move: Phrase[Action] | Intervention
    drawn: tuple[Recollection, ...] = ()
    line: Line | None = field(default=None, compare=False)

    @property
    def kind(self) -> type[Move]:
        """The class of its action or intervention."""
        return self.move.kind if isinstance(self.move, Phrase) else type(self.move)

    def __str__(self) -> str:
        return f"{self.move} -> {' '.join(map(str, self.drawn))}" if self.drawn else str(self.move)


def uncommented(text: str) -> str:
    """Return a line without its comment."""
    return text.partition("#")[0].rstrip()


def read_entry(line: Line, engine: Engine[Any, Any], roster: Roster) -> Entry:
    """Read an action or an intervention."""
    text = short_text(uncommented(line.text), "an action").removesuffix(".")
    unnumbered = _MOVE_NUMBER.sub("", text)
    if by_referee := re.match(rf"{REFEREE}\b[\s:]*", unnumbered, re.IGNORECASE):
        return _read_intervention(unnumbered[by_referee.end() :], line, engine, roster)
    # A player may be named 2, so a leading number is first tried as a move's and then as a name.
    seat, rest = roster.split(unnumbered) or roster.split(text) or _no_player(unnumbered, roster)
    said, drawn = _split_at_arrow(rest)
    typed = words(said)
    if len(typed) > 1 and not drawn and typed[0].lower() in ("draw", "draws"):
        typed, drawn = typed[:1], tuple(read_recollections(typed[1:]))
    phrase = read_phrase(" ".join([letter(seat), *typed]), engine.actions, engine.meanings)
    return Entry(phrase, drawn, line)


def _no_player(text: str, roster: Roster) -> tuple[int, str]:
    return roster.seat(re.split(r"[\s:]", text)[0]), ""


def _split_at_arrow(text: str) -> tuple[str, tuple[Recollection, ...]]:
    arrow = _ARROW.search(plain_dashes(text))
    if not arrow:
        return text, ()
    drawn = tuple(read_recollections(words(text[arrow.end() :])))
    if not drawn:
        raise ParseError("no card follows the arrow: write the card, or ?? if nobody remembers it")
    return text[: arrow.start()], drawn


def _read_intervention(text: str, line: Line, engine: Engine[Any, Any], roster: Roster) -> Entry:
    said, drawn = _split_at_arrow(text)
    typed = re.sub(r"(?i)^two\W+hands", "two-hands", said).split(maxsplit=1)
    if len(typed) < 2:
        raise ParseError(f"{shown(line.text)} is not a ruling: write it like referee forfeit B")
    kind = read_verb(typed[0], engine.interventions, {})
    return Entry(kind(roster.seat(typed[1].strip())), drawn, line)
