"""Cards, actions and house rules as text."""

import copy
import pickle

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

CAMBIO, _, CAMICIA = cr.games()
RACE = cambio.position(["AS 2S", "3S 4S"], discards="5H", race=True)


def test_every_card_reads_back_and_has_no_identity_of_its_own():
    cards = cambio.Rules(packs=2).cards() + camicia.Rules().cards()
    assert len({id(card) for card in cards}) == 53 + 40
    for card in cards:
        assert cr.Card.parse(str(card)) is cr.Card.parse(str(card).lower()) is card
        assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card


@pytest.mark.parametrize(
    ("typed", "card"),
    [("th", "10H"), ("K♥", "KH"), ("K♥\ufe0f", "KH"), (" Joker ", "JK"), ("cco", "CCo")],
)
def test_cards_as_people_type_them(typed, card):
    assert str(cr.Card.parse(typed)) == card


@pytest.mark.parametrize("typed", ["", "5", "1S", "KDe", "FS", "8Co", "JKS", "AS 2S", "??"])
def test_what_is_no_card(typed):
    with pytest.raises(cr.ParseError, match="is not a card"):
        cr.Card.parse(typed)


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("B stick A3", "B stick A3 on 5"),
        ("b:\tSticks a3 ON t", "B stick A3 on 10"),
        ("B stick A3 on joker", "B stick A3 on JK"),
        ("A switches A1, B2", "A switch A1 B2"),
        ("Z\xa0passes", "Z pass"),
    ],
)
def test_actions_as_people_type_them(typed, action):
    assert str(cr.parse_action(RACE, typed)) == action


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("draw", "a seat and a verb"),
        ("Ana draw", "not a seat"),
        ("A drwa", 'write "A draw"'),
        ("A discard", "did you mean play or swap"),
        ("A swap", "lacks a place"),
        ("A swap A0", "not a place"),
        ("A draw well", "'well' is not understood"),
        ("A draw and play", "more than one action"),
        ("A play the 7", "goes unsaid"),
        ("A stick his king", "needs its slot"),
        ("A stick A1 at 5", "write it like A stick A1 on 5"),
        ("A draw" + " " * 1_000, "limit of 1,000"),
    ],
)
def test_what_is_no_action(typed, cause):
    with pytest.raises(cr.ParseError, match=cause):
        cr.parse_action(RACE, typed)


def test_an_action_needs_its_whole_card():
    with pytest.raises(cr.ParseError, match="not a whole card"):
        cr.parse_action(cambiazo.new_game(seed=1), "A discard red K")


def test_house_rules_read_back():
    rules = cambio.Rules(red_king=-2, lock_caller=True, late_call="after_swap", max_turns=9)
    assert str(rules) == "red_king=-2, late_call=after_swap, lock_caller=true, max_turns=9"
    assert CAMBIO.parse_rules(str(rules)) == rules
    typed = "Red-King = \u22122; lock_caller: YES late-call=after-swap,max_turns=9, hand_limit=none"
    assert CAMBIO.parse_rules(typed) == rules
    assert CAMICIA.parse_rules("Traditional") == camicia.TRADITIONAL
    assert CAMICIA.parse_rules("traditional, pack=french") == camicia.BEGGAR_MY_NEIGHBOUR


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        (CAMBIO, "lock_calller=true", "did you mean lock_caller"),
        (CAMBIO, "lock_caller", "needs a value"),
        (CAMBIO, "lock_caller=1", "True or False"),
        (CAMBIO, "packs=1, packs=2", "set twice"),
        (CAMICIA, "tradicional", "did you mean traditional"),
        (CAMICIA, "pack=french, traditional", "before any other"),
    ],
)
def test_what_are_no_house_rules(game, typed, cause):
    with pytest.raises(cr.ParseError, match=cause):
        game.parse_rules(typed)


def test_a_name_is_put_in_once_and_as_it_is():
    shared = cr.cambio.score_hands(["2", "2"]).reasons[-1]
    assert cr.render.message(shared, names=["seat B", r"\1"]) == r"seat B and \1 share the win."


def test_an_error_that_names_a_seat_is_said_with_names_in_each_language():
    with pytest.raises(cr.InvalidSetup) as caught:
        cr.cambio.score_hands(["2", "K"])
    error = pickle.loads(pickle.dumps(caught.value))
    assert cr.render.message(error) == str(error)
    assert cr.render.message(error, names=["Ana", "Ben"]) == str(error).replace("seat B", "Ben")
    assert "seat" not in cr.render.message(error, lang="es")
    assert cr.render.message(cr.InvalidSetup("no seat A"), names=["Ana"]) == "no seat A"
