"""The table loop: who is asked next, and what has been played."""

from collections.abc import Mapping, Sequence
from random import Random

import cardrules as cr
from cardrules.bots import Bot
from cardrules.cli.play.person import Person
from cardrules.cli.play.watcher import Watcher
from cardrules.formats.records.outline import MAX_ACTIONS
from cardrules.registry import folder_of


class Table:
    """A game between bots and at most one person."""

    def __init__(
        self, state: cr.State, *, names: Sequence[str], bots: Mapping[int, Bot], rng: Random
    ) -> None:
        self.first = self.state = state
        self.timing = folder_of(state.game).timing
        self.bots, self.rng = bots, rng
        self.moves: list[cr.Action] = []
        # A name that no record could hold is refused now, and not when the game is over.
        self.names = cr.Record.of(state, [], names=names).names

    def record(self) -> cr.Record:
        """Write down the game so far."""
        return cr.Record.of(self.first, self.moves[:MAX_ACTIONS], names=self.names)

    def play(self, viewer: Watcher) -> None:
        """Play to the end, or for as long as a record can hold."""
        viewer.begin(self.state)
        while not cr.is_over(self.state) and len(self.moves) < MAX_ACTIONS:
            if isinstance(viewer, Person) and self._is_asked_next(viewer.seat):
                self._let_person_move(viewer)
            else:
                self._let_bots_move(viewer)
        viewer.end(self.state)

    def _is_asked_next(self, person: int) -> bool:
        """Nobody types as fast as a bot, so a person has the first chance to stick or sabotage."""
        *out_of_turn, last = cr.to_act(self.state)
        if person != last:
            return person in out_of_turn
        may_stick = any(
            isinstance(it, self.timing.tries) for it in cr.legal_actions(self.state, person)
        )
        return may_stick or not out_of_turn

    def _let_person_move(self, person: Person) -> None:
        move = person.choose(self.state)
        is_on_turn = person.seat == cr.to_act(self.state)[-1]
        if is_on_turn and not isinstance(move, self.timing.tries + self.timing.passes):
            # The move could close a race or a late call in which the bots have had no say yet.
            is_stale = self._let_bots_answer(person) and not isinstance(
                move, self.timing.nothing_at_stake
            )
            if is_stale or cr.check(self.state, move):
                person.tell_overtaken(move)
                return
        self._apply(move, person)

    def _let_bots_answer(self, viewer: Watcher) -> bool:
        """Ask the bots until none may act, and tell whether any did more than pass."""
        start = len(self.moves)
        while self._bots_to_act():
            self._let_bots_move(viewer)
        return not all(isinstance(move, self.timing.passes) for move in self.moves[start:])

    def _bots_to_act(self) -> list[int]:
        return [seat for seat in cr.to_act(self.state) if seat in self.bots]

    def _let_bots_move(self, viewer: Watcher) -> None:
        """Play the passes and one more answer: a stick picked by chance, or else the first."""
        answers = [
            self.bots[seat](cr.observe(self.state, seat, recall=True), self.rng)
            for seat in self._bots_to_act()
        ]
        for move in self.timing.fair_order(answers, self.rng):
            self._apply(move, viewer)

    def _apply(self, move: cr.Action, viewer: Watcher) -> None:
        self.state = cr.apply(self.state, move)
        self.moves.append(move)
        viewer.see(self.state)
