"""A verdict in words."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardrules import api
from cardrules.core.actions import Action
from cardrules.core.bases import State
from cardrules.core.copying import replace
from cardrules.core.errors import ParseError, Violation
from cardrules.core.notation import Phrase
from cardrules.core.recollection import FORGOTTEN, StandIn
from cardrules.core.scores import Score, wins
from cardrules.core.seats import sentence, who, with_names
from cardrules.core.text import counted, listed, printable
from cardrules.formats.records.decoding import Line
from cardrules.formats.records.relabelling import relabelled
from cardrules.formats.records.replay import Replay, Step
from cardrules.render.clauses import clause_in_words
from cardrules.render.narration import narrate

_MOST_LISTED = 6
_LONGEST_QUOTE = 200


class Wording(NamedTuple):
    """A verdict's message, and the whole of it in words."""

    message: str
    words: str


class _Moment(NamedTuple):
    """The state that a step led to, and the line that it was, or was supplied for."""

    state: State
    line: Line | None


def unreadable_in_words(error: ParseError) -> str:
    """Say why a record cannot be read."""
    subject = f"Line {error.line}" if error.line else "The record"
    return f"{subject} is unreadable: {printable(error.message)}"


class Account:
    """Follows a replay, and keeps the few moments that its verdict will tell."""

    def __init__(self, game: Replay, names: Sequence[str]) -> None:
        self._game, self._names = game, [printable(name) for name in names]
        self._last_line: _Moment | None = None
        self._supplied: deque[_Moment] = deque(maxlen=_MOST_LISTED)
        self._supplied_count = 0

    def note(self, step: Step) -> None:
        """Take note of the step that the replay has just played."""
        moment = _Moment(self._game.state, self._line)
        if step.line:
            self._last_line = moment
        else:
            self._supplied.append(moment)
            self._supplied_count += 1

    def illegal(self, violation: Violation) -> Wording:
        """Tell which clause a line breaks, and what was open instead."""
        assert self._line
        message = self._say(violation.message)
        heading = f"Line {self._line.number} is illegal. {message}"
        clauses = [clause_in_words(api.clause(id)) for id in self._clauses_to_quote(violation)]
        words = self._whole(heading, _quoted(self._line), *clauses, self._instead())
        return Wording(message, words)

    def _clauses_to_quote(self, violation: Violation) -> list[str]:
        """Where the game is over, the argument is about the clause that ended it."""
        state = self._game.state
        ended_by = state.events[-1].clause if state.ending and state.events else violation.clause
        return list(dict.fromkeys([violation.clause, ended_by]))

    def undetermined(self, needed: str, where: str) -> Wording:
        """Tell which card is needed, and where to write it."""
        subject = f"Line {self._line.number}" if self._line else "The score"
        message = self._say(f"{subject} depends on {needed}. Write that card {where}.")
        quote = _quoted(self._line) if self._line else ""
        return Wording(message, self._whole(f"Undetermined. {message}", quote))

    def finished(self, score: Score) -> Wording:
        """Tell who won, and why."""
        message = self._say(score.explanation)
        heading = f"The game is finished. {self._say(wins(score.winners))}"
        return Wording(message, self._whole(heading, _indented(message)))

    def unfinished(self) -> Wording:
        """Tell who is to act."""
        waiting = api.waiting_for(self._game.state)
        others = [seat for seat in api.to_act(self._game.state) if seat not in waiting]
        due = f"{who(*waiting)} {'is' if len(waiting) == 1 else 'are'} to act"
        message = self._say(f"{due}, and {who(*others)} may act too." if others else f"{due}.")
        heading = f"Every line is legal, and the game is unfinished. {message}"
        options = " ".join(self._say(f"{who(s)} can {self._options(s)}.") for s in waiting[:3])
        return Wording(message, self._whole(heading, options))

    @property
    def _line(self) -> Line | None:
        return self._game.entry.line if self._game.entry else None

    def _say(self, text: str) -> str:
        return with_names(sentence(text), self._names)

    def _whole(self, heading: str, subject: str, *rest: str) -> str:
        parts = (heading, subject, self._what_happened(), self._what_was_supplied(), *rest)
        return "\n\n".join(part for part in parts if part)

    def _narrated(self, state: State) -> str:
        # The score may rest on stand-ins, so only a finished verdict tells it.
        view = replace(api.reveal(state), score=None)
        if (deal := self._game.dealer.setup.deal) and not deal.names_cards:
            view = relabelled(view, lambda card: StandIn(card, FORGOTTEN))
        return narrate(view, names=self._names or None).replace("\n", " ")

    def _what_happened(self) -> str:
        if not self._last_line or not self._last_line.line:
            return ""
        state, line = self._last_line.state, self._last_line.line
        lead = "The line before it" if self._line else "The last line"
        clauses = ", ".join(dict.fromkeys(event.clause for event in state.events))
        return f"{lead}:\n{_quoted(line)}\n  {self._narrated(state)} ({clauses})"

    def _what_was_supplied(self) -> str:
        if not self._supplied:
            return ""
        lines = [
            f"{f'Before line {line.number}' if line else 'At the end'}: "
            + " ".join(self._narrated(moment.state) for moment in moments)
            for line, moments in groupby(self._supplied, key=lambda moment: moment.line)
        ]
        if earlier := self._supplied_count - len(self._supplied):
            lines.insert(0, f"{counted(earlier, 'earlier move')} of the same kind, and then:")
        return "Supplied, since nobody writes these down:\n" + _indented("\n".join(lines))

    def _instead(self) -> str:
        state, entry = self._game.state, self._game.entry
        if state.ending or entry is None:
            return ""
        player = entry.move.player if isinstance(entry.move, Phrase) else None
        if player is not None and player in api.to_act(state):
            return self._say(f"Instead, {who(player)} could {self._options(player, entry.kind)}.")
        due = api.waiting_for(state)[0]
        awaited = f"{who(due)}, who could {self._options(due)}"
        if player is None or player >= state.players:
            return self._say(f"The game was waiting for {awaited}.")
        return self._say(f"{who(player)} could only wait for {awaited}.")

    def _options(self, seat: int, attempted: type | None = None) -> str:
        """Name each verb that a seat has, and spell out only the one that it got wrong."""
        by_verb: dict[str, list[Action]] = {}
        for action in filter(self._game.is_certain, api.legal_actions(self._game.state, seat)):
            by_verb.setdefault(action.verb, []).append(action)
        options = [
            _spelt_out(verb, actions) if type(actions[0]) is attempted else verb
            for verb, actions in by_verb.items()
        ]
        return listed(options, "or")


def _spelt_out(verb: str, actions: list[Action]) -> str:
    parts = (str(action).split(" on ")[0].split(maxsplit=2)[2:] for action in actions)
    targets = list(dict.fromkeys(target for part in parts for target in part))
    if len(targets) > _MOST_LISTED:
        return f"{verb} (such as {listed(targets[:2], 'or')})"
    return f"{verb} ({listed(targets, 'or')})" if targets else verb


def _quoted(line: Line) -> str:
    text = " ".join(line.text[:_LONGEST_QUOTE].split())
    cut = "..." if len(line.text) > _LONGEST_QUOTE else ""
    return f"  {line.number} | {printable(text)}{cut}"


def _indented(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.split("\n"))
