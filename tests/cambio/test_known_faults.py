"""Faults that other programs for Cambio have had."""

import os
import subprocess
import sys
from collections import Counter

import pytest

import cardrules as cr
from cambio.scenes import (
    card,
    drained,
    public,
    race_on_five,
    remembered,
    rows,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Ending
from support import legal, play, refused, text


@pytest.mark.parametrize("recall", [False, True])
@pytest.mark.parametrize("viewer", [2, None])
def test_no_view_or_event_shows_a_card_that_its_reader_has_not_seen(viewer, recall):
    # The games differ in A1, B1, the card that seat A keeps and the penalty card.
    one = cambio.new_game(3, deck="AS 2S 3S 5S 4H 5H 6H 9H 2D 5D 8D KD 7C 8C KS")
    other = cambio.new_game(3, deck="QS 2S 3S 5S JH 5H 6H 9H 2D 5D 8D KD 3C 4C KS")
    moves = ["A draw", "A swap A4", "C stick C1", "A stick B2", "A give A1"]
    for line in [*moves, "B draw", "B play", "B peek A4", "B switch B1 C5"]:
        one, other = play(one, line), play(other, line)
        assert cr.reveal(one) != cr.reveal(other)
        assert cr.observe(one, viewer, recall=recall) == cr.observe(other, viewer, recall=recall)


def test_a_race_opens_whether_or_not_a_hidden_card_matches():
    match, no_match = (
        play(scene("4C", tables=["AS", b]), "A draw", "A play") for b in ("4H", "6H")
    )
    assert "B stick B1 on 4" in legal(no_match)
    assert cr.observe(match, 1) == cr.observe(no_match, 1)


def test_two_players_cannot_stick_on_one_discard():
    state = play(race_on_five(), "B stick A4", "B skip")
    assert refused(state, "C stick C2") == "cambio.stick-once"


@pytest.mark.parametrize("line", ["A draw", "A call", "A skip", "A give A1", "C pass", "B pass"])
def test_play_stops_while_a_gift_is_owed(line):
    state = play(race_on_five(), "B stick A4")
    assert cr.to_act(state) == cr.waiting_for(state) == (1,)
    assert refused(state, line) == "cambio.give"


def test_hands_are_neither_shown_nor_scored_before_the_last_race_is_settled():
    state = play(scene("5C", turn=2, caller=0), "C draw", "C play", "A pass", "B pass")
    assert [text(row) for row in public(state).tables] == ["?? ?? ?? ??"] * 3
    assert (public(state).score, cr.score(state).ending, cr.score(state).winners) == (
        None,
        None,
        (),
    )
    assert cr.score(play(state, "C stick C2")).winners == (2,)


def test_wrong_sticks_that_drain_the_pile_do_not_freeze_the_game():
    state = drained("5C", pile="3C", race=True)
    state = play(state, "B stick B1", "C stick C1", "A stick A1", "A skip")
    assert cr.score(state).ending is Ending.PILE_EMPTY


@pytest.mark.parametrize("name", ["7C", "9C", "JC", "KC"])
def test_a_power_with_no_target_does_not_freeze_the_game(name):
    state = play(scene(name, tables=["- - - -"] * 2), "A draw", "A play")
    assert legal(state, 0) == ["A skip"]
    assert legal(play(state, "A skip"), 1) == ["B draw", "B call"]


def test_a_stuck_card_stays_in_the_pack():
    state = play(drained("5C", race=True), "B stick B2", "A draw")
    view = cr.reveal(state)
    cards = [*(slot for row in view.tables for slot in row if slot), *view.discards, view.drawn]
    assert Counter(cards) == Counter(state.rules.cards())


def test_a_reshuffle_leaves_the_top_discard_and_its_race():
    state = play(drained("3C 5C", race=True), "A draw", "B stick B2")
    assert (cr.reveal(state).drawn, text(public(state).discards)) == (card("3C"), "5C 5H")


def test_slot_zero_is_a_slot():
    state = scene("4C 7C QC", tables=["5S 2S", "3H 6H"], discards="5C", race=True)
    state = play(state, "B stick A1", "B give B1")
    assert rows(state) == ["3H 2S", "- 6H"]
    state = play(state, "A draw", "A swap A1", "B stick A1")
    assert rows(state) == ["4C 2S", "7C 6H"]


def test_seat_zero_is_a_seat():
    state = play(race_on_five(), "A stick A4")
    assert (public(state).race, refused(state, "B stick B2")) == (None, "cambio.stick-once")


def test_a_player_with_no_cards_is_in_the_result():
    state = play(scene("5C", tables=["AS", "5H"]), "A call", "B draw", "B play", "B stick B1")
    assert (cr.score(state).points, cr.score(state).winners) == ((1, 0), (1,))
    assert "Seat B has no cards: 0 points." in cr.score(state).explanation


def test_a_tie_does_not_go_to_the_first_seat():
    assert cambio.score_hands(["KH 2C", "JK AS"]).winners == (1,)
    assert cambio.score_hands(["2S", "2C"]).winners == (0, 1)


def test_a_card_taken_from_the_discards_gives_no_power():
    state = play(scene(discards="7C", draw_from_discard=True), "A take")
    assert (
        refused(state, "A play") == refused(state, "A peek A1") == "cambio.rules.draw_from_discard"
    )
    assert cr.waiting_for(play(state, "A swap A1")) == (1,)


def test_what_is_known_moves_with_the_card_and_not_with_the_slot():
    state = cambio.new_game(2, deck="AS 2S 3S 5S 4H 5H 6H 9H JC 7C")
    state = play(state, "A draw", "A play", "A switch A3 B1")
    assert remembered(state, 0) == ["?? ?? ?? 5S", "3S ?? ?? ??"]
    state = play(state, "B draw", "B swap B2")
    assert remembered(state, 1) == ["?? ?? ?? ??", "?? 7C 6H 9H"]
    state = play(state, "B stick A4", "B give B4")
    assert remembered(state, 0) == ["?? ?? ?? ??", "3S ?? ?? -"]
    assert remembered(state, 1) == ["?? ?? ?? 9H", "?? 7C 6H -"]


def test_a_peek_adds_to_what_others_know():
    state = play(cambio.new_game(2, deck="AS 2S 3S 5S 4H 5H 6H 9H 9C"), "A draw", "A play")
    state = play(state, "A peek B3")
    assert [remembered(state, seat)[1] for seat in (0, 1)] == ["?? ?? 6H ??", "?? ?? 6H 9H"]


LIST_THE_ACTIONS = """
import cardrules as cr
state = cr.cambio.new_game(3, seed="order", rules=cr.cambio.Rules(max_turns=30))
while actions := [a for a in cr.legal_actions(state) if not isinstance(a, cr.cambio.Call)]:
    print(*cr.legal_actions(state))
    state = cr.apply(state, actions[state.step * 7 % len(actions)])
"""


def test_the_order_of_the_actions_does_not_depend_on_the_hash_seed():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", LIST_THE_ACTIONS], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert b"stick" in first
    assert first == second
