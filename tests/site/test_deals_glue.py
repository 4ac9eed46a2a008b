"""What the Camicia page is told of a deal, with no browser."""

import json

import pytest
from glue import hand_sizes
from glue.deals import analyse_deal
from glue.request_handler import RequestHandler

import cardrules as cr
from support import command

CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"
ZANOTTO = "00302020303100000310/00100200002000000010"
SHORT_BY_DEFAULT = "0000000000000000000203311221200300010030"


def test_a_deal_of_the_other_pack_is_played_with_that_pack():
    french, italian = analyse_deal(CASELLA, {}), analyse_deal("A 5 R/3", dict(pack="french"))
    assert (french["cards"], french["cycle_from"]) == (474, 34)
    assert french["notes"] == ["Read as French cards, and played as Beggar-my-neighbour."]
    assert french["way_of_losing"][1] == "camicia.rules.loses"
    assert (italian["hands"], italian["notes"][0]) == (((1, 0, 0), (3,)), "Read as Italian cards.")


def test_a_refusal_is_about_the_deals_field():
    answer = json.loads(
        RequestHandler().handle("analyse_deal", json.dumps(dict(text="003/", rules={})))
    )
    assert answer["field"] == "deal"


@pytest.mark.parametrize(
    "deal",
    [ZANOTTO, f"{ZANOTTO}-", f"{ZANOTTO[:-1]}1", "1/00", "00/000", "ADe/5Co", SHORT_BY_DEFAULT],
)
def test_the_page_and_the_command_remark_on_the_same_things(capsys, deal):
    told, lines = analyse_deal(deal, {}), command(capsys, "camicia", deal)[1].splitlines()
    assert told["notes"] == [line for line in lines if "whole" in line]
    assert bool(told["other_way"]) == any(line.startswith("With") for line in lines)


def test_the_other_way_of_losing_gives_its_length_and_rules():
    other = analyse_deal(SHORT_BY_DEFAULT, {})["other_way"]
    assert "3,117 cards" in other["sentence"]
    assert analyse_deal(SHORT_BY_DEFAULT, other["rules"])["cards"] == 3117


def test_clubs_stay_cards_on_their_way_to_the_referee():
    verdict = cr.adjudicate(analyse_deal("2♣ 3♣/4♣", {})["record"])
    assert verdict.winners == (0,)


def test_the_plot_follows_each_flip_of_a_short_game():
    moments = analyse_deal("10/00", {})["hand_sizes"]
    assert moments == [(0, 2, 2), (1, 1, 2), (2, 3, 1), (3, 2, 1), (4, 2, 0)]


def test_the_plot_of_a_cycle_ends_as_the_cycle_began():
    held = {flipped: hands for flipped, *hands in analyse_deal(CASELLA, {})["hand_sizes"]}
    assert (max(held), held[474]) == (474, held[34])


def test_the_plot_of_a_very_long_game_is_thinned_and_cut_short(monkeypatch):
    monkeypatch.setattr(hand_sizes, "MAX_FLIPS", 2_001)
    moments = analyse_deal(SHORT_BY_DEFAULT, dict(loses="cannot_flip"))["hand_sizes"]
    assert (moments[-1][0], len(moments) <= 502) == (2_001, True)
