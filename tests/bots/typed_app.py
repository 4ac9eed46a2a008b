"""An app's use of the bots, for the type checker alone."""

from random import Random
from typing import assert_type

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia, sim


def exact_types(one: cambio.View, two: cambiazo.View, three: camicia.View, any: cr.View) -> None:
    assert_type(bots.strong(one, Random()), cambio.Action)
    assert_type(bots.easy(two, Random()), cambiazo.Action)
    assert_type(bots.casual(one, Random()), cambio.Action)
    assert_type(bots.uniform(three, Random()), camicia.Action)
    assert_type(bots.strong(any, Random()), cr.Action)
    bots.easy(cambio.new_game(), Random())  # type: ignore[call-overload]


def for_one_game(view: cambio.View, rng: Random) -> cambio.Action:
    return view.legal_actions[0]


def any_bot_may_sit() -> None:
    assert_type(sim.simulate("cambio", [for_one_game, bots.easy], 1).wins, tuple[int, ...])
    sim.simulate("cambio", [bots.forgetful(for_one_game), bots.forgetful(bots.strong, keeps=1)], 1)
