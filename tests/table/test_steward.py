"""Clocks and bots, on a clock that the test turns by hand."""

import pytest

import cardrules as cr
from cardrules import bots, cambiazo, cambio
from steward import Clocks, Steward
from table import Table

CLOCKS = Clocks(turn=60, stick=4, sabotage=20, absent=30, pace=1)
#: B has seen a five at B3.
DECK = "AS 2S 3S 4S  AH 2H 5H KH  AD 2D 3D 4D  5C"


def seated(state, people, *lines, bot_seats=range(0)):
    steward = Steward(Table.deal(state, "ABC"[: state.players]), CLOCKS, bots.easy, bot_seats)
    for seat in people:
        steward.arrive(seat, 0)
    play(steward, 0, *lines)
    return steward


def play(steward, now, *lines):
    for line in lines:
        action = cr.parse_action(steward.table.state, line)
        steward.table.play(action, by=action.player)
    steward.deadlines(now)


def moves(steward, *times):
    return [str(steward.table.actions[-1]) if steward.tick(now) else None for now in times]


def test_a_clock_runs_for_the_awaited_seat_and_others_do_not_wind_it_back():
    steward = seated(cambio.new_game(3, deck=DECK), [0, 1, 2], "A draw", "A play")
    play(steward, 50, "C pass", "A stick A1")
    assert steward.deadlines(50) == {1: 60}
    assert moves(steward, 59, 60, 60) == [None, "B draw", None]
    assert steward.deadlines(60) == {1: 120}


def test_every_seat_with_a_try_has_a_clock_at_the_showdown():
    state = cambio.new_game(3, deck=DECK, rules=cambio.Rules(max_turns=1))
    steward = seated(state, [0, 1, 2], "A draw", "A play")
    assert steward.deadlines(0) == {0: 60, 1: 60, 2: 60}
    assert sorted(moves(steward, 60, 60, 60)) == ["A pass", "B pass", "C pass"]
    assert cr.is_over(steward.table.state)


def test_a_bot_leaves_people_a_moment_to_stick():
    state = cambio.new_game(3, deck=DECK)
    steward = seated(state, [0], "A draw", "A play", bot_seats=range(1, 3))
    assert moves(steward, 1, 3.9, 4) == [None, None, "B stick B3 on 5"]


def test_the_moment_ends_when_every_person_has_passed():
    state = cambio.new_game(3, deck=DECK)
    steward = seated(state, [0, 2], "A draw", "A play", "A stick A1", bot_seats=range(1, 2))
    assert moves(steward, 1) == [None]
    play(steward, 1, "C pass")
    assert moves(steward, 2) == ["B stick B3 on 5"]


def test_a_bot_does_not_pass_when_nobody_waits_for_it():
    state = cambio.new_game(3, deck=DECK)
    steward = seated(state, [0, 1], "A draw", "A play", bot_seats=range(2, 3))
    assert moves(steward, 10, 20) == [None, None]


def test_a_bot_waits_for_a_sabotage_until_its_clock_runs_out():
    state = cambiazo.position(["5S 5H", "2S 3S"], ["KS QS", "KH QH"], seed=1)
    steward = seated(state, [0], "A draw", "A declare", bot_seats=range(1, 2))
    assert steward.deadlines(0) == {0: 20}
    assert moves(steward, 19, 20, 20) == [None, "A skip", None]
    assert moves(steward, 21)[0] in ("B draw", "B take")


def test_a_bot_takes_an_absent_seat_until_its_person_returns():
    steward = seated(cr.new_game("camicia", seed=1), [0, 1])
    steward.leave(0, 10)
    assert (steward.holder(0, 39), moves(steward, 39, 40)) == ("away", [None, "A flip"])
    steward.arrive(0, 41)
    assert steward.holder(0, 1000) == "here"


def test_nothing_moves_at_an_empty_table_and_the_clocks_start_again():
    steward = seated(cr.new_game("camicia", seed=1), [])
    assert moves(steward, 1000) == [None]
    steward.arrive(1, 1000)
    assert (steward.holder(0, 1000), steward.deadlines(1000)) == ("away", {0: 1060})


@pytest.mark.parametrize("game", ["cambio", "cambiazo", "camicia"])
def test_a_game_ends_although_everyone_is_idle(game):
    steward = seated(cr.new_game(game, seed=1), [0, 1])
    steward._rng.seed(1)
    for now in range(0, 60 * 5_000, 60):
        if steward.tick(now) and cr.is_over(steward.table.state):
            break
    assert cr.is_over(steward.table.state)
    assert steward.holder(0, now) == "bot"
    steward.heard_from(0)
    assert steward.holder(0, now) == "here"
