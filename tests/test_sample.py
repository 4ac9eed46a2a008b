"""States made from one view."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.testing import check_state, first_states, play_out


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
@given(data=st.data(), seed=st.integers(0, 999))
def test_a_sample_gives_the_same_view_and_plays_on(game, data, seed):
    rng = random.Random(seed)
    states = play_out(data.draw(first_states(game)), rng, max_moves=120).states
    for state in (*rng.choices(states, k=8), states[-1]):
        viewer = rng.choice([None, *range(state.players)])
        view = cr.observe(state, viewer, recall=True)
        guess = cr.sample(view, seed)
        assert cr.observe(guess, viewer, recall=True) == replace(view, events=())
        assert cr.from_json(cr.to_json(guess), cr.State) == guess
    check_state(guess := cr.sample(cr.observe(rng.choice(states), 0, recall=True), seed))
    assert cr.is_over(play_out(guess, rng, max_moves=20).states[-1])


def test_each_unseen_card_is_as_likely_as_the_next():
    unseen = ["AS", "2S", "3S"]
    rest = [card for card in cambio.Rules().cards() if str(card) not in unseen]
    view = cr.observe(cambio.position(["AS", "2S"], discards=rest), 0, recall=True)
    deals = Counter(cr.reveal(cr.sample(view, seed)).tables for seed in range(1_200))
    assert len(deals) == 6
    assert all(160 < count < 240 for count in deals.values())


def test_a_sample_has_a_stream_of_its_own():
    state = cambiazo.new_game(seed=7)
    view = cr.observe(state, None, recall=True)
    assert cr.sample(view, 7) == cr.sample(view, "7") != cr.sample(view)
    assert cr.reveal(cr.sample(view, 7)).tables[0] != cr.reveal(state).hands[0]


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (cambio.new_game(), "not a state"),
        (cr.observe(cambio.new_game(), 0), "recall=True"),
        (cr.observe(camicia.new_game(), 0, recall=True), "no choices"),
        (replace(cr.reveal(cambio.new_game()), draw_pile_size=3), "do not add up"),
    ],
)
def test_what_cannot_be_sampled(view, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cr.sample(view)
