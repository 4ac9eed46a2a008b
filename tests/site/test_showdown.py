"""The Python behind "Who won?", which needs no browser."""

import pytest
from glue.showdown import score_sheet, who_won

import cardrules as cr

NAMES = ["Ana", "Ben"]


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
    assert score_sheet(NAMES, rules, 100, [tie])["rows"] == [list(result["points"])]


def test_players_with_the_same_cards_are_each_explained():
    steps = who_won(NAMES, {}, final("5", "5"))["steps"]
    assert [text.split()[0] for text, clause in steps if clause == "cambio.points"] == NAMES


def test_a_name_is_never_read_as_part_of_a_record():
    names = ["B, referee # x", "caller: A"]
    sheet = score_sheet(names, {}, 10, [final("", "Q")])
    assert (sheet["names"], sheet["totals"], sheet["winners"]) == (names, [0, 10], [0])


def test_games_after_the_limit_are_not_counted():
    games = [final("A", "Q, J"), final("9", "2")]
    assert score_sheet(NAMES, {}, 21, games)["totals"] == [10, 22]
    assert score_sheet(NAMES, {}, 20, games)["totals"] == [1, 20]


def test_cards_that_the_pack_lacks_are_refused():
    with pytest.raises(cr.InvalidSetup, match="red K"):
        who_won(NAMES, {}, final("red K, red K", "red K"))
    with pytest.raises(cr.InvalidSetup, match="game 2 of the sheet"):
        score_sheet(NAMES, {"jokers": 0}, 100, [final("A", "2"), final("joker", "2")])
