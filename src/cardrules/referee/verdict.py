"""The referee's answer to a record."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from cardrules import api
from cardrules.core.bases import State, View
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup, ParseError, Violation
from cardrules.core.hooks import HasJson, Secrets
from cardrules.core.reuse import replace
from cardrules.core.scores import Ending, Score
from cardrules.core.text import quoted
from cardrules.notation.tokens import Misread
from cardrules.referee.record import Record
from cardrules.referee.replay import Replay, Step
from cardrules.referee.stops import Illegal, Undetermined
from cardrules.referee.tracing import TooHard
from cardrules.referee.wording import Reading, VerdictWriter, unreadable_in_words


class Outcome(StrEnum):
    """The kinds of verdict."""

    #: Every line is legal, and the game is over.
    FINISHED = "finished"
    #: Every line is legal, and the game goes on.
    UNFINISHED = "unfinished"
    #: A line breaks a clause.
    ILLEGAL = "illegal"
    #: The record cannot be read, or its cards cannot be.
    UNREADABLE = "unreadable"
    #: The answer depends on a card that the record does not give.
    UNDETERMINED = "undetermined"


@dataclass(frozen=True, kw_only=True)
class Verdict(HasJson):
    """What a record comes to. ``str(verdict)`` gives it in full, in words."""

    #: Which kind of verdict it is.
    verdict: Outcome
    #: The heart of it, with the players' names.
    message: str
    #: The line that is illegal, unreadable or undetermined.
    line: int | None = None
    #: The line on which an undetermined verdict asks for more to be written. It is ``None`` if
    #: the players' ``final`` hands are wanted.
    card_line: int | None = None
    #: The one of :attr:`readings` to which it is to be added, if that line tells a move.
    card_reading: Reading | None = field(default=None, repr=False)
    #: What an undetermined verdict asks for: a ``"card"``, a ``"slot"``, the ``"final"`` hands,
    #: or more ``"cards"`` throughout, since too many are forgotten to trace them.
    asks_for: str | None = None
    #: Whole lines that can be read in place of an unreadable one, one for each thing it may mean.
    advice: tuple[str, ...] = ()
    #: How each sentence was read, as far as they were judged, and each move that was supplied.
    readings: tuple[Reading, ...] = field(default=(), repr=False)
    #: Why that line is illegal.
    violation: Violation | None = None
    #: The result, if the game is finished.
    score: Score | None = None
    #: The last good state; ``None`` if the record is unreadable. Where the record does not give a
    #: card, one that fits stands in for it, here and in :meth:`states`.
    state: State | None = None
    #: Each move that was accepted.
    steps: tuple[Step, ...] = field(default=(), repr=False)
    #: The record, if it could be parsed.
    record: Record | None = None
    _words: str = field(repr=False)
    _script: tuple[Card, ...] = field(default=(), repr=False)

    _secrets = Secrets("a record and a state", send="str(verdict)")

    @property
    def clause(self) -> str | None:
        """The id of the clause that an illegal line breaks."""
        return self.violation.clause if self.violation else None

    @property
    def points(self) -> tuple[int, ...] | None:
        """Each seat's points, if the game is finished."""
        return self.score.points if self.score else None

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won, if the game is finished."""
        return self.score.winners if self.score else None

    @property
    def ending(self) -> Ending | None:
        """How the game ended, if it is finished."""
        return self.score.ending if self.score else None

    def states(self) -> Iterator[State]:
        """Give the first state, and then the state after each of the steps."""
        if self.record and self.state:
            game = Replay(self.record)
            yield game.dealer.real(game.state, self._script)
            for _ in islice(game.steps(), len(self.steps)):
                yield game.dealer.real(game.state, self._script)

    def views(self) -> Iterator[View]:
        """Give the referee's view at the start and after each step, to draw or to narrate.

        A card prints only as much as the record gives, such as ``K`` or ``??``, so these views
        are not for JSON. A deal that the referee played out has a view for each of its moves too.
        """
        for state in self._remembered_states():
            view = api.reveal(state)
            yield replace(view, score=self.score) if view.score else view

    def _remembered_states(self) -> Iterator[State]:
        if self.record and self.state:
            game = Replay(self.record)
            yield (state := game.remembered())
            for _ in islice(game.steps(), len(self.steps)):
                yield (state := game.remembered())
            while self.score and not state.ending:
                yield (state := api.apply(state, api.legal_actions(state)[0]))

    def __str__(self) -> str:
        return self._words


def adjudicate(text: str | bytes) -> Verdict:
    """Read a record and rule on it. What cannot be read is a verdict too, and no error.

    >>> adjudicate("game: cambio\\nplayers: Ana, Ben\\nBen draws").message
    "It is Ana's turn."
    """
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidSetup(f"a record must be text or bytes, not {quoted(text)}")
    try:
        return replay(Record.parse(text))
    except ParseError as error:
        return unreadable(error)


def replay(record: Record) -> Verdict:
    """Play a record through the engine, and rule on it."""
    if not isinstance(record, Record):
        raise InvalidSetup(f"replay takes a Record, not {quoted(record)}: for text, use adjudicate")
    try:
        return _judge(record)
    except ParseError as error:
        return unreadable(error, record)


def unreadable(error: ParseError, record: Record | None = None) -> Verdict:
    """Return the verdict on what cannot be read."""
    return Verdict(
        verdict=Outcome.UNREADABLE,
        message=error.message,
        line=error.line,
        advice=error.advice if isinstance(error, Misread) else (),
        record=record,
        _words=unreadable_in_words(error),
    )


def _judge(record: Record) -> Verdict:
    game, steps, violation, score = Replay(record), [], None, None
    writer, origin, asks_for = VerdictWriter(game, record), None, None
    try:
        for step in game.steps():
            steps.append(step)
            writer.note(step)
    except Illegal as stop:
        outcome, violation = Outcome.ILLEGAL, stop.violation
        message, words = writer.illegal(violation)
    except (Undetermined, TooHard) as stop:
        wanted = stop if isinstance(stop, Undetermined) else writer.too_hard()
        # Final hands give every card that the score needs, wherever it was last seen.
        by_final_hands = wanted is stop and game.entry is None and game.has_final_hands
        outcome, origin = Outcome.UNDETERMINED, None if by_final_hands else wanted.origin
        asks_for = origin.asks_for if origin else "final"
        message, words = writer.undetermined(wanted.needed, origin)
    else:
        score = api.score(game.state) if game.state.ending else None
        outcome = Outcome.FINISHED if score else Outcome.UNFINISHED
        message, words = writer.finished(score) if score else writer.unfinished()
    script, readings = game.dealer.script(), [*writer.readings()]
    return Verdict(
        verdict=outcome,
        message=message,
        line=game.entry.line.number if game.entry else None,
        card_line=origin.line if origin else None,
        card_reading=dict(readings)[origin.entry] if origin and origin.entry else None,
        asks_for=asks_for,
        readings=tuple(reading for _, reading in readings),
        violation=violation,
        score=score,
        state=game.dealer.real(game.state, script),
        steps=tuple(steps),
        record=record,
        _words=words,
        _script=script,
    )
