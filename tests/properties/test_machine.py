"""The invariants hold at every step of any game, and an app can follow the machine."""

from hypothesis import settings
from hypothesis.stateful import invariant, run_state_machine_as_test

import cardrules as cr
from cardrules.testing import GameMachine

TestEveryGame = GameMachine.TestCase
TestEveryGame.settings = settings(
    max_examples=max(20, settings().max_examples // 5), stateful_step_count=20
)


def test_a_subclass_hears_of_every_deal_move_and_refusal():
    heard = set()

    class Mirror(GameMachine):
        def on_deal(self, state):
            self.copy = state
            heard.add("deal")

        def on_move(self, before, move, after):
            assert before == self.copy
            step = cr.intervene if isinstance(move, cr.Intervention) else cr.apply
            self.copy = step(self.copy, move)
            heard.add("move")

        def on_refusal(self, action, by, violation):
            assert cr.check(self.copy, action, by=by) == violation
            heard.add("refusal")

        @invariant()
        def keeps_up(self):
            assert self.copy == self.state

    few = settings(max_examples=15, stateful_step_count=15, derandomize=True)
    run_state_machine_as_test(Mirror, settings=few)
    assert heard == {"deal", "move", "refusal"}
