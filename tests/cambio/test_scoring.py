"""Points, winners and ties."""

import pytest

import cardrules as cr
from cambio.scenes import (
    card,
    public,
    race_on_five,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Ending
from support import play


def scored(*hands, caller=None, **rules):
    return cambio.score_hands(hands, caller=caller, rules=cambio.Rules(**rules))


def test_points():
    expected = {"JK": 0, "AS": 1, "KH": -1, "KD": -1, "KS": 10, "KC": 10, "QH": 10, "JD": 10}
    expected |= {f"{number}C": number for number in range(2, 11)}
    assert {name: cambio.Rules().points(name) for name in expected} == expected
    assert scored("JK AS KH 7C", "KS QH JD 10C").points == (7, 40)


@pytest.mark.parametrize(("value", "cause"), [("3Co", "not in this game's pack"), (5, "card must")])
def test_points__are_only_for_cards_of_the_game(value, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambio.Rules().points(value)


@pytest.mark.parametrize("caller", [None, 0, 1])
def test_winner(caller):
    assert scored("4S", "AS 2S", "9S", caller=caller).winners == (1,)


@pytest.mark.parametrize("tie_break", cambio.TieBreak)
def test_winner__is_never_a_caller_who_ties(tie_break):
    result = scored("AS", "KH 2C", "9S", caller=0, tie_break=tie_break)
    assert (result.points, result.winners) == ((1, 1, 9), (1,))
    assert "Seat A called, and a caller loses a tie." in result.explanation


@pytest.mark.parametrize(
    ("better", "worse"),
    [("JK AS", "KH 2C"), ("2S 5S 2H", "AS 3S 5H"), ("3S", "3H JK"), ("-", "JK"), ("2S 2H", "4S")],
)
def test_tie(better, worse):
    assert scored(better, worse).winners == (0,)
    assert scored(worse, better, "KS", caller=2).winners == (1,)


def test_tie__is_shared_by_equal_hands_once_the_caller_is_out():
    assert scored("QS 2S", "10S 2C", "2H JH", caller=1).winners == (0, 2)


def points_of_each(**rule):
    """Score a red king, a black king, a queen, a jack, an ace and a joker."""
    return scored("KH", "KS", "QS", "JS", "AS", "JK", **rule).points


def test_rules_red_king():
    assert points_of_each(red_king=-2) == (-2, 10, 10, 10, 1, 0)


def test_rules_black_king():
    assert points_of_each(black_king=13) == (-1, 13, 10, 10, 1, 0)


def test_rules_queen():
    assert points_of_each(queen=12) == (-1, 10, 12, 10, 1, 0)


def test_rules_jack():
    assert points_of_each(jack=11) == (-1, 10, 10, 11, 1, 0)


def test_rules_ace():
    assert points_of_each(ace=14) == (-1, 10, 10, 10, 14, 0)


def test_rules_joker():
    assert points_of_each(joker=-5) == (-1, 10, 10, 10, 1, -5)


@pytest.mark.parametrize(
    ("caller", "penalty", "points"), [(1, 10, (2, 13)), (0, 10, (2, 3)), (1, -5, (2, -2))]
)
def test_rules_failed_call_penalty(caller, penalty, points):
    result = scored("2S", "3S", caller=caller, failed_call_penalty=penalty)
    assert (result.points, result.winners) == (points, (0,))


def test_rules_failed_call_penalty__falls_on_a_caller_who_forfeits():
    state = play(scene(failed_call_penalty=10), "A call")
    assert cr.score(state).points == (11, 24, 14)
    result = cr.score(cr.intervene(state, cr.Forfeit(0)))
    assert (result.points, result.winners, result.ending) == ((21, 24, 14), (2,), Ending.ABANDONED)


@pytest.mark.parametrize(
    ("tie_break", "winners"),
    [("highest_card", (1,)), ("fewest_cards", (0, 2)), ("shared", (0, 1, 2))],
)
def test_rules_tie_break(tie_break, winners):
    assert scored("4S", "2S 2H", "4H", "9S", tie_break=tie_break).winners == winners


def test_a_forfeit_closes_a_gift_and_ranks_the_rest_as_they_stand():
    view = public(cr.intervene(play(race_on_five(), "B stick A4"), cr.Forfeit(0)))
    assert (view.gift, view.to_act, view.forfeited) == (None, (), 0)
    assert (view.score.points, view.score.winners) == ((6, 24, 14), (2,))


@pytest.mark.parametrize(
    ("hands", "points"),
    [
        (["5 red K", "Q - black K"], (4, 20)),
        (["KH KD", "K"], (-2, 10)),
        ([[card("AS"), None, "2S"], []], (3, 0)),
    ],
)
def test_hands_need_only_enough_detail_to_settle_their_points(hands, points):
    assert cambio.score_hands(hands).points == points


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hands": "AS 2S"}, "hands must be a list"),
        ({"hands": {"AS", "2S"}}, "hands must be a list"),
        ({"hands": ["AS"]}, "players must be from 2 to 26"),
        ({"hands": ["AS", 5]}, r"hands\[1\] must be a list"),
        ({"hands": ["AS", [5]]}, r"each card of hands\[1\]"),
        ({"hands": ["AS", "1X"]}, "seat B's hand: '1X' is not a card"),
        ({"hands": ["AS", "AS"]}, "AS is named too often"),
        ({"hands": ["5 5 5", "5 5"]}, "5 is named too often"),
        ({"hands": ["AS", "3Co"]}, "3Co is not in this game's pack"),
        ({"hands": ["AS", "K"]}, "'K' in seat B's hand are in doubt"),
        ({"hands": ["??", "AS"]}, "seat A's hand are in doubt"),
        ({"caller": 2}, "caller"),
        ({"caller": True}, "caller"),
        ({"rules": cr.cambiazo.Rules()}, "not cambiazo.Rules"),
    ],
)
def test_bad_hands_are_refused(arguments, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambio.score_hands(**{"hands": ["AS", "2S"]} | arguments)
