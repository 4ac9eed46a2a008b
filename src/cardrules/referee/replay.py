"""Playing a record through the engine, line by line."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardrules import api
from cardrules.contracts.record import MissingDetail
from cardrules.contracts.record_headers import FINAL, TABLE
from cardrules.core.actions import Action, Intervention
from cardrules.core.bases import State
from cardrules.core.cards import JOKER, Card
from cardrules.core.draw_pile import TableState
from cardrules.core.errors import InvalidSetup, ParseError, Violation
from cardrules.core.rows import cards_in
from cardrules.core.seats import letter
from cardrules.notation.card_lists import as_many_as
from cardrules.notation.moves import Phrase
from cardrules.notation.partial_cards import PartialCard, StandIn
from cardrules.referee import sightings
from cardrules.referee.dealers import dealer_for
from cardrules.referee.decoding import on_line
from cardrules.referee.entries import Entry
from cardrules.referee.hands import Hands
from cardrules.referee.piles import draw_any, draws_of, with_draw_hook
from cardrules.referee.record import Record
from cardrules.referee.relabelling import relabelled
from cardrules.referee.stops import Illegal, Origin, Undetermined
from cardrules.registry import package_of


@dataclass(frozen=True, kw_only=True)
class Step:
    """A move that a replay accepted."""

    #: Its line in the record; ``None`` if it went without saying and was supplied.
    line: int | None
    #: The action or intervention.
    action: Action | Intervention


class _Reading(NamedTuple):
    """What a line means in one state."""

    move: Action | Intervention
    violation: Violation | None


class Replay:
    """One pass through a record. Its states may hold stand-ins."""

    def __init__(self, record: Record) -> None:
        self._entries, self._open_ended = record._entries, record._open_ended
        self._recording = package_of(record.game).record
        self._lines_of_seat = defaultdict[int, list[int]](list)
        for index, entry in enumerate(self._entries):
            if isinstance(entry.move, Phrase):
                self._lines_of_seat[entry.move.player].append(index)
        self._lines = lines = dict(record._header_lines)
        setup, self._finals = record._setup, record._setup.rows(FINAL)
        showdown = self._recording.showdown if self._finals and not self._entries else None
        if showdown and not setup.rows(TABLE):
            setup = setup.giving((TABLE, self._finals))
            lines |= {name.replace(FINAL.key, TABLE.key): line for name, line in lines.items()}
        self.dealer = dealer_for(setup, lines)
        self._hands = Hands(self.dealer.ledger)
        phrases = [entry.move for entry in self._entries if isinstance(entry.move, Phrase)]
        try:
            start = showdown or (lambda given: self._recording.start(given, phrases))
            first_state: State = start(self.dealer.setup)
        except InvalidSetup as error:
            raise ParseError(str(error), lines.get(error._argument or "", lines["game"])) from None
        self.state = self.dealer.take_over_pile(first_state)
        #: The line that is being judged.
        self.entry: Entry | None = None
        self._settles_itself = record._setup.written_deal is not None and not self._entries

    def steps(self) -> Iterator[Step]:
        """Play each move in turn, and stop with an exception at a line that cannot be played."""
        for index, entry in enumerate(self._entries):
            self.entry = entry
            yield from self._supply(self._skips_before(index))
            yield self._play(entry)
        self.entry = None
        if not self._open_ended:
            yield from self._supply(self._closing_moves())
        if self._settles_itself and not self._open_ended:
            self.state = self._recording.played_out(self.state)
        self._turn_up_final_hands()
        while self.state.ending and self._learns_from(
            self._recording.missing_for_score(self.state)
        ):
            pass

    @property
    def may_be_final(self) -> bool:
        """Whether this is a position with no moves, which may be meant as the end of a game."""
        return (
            bool(self._recording.showdown and self.dealer.setup.rows(TABLE)) and not self._entries
        )

    def remembered(self) -> State:
        """Return the present state, in which no card prints more than the record gives."""
        state, deal = self.state, self.dealer.setup.written_deal
        if deal and not deal.names_cards:
            return relabelled(state, lambda it: StandIn(it, self._recording.known_of(state, it)))
        return with_draw_hook(state, None)

    def shows_mistake(self, state: State) -> bool:
        """Tell whether the step that led to a state was legal, but went wrong."""
        return any(isinstance(event, self._recording.mistakes) for event in state.events)

    def is_certain(self, action: Action) -> bool:
        """Tell whether an action is legal whatever the unknown cards are."""
        missing = self._recording.missing_for_action(self.state, action, None)
        return not any(detail.of_legality for detail in missing)

    @property
    def _line(self) -> int | None:
        return self.entry.line.number if self.entry and self.entry.line else None

    def _trial_state(self) -> State:
        """A skip may draw penalty cards, which the dealer must not hear of if it is only tried."""
        return with_draw_hook(self.state, draw_any)

    def _supply(self, actions: list[Action]) -> Iterator[Step]:
        for action in actions:
            self.dealer.begin_line(())
            with on_line(self._line):
                self.state = api.apply(self.state, action)
            yield Step(line=None, action=action)

    def _skips_before(self, index: int) -> list[Action]:
        """List the skips that make a line legal, or else those that clear others from its way."""
        entry = self._entries[index]
        if not self._read(self.state, entry).violation:
            return []
        state = self._trial_state()
        skips: list[Action] = []
        in_its_way = 0
        while self._read(state, entry).violation:
            skip = None if state.ending else self._recording.unsaid_skip(state)
            if skip is None or self._is_taken_up(state, skip.player, index):
                return skips[:in_its_way]
            anothers = isinstance(entry.move, Intervention) or skip.player != entry.move.player
            if in_its_way == len(skips) and anothers and self._recording.waits(state, entry.kind):
                in_its_way += 1
            skips.append(skip)
            state = api.apply(state, skip)
        return skips

    def _is_taken_up(self, state: State, seat: int, index: int) -> bool:
        """Tell whether a seat's own next line uses the choice that is open to it."""
        own = self._lines_of_seat[seat]
        following = own[(at := bisect_left(own, index)) : at + 1]
        return any(self._recording.takes_up(state, self._entries[n].kind) for n in following)

    def _closing_moves(self) -> list[Action]:
        state, actions = self._trial_state(), []
        while not state.ending:
            action = self._recording.unsaid_skip(state) or self._recording.unsaid_pass(state)
            if action is None:
                return []
            actions.append(action)
            state = api.apply(state, action)
        return actions

    def _read(self, state: State, entry: Entry) -> _Reading:
        move = entry.move
        if isinstance(move, Intervention):
            return _Reading(move, api.check_intervention(state, move))
        if wanted := move.card:
            hand = self._recording.hand(state, move.player) if move.player < state.players else ()
            card = self._hands.find(hand, wanted)
            action = move.action_with(card or wanted.card or StandIn(JOKER, wanted))
        else:
            action = self._recording.complete(state, move)
        return _Reading(action, api.check(state, action))

    def _play(self, entry: Entry) -> Step:
        assert entry.line
        with on_line(entry.line.number):
            move, violation = self._settled_reading(entry, entry.line.number)
        if violation:
            raise Illegal(violation)
        with on_line(entry.line.number):
            self.dealer.begin_line(self._drawn_by(move, entry.drawn))
            after = api.after(self.state, move)
            self.dealer.end_line()
        self.state = after
        return Step(line=entry.line.number, action=move)

    def _settled_reading(self, entry: Entry, line: int) -> _Reading:
        """Read a line, once enough is known of every card that it depends on."""
        reading, phrase = self._read(self.state, entry), entry.move
        if isinstance(phrase, Intervention):
            return reading
        if wanted := phrase.card:
            self._sees(reading, entry, line)
            return reading if reading.violation else self._from_hand(phrase, wanted, line)
        missing, written = self._recording.missing_for_action, phrase.action()
        while self._sees(reading, entry, line) or self._learns_from(
            missing(self.state, written, reading.violation)
        ):
            reading = self._read(self.state, entry)
        return reading

    def _drawn_by(self, move: object, said: Sequence[PartialCard]) -> Sequence[PartialCard]:
        if not (said and said[0].may_be_article):
            return said
        return as_many_as(draws_of(self.state, lambda state: api.after(state, move)), said)

    def _sees(self, reading: _Reading, entry: Entry, line: int) -> bool:
        """Take in the cards that a legal line shows. Tell whether that has changed the state."""
        if reading.violation:
            return False
        shown = self._recording.shows(self.state, reading.move)
        for number, card in enumerate(shown, 1):
            if isinstance(card, StandIn):
                self.dealer.ledger.origins[card] = sightings.in_brackets(line, number, len(shown))
        return self._takes_in(sightings.on_a_line(shown, entry.seen))

    def _turn_up_final_hands(self) -> None:
        for seat, said in enumerate(self._finals):
            with on_line(self._lines[f"{FINAL.key} {letter(seat)}"]):
                if not (self.state.ending and isinstance(self.state, TableState)):
                    raise ParseError(
                        "the moves stop before the game ends: give the rest of them, "
                        "or leave them all out to score the final hands alone"
                    )
                self._takes_in(sightings.at_the_end(cards_in(self.state.tables[seat]), said))

    def _takes_in(self, seen: Iterable[sightings.Sighting]) -> bool:
        before = self.state
        for card, name in seen:
            if (known := sightings.learnt(self.dealer.ledger, card, name)) is not card:
                self._substitute(card, known)
        return self.state is not before

    def _from_hand(self, phrase: Phrase[Action], wanted: PartialCard, line: int) -> _Reading:
        held = self._recording.hand(self.state, phrase.player)
        hand, card = self._hands.identify(held, wanted, line)
        if hand != held:
            self.state = self._recording.with_hand(self.state, phrase.player, hand)
        return _Reading(phrase.action_with(card), None)

    def _learns_from(self, missing: Iterable[MissingDetail]) -> bool:
        """Supply details from the rest of the pack. Tell whether that has changed the state."""
        ledger = self.dealer.ledger
        for detail in missing:
            settled = ledger.settle(detail)
            if settled is None:
                origin = ledger.origins.get(detail.card, Origin(None, "in a deck header"))
                by_final_hands = self.entry is None and self._recording.showdown
                raise Undetermined(detail.needed, None if by_final_hands else origin)
            if settled is not detail.card:
                self._substitute(detail.card, settled)
                return True
        return False

    def _substitute(self, old: Card, new: Card) -> None:
        self.state = relabelled(self.state, lambda card: new if card is old else card)
