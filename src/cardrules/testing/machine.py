"""One state machine for every game."""

from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

import cardrules as cr
from cardrules.testing import strategies
from cardrules.testing.audit import Audit
from cardrules.testing.playthrough import OmniscientPlayer, play_out

_LONGEST_OPENING = 600


class GameMachine(RuleBasedStateMachine):
    """Plays games with legal moves, illegal tries and timeouts, and checks every invariant.

    To drive a frontend, subclass it and override the ``on_`` methods, which do nothing here.
    Each game opens with a run of moves, so that its late stages are reached. The ``on_`` methods
    see those too; the invariants are checked at the deal, and at every step after the opening.
    """

    def first_states(self) -> st.SearchStrategy[cr.State]:
        """Return the games to play: by default all three, with any players and house rules."""
        return strategies.first_states()

    @property
    def state(self) -> cr.State:
        """The present state of the present game."""
        return self.__audit.state

    def on_deal(self, state: cr.State) -> None:
        """Take in a new game. One run of the machine may play several."""

    def on_move(self, before: cr.State, move: cr.Action | cr.Intervention, after: cr.State) -> None:
        """Take in a legal action or an intervention."""

    def on_refusal(self, action: cr.Action, by: int | None, violation: cr.Violation) -> None:
        """Take in an action that ``by`` sent and that the rules refuse, in :attr:`state`."""

    @initialize(data=st.data())
    def _begin(self, data: st.DataObject) -> None:
        self.__deal(data)

    @rule(data=st.data())
    def _play(self, data: st.DataObject) -> None:
        if cr.is_over(self.state):
            self.__deal(data)
        else:
            self.__step(self.__player.move(self.state))

    @rule(data=st.data())
    def _send(self, data: st.DataObject) -> None:
        action = data.draw(strategies.actions(self.state), label="action")
        honest = [action.player] * 3 if action.player < self.state.players else []
        by = data.draw(st.sampled_from([*honest, self.state.turn, None]), label="by")
        if violation := cr.check(self.state, action, by=by):
            self.on_refusal(action, by, violation)
        else:
            self.__step(action)

    @rule(data=st.data())
    def _time_out(self, data: st.DataObject) -> None:
        seat = data.draw(st.sampled_from(cr.to_act(self.state) or [None]), label="timed out")
        if action := cr.default_action(self.state, seat):
            self.__step(action)

    def __deal(self, data: st.DataObject) -> None:
        first = data.draw(self.first_states(), label="first state")
        seed = data.draw(strategies.SEEDS, label="player's seed")
        self.__audit, self.__player = Audit(first), OmniscientPlayer(Random(seed))
        self.__audit.check()
        self.on_deal(first)
        moves = play_out(first, Random(seed), max_moves=_LONGEST_OPENING).moves
        for move in moves[: data.draw(st.sampled_from(range(len(moves))), label="opening moves")]:
            self.__move(move)
        self.__audit.check()

    def __step(self, move: cr.Action | cr.Intervention) -> None:
        self.__move(move)
        self.__audit.check()

    def __move(self, move: cr.Action | cr.Intervention) -> None:
        before = self.state
        self.__audit.follow(move)
        self.on_move(before, move, self.state)
