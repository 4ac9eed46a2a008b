"""The call, the showdown, and who may act on the way there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules as cr
from cambio.scenes import (
    TABLES,
    drained,
    events,
    public,
    race_on_five,
    rows,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Ending, Phase
from support import legal, play, refused, text

LAST_ROUND = ("A call", "B draw", "B play", "C draw", "C play")
SWAP, PLAY = ("A draw", "A swap A1"), ("A draw", "A play")


def showdown(**rules):
    """Reach the showdown of seat A's call, with a race open on a 5."""
    return play(scene("4C 5C", **rules), *LAST_ROUND)


def test_call():
    state = play(scene("4C 5C"), "A call")
    assert events(state) == [cambio.Called(player=0)]
    assert (public(state).caller, public(state).draw_pile_size) == (0, 42)
    assert legal(state) == ["B draw"]
    assert refused(state, "B call") == refused(state, "A draw") == "cambio.call"
    assert legal(play(state, "B draw", "B play", "A pass", "B pass"), 2)[0] == "C draw"
    assert events(showdown())[-1] == cambio.ShowdownBegan(clause="cambio.call")


@pytest.mark.parametrize("moves", [["A draw"], SWAP, PLAY])
def test_call__cannot_follow_the_draw(moves):
    assert refused(play(scene("4C"), *moves), "A call") == "cambio.call"


def test_call__leaves_the_callers_cards_in_play():
    state = play(race_on_five("JC"), "A call")
    assert {"A stick B2 on 5", "B stick A4 on 5"} <= set(legal(state))
    assert rows(play(state, "B draw", "B play", "B switch B4 A1"))[0] == "9H 2S 3S 5S"


def test_showdown():
    state = play(showdown(), "B pass", "A pass")
    assert (public(state).phase, cr.to_act(state)) == (Phase.SHOWDOWN, (2,))
    assert refused(state, "A draw") == refused(state, "C skip") == "cambio.showdown"
    state = play(state, "C pass")
    view = public(state)
    assert [text(row) for row in view.tables] == list(TABLES)
    assert (view.phase, view.race, view.to_act) == (Phase.OVER, None, ())
    assert (view.score.points, view.score.winners) == ((11, 24, 14), (0,))
    assert view.score.ending is Ending.CALLED


def test_showdown__waits_for_a_gift():
    state = play(showdown(), "C stick A4")
    assert cr.waiting_for(state) == (2,)
    result = cr.score(play(state, "C give C3"))
    assert (result.points, result.winners) == ((14, 24, 6), (2,))


def test_showdown__waits_for_the_last_power_but_not_for_a_race_that_is_won():
    state = play(scene("9C", turn=2, caller=0), "C draw", "C play", "B stick B4")
    assert public(state).phase is Phase.PEEK_OTHER
    assert cr.is_over(play(state, "C peek A1"))


def test_showdown__counts_the_penalty_of_the_last_try():
    state = play(scene("4C 5C QC"), *LAST_ROUND, "B pass", "C pass", "A stick A1")
    assert (cr.score(state).points, cr.score(state).winners) == ((21, 24, 14), (2,))


def test_showdown__ends_any_late_call():
    state = play(scene(late_call="after_swap", max_turns=1), *SWAP)
    assert refused(state, "A call") == "cambio.showdown"


@pytest.mark.parametrize(
    ("rule", "moves", "answer"),
    [
        ("after_swap", SWAP, None),
        ("after_swap", PLAY, "cambio.rules.late_call"),
        ("after_any_turn", SWAP, None),
        ("after_any_turn", PLAY, None),
        ("after_any_turn", ["A draw"], "cambio.call"),
    ],
)
def test_rules_late_call(rule, moves, answer):
    state = play(scene("4C", late_call=rule), *moves)
    violation = cr.check(state, cambio.Call(0))
    assert (violation and violation.clause) == answer
    assert ("A call" in legal(state)) == (answer is None)


def test_rules_late_call__is_not_a_turn():
    state = play(scene("4C 5C 6C", late_call="after_swap"), *SWAP, "A call")
    assert events(state) == [cambio.Called(player=0, clause="cambio.rules.late_call")]
    assert (public(state).turn, public(state).turns_played) == (1, 1)
    state = play(state, "B draw", "B swap B1")
    assert refused(state, "B call") == "cambio.call"
    assert public(play(state, "C draw", "C play")).showdown is Ending.CALLED


@pytest.mark.parametrize(
    ("line", "clause"),
    [
        ("B draw", "cambio.rules.late_call"),
        ("B take", "cambio.rules.late_call"),
        ("A pass", "cambio.rules.late_call"),
        ("B call", "cambio.call"),
    ],
)
def test_rules_late_call__lapses(line, clause):
    state = play(scene(late_call="after_swap", draw_from_discard=True), *SWAP, line)
    assert refused(state, "A call") == clause


def test_rules_late_call__is_only_for_the_seat_that_moved_last():
    state = play(scene(late_call="after_swap", draw_from_discard=True), *SWAP)
    assert (
        refused(state, "C call") == refused(play(state, "B take"), "C call") == "core.out-of-turn"
    )


def test_rules_late_call__outlasts_the_race():
    state = play(scene(late_call="after_swap"), "A draw", "A swap A4", "C pass", "B stick B2")
    assert (cr.to_act(state), legal(state, 0)) == ((0, 1), ["A call", "A pass"])
    assert cr.to_act(play(state, "A pass")) == (1,)


def test_rules_lock_caller():
    state = play(race_on_five("KS", lock_caller=True), "A call")
    assert public(state).race.seats == (1, 2)
    assert (
        refused(state, "A stick A4") == refused(state, "B stick A4") == "cambio.rules.lock_caller"
    )
    state = play(state, "B draw", "B play", "B peek A1")
    assert public(state).race.seats == (1, 2)
    assert refused(state, "B switch B1 A1") == "cambio.rules.lock_caller"
    assert "B switch B1 C1" in legal(state)


def test_rules_max_turns():
    state = play(scene("4C 5C", max_turns=2), *PLAY)
    assert public(state).showdown is None
    state = play(state, "B draw", "B play")
    assert events(state)[-1] == cambio.ShowdownBegan(clause="cambio.rules.max_turns")
    assert cr.score(play(state, "C stick C2")).ending is Ending.TURN_LIMIT


def test_rules_max_turns__does_not_cut_the_last_round_short():
    assert public(showdown(max_turns=1)).showdown is Ending.CALLED


def test_the_turn_seat_acts_last_and_is_the_one_waited_for():
    state = race_on_five(turn=1)
    assert (cr.to_act(state), cr.waiting_for(state)) == ((2, 0, 1), (1,))
    assert cr.to_act(play(state, "C pass", "B stick B1")) == (0, 1)


def test_the_showdown_waits_for_every_seat_with_a_try():
    assert cr.to_act(showdown()) == cr.waiting_for(showdown()) == (1, 2, 0)
    assert cr.waiting_for(play(showdown(), "A pass")) == (1, 2)


@pytest.mark.parametrize(
    ("moves", "seat", "default"),
    [
        ([], 0, "A draw"),
        ([], 1, "B pass"),
        (["A draw"], 0, "A play"),
        (PLAY, 0, "A skip"),
        (["A take"], 0, "A swap A1"),
        (["A take"], 1, "None"),
        (["B stick A4"], 1, "B skip"),
        (["B stick A4"], 0, "None"),
    ],
)
def test_the_default_action_is_the_most_passive(moves, seat, default):
    state = play(race_on_five("7C", draw_from_discard=True), *moves)
    assert str(cr.default_action(state, seat)) == default


def test_the_default_action_with_no_turn_to_play():
    assert cr.default_action(drained(), 0) == cambio.Skip(0)
    assert cr.default_action(showdown(), 0) == cambio.Pass(0)


HOUSE_RULES = st.builds(
    cambio.Rules,
    stick_own_discard=st.booleans(),
    stick_others=st.booleans(),
    penalty_cards=st.integers(0, 4),
    draw_from_discard=st.booleans(),
    late_call=st.sampled_from(cambio.LateCall),
    lock_caller=st.booleans(),
)


@given(st.integers(2, 12), HOUSE_RULES, st.integers(0, 60), st.randoms(use_true_random=True))
def test_the_game_ends_within_a_bound_after_a_call(players, rules, wait, rng):
    state = cambio.new_game(players, seed=rng.getrandbits(32), rules=rules)
    while public(state).caller is None and not cr.is_over(state):
        actions = cr.legal_actions(state)
        calls = [action for action in actions if isinstance(action, cambio.Call)]
        others = [action for action in actions if action not in calls]
        state = cr.apply(state, rng.choice(calls if calls and state.step >= wait else others))
    # Each other seat has a turn of at most four moves. Each of those turns opens a race, and one
    # may be open already; a race takes at most one try from each seat and one gift.
    last_step = state.step + 4 * (players - 1) + players * (players + 1)
    while not cr.is_over(state):
        assert state.step < last_step
        actions = cr.legal_actions(state, cr.to_act(state)[0])
        state = cr.apply(state, rng.choice(actions))
    assert cr.score(state).winners
