"""One person's game against bots, a move at a time."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import Any, TypedDict

import cardrules as cr
from cardrules import bots, cambio, camicia
from frames import Frame, frame

PERSON = 0
LEVELS: dict[str, bots.Bot] = {"easy": bots.easy, "strong": bots.strong, "uniform": bots.uniform}

_NOTHING_AT_STAKE = cambio.Draw | cambio.Skip
_MOST_FRAMES = 40


class News(TypedDict):
    """What the page is to show next."""

    frames: list[Frame]
    #: Whether play goes on without the person, once the page calls for it.
    bots_are_due: bool
    notice: str


class Sitting:
    """The person has the first seat. Bots move only when the page asks, so it sets the pace."""

    def __init__(
        self,
        *,
        game: str,
        players: int,
        rules: dict[str, Any],
        level: str,
        name: str,
        seed: str,
        recall: bool,
    ) -> None:
        kind = next(each.rules for each in cr.games() if each.name == game)
        self.state = cr.new_game(game, players, seed=seed or None, rules=kind(**rules))
        self._first, self._moves = self.state, list[cr.Action]()
        self._bot, self._rng, self._recall = LEVELS[level], Random(seed or None), recall
        names = [name, *(f"Bot {letter}" for letter in ascii_uppercase[1:players])]
        # A name that no record could hold is refused now, and not when the game is over.
        self._names = cr.Record.of(self.state, [], names=names).names

    def record(self) -> cr.Record:
        """Write down the game so far."""
        return cr.Record.of(self._first, self._moves, names=self._names)

    def act(self, action: dict[str, Any]) -> News:
        """Make the person's move, unless a bot that had a say before it has changed the table."""
        move, states = cr.action_from_json(self.state, action), list[cr.State]()
        if violation := cr.check(self.state, move, by=PERSON):
            return self.news([self.state], cr.render.message(violation, names=self._names))
        if self._would_cut_bots_short(move):
            while self._bots_to_act():
                states += self._let_bots_move()
            if self._is_overtaken(move, self._moves[len(self._moves) - len(states) :]):
                return self.news(states, f"That came before your {move.verb}: choose again.")
        return self.news([*states, self._apply(move)])

    def advance(self) -> News:
        """Play the next move in which the person has no choice: a bot's, or a flip."""
        if isinstance(self.state, camicia.State):
            return self.news([self._apply(flip) for flip in cr.legal_actions(self.state)])
        return self.news(self._let_bots_move() if _bots_are_due(self.state) else [])

    def finish(self) -> News:
        """Flip to the end of a game of Camicia."""
        states = []
        while isinstance(self.state, camicia.State) and not cr.is_over(self.state):
            states.append(self._apply(cr.legal_actions(self.state)[0]))
        return self.news(states[-_MOST_FRAMES:])

    def news(self, states: Sequence[cr.State], notice: str = "") -> News:
        """Show these steps as the person sees them."""
        frames = [frame(self._view(state), self._names) for state in states]
        return News(frames=frames, bots_are_due=_bots_are_due(self.state), notice=notice)

    def _view(self, state: cr.State) -> cr.View:
        view = cr.observe(state, PERSON, recall=self._recall)
        return replace(view, legal_actions=()) if _bots_are_due(state) else view

    def _would_cut_bots_short(self, move: cr.Action) -> bool:
        """A move of the turn may close a race or a late call in which no bot has had its say."""
        is_on_turn = cr.to_act(self.state)[-1] == PERSON
        return is_on_turn and not isinstance(move, cambio.Stick | cambio.Pass)

    def _is_overtaken(self, move: cr.Action, answers: Sequence[cr.Action]) -> bool:
        has_changed = not all(isinstance(answer, cambio.Pass) for answer in answers)
        is_stale = has_changed and not isinstance(move, _NOTHING_AT_STAKE)
        return is_stale or cr.check(self.state, move) is not None

    def _bots_to_act(self) -> list[int]:
        return [seat for seat in cr.to_act(self.state) if seat != PERSON]

    def _let_bots_move(self) -> list[cr.State]:
        """Play the passes and one more answer: a stick picked by chance, or else the first."""
        views = (cr.observe(self.state, seat, recall=True) for seat in self._bots_to_act())
        answers = [self._bot(view, self._rng) for view in views]
        passes = [answer for answer in answers if isinstance(answer, cambio.Pass)]
        sticks = [answer for answer in answers if isinstance(answer, cambio.Stick)]
        deeds = [answer for answer in answers if not isinstance(answer, cambio.Pass)]
        chosen = [self._rng.choice(sticks)] if sticks else deeds[:1]
        return [self._apply(move) for move in (*passes, *chosen)]

    def _apply(self, move: cr.Action) -> cr.State:
        self.state = cr.apply(self.state, move)
        self._moves.append(move)
        return self.state


def _bots_are_due(state: cr.State) -> bool:
    """Nobody clicks as fast as a bot, so every bot waits for the person's stick or sabotage."""
    if cr.is_over(state):
        return False
    *out_of_turn, last = cr.to_act(state)
    if last != PERSON:
        return PERSON not in out_of_turn
    may_stick = any(isinstance(move, cambio.Stick) for move in cr.legal_actions(state, PERSON))
    return bool(out_of_turn) and not may_stick
