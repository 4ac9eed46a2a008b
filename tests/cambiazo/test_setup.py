"""Packs, the deal, and positions set out by hand."""

from collections import Counter

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from cardrules.cambiazo import Rules
from support import legal, play, text

TABLES, HANDS = ["7H 7S", "2C 9D KS"], ["AS 3D", "4C 4H 5S"]


def pack_size(players, **rules):
    view = cr.reveal(cambiazo.new_game(players, seed=1, rules=Rules(**rules)))
    return view.draw_pile_size + sum(map(len, view.tables + view.hands))


def test_pack():
    assert [pack_size(players) for players in (2, 3, 4)] == [54, 108, 108]
    copies = Counter(map(str, Rules().cards(2)))
    assert copies.pop("JK") == 2
    assert list(copies.values()) == [1] * 52


@pytest.mark.parametrize("players", [1, 5, "2", 2.0, True, None])
def test_pack__is_for_two_to_four(players):
    with pytest.raises(cr.InvalidSetup, match="players must be"):
        cambiazo.new_game(players)


def test_pack__a_single_one_needs_a_joker():
    with pytest.raises(cr.InvalidSetup, match="no quintet"):
        cambiazo.new_game(rules=Rules(jokers=0))


def test_deal():
    state = cambiazo.new_game(3, deck="AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS")
    view = cr.reveal(state)
    assert [text(hand) for hand in view.hands] == ["AS 2S", "5S 6S", "9S 10S"]
    assert [text(row) for row in view.tables] == ["3S 4S", "7S 8S", "JS QS"]
    assert view.discards == ()
    assert view.events == (cambiazo.Dealt(first=0, clause="cambiazo.deal"),)
    assert legal(state) == ["A draw"]


def test_deal__shows_a_player_only_their_hand():
    view = cr.observe(cambiazo.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S"), 1, recall=True)
    assert [text(hand) for hand in view.hands] == ["?? ??", "5S 6S"]
    assert [text(row) for row in view.tables] == ["?? ??", "?? ??"]


def test_deal__first_starts_but_seat_a_is_dealt_first():
    state = cambiazo.new_game(3, deck="AS 2S", first=2)
    assert legal(state) == ["C draw"]
    assert text(cr.reveal(state).hands[0]) == "AS 2S"


def test_rules_packs():
    assert [pack_size(2, packs=packs) for packs in (1, 2, 3, 4)] == [54, 108, 162, 216]
    assert pack_size(4, packs=3) == 162


@pytest.mark.parametrize("players", [3, 4])
def test_rules_packs__more_than_two_players_need_two(players):
    with pytest.raises(cr.InvalidSetup, match="at least 2 packs"):
        cambiazo.new_game(players, rules=Rules(packs=1))


def test_rules_jokers():
    assert pack_size(2, jokers=1) == 53
    assert pack_size(2, jokers=0, packs=2) == 104
    assert pack_size(3, jokers=0) == 104
    assert pack_size(3, jokers=4) == 112


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("packs", 0),
        ("packs", 5),
        ("jokers", -1),
        ("jokers", 5),
        ("jokers", None),
        ("look_and_exchange", "false"),
        ("open_sabotage", 1),
        ("finish_round", None),
        ("max_turns", 0),
        ("max_turns", 2.5),
    ],
)
def test_a_bad_house_rule_is_named(name, value):
    with pytest.raises(cr.InvalidSetup, match=f"{name} must be"):
        Rules(**{name: value})


def test_position():
    state = cambiazo.position(TABLES, HANDS, discards="8C 8D", turn=1, first=1, deck="QH")
    view = cr.reveal(state)
    assert [text(row) for row in view.tables] == TABLES
    assert [text(hand) for hand in view.hands] == HANDS
    assert (text(view.discards), view.draw_pile_size) == ("8C 8D", 54 - 12)
    assert (view.first, view.groups, view.sabotage) == (1, (0, 1), None)
    assert legal(state) == ["B draw", "B take"]
    assert text(cr.observe(state, 1, recall=True).tables[1]) == "?? ?? ??"
    assert text(cr.reveal(play(state, "B draw")).hands[1]) == "4C 4H 5S QH"


def test_position__takes_cards_or_their_text():
    tables = [[cr.Card.parse("7H"), "7S"], ("2C", "9D", "KS")]
    assert cambiazo.position(tables, HANDS, seed=1) == cambiazo.position(TABLES, HANDS, seed=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tables": "7H 7S"}, "tables must be a list"),
        ({"tables": ["7H 7S"], "hands": ["AS 3D"]}, "players must be from 2 to 4"),
        ({"tables": ["7H 7S"] * 5}, "tables may hold at most 4"),
        ({"tables": ["7H", "2C 9D KS"]}, "table A has 1 card,"),
        ({"tables": ["7H 7S", "2C 3C 6C 7C 8C 9C"]}, "table B has 6 cards"),
        ({"tables": ["7H -", "2C 9D KS"]}, "card 2 of table A"),
        ({"tables": ["7H 7S", [2, 9, 13]]}, "card 1 of table B"),
        ({"tables": ["7H ADe", "2C 9D KS"]}, "ADe is not in this game's pack"),
        ({"hands": None}, "hands must be a list"),
        ({"hands": ["AS 3D"]}, "2 tables need as many hands"),
        ({"hands": ["AS 3D", "4C 4H"]}, "hand B has 2 cards"),
        ({"hands": ["AS 3D 6D", "4C 4H 5S"]}, "hand A has 3 cards"),
        ({"hands": ["AS 7H", "4C 4H 5S"]}, "7H is named too often"),
        ({"discards": "JK JK JK"}, "JK is named too often"),
        ({"discards": 7}, "discards must be a list"),
        ({"turn": 2}, "turn"),
        ({"turn": False}, "turn"),
        ({"first": -1}, "first"),
        ({"deck": "AS"}, "deck: AS is named too often"),
        ({"seed": 1.5}, "seed"),
        ({"rules": cambio.Rules()}, "rules must be cambiazo.Rules"),
    ],
)
def test_position__names_what_is_wrong(change, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambiazo.position(**{"tables": TABLES, "hands": HANDS} | change)
