"""A verdict in words."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from cardrules import api
from cardrules.contracts.record_headers import FINAL
from cardrules.core.actions import AIM, Action, parts_of
from cardrules.core.bases import State
from cardrules.core.errors import ParseError, Violation
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.reuse import replace
from cardrules.core.scores import Score, wins
from cardrules.core.seats import letter
from cardrules.core.text import counted, listed, printable, shortened
from cardrules.notation.names import Roster
from cardrules.notation.partial_cards import FORGOTTEN, StandIn
from cardrules.notation.phrases import Phrase
from cardrules.referee.decoding import Line
from cardrules.referee.record import Record
from cardrules.referee.relabelling import relabelled
from cardrules.referee.replay import Replay, Step
from cardrules.referee.stops import Entry, Illegal, Origin, Undetermined
from cardrules.referee.tracing import TooHard
from cardrules.registry import package_of
from cardrules.render import sentences
from cardrules.render.sentences import clause_in_words

_MOST_LISTED = 6
_MOST_READINGS = 40
_LONGEST_QUOTE = 200

_LINE_DEPENDS = Wording("records/line-depends", "Line {line} depends on {needed}. {request}")
_SCORE_DEPENDS = Wording("records/score-depends", "The score depends on {needed}. {request}")
_FINAL_HANDS_WANTED = Wording(
    "records/final-hands-wanted",
    "The score depends on {needed}. End the record with each player's cards, as in {example}.",
)
_UNTRACED = Wording("records/untraced", "more forgotten cards than the referee can trace")
_IF_FINAL = Wording(
    "records/if-final",
    "If these are the cards at the end, write final for table to learn who won, as in {example}.",
)
_TO_ACT = Plural("records/to-act", "{seats} is to act.", "{seats} are to act.")
_TO_ACT_WITH_OTHERS = Plural(
    "records/to-act-with-others",
    "{seats} is to act, and {other_seats} may act too.",
    "{seats} are to act, and {other_seats} may act too.",
)
_CAN = Wording("records/can", "{seat} can {options}.")
_INSTEAD = Wording("records/instead", "Instead, {seat} could {options}.")
_WAS_WAITING = Wording(
    "records/was-waiting", "The game was waiting for {seat}, who could {options}."
)
_COULD_ONLY_WAIT = Wording(
    "records/could-only-wait", "{other_seat} could only wait for {seat}, who could {options}."
)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How one sentence of a record was read, or a move that went without saying."""

    #: The sentence's line. A supplied move has that of the sentence after it, if there is one.
    line: int | None
    #: The sentence as it was written; ``None`` for a supplied move.
    text: str | None
    #: What it tells, in the plainest words that a record takes; ``None`` for a remark.
    move: str | None


class VerdictText(NamedTuple):
    """A verdict's message, and the whole of it in words."""

    message: str
    words: str


class _Moment(NamedTuple):
    """The state that a step led to, and the sentence that it was, or was supplied for."""

    state: State
    entry: Entry | None


def unreadable_in_words(error: ParseError) -> str:
    """Say why a record cannot be read."""
    subject = f"Line {error.line}" if error.line else "The record"
    return f"{subject} is unreadable: {printable(error.message)}"


class VerdictWriter:
    """Follows a replay, and keeps the few moments that its verdict will tell."""

    def __init__(self, game: Replay, record: Record) -> None:
        self._game, self._record, self._names = game, record, record.names
        self._format, self._name = package_of(record.game).record, Roster(record.names).name_of
        self._supplied_before = defaultdict[Entry | None, list[Phrase]](list)
        self._last_line: _Moment | None = None
        self._supplied: deque[_Moment] = deque(maxlen=_MOST_LISTED)

    def note(self, step: Step) -> None:
        """Take note of the step that the replay has just played."""
        moment = _Moment(self._game.state, self._game.entry)
        if step.line:
            self._last_line = moment
        else:
            self._supplied.append(moment)
            self._supplied_before[self._game.entry].append(Phrase.of(step.action))

    def _judged(self) -> list[Entry]:
        last = self._game.entry
        return [*takewhile(lambda it: it is not last, self._record._entries), *filter(None, [last])]

    def readings(self) -> Iterator[tuple[Entry | None, Reading]]:
        """Give how each sentence was read, after the moves that were supplied before it."""
        for entry in (*self._judged(), None):
            line = entry.line.number if entry else None
            for phrase in self._supplied_before.get(entry, ()):
                yield None, Reading(line=line, text=None, move=phrase.text(self._name))
            if entry:
                move = entry.phrase.text(self._name) if entry.phrase else None
                yield entry, Reading(line=line, text=printable(entry.text), move=move)

    def too_hard(self) -> Undetermined:
        """Ask for the cards that the latest moves left unnamed, since those are what is traced."""
        entries = [it for it in self._judged() if it.phrase and _leaves_unnamed(it.phrase)]
        lines = [*dict.fromkeys(it.line.number for it in entries)][-_MOST_LISTED:]
        which = f"on lines {listed(lines)}, and on as many before them as you can"
        request = f"Name in full the cards that are drawn and put down {which}."
        if not lines:
            request = "Name the cards of the deal in a deck header."
        origin = Origin(lines[-1] if lines else None, request, asks_for="cards")
        return Undetermined(_UNTRACED(), origin)

    def illegal(self, violation: Violation) -> VerdictText:
        """Tell which clause a line breaks, and what was open instead."""
        assert self._line
        assert self._game.entry
        message = sentences.message(violation, names=[shortened(it) for it in self._names])
        heading = f"Line {self._line.number} is illegal. {message}"
        clauses = [clause_in_words(api.clause(id)) for id in self._clauses_to_quote(violation)]
        words = self._in_full(
            heading + self._if_first(), _quoted(self._game.entry), *clauses, self._instead()
        )
        return VerdictText(message, words)

    def _if_first(self) -> str:
        """Offer the header ``first``, if it is left out and would make the first move legal."""
        record, phrase = self._record, self._record._phrases[0]
        if self._game.state.step or "first" in dict(record._header_lines):
            return ""
        first = phrase.player % record.players
        game = Replay(replace(record, _setup=replace(record._setup, first=first)))
        try:
            with suppress(Undetermined, TooHard):
                next(step for step in game.steps() if step.line)
        except (Illegal, ParseError):
            return ""
        name = shortened(self._name(first))
        return f' If {name} began the game, add the header "first: {name}".'

    def _clauses_to_quote(self, violation: Violation) -> list[str]:
        """Where the game is over, the argument is about the clause that ended it."""
        state = self._game.state
        ended_by = state.events[-1].clause if state.ending and state.events else violation.clause
        return list(dict.fromkeys([violation.clause, ended_by]))

    def undetermined(self, needed: Message, origin: Origin | None) -> VerdictText:
        """Tell which card is needed, and where to write it."""
        if origin is None:
            depends = _FINAL_HANDS_WANTED(needed=needed, example=self._final_hand())
        elif self._line:
            depends = _LINE_DEPENDS(line=self._line.number, needed=needed, request=origin.request)
        else:
            depends = _SCORE_DEPENDS(needed=needed, request=origin.request)
        lead = "" if self._line else "Every move is legal. "
        message, quote = self._say(depends), _quoted(self._game.entry) if self._game.entry else ""
        return VerdictText(message, self._in_full(f"Undetermined. {lead}{message}", quote))

    def finished(self, score: Score) -> VerdictText:
        """Tell who won, and by which clause."""
        message, won = sentences.explain(score, names=self._names), wins(score.winners)
        heading = f"The game is finished. {self._say(won)}"
        deciding = (reason.clause for reason in score.reasons if reason.code == won.code)
        clauses = [clause_in_words(api.clause(id)) for id in deciding]
        return VerdictText(message, self._in_full(heading, _indented(message), *clauses))

    def unfinished(self) -> VerdictText:
        """Tell who is to act, after anything that has just gone wrong."""
        waiting = api.waiting_for(self._game.state)
        others = [seat for seat in api.to_act(self._game.state) if seat not in waiting]
        due = _TO_ACT_WITH_OTHERS if others else _TO_ACT
        message = self._say(due(seats=waiting, other_seats=others, count=len(waiting)))
        heading = f"Every line is legal, and the game is unfinished. {message}"
        options = " ".join(self._say(_CAN(seat=s, options=self._options(s))) for s in waiting[:3])
        if self._last_line and self._is_mistake(last := self._last_line.state):
            heading = f"{self._narrated(last)} The game goes on. {message}"
            options = f"{clause_in_words(api.clause(last.events[0].clause))}\n\n{options}"
        hint = self._say(_IF_FINAL(example=self._final_hand())) if self._game.may_be_final else ""
        return VerdictText(message, self._in_full(heading, options, hint))

    def _is_mistake(self, state: State) -> bool:
        """Tell whether the step that led to a state was legal, but went wrong."""
        return any(map(self._format.is_mistake, state.events))

    def _final_hand(self) -> str:
        return f"{FINAL.key} {self._names[0] if self._names else letter(0)}: 5 red K"

    @property
    def _line(self) -> Line | None:
        return self._game.entry.line if self._game.entry else None

    def _say(self, message: Message) -> str:
        return message.text(self._names)

    def _in_full(self, heading: str, subject: str, *rest: str) -> str:
        parts = (
            heading,
            subject,
            self._what_happened(),
            self._how_it_was_read(),
            self._what_was_supplied(),
            *rest,
        )
        return "\n\n".join(part for part in parts if part)

    def _narrated(self, state: State) -> str:
        # The score may rest on stand-ins, so only a finished verdict tells it.
        view = replace(api.reveal(state), score=None)
        if (deal := self._game.dealer.setup.written_deal) and not deal.names_cards:
            view = relabelled(view, lambda card: StandIn(card, FORGOTTEN))
        return sentences.narrate(view, names=self._names or None).replace("\n", " ")

    def _what_happened(self) -> str:
        if not self._last_line or not self._last_line.entry:
            return ""
        state, entry = self._last_line.state, self._last_line.entry
        what = "line" if entry.is_alone else "move"
        lead = f"The {what} before it" if self._line else f"The last {what}"
        is_untold = entry.phrase and not all(spot.place for spot in entry.phrase.spots)
        note = (
            "\n  The record does not give that slot, so this is one that fits." if is_untold else ""
        )
        clauses = ", ".join(dict.fromkeys(event.clause for event in state.events))
        return f"{lead}:\n{_quoted(entry)}\n  {self._narrated(state)} ({clauses}){note}"

    def _how_it_was_read(self) -> str:
        lines = [
            f"{entry.line.number} | {shortened(entry.text)}: "
            + (shortened(entry.phrase.text(self._name)) if entry.phrase else "no move")
            for entry in self._judged()
            if not self._is_plain(entry)
        ]
        return "How it was read:\n" + _indented("\n".join(lines[-_MOST_READINGS:])) if lines else ""

    def _is_plain(self, entry: Entry) -> bool:
        plain = (
            [str(entry.phrase), entry.phrase.text(self._name), entry.phrase.text(letter)]
            if entry.phrase
            else []
        )
        return _in_short(entry.text) in map(_in_short, plain)

    def _what_was_supplied(self) -> str:
        if not self._supplied:
            return ""
        lines = [
            f"{f'Before line {line.number}' if line else 'At the end'}: "
            + " ".join(self._narrated(moment.state) for moment in moments)
            for line, moments in groupby(self._supplied, key=lambda it: it.entry and it.entry.line)
        ]
        if earlier := sum(map(len, self._supplied_before.values())) - len(self._supplied):
            lines.insert(
                0,
                f"{counted(earlier, 'earlier move', 'earlier moves')} of the same kind, and then:",
            )
        return "Supplied, since nobody writes these down:\n" + _indented("\n".join(lines))

    def _instead(self) -> str:
        state, entry = self._game.state, self._game.entry
        if state.ending or entry is None or entry.phrase is None:
            return ""
        player = entry.phrase.player if issubclass(entry.phrase.kind, Action) else None
        if player is not None and player in api.to_act(state):
            return self._say(
                _INSTEAD(seat=player, options=self._options(player, entry.phrase.kind))
            )
        due = api.waiting_for(state)[0]
        if player is None or player >= state.players:
            return self._say(_WAS_WAITING(seat=due, options=self._options(due)))
        return self._say(_COULD_ONLY_WAIT(other_seat=player, seat=due, options=self._options(due)))

    def _is_certain(self, action: Action) -> bool:
        """Tell whether an action is legal whatever the unknown cards are."""
        missing = self._format.missing_for_action(self._game.state, action, None)
        return not any(detail.of_legality for detail in missing)

    def _options(self, seat: int, attempted: type | None = None) -> str:
        """Name each verb that a seat has, and spell out only the one that it got wrong."""
        by_verb: dict[str, list[Action]] = {}
        for action in filter(self._is_certain, api.legal_actions(self._game.state, seat)):
            by_verb.setdefault(action.verb, []).append(action)
        options = [
            _spelt_out(verb, actions) if type(actions[0]) is attempted else verb
            for verb, actions in by_verb.items()
        ]
        return listed(options, "or")


def _spelt_out(verb: str, actions: list[Action]) -> str:
    targets = [target for target in dict.fromkeys(map(_target, actions)) if target]
    if len(targets) > _MOST_LISTED:
        return f"{verb} (such as {listed(targets[:2], 'or')})"
    return f"{verb} ({listed(targets, 'or')})" if targets else verb


def _target(action: Action) -> str:
    parts = (part for part in parts_of(type(action))[1:] if part.type != AIM)
    return " ".join(str(word) for part in parts for word in part.words(getattr(action, part.name)))


def _quoted(entry: Entry) -> str:
    said = entry.line.text if entry.is_alone else entry.text
    text = " ".join(said[:_LONGEST_QUOTE].split())
    cut = "..." if len(said) > _LONGEST_QUOTE else ""
    return f"  {entry.line.number} | {printable(text)}{cut}"


def _leaves_unnamed(phrase: Phrase) -> bool:
    cards = [*phrase.drawn, *filter(None, [phrase.card])]
    return not all(it.card for it in cards) or (phrase.kind.verb == "draw" and not cards)


def _in_short(text: str) -> list[str]:
    return text.lower().replace("->", "").split()


def _indented(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.split("\n"))
