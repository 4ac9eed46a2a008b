"""What house rules bring is stored, sampled and shown like the rest of the game."""

import json
import re
from dataclasses import replace

import pytest

import cardrules as cr
from cambio.scenes import public, race_on_five, scene
from cardrules import cambio, render
from cardrules.cambio.support.display import DISPLAY
from cardrules.testing import check_state
from support import play

#: House rules, what follows seat A's draw of a 6, and the status line that comes of it.
MOMENTS = [
    ({"power_6": "peek_any"}, "A play", "Seat A may peek at any card."),
    ({"power_6": "peek_two_and_switch"}, "A play", "may peek at two cards, and then switch"),
    ({"power_6": "peek_two_and_switch"}, "A play, A peek B2, B stick B2", "one more card"),
    ({"power_6": "peek_two_and_switch"}, "A play, A peek B1, A peek B2", "may switch two cards"),
    ({"power_6": "seen_switch"}, "A play", "may peek at two cards, and switch those"),
    ({"power_6": "seen_switch"}, "A play, A peek B2, A peek A1", "may switch B2 and A1"),
    ({"power_6": "seen_switch"}, "A play, A peek B2, B stick B2", "while B2 is empty"),
    ({"power_6": "seen_switch"}, "A play, A peek A1, A peek B2, B stick B2", "while B2 is empty"),
    ({"power_6": "peek_own", "swap_power": True}, "A swap A2", "one of their own cards"),
    ({"power_6": "peek_any", "sticks": "none"}, "A play", "may peek at any card"),
    ({"sticks": "winner"}, "A play, B stick B2", "Seat B may stick"),
    ({"sticks": "all"}, "A play, B stick B2", "Everyone may stick"),
    ({"sticks": "all", "giving": "required"}, "A play, B stick A2", "is to give a card into A2"),
    ({"empty_hand": "must_call"}, "A play, B stick C1, B skip, B draw, B play", "is to call"),
    ({"empty_hand": "ends_game"}, "A play, C stick C1", "Seat C wins"),
]


def moment(lines, **rules):
    state = scene("6C 3C", tables=("AS 6S", "4H 6H", "6D"), **rules)
    return play(state, "A draw", *lines.split(", "))


@pytest.mark.parametrize(("rules", "lines", "status"), MOMENTS)
def test_a_moment_is_told_stored_and_sampled(rules, lines, status):
    state = moment(lines, **rules)
    check_state(state)
    assert status in render.text(public(state))
    assert cr.from_json(cr.to_json(state), cr.State) == state
    for seat in (0, 1, None):
        view = cr.observe(state, seat, recall=True)
        assert cr.from_json(cr.to_json(view), cr.View) == view
        guess = cr.sample(view, 1)
        assert cr.observe(guess, seat, recall=True) == replace(view, events=())
        assert cr.legal_actions(guess) == cr.legal_actions(state)


def assert_unreadable(state, old, new, cause):
    stored = json.dumps(cr.to_dict(state))
    assert stored.count(old) == 1
    with pytest.raises(cr.ParseError, match=cause):
        cr.from_json(stored.replace(old, new), cr.State)


def test_a_stored_gift_needs_rules_that_allow_it():
    state = play(race_on_five(giving="required"), "B stick A4")
    assert_unreadable(state, '"required"', '"none"', "a gift needs")


def test_a_stored_gift_needs_a_card_to_give():
    state = play(race_on_five(tables=("5S", "2H", "-"), giving="required"), "B stick A1")
    assert_unreadable(state, '{"player": 1, "to"', '{"player": 2, "to"', "a gift needs")


def test_a_stored_try_needs_rules_that_allow_it():
    assert_unreadable(race_on_five(sticks="winner"), '"winner"', '"none"', "no try")


@pytest.mark.parametrize("peeked", ['"B9"', '"Z1"', '"B2", "B2"', '"A1", "B1", "B2"'])
def test_stored_peeks_must_be_possible(peeked):
    state = moment("A play, A peek B2", power_6="seen_switch")
    assert_unreadable(state, '"peeked": ["B2"]', f'"peeked": [{peeked}]', "peeked")


@pytest.mark.parametrize("place", ["B9", "Z1"])
def test_a_stored_view_has_peeked_only_at_places_that_exist(place):
    data = cr.to_dict(public(moment("A play, A peek B2", power_6="seen_switch")))
    with pytest.raises(cr.ParseError, match="peeked"):
        cr.from_json(json.dumps({**data, "peeked": [place]}), cr.View)


@pytest.mark.parametrize("power", [it for it in cambio.Power if it is not cambio.Power.NONE])
def test_nothing_names_a_card_for_a_power(power):
    state = moment("A play", power_6=power)
    lines = ("A draw", "A peek A1", "A peek B1", "A switch A1 A2", "A switch A1 B1")
    refusals = filter(None, (cr.check(state, cr.parse_action(state, line)) for line in lines))
    told = " ".join([*(it.message for it in refusals), render.text(public(state))])
    assert not re.search(r"\b(king|queen|jack|an? (7|8|9|10))\b", told)


def test_the_terminals_help_gives_the_powers_of_the_table():
    assert list(DISPLAY.prompts.help(cambio.KABUL))[:4] == [
        "Play a drawn 8 or 9 to peek at a card of yours.",
        "Play a drawn 6 or 7 to peek at another player's card.",
        "Play a drawn 10 or jack to switch any two cards.",
        "Play a drawn queen, red king or black king to peek at two cards, and then switch those "
        "if you like.",
    ]
    assert "stick" not in " ".join(DISPLAY.prompts.help(cambio.Rules(sticks="none")))


@pytest.mark.parametrize("size", range(2, 9))
def test_a_hand_of_any_size_is_drawn_in_two_rows_with_room_for_penalties(size):
    view = public(cambio.new_game(seed=1, rules=cambio.Rules(hand_size=size)))
    cells = [DISPLAY.cell(view, slot) for slot in range(30)]
    assert [row for _, row in cells[:size]] == [0] * (size // 2) + [1] * (size - size // 2)
    assert len(set(cells)) == len(cells)
    assert f"B{size}" in render.svg(view)


def test_a_record_needs_a_swapped_card_for_its_power():
    lines = "game: cambio\nrules: swap_power=yes\ntable A: ??\ntable B: 2S\nA draw\nA swap A1"
    assert cr.adjudicate(lines).verdict == "undetermined"
    assert public(cr.adjudicate(lines.replace("??", "7")).state).power is cambio.Power.PEEK_OWN


def test_a_record_cannot_give_the_rule_of_sticks_as_its_race():
    verdict = cr.adjudicate("game: cambio\ntable A: 5S\ntable B: 2S\ndiscards: 5C\nrace: all")
    assert (verdict.verdict, verdict.line) == ("unreadable", 5)
    assert "open or closed" in verdict.message
