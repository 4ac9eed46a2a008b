"""``render.menu``: each legal action once, behind few and distinct buttons."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import cambiazo, cambio, render, testing
from cardrules.core.languages import LANGUAGES
from support import play

NAMES = ["Ana", "Ben", "Cy"]


def actions_in(choices):
    """List a menu's actions, having checked each level of it."""
    labels = [choice.label for choice in choices]
    assert len(set(labels)) == len(labels) <= 25
    for choice in choices:
        assert choice.label.strip()
        assert (choice.action is None) == bool(choice.choices)
        yield from actions_in(choice.choices) if choice.choices else [choice.action]


def check(view, **options):
    found = list(actions_in(render.menu(view, **options)))
    assert sorted(map(str, found)) == sorted(map(str, view.legal_actions))


def pressing(view, *labels, **options):
    """Give what these buttons lead to: an action's text, or the next labels."""
    choice = render.Choice("", choices=render.menu(view, **options))
    for label in labels:
        (choice,) = (it for it in choice.choices if it.label == label)
    return str(choice.action) if choice.action else [it.label for it in choice.choices]


@settings(max_examples=25, deadline=None, database=None)
@given(testing.first_states(), st.sampled_from(list(LANGUAGES)), st.sampled_from([None, "", "Ana"]))
def test_each_legal_action_is_there_once(first, lang, name):
    names = None if name is None else [name] * first.players
    for state in testing.play_out(first, Random(1), max_moves=40).states:
        for view in (cr.reveal(state), *(cr.observe(state, it) for it in cr.to_act(state)[-2:])):
            check(view, names=names, lang=lang)


def test_the_verb_comes_first_then_the_seat_and_then_the_card():
    state = play(cambio.position(["2S 3S", "4S 5S", "6S"], deck="JH"), "A draw", "A play")
    view = cr.observe(state, 0)
    assert pressing(view) == ["Switch two cards", "Skip", "Stick"]
    assert pressing(view, "Stick") == ["Seat A", "Seat B", "Seat C"]
    assert pressing(view, "Stick", "Seat B", "B2") == "A stick B2 on J"
    assert pressing(view, "Switch two cards") == ["A1", "A2"]
    assert pressing(view, "Switch two cards", "A2", names=NAMES) == ["Ben (B)", "Cy (C)"]
    assert pressing(view, "Switch two cards", "A2", "Seat C", "C1") == "A switch A2 C1"
    assert pressing(cr.reveal(state), "Pass", "As Cy (C)", names=NAMES) == "C pass"
    assert render.menu(cr.observe(state, None)) == ()


def test_a_name_stays_text():
    view = cr.observe(cambio.position(["2S", "4S"], discards="5C", race=True), 1)
    assert pressing(view, "Stick", names=["{seat}", "\x1b[2J"]) == ["{seat} (A)", r"\x1b[2J (B)"]


def test_the_largest_table_is_split_into_ranges():
    rules = cambio.Rules(packs=4, hand_size=2, switch_between="any_two")
    state = cambio.new_game(26, rules=rules, seed=1)
    state = cambio.position(cr.reveal(state).tables, rules=rules, deck="JH", seed=1)
    state = play(state, "A draw", "A play")
    view = cr.observe(state, 0)
    assert pressing(view, "Stick") == ["Seat A \u2013 Seat M", "Seat N \u2013 Seat Z"]
    check(view, names=["Ana"] * 26)
    check(cr.reveal(state))


@pytest.mark.parametrize(("cards", "top"), [(25, 25), (26, 2), (625, 25), (626, 25)])
def test_a_long_row_is_split_into_ranges(cards, top):
    swaps = tuple(cambio.Swap(0, cr.Place(0, slot)) for slot in range(cards))
    view = replace(cr.observe(cambio.new_game(seed=1), 0), legal_actions=swaps)
    check(view)
    labels = pressing(view, "Swap the card in")
    assert (len(labels), labels[0][:2], labels[-1].endswith(f"A{cards}")) == (top, "A1", True)


def test_cambiazo_names_the_group_and_the_cards_of_the_hand():
    state = cambiazo.position(["2S 3S 4S", "4H 5S"], ["KH JK 9C", "6S 7S"], deck="JK")
    view = cr.observe(play(state, "A draw"), 0)
    assert pressing(view, "Declare a trio") == "A declare"
    assert pressing(view, "Discard") == ["K♥", "joker", "9♣"]
    assert pressing(view, "Exchange", "K♥", "A3") == "A exchange KH A3"


def test_an_arrangement_is_labelled_with_what_it_does():
    state = cambiazo.position(
        ["2S 2H 2D 2C", "4H 5S 6S 7S"], ["KH AS QD QC", "8S 9S 8D 9D"], seed=1
    )
    state = play(state, "A draw", "A declare", *(f"A pick B{slot}" for slot in "1234"))
    check(view := cr.observe(state, 0))
    unmoved, *others = render.menu(view)[0].choices
    assert (unmoved.label, len(others)) == ("Leave them as they are", 23)
    for choice in others:
        told = render.narrate(cr.observe(cr.apply(state, choice.action), 0))
        assert all(move in told for move in choice.label.split(", "))


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_labels_tell_nothing_of_the_cards_that_are_not_seen(game):
    for state in testing.play_out(cr.new_game(game, 3, seed=3), Random(3), max_moves=60).states:
        for seat in cr.to_act(state):
            twin = cr.sample(cr.observe(state, seat, recall=True), seed=1)
            remembering = cr.observe(twin, seat, recall=True)
            assert render.menu(remembering) == render.menu(cr.observe(state, seat))


@pytest.mark.parametrize("function", [render.menu, render.lines])
def test_bad_input_is_refused_even_with_nothing_to_say(function):
    state = cambio.new_game(seed=1)
    quiet = replace(cr.observe(state, None), events=())
    with pytest.raises(cr.InvalidSetup, match="pass observe"):
        function(state)
    with pytest.raises(cr.InvalidSetup, match="unknown language 'xx'"):
        function(quiet, lang="xx")
    with pytest.raises(cr.InvalidSetup, match="need as many names"):
        function(quiet, names=["Ana"])
