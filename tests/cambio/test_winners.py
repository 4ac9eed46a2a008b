"""The winners that a simulation counts, with no explanation, are those of the score."""

from random import Random

import pytest

import cardrules as cr
from cardrules import cambio
from cardrules.cambio.scoring import winners_of


@pytest.mark.parametrize("preset", ["cambio", "cabo", "dutch", "cabo-2019"])
def test_the_winners_are_those_of_the_score(preset):
    rng = Random(1)
    for seed in range(25):
        state = cr.new_game(preset, 3, seed=seed)
        while actions := cr.legal_actions(state):
            state = cr.apply(state, rng.choice(actions))
        assert tuple(winners_of(state)) == cr.score(state).winners


def test_a_kamikaze_wins_unless_the_game_is_forfeited():
    rules = cambio.Rules(kamikaze=50, sticks="none")
    state = cambio.position(
        ["QS QH KS KC", "AS 2S 3S 4S", "5S 6S 7S 8S"], rules=rules, deck="2D 3D"
    )
    assert winners_of(cr.intervene(state, cr.Forfeit(2))) == [1]
    for text in ("A call", "B draw", "B play", "C draw", "C play"):
        state = cr.apply(state, cr.parse_action(state, text))
    assert winners_of(state) == [0]
