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
from support import play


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


@pytest.mark.parametrize(
    "rules", ["cabo-2010", "cabo-2019", "swap_sets=keep seen_stays_up=yes late_call=after_swap"]
)
def test_a_sample_keeps_the_picks_and_the_cards_that_lie_face_up(rules):
    first = cambio.new_game(3, seed=1, rules=cr.games()[0].parse_rules(rules))
    games = [play_out(first, random.Random(seed), max_moves=60) for seed in range(4)]
    states = [state for game in games for state in game.states]
    assert {len(state.picked) for state in states} == {0, 1, 2, 3}
    for state in states:
        viewer = [None, 0, 1, 2][state.step % 4]
        view = cr.observe(state, viewer, recall=True)
        guess = cr.sample(view, state.step)
        assert cr.observe(guess, viewer, recall=True) == replace(view, events=())
        assert cr.legal_actions(guess) == cr.legal_actions(state)
        if not view.score:
            assert cr.observe(guess, None).tables == cr.observe(state, None).tables


def test_recall_tells_who_has_seen_each_card_and_a_sample_keeps_it():
    state = cambio.new_game(3, deck="AS 2S 3S 4S  AH 2H 3H 4H  AD 2D 3D 4D  9C JC 5C")
    state = play(state, "A draw", "A play", "A peek B1", "B draw", "B play", "B switch B3 C1")
    state = play(state, "C stick A1")
    seen_by = (
        ((None, 0, 1, 2), (), (0,), (0,)),
        ((0,), (), (), (1,)),
        ((1,), (), (2,), (2,), ()),
    )
    assert cr.observe(state, 0).seen_by == ()
    views = [cr.reveal(state), *(cr.observe(state, seat, recall=True) for seat in (None, 0, 1, 2))]
    for view in views:
        guess = cr.sample(view, 1)
        assert view.seen_by == cr.reveal(guess).seen_by == seen_by
        known_to_b = [
            [face is not cr.HIDDEN for face in row]
            for row in cr.observe(guess, 1, recall=True).tables
        ]
        assert known_to_b == [[1 in viewers for viewers in row] for row in seen_by]


def sabotaged(order, **rules):
    """Seat A knows only B1, as it may after an earlier sabotage, and arranges B's row."""
    rules = cambiazo.Rules(**rules)
    state = cambiazo.position(
        ["7H 7S", "2C 9D", "3C 3D"], ["AS 4D", "4C 4H", "5S 6S"], rules=rules, seed=1
    )
    data = cr.to_dict(state)
    data["tables"][1][0]["known_to"] = [0, 1]
    state = cr.from_json(data, cambiazo.State)
    return play(state, "A draw", "A declare", "A pick B1", "A pick B2", f"A arrange {order}")


@pytest.mark.parametrize("viewer", [None, 1, 2])
@pytest.mark.parametrize("is_over", [False, True])
def test_who_has_seen_what_gives_no_secret_sabotage_away(viewer, is_over):
    for order in ("B1 B2", "B2 B1"):
        state = cr.intervene(sabotaged(order), cr.Forfeit(2)) if is_over else sabotaged(order)
        assert cr.observe(state, viewer, recall=True).seen_by[1] == ((), ())
        assert cr.observe(state, viewer, recall=True).seen_at[1] == ((), ())


def test_the_saboteur_and_the_referee_follow_a_secret_sabotage_and_everyone_an_open_one():
    state = sabotaged("B2 B1")
    assert cr.observe(state, 0, recall=True).seen_by[1] == ((), (0,))
    assert cr.reveal(state).seen_by[1] == ((), (0,))
    state = sabotaged("B2 B1", open_sabotage=True)
    assert cr.observe(state, 2, recall=True).seen_by[1] == ((), (0, 1))


def test_a_seat_knows_just_the_faces_that_a_search_has_left_in_its_view():
    view = cr.observe(cambio.new_game(deck="AS 2S 3S 4S"), 0, recall=True)
    row = (cr.Card.parse("KH"), cr.HIDDEN, cr.HIDDEN, cr.Card.parse("4S"))
    guess = cr.sample(replace(view, tables=(row, view.tables[1])), 1)
    assert cr.observe(guess, 0, recall=True).tables[0] == row
    assert cr.reveal(guess).seen_by == (((0,), (), (), (0,)), ((), (), (1,), (1,)))


def test_a_view_that_was_stored_without_seen_by_is_sampled_with_its_own_knowledge():
    data = cr.to_dict(cr.observe(cambio.new_game(), 0, recall=True))
    del data["seen_by"]
    guess = cr.sample(cr.from_json(data, cambio.View))
    assert cr.reveal(guess).seen_by == (((), (), (0,), (0,)), ((), (), (), ()))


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
