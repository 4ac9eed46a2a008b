"""The pack, the deal, and positions."""

from collections import Counter

import pytest

import cardrules as cr
from cambio.scenes import (
    FIVE,
    TABLES,
    card,
    events,
    public,
    race_on_five,
    remembered,
    rows,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Ending
from support import legal, play, refused, text

DEAL = " ".join(TABLES)


def test_pack():
    pack = Counter(map(str, cambio.Rules().cards()))
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    assert pack == {f"{rank}{suit}": 1 for rank in ranks for suit in "SHDC"} | {"JK": 2}
    assert public(cambio.new_game(12)).draw_pile_size == 6


@pytest.mark.parametrize(
    ("players", "packs", "cause"),
    [(1, 1, "from 2 to 26"), (13, 1, "at most 12"), (25, 2, "at most 12"), (27, 4, "from 2 to 26")],
)
def test_pack__limits_the_players(players, packs, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambio.new_game(players, rules=cambio.Rules(packs=packs))


def test_deal():
    state = cambio.new_game(3, deck=DEAL)
    assert rows(state) == list(TABLES)
    assert [text(row) for row in public(state).tables] == ["?? ?? ?? ??"] * 3
    assert (public(state).discards, public(state).draw_pile_size) == ((), 42)


def test_opening_peek():
    state = cambio.new_game(2, deck=DEAL)
    seen = [(str(peek.place), str(peek.card)) for peek in events(state, 1)[1:]]
    assert seen == [("A3", "??"), ("A4", "??"), ("B3", "6H"), ("B4", "9H")]
    assert remembered(state, 0) == ["?? ?? 3S 5S", "?? ?? ?? ??"]
    assert remembered(state, None) == ["?? ?? ?? ??"] * 2


def test_opening_peek__happens_once():
    state = cambio.new_game(2, deck=DEAL)
    assert refused(state, "A peek A3") == "cambio.turn"
    later = cr.observe(play(state, "A draw"), 1)
    assert text(later.tables[1]) == "?? ?? ?? ??"
    assert later.events == (cambio.Drew(player=0, card=cr.HIDDEN),)


def test_order():
    assert cr.to_act(cambio.new_game(3)) == (0,)
    state = cambio.new_game(3, deck=DEAL, first=2)
    assert rows(state) == list(TABLES)
    assert events(state)[0] == cambio.Dealt(first=2, clause="cambio.deal")
    assert refused(state, "A draw") == "core.out-of-turn"
    assert cr.waiting_for(play(state, "C draw", "C swap C1")) == (0,)


def test_slots():
    state = play(race_on_five(), "B stick B2")
    assert rows(state)[1] == "4H - 6H 9H"
    assert text(public(state).tables[1]) == "?? - ?? ??"


def test_rules_packs():
    assert public(cambio.new_game(26, rules=cambio.Rules(packs=3))).draw_pile_size == 162 - 104
    assert rows(scene(tables=["AS", "AS"], packs=2)) == ["AS", "AS"]


@pytest.mark.parametrize(("packs", "jokers", "size"), [(1, 0, 52), (1, 4, 56), (2, 3, 110)])
def test_rules_jokers(packs, jokers, size):
    pack = cambio.Rules(packs=packs, jokers=jokers).cards()
    assert (len(pack), pack.count(card("JK"))) == (size, packs * jokers)


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("packs", 0), ("packs", 5), ("jokers", -1), ("jokers", 5), ("red_king", -1001),
        ("ace", 1.0), ("queen", True), ("stick_others", "false"), ("lock_caller", 1),
        ("penalty_cards", 5), ("penalty_cards", None), ("hand_limit", 3), ("late_call", "soon"),
        ("failed_call_penalty", 1001), ("tie_break", cambio.LateCall.NEVER), ("max_turns", 0),
    ],
)  # fmt: skip
def test_a_bad_house_rule_is_named(rule, value):
    with pytest.raises(cr.InvalidSetup, match=f"^{rule} must be"):
        cambio.Rules(**{rule: value})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": "3"}, "players must be a whole number"),
        ({"first": 2}, "first"),
        ({"first": False}, "first"),
        ({"seed": 1.5}, "seed"),
        ({"deck": "AS AS"}, "AS is named too often"),
        ({"rules": cr.cambiazo.Rules()}, "not cambiazo.Rules"),
    ],
)
def test_a_bad_new_game_is_refused(arguments, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambio.new_game(**arguments)


def test_a_position_begins_a_turn_with_nothing_known():
    state = cambio.position(["AS - 3S 5S", [card("4H"), None, "6H", "-"]], discards="7C 5C", turn=1)
    view = public(state)
    assert rows(state) == ["AS - 3S 5S", "4H - 6H -"]
    assert remembered(state, 0) == ["?? - ?? ??", "?? - ?? -"]
    assert (text(view.discards), view.draw_pile_size, view.race) == ("7C 5C", 47, None)
    assert legal(state) == ["B draw", "B call"]


def test_a_position_with_a_caller_ends_when_the_turn_reaches_them():
    state = play(scene(turn=2, caller=0), "C draw", "C swap C1")
    assert public(state).showdown is Ending.CALLED


@pytest.mark.parametrize(("caller", "tries"), [(None, (0, 1)), (1, (0, 1)), (2, (0, 2))])
def test_the_race_of_a_position_follows_the_last_seat_that_did_not_call(caller, tries):
    state = race_on_five(caller=caller, stick_own_discard=False)
    assert public(state).race == cambio.Race(rank=FIVE, seats=tries)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"tables": "AS 2S"}, "tables must be a list"),
        ({"tables": None}, "tables must be a list"),
        ({"tables": ["AS"]}, "players must be from 2 to 26"),
        ({"tables": ["-"] * 13}, "at most 12"),
        ({"tables": ["AS", 5]}, "table B must be a list"),
        ({"tables": ["AS", "2S 1X"]}, "card 2 of table B"),
        ({"tables": ["AS", "AS"]}, "AS is named too often"),
        ({"tables": ["AS", "3Co"]}, "3Co is not in this game's pack"),
        ({"tables": ["AS", "- " * 55]}, "table B has more slots"),
        ({"discards": "AS"}, "AS is named too often"),
        ({"discards": "7C -"}, "card 2 of discards"),
        ({"deck": "AS"}, "deck: AS is named too often"),
        ({"turn": 3}, "turn"),
        ({"turn": "A"}, "turn"),
        ({"caller": -1}, "caller"),
        ({"caller": 0}, "the caller cannot be on turn"),
        ({"race": True}, "a race needs a discard"),
        ({"race": "no"}, "race must be True or False"),
        ({"rules": {"packs": 2}}, "rules must be cambio.Rules"),
    ],
)
def test_a_bad_position_is_refused(arguments, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambio.position(**{"tables": TABLES} | arguments)
