"""``parse_action`` with ``by`` and ``names``."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio

THREE = cambio.new_game(3, seed=1)


@pytest.mark.parametrize(
    ("game", "line", "meant"),
    [
        ("cambio", "swap 2", "A swap A2"),
        ("cambio", "A swap A2", "A swap A2"),
        ("cambio", "swap with 2", "A swap A2"),
        ("cambio", "a: SWAPS 12", "A swap A12"),
        ("cambio", "switch 1, b2", "A switch A1 B2"),
        ("cambio", "stick 2 on 5", "A stick A2 on 5"),
        ("cambio", "B draw", "B draw"),
        ("cambiazo", "discard kh", "A discard KH"),
        ("cambiazo", "discard k", "A discard KH"),
        ("cambiazo", "exchange 2 1", "A exchange 2S A1"),
        ("cambiazo", "arrange b2 b1", "A arrange B2 B1"),
    ],
)
def test_short_forms(game, line, meant):
    assert str(cr.parse_action(cr.new_game(game, deck="KH 2S"), line, by=0)) == meant


def test_a_rank_that_fits_two_cards_is_not_guessed():
    with pytest.raises(cr.ParseError, match="you hold KH and KS: say which"):
        cr.parse_action(cambiazo.new_game(deck="KH KS"), "discard k", by=0)


def test_a_rank_tells_nothing_of_the_hand_of_another():
    state = cambiazo.position(["2S 3S", "4S 5S"], ["AH 9S", "KH KS"])
    for line in ("B discard k", "B discard q", "Ben discard k"):
        with pytest.raises(cr.ParseError, match="is not a whole card"):
            cr.parse_action(state, line, by=0, names=["Ana", "Ben"])


@pytest.mark.parametrize("by", [None, 0, 1])
@pytest.mark.parametrize(
    "line",
    [
        *["A play a 5", "A play (5)", "A swap A1 (2)", "A swap her 2", "A swap A1 for the 5"],
        *["B stick A1", "B stick Ana's 2", "A swap A1 and A2", "A peek one of Ben's cards"],
    ],
)
def test_the_answer_tells_nothing_of_a_hidden_card(line, by):
    def answer(deck):
        state = cr.apply(cambio.new_game(deck=deck), cambio.Draw(0))
        try:
            return cr.parse_action(state, line, by=by, names=["Ana", "Ben"])
        except cr.ParseError as error:
            return str(error)

    assert answer("2S 2H 2D 2C 3S 3H 3D 3C 5S") == answer("6S 6H 6D 6C 7S 7H 7D 7C 9S")


@pytest.mark.parametrize(
    ("names", "by", "line", "meant"),
    [
        ("Ana/Ben/Cy", None, "ben: draws", "B draw"),
        ("Ana/Ben/Cy", None, "Ana switched Cy 1 with Ana\u2019s 2.", "A switch A2 C1"),
        ("Ana/Ben/Cy", None, "C peek Ben 2", "C peek B2"),
        ("Ana/Ben/Cy", 2, "switch 1 Ben 2", "C switch C1 B2"),
        ("Ana/Ben/Cy", 2, "Ben draw", "B draw"),
        ("Ana/Ana María/Cy", 0, "ANA MARI\u0301A peek ana maría 1", "B peek B1"),
        ("Bot/Bot 2/Cy", 2, "switch Bot 2 1 Bot 2", "C switch A2 B1"),
        ("Ana/Smith, J:/", 0, "peek Smith, J: 3", "A peek B3"),
        ("Ana/An/Cy", 0, "peek An 2", "A peek B2"),
        ("Ana/Swap/Draw", 0, "swap 2", "A swap A2"),
        ("Ana/Swap/Draw", 0, "draw", "A draw"),
        ("Ana/Swap/Draw", 0, "swap draw", "B draw"),
        ("Ana/on/2", 0, "stick 2 on 5", "A stick A2 on 5"),
        ("B/A/X", 0, "B draw", "B draw"),
        ("B/A/X", 0, "x draw", "C draw"),
        ("Ana/Ana/Cy", 1, "peek Cy 1", "B peek C1"),
        ("Draw/Draw/Cy", 1, "draw", "B draw"),
        ("Swap/Swap/Cy", 1, "swap 1", "B swap B1"),
    ],
)
def test_names(names, by, line, meant):
    assert str(cr.parse_action(THREE, line, by=by, names=names.split("/"))) == meant


@pytest.mark.parametrize(
    ("line", "by", "cause"),
    [
        ("Ana draw", 2, "'Ana' is more than one player: write the seat's letter, A or B"),
        ("peek ana 1", 2, "'ana' is more than one player"),
        ("Cy swp 1", 2, 'write "Cy swap 1"'),
        ("Cy swap 2", None, "a place needs its slot"),
        ("stick a 5", 0, "a place needs its slot"),
        ("Dee draw", None, "'Dee' is not a player"),
        ("draw", None, "write a seat and a verb"),
        ("", 0, "tells no move"),
        (None, 0, "must be text"),
        ("Cy 1 " * 201, 0, "longer than the limit"),
    ],
)
def test_what_cannot_be_read(line, by, cause):
    with pytest.raises(cr.ParseError, match=cause):
        cr.parse_action(THREE, line, by=by, names=["Ana", "Ana", "Cy"])


@pytest.mark.parametrize("given", [{"by": 3}, {"by": "A"}, {"names": ["Ana"]}, {"names": "ABC"}])
def test_bad_arguments(given):
    with pytest.raises(cr.InvalidSetup, match=next(iter(given))):
        cr.parse_action(THREE, "A draw", **given)
