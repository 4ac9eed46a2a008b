"""Declaring a row, rightly or wrongly."""

import pytest

import cardrules as cr
from cardrules import HIDDEN, Card, cambiazo
from support import legal, play, refused, text

SPARE = ["AS", "2S", "3S", "4S", "5S"]


def start(row, players=2):
    """Seat A is about to draw QH, and no other seat has a group."""
    tables = [row, "2C 9D", "3C 10D"][:players]
    hands = [SPARE[: len(row.split())], "4C 5C", "6C 8C"][:players]
    return cambiazo.position(tables, hands, deck="QH JD 10C KS KD KH", seed=1)


def declared(row):
    return play(start(row), "A draw", "A declare")


def test_declare():
    for viewer in (0, 1, None):
        event = cr.observe(declared("7H 7S"), viewer).events[0]
        assert isinstance(event, cambiazo.Declared)
        assert (event.player, text(event.cards), event.correct) == (0, "7H 7S", True)


def test_declare__after_the_draw_and_before_the_discard():
    state = start("7H 7S")
    assert refused(state, "A declare") == "cambiazo.declare"
    assert refused(play(state, "A draw", "A discard QH"), "A declare") == "cambiazo.declare"


def test_declare__is_never_forced_and_its_offer_tells_nothing():
    pair, no_pair = play(start("7H 7S"), "A draw"), play(start("7H 6S"), "A draw")
    assert cr.observe(pair, 0, recall=True) == cr.observe(no_pair, 0, recall=True)
    assert cr.score(play(pair, "A discard QH")).points == (0, 0)


def test_declare__may_follow_the_exchange_that_makes_the_group():
    state = play(start("QS 7S"), "A draw", "A exchange QH A2", "A declare")
    assert cr.score(state).points == (1, 0)


@pytest.mark.parametrize(
    ("row", "correct"),
    [
        ("7H 7S", True),
        ("JK 7S", True),
        ("7H JK 7S", True),
        ("7H 7D 7C 7S", True),
        ("7H 7D 7C 7S JK", True),
        ("7H 6H", False),
        ("QS JS", False),
        ("JK JK", False),
        ("7H 7S 6S", False),
        ("7H JK 6S", False),
        ("7H JK JK", False),
        ("7H 7D 7C JK JK", False),
    ],
)
def test_group(row, correct):
    assert cambiazo.is_group(row) is correct
    event = cr.reveal(declared(row)).events[0]
    assert event.correct is correct
    assert event.clause == ("cambiazo.group" if correct else "cambiazo.false-group")


def test_is_group__takes_cards_or_their_text_from_any_number_of_packs():
    assert cambiazo.is_group([Card.parse("7H"), "7H", "7H"])


@pytest.mark.parametrize("cards", ["", "7H", "JK", []])
def test_is_group__needs_two_cards(cards):
    assert cambiazo.is_group(cards) is False


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (None, "cards must be a list"),
        (77, "cards must be a list"),
        ([7, 7], "card 1 of cards"),
        ("7H 7X", "card 2 of cards"),
        ("7H -", "card 2 of cards"),
        ("7H 7Co", "7Co is not in this game's pack"),
    ],
)
def test_is_group__names_what_is_wrong(cards, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cambiazo.is_group(cards)


@pytest.mark.parametrize(
    ("row", "new_row", "new_hand", "points"),
    [
        ("7H 7S", "JD 10C KS", "AS 2S QH", 1),
        ("7H JK 7S", "JD 10C KS KD", "AS 2S 3S QH", 2),
        ("7S 7H 7C 7D", "JD 10C KS KD KH", "AS 2S 3S 4S QH", 3),
    ],
)
def test_advance(row, new_row, new_hand, points):
    state = declared(row)
    view = cr.reveal(state)
    assert (text(view.tables[0]), text(view.hands[0])) == (new_row, new_hand)
    assert (text(view.discards), view.turn) == (row, 1)
    assert cr.score(state).points == view.groups == (points, 0)


def test_advance__nobody_sees_the_new_row():
    state = play(start("7H 7S"), "A draw", "A look A1", "A declare")
    assert text(cr.reveal(state).events[1].cards) == "JD 10C KS"
    for viewer in (0, 1, None):
        view = cr.observe(state, viewer, recall=True)
        assert view.events[1] == cambiazo.Advanced(player=0, cards=(HIDDEN,) * 3)
        assert text(view.tables[0]) == "?? ?? ??"


def test_false_group():
    state = play(declared("7H 6S"), "A discard QH")
    assert cr.observe(state, 1).lost_turns == (0,)
    state = play(state, "B take", "B discard QH")
    assert cr.observe(state, 1).events[-1] == cambiazo.LostTurn(player=0)
    assert refused(state, "A draw") == "cambiazo.false-group"
    assert cr.to_act(play(state, "B take", "B discard QH")) == (0,)


def test_false_group__leaves_only_the_discard():
    state = declared("7H 6S")
    assert legal(state) == ["A discard AS", "A discard 2S", "A discard QH"]
    assert str(cr.default_action(state, 0)) == "A discard QH"
    for line in ("A draw", "A look A1", "A exchange QH A1", "A declare"):
        assert refused(state, line) == "cambiazo.false-group"


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_false_group__is_turned_back_and_remembered_by_all(viewer):
    state = declared("7H 6S")
    assert text(cr.observe(state, viewer).tables[0]) == "?? ??"
    assert text(cr.observe(state, viewer, recall=True).tables[0]) == "7H 6S"


def test_false_group__costs_a_turn_even_if_everyone_owes_one():
    state = play(declared("7H 6S"), "A discard QH", "B take", "B declare", "B discard QH")
    view = cr.observe(state, None)
    assert view.events[1:] == (cambiazo.LostTurn(player=0), cambiazo.LostTurn(player=1))
    assert (view.to_act, view.lost_turns) == ((0,), ())


def test_false_group__is_cited_only_for_the_turn_that_was_lost():
    state = play(start("7H 6S", players=3), "A draw", "A declare", "A discard QH")
    assert refused(state, "A draw") == "core.out-of-turn"
    state = play(state, "B take", "B discard QH", "C take", "C discard QH")
    assert refused(state, "A draw") == "cambiazo.false-group"
    assert refused(play(state, "B take", "B discard QH"), "A draw") == "core.out-of-turn"
