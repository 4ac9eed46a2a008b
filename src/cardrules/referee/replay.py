"""Playing a record through the engine, move by move."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from cardrules import api
from cardrules.contracts.record import MissingDetail
from cardrules.contracts.record_headers import FINAL, TABLE
from cardrules.core.actions import Action, Intervention
from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.draw_pile import TableState
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.refusals import refuse
from cardrules.core.reuse import replace
from cardrules.core.rows import cards_in
from cardrules.core.seats import letter
from cardrules.core.text import counted, printable, quoted
from cardrules.notation.cards import as_many_as
from cardrules.notation.partial_cards import PartialCard, StandIn
from cardrules.notation.phrases import Phrase, Statement
from cardrules.referee.dealers import dealer_for, draws_of, trial_of, with_draw_hook
from cardrules.referee.decoding import on_line
from cardrules.referee.knowledge import Knowledge
from cardrules.referee.record import Record
from cardrules.referee.relabelling import relabelled
from cardrules.referee.stops import Entry, Illegal, Origin
from cardrules.registry import package_of


@dataclass(frozen=True, kw_only=True)
class Step:
    """A move that a replay accepted."""

    #: Its line in the record; ``None`` if it went without saying and was supplied.
    line: int | None
    #: The action or intervention.
    action: Action | Intervention
    #: The sentence of that line that told it.
    text: str | None = field(default=None, compare=False)


class Replay:
    """One pass through a record. Its states may hold stand-ins."""

    def __init__(self, record: Record) -> None:
        self._record, self._phrases = record, record._phrases
        self._format = package_of(record.game).record
        self._moves_of_seat = defaultdict[int, list[int]](list)
        for index, phrase in enumerate(self._phrases):
            if not issubclass(phrase.kind, Intervention | Statement):
                self._moves_of_seat[phrase.player].append(index)
        self._lines = lines = dict(record._header_lines)
        setup, self._finals = record._setup, record._setup.rows(FINAL)
        showdown = self._format.showdown if self._finals and not self._phrases else None
        if showdown and not setup.rows(TABLE):
            setup = setup.giving((TABLE, self._finals))
            lines |= {name.replace(FINAL.key, TABLE.key): line for name, line in lines.items()}
        self.dealer = dealer_for(setup, lines, record._cards())
        told = [
            it
            for phrase in self._phrases
            for it in (self._format.unsaid_draw(phrase), phrase)
            if it
        ]
        try:
            start = showdown or (lambda given: self._format.start(given, told))
            first_state: State = start(self.dealer.setup)
        except InvalidSetup as error:
            raise ParseError(str(error), lines.get(error._argument or "", lines["game"])) from None
        self._known = Knowledge(self.dealer.take_over_pile(first_state), self.dealer.ledger)
        #: The sentence that is being judged.
        self.entry: Entry | None = None

    @property
    def state(self) -> State:
        """The last good state."""
        return self._known.state

    def steps(self) -> Iterator[Step]:
        """Play each move in turn, and stop with an exception at one that cannot be played."""
        moves = ((entry, entry.phrase) for entry in self._record._entries if entry.phrase)
        for index, (entry, phrase) in enumerate(moves):
            self.entry = entry
            with on_line(entry.line.number):
                if issubclass(phrase.kind, Statement):
                    self._confirm(phrase, entry)
                    continue
                self._check_draw(phrase, entry)
                self._check_pronoun(phrase, entry, index)
                rest: Phrase | None = phrase
                while rest:
                    move, rest = self._format.next_move(self.state, rest)
                    yield from map(self._supply, self._unsaid_before(move, index))
                    yield self._play(move, entry)
        self.entry = None
        if not self._record._open_ended:
            yield from map(self._supply, self._closing_moves())
            if self._record._setup.written_deal and not self._phrases:
                self._known.go_on(self._format.played_out(self.state))
        self._turn_up_final_hands()
        if self.state.ending:
            self._known.settle(lambda: self._format.missing_for_score(self.state))

    @property
    def has_final_hands(self) -> bool:
        """Whether the game is one that can be scored from its final hands."""
        return self._format.showdown is not None

    @property
    def may_be_final(self) -> bool:
        """Whether this is a position with no moves, which may be meant as the end of a game."""
        return self.has_final_hands and bool(self.dealer.setup.rows(TABLE)) and not self._phrases

    def remembered(self) -> State:
        """Return the present state, in which no card prints more than the record gives."""
        state, deal = self.state, self.dealer.setup.written_deal
        if deal and not deal.names_cards:
            return relabelled(state, lambda it: StandIn(it, self._format.known_of(state, it)))
        return with_draw_hook(state, None)

    def _check_draw(self, phrase: Phrase, entry: Entry) -> None:
        """Refuse ``stuck a 9 and drew a card`` if the rules gave a penalty card for that stick."""
        mistakes = map(vars, filter(self._format.is_mistake, self.state.events))
        is_a_draw = phrase.kind.verb == "draw" and not phrase.is_named
        if is_a_draw and any(it["player"] == phrase.player for it in mistakes):
            raise ParseError(
                f"{quoted(entry.text)} may be the penalty or a new turn: "
                'write "took a penalty card", or put the name before the draw'
            )

    def _check_pronoun(self, phrase: Phrase, entry: Entry, index: int) -> None:
        """Refuse the illegal move of a "she", if it is legal for another who may be meant."""
        if (rival := phrase.rival) is None:
            return
        own = [it._replace(seat=rival) if it.seat == phrase.player else it for it in phrase.spots]
        anothers = replace(phrase, player=rival)
        is_legal, *is_legal_for_rival = (
            self._may_be_next(self._format.next_move(self.state, it)[0], index)
            for it in (phrase, anothers, anothers.at(own))
        )
        if any(is_legal_for_rival) and not is_legal:
            raise ParseError(f"{quoted(entry.text)} may be about either of two players: name one")

    def _may_be_next(self, phrase: Phrase, index: int) -> bool:
        starts = filter(None, [phrase, self._format.unsaid_draw(phrase)])
        return any(self._skips_before(it, index)[1] for it in starts)

    def _unsaid_before(self, phrase: Phrase, index: int) -> list[Phrase]:
        """List the skips, and the draw, that go without saying before a move."""
        if self._is_legal(self.state, phrase):
            return []
        if draw := self._format.unsaid_draw(phrase):
            skips, is_legal = self._skips_before(draw, index)
            if is_legal:
                return [*skips, draw]
        return self._skips_before(phrase, index)[0]

    def _is_legal(self, state: State, phrase: Phrase) -> bool:
        return not all(it.violation for it in self._known.readings(state, phrase))

    def _skips_before(self, phrase: Phrase, index: int) -> tuple[list[Phrase], bool]:
        """List the skips that make a move legal, or else those that clear others from its way."""
        state, skips, in_its_way = trial_of(self.state), list[Phrase](), 0
        while not self._is_legal(state, phrase):
            skip = None if state.ending else self._format.unsaid_skip(state)
            if (
                skip is None
                or skip.player == phrase.before
                or self._is_taken_up(state, skip.player, index)
            ):
                return skips[:in_its_way], False
            anothers = issubclass(phrase.kind, Intervention) or skip.player != phrase.player
            if in_its_way == len(skips) and anothers and self._format.waits(state, phrase.kind):
                in_its_way += 1
            skips.append(Phrase.of(skip))
            state = api.apply(state, skip)
        return skips, True

    def _is_taken_up(self, state: State, seat: int, index: int) -> bool:
        """Tell whether a seat's own next move uses the choice that is open to it."""
        own = self._moves_of_seat[seat]
        following = own[(at := bisect_left(own, index)) : at + 1]
        return any(self._format.takes_up(state, self._phrases[n].kind) for n in following)

    def _closing_moves(self) -> list[Phrase]:
        state, moves = trial_of(self.state), []
        while not state.ending:
            action = self._format.unsaid_skip(state) or self._format.unsaid_pass(state)
            if action is None:
                return []
            moves.append(Phrase.of(action))
            state = api.apply(state, action)
        return moves

    def _supply(self, phrase: Phrase) -> Step:
        self._make(move := phrase.move(), phrase.drawn)
        return Step(line=None, action=move)

    def _play(self, phrase: Phrase, entry: Entry) -> Step:
        known = self._known
        if known.reading(phrase, entry).violation:
            # What is refused for the face that a stand-in wears may be legal for the card itself.
            known.settle(lambda: self._missing(phrase, entry, if_legal=False))
            self._legal_move(phrase, entry)
        spots = phrase.spots
        for index in sorted(range(len(spots)), key=lambda index: spots[index].slot is None):
            phrase = known.fix_place(phrase, index, entry)
        if issubclass(phrase.kind, Action):
            self._check_claims(phrase, entry)
        phrase = known.take_from_hand(phrase, entry) if phrase.card else phrase
        known.settle(lambda: self._missing(phrase, entry, if_legal=True))
        self._make(move := self._legal_move(phrase, entry), phrase.drawn)
        if move.verb == "draw":
            self.dealer.ledger.origins[self.dealer.drawn[-1]] = _in_brackets(entry, 1, 1)
        return Step(line=entry.line.number, action=move, text=printable(entry.text))

    def _legal_move(self, phrase: Phrase, entry: Entry) -> Action | Intervention:
        _, move, violation = self._known.reading(phrase, entry)
        if violation:
            raise Illegal(violation)
        return move

    def _missing(self, phrase: Phrase, entry: Entry, *, if_legal: bool) -> Iterable[MissingDetail]:
        if phrase.card:
            return ()
        slotted, move, violation = self._known.reading(phrase, entry)
        if isinstance(move, Intervention) or not (violation or if_legal):
            return ()
        written = slotted.move() if type(move) is phrase.kind else move
        return self._format.missing_for_action(self.state, written, violation)

    def _check_claims(self, phrase: Phrase, entry: Entry) -> None:
        """Hold what a legal sentence says, beyond its action, against the game."""
        action = self._legal_move(phrase, entry)
        if phrase.to is not None and phrase.to not in self._format.others(self.state, action):
            raise ParseError(f"{quoted(entry.text)} names a player whom that move does not concern")
        if phrase.held:
            self._see(self._format.hand(self.state, phrase.player), [phrase.held])
        if len(self._format.shows(self.state, action)) > 1 and not phrase.spots:
            self._known.turn_up_row(phrase.player)
        shown = self._format.shows(self.state, action)
        origins = self.dealer.ledger.origins
        for number, card in enumerate(shown, 1):
            if card not in origins or origins[card].asks_for == "card":
                origins[card] = _in_brackets(entry, number, len(shown))
        self._see(shown, phrase.seen)

    def _confirm(self, statement: Phrase, entry: Entry) -> None:
        """Hold a statement against the last step."""
        events = [vars(it) for it in self.state.events if statement.kind.is_about(it)]
        if not (own := [event for event in events if event["player"] == statement.player]):
            if refusal := statement.kind.refusal:
                raise Illegal(refuse(*refusal, seat=statement.player))
            raise ParseError(
                f"{quoted(entry.text)} does not follow, by the rules, from the move before"
            )
        self._see([it["card"] for it in own if "card" in it], statement.seen + statement.drawn)

    def _see(self, shown: Sequence[Card], said: Sequence[PartialCard]) -> None:
        if said := as_many_as(len(shown), said):
            if len(said) != len(shown):
                named = counted(len(said), "card", "cards")
                raise ParseError(f"this names {named}, but the move shows {len(shown) or 'none'}")
            is_in_order = all(map(PartialCard.agrees_with, map(PartialCard.of, shown), said))
            for cards, names in (
                zip(zip(shown), zip(said), strict=True) if is_in_order else [(shown, said)]
            ):
                self._known.see(cards, names)

    def _make(self, move: Action | Intervention, drawn: Sequence[PartialCard]) -> None:
        if drawn and drawn[0].may_be_article:
            drawn = as_many_as(draws_of(self.state, lambda state: api.after(state, move)), drawn)
        self.dealer.begin_move(drawn)
        after = api.after(self.state, move)
        self.dealer.end_move()
        self._known.go_on(after)

    def _turn_up_final_hands(self) -> None:
        for seat, said in enumerate(self._finals):
            with on_line(self._lines[f"{FINAL.key} {letter(seat)}"]):
                if not (self.state.ending and isinstance(self.state, TableState)):
                    raise ParseError(
                        "the moves stop before the game ends: give the rest of them, "
                        "or leave them all out to score the final hands alone"
                    )
                if len(said) != len(held := cards_in(self.state.tables[seat])):
                    named = counted(len(said), "card", "cards")
                    fault = f"this names {named}, but the record leaves that player {len(held)}"
                    raise ParseError(fault)
                self._known.see(held, said)


def _in_brackets(entry: Entry, number: int, count: int) -> Origin:
    """Say how to write one of the cards that a move shows."""
    line = entry.line.number
    which = f"card {number} of the {count} that it shows" if count > 1 else "in (5) or (red K)"
    where = (
        f"at the end of line {line}"
        if entry.is_alone
        else f"after {quoted(entry.text)} on line {line}"
    )
    return Origin(line, f"Write that card {where}, in brackets, as {which}.", entry)
