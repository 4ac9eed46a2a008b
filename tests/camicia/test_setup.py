"""What a game of Camicia can start from."""

import pytest

import cardrules as cr
from cardrules import camicia
from cardrules.camicia import BEGGAR_MY_NEIGHBOUR, Deal
from cardrules.notation.cards import read_slots
from cardrules.notation.partial_cards import cast_stand_ins
from support import play, text


@pytest.mark.parametrize(
    "deal",
    [
        Deal(((1, 0), (3,))),
        "10/3",
        [[1, 0], [3]],
        ("10", "3"),
        ("ADe 4De", "3De"),
        [["ADe", cr.Card.parse("4De")], ["3De"]],
    ],
)
def test_every_form_of_a_deal(deal):
    assert camicia.analyse(deal, rules=None) == camicia.Analysis(winner=0, cards=2, tricks=1)
    hands = cr.reveal(cr.new_game("camicia", deal=deal)).hands
    assert [text(hand) for hand in hands] == ["ADe 4De", "3De"]


def test_hands_may_be_iterators():
    assert camicia.analyse(iter([iter([1, 0]), iter([3])])) == camicia.analyse("10/3")


def test_strengths_take_cards_in_pack_order_and_round_again():
    hands = cr.reveal(camicia.new_game(deal="1110/110")).hands
    assert [text(hand) for hand in hands] == ["ADe ACo ASp 4De", "ABa ADe 5De"]


def test_a_short_deck_is_finished_by_the_seed():
    hands = cr.reveal(camicia.new_game(deck="RBa 2Co", seed=1)).hands
    assert text(hands[0][:2]) == "RBa 2Co"
    assert len({*hands[0], *hands[1]}) == 40


def test_a_deck_may_hold_half_remembered_cards():
    deck = cast_stand_ins(read_slots("2 ??"), camicia.Rules().cards())
    view = cr.reveal(play(camicia.new_game(deck=deck, seed=1), "A flip"))
    assert (text(view.pile), view.owed) == ("2", 2)
    assert view.hands[0][0] is deck[1]


@pytest.mark.parametrize("start", [camicia.analyse, camicia.new_game])
@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (7, "list or a tuple"),
        (b"10/3", "list or a tuple"),
        ([1, 0], "list or a tuple"),
        (["10", [0]], "list or a tuple"),
        ([[1]], "two hands"),
        ([[1], []], "at least one card"),
        ([[1], [0], [0]], "for two.*has 3"),
        ([[0] * 500, [0] * 501], "1,000 cards"),
        ([[True], [0]], "whole number"),
        ([[1.0], [0]], "whole number"),
        ([[-1], [0]], "from 0 to 4"),
        ([[5], [0]], "from 0 to 4"),
        ([[4], [0]], "beggar-my-neighbour"),
        ([["ADe"], [0]], "must be a card"),
        ([["ADe"], ["AS"]], "AS is French and ADe is Italian"),
        ([["ADe"], ["JK"]], "no jokers"),
        (Deal([[1], [0]], [["2De"], ["4De"]]), "do not have its strengths"),
        (camicia.parse_deal("JS/5H", rules=BEGGAR_MY_NEIGHBOUR), "JS is of the French pack"),
    ],
)
def test_bad_deals(start, deal, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        start(deal=deal)


def test_a_deal_needs_a_card_for_each_strength():
    with pytest.raises(cr.InvalidSetup, match="one card for each"):
        Deal([[1, 0], [0]], [["ADe"], ["4De"]])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 3}, "players must be 2"),
        ({"first": 2}, "first"),
        ({"rules": cr.cambio.Rules()}, "camicia.Rules"),
        ({"deal": "0/0", "deck": "ADe"}, "not both"),
        ({"deck": "AS"}, "not in this game's pack"),
        ({"deck": "ADe ADe"}, "too often"),
        ({"deck": [*camicia.Rules().cards(), "ADe"]}, "41 cards"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        camicia.new_game(**options)


def test_a_card_of_the_other_pack_has_no_strength():
    with pytest.raises(cr.InvalidSetup, match="not in this game's pack"):
        camicia.Rules().strength("AS")
