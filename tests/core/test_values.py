"""States and events are as frozen and as plain as if each had been built by its constructor."""

import pickle
import random
from dataclasses import FrozenInstanceError, replace

import pytest

import cardrules as cr
from cardrules.testing import play_out


@pytest.mark.parametrize("game", ["cambio", "cambiazo", "camicia"])
def test_no_draft_escapes_and_every_event_is_whole(game):
    for state in play_out(cr.new_game(game, seed=2), random.Random(2), max_moves=200).states:
        assert type(state) is getattr(cr, game).State
        with pytest.raises(FrozenInstanceError):
            state.step = 0
        for value in (state, *state.events):
            rebuilt = replace(value)
            assert (value, hash(value), repr(value)) == (rebuilt, hash(rebuilt), repr(rebuilt))
            assert pickle.loads(pickle.dumps(value)) == value
