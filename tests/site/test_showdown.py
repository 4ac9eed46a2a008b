"""The Python behind "Who won?", which needs no browser."""

import pytest
from glue.showdown import score_sheet, who_won

import cardrules as cr

NAMES = ["Ana", "Ben"]
TO_100 = dict(limit=100)


def final(*hands, caller=0):
    return {"hands": [hand.split(", ") if hand else [] for hand in hands], "caller": caller}


@pytest.mark.parametrize(
    ("rules", "caller", "winners", "clause"),
    [
        ({}, 0, (1,), "cambio.winner"),
        ({}, None, (0,), "cambio.tie"),
        ({"caller_tie": "wins"}, 1, (1,), "cambio.rules.caller_tie"),
        ({"tie_break": "shared"}, None, (0, 1), "cambio.rules.tie_break"),
        ({"failed_call_penalty": 10}, 0, (1,), "cambio.winner"),
    ],
)
def test_a_tie_quotes_the_clause_that_decided_it(rules, caller, winners, clause):
    tie = final("joker, A", "red K, 2", caller=caller)
    result = who_won(NAMES, rules, tie)
    assert (result["winners"], result["clause"]["id"]) == (winners, clause)
    assert [name in result["heading"] for name in NAMES] == [0 in winners, 1 in winners]
    assert score_sheet(NAMES, rules, TO_100, [tie])["rows"] == [list(result["points"])]


def test_players_with_the_same_cards_are_each_explained():
    steps = who_won(NAMES, {}, final("5", "5"))["steps"]
    assert [text.split()[0] for text, clause in steps if clause == "cambio.points"] == NAMES


def test_a_name_is_never_read_as_part_of_a_record():
    names = ["B, referee # x", "caller: A"]
    sheet = score_sheet(names, {}, dict(limit=10), [final("", "Q")])
    assert (sheet["names"], sheet["totals"], sheet["winners"]) == (names, [0, 10], [0])


@pytest.mark.parametrize(
    ("match", "totals"),
    [(dict(limit=21), [10, 22]), (dict(limit=20), [1, 20]), (dict(games=1), [1, 20])],
)
def test_games_after_the_end_of_the_match_are_not_counted(match, totals):
    sheet = score_sheet(NAMES, {}, match, [final("A", "Q, J"), final("9", "2")])
    assert sheet["totals"] == totals
    assert sheet["stop"].startswith("The match ended with game 1") == (totals == [1, 20])


def test_counted_points_stand_as_given_and_may_be_halved():
    rules = {"failed_call_penalty": 10, "exact_limit": "halves"}
    games = [final("Q", "A"), dict(points=[80, -3])]
    sheet = score_sheet(NAMES, rules, TO_100, games)
    assert (sheet["rows"], sheet["totals"]) == ([[20, 1], [80, -3]], [50, -2])
    assert [(note["number"], note["seat"]) for note in sheet["notes"]] == [(2, 0)]


def test_cards_that_the_pack_lacks_are_refused():
    with pytest.raises(cr.InvalidSetup, match="red K"):
        who_won(NAMES, {}, final("red K, red K", "red K"))
    sheet = score_sheet(NAMES, {"jokers": 0}, TO_100, [final("A", "2"), final("joker", "2")])
    assert sheet["stop"].startswith("Game 2 does not fit these rules")
    assert sheet["rows"] == [[1, 2]]
