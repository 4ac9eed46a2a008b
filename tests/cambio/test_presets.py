"""The presets, each against the rules that it stands for."""

import pytest

import cardrules as cr
from cardrules import cambio

SHEETS = {
    "cabo": "jokers=0 jack=11 queen=12 black_king=13 red_king=0 turn_up=yes draw_from_discard=yes "
    "power_black_king=none",
    "cambia": "jack=11 queen=12 black_king=13 turn_up=yes draw_from_discard=yes "
    "power_red_king=seen_switch power_black_king=seen_switch giving=required penalty_cards=2 "
    "caller_tie=wins",
    "kabul": "joker=-1 red_king=0 turn_up=yes draw_from_discard=yes stick_others=no "
    "lock_caller=yes switch_between=any_two power_6=peek_other power_7=peek_other power_8=peek_own "
    "power_9=peek_own power_10=blind_switch power_queen=seen_switch power_red_king=seen_switch "
    "power_black_king=seen_switch",
    "dutch": "red_king=0 stick_others=no penalty_cards=2 power_queen=peek_own power_6=none "
    "power_7=none power_8=none power_9=none power_10=none power_jack=none power_red_king=none "
    "power_black_king=none sticks=all",
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_preset_has_the_rules_of_its_sheet(name):
    rules = cr.adjudicate(f"game: cambio\nrules: {SHEETS[name]}").state.rules
    assert getattr(cambio, name.upper()) == rules
    assert cr.new_game(name, seed=1) == cambio.new_game(rules=rules, seed=1)


DUTCH = "game: dutch\ntable A: 5S 2S 3S 4S\ntable B: 5H 5D 3H 4H\n"


def test_in_dutch_every_matching_card_may_be_stuck():
    verdict = cr.adjudicate(DUTCH + "A draws 5C\nA plays\nB sticks B1\nA sticks A1")
    assert verdict.violation is None
    assert [str(card) for card in cr.reveal(verdict.state).discards] == ["5C", "5H", "5S"]


def test_a_record_of_dutch_may_end_on_a_stick():
    verdict = cr.adjudicate(DUTCH + "A calls\nB draws 5C\nB plays\nB sticks B1")
    assert verdict.score.points == (14, 12)
