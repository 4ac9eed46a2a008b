"""House rules of the deal."""

import pytest

import cardrules as cr
from cambio.scenes import card, events, public, remembered, rows
from cardrules import cambio
from cardrules.cambio import Phase
from support import legal, play, refused, text

DECK = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS AH 2H 3H 4H 5H"


def dealt(players=2, **rules):
    return cambio.new_game(players, deck=DECK, seed=1, rules=cambio.Rules(**rules))


@pytest.mark.parametrize(
    ("size", "hands"),
    [
        (2, ["AS 2S", "3S 4S"]),
        (5, ["AS 2S 3S 4S 5S", "6S 7S 8S 9S 10S"]),
        (8, ["AS 2S 3S 4S 5S 6S 7S 8S", "9S 10S JS QS AH 2H 3H 4H"]),
    ],
)
def test_rules_hand_size(size, hands):
    state = dealt(hand_size=size)
    assert (rows(state), public(state).draw_pile_size) == (hands, 54 - 2 * size)
    assert remembered(state, 0)[0].split() == ["??"] * (size - 2) + hands[0].split()[-2:]


@pytest.mark.parametrize(
    ("size", "packs", "most", "cause"),
    [(8, 1, 6, "48 cards"), (5, 1, 9, "48 cards"), (8, 2, 12, "48 cards"), (2, 1, 12, "most 12")],
)
def test_rules_hand_size__limits_the_players(size, packs, most, cause):
    assert dealt(most, hand_size=size, packs=packs).players == most
    with pytest.raises(cr.InvalidSetup, match=cause):
        dealt(most + 1, hand_size=size, packs=packs)


def test_rules_hand_size__may_exceed_the_hand_limit():
    state = play(dealt(hand_size=6, hand_limit=4), "A draw", "A play", "B stick B1")
    assert events(state)[-1] == cambio.Spared(player=1, clause="cambio.rules.hand_limit")
    assert rows(state)[1] == "7S 8S 9S 10S JS QS"


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("hand_size", 2, 8),
        ("opening_peeks", 0, 8),
        ("owner_penalty", 0, 4),
        ("call_at_most", -1_000, 1_000),
        ("call_bonus", 0, 1_000),
    ],
)
def test_the_range_of_a_number(name, least, most):
    for value in (least, most):
        assert getattr(cambio.Rules(**{name: value}), name) == value
    for value in (least - 1, most + 1):
        with pytest.raises(cr.InvalidSetup, match=name):
            cambio.Rules(**{name: value})


@pytest.mark.parametrize(
    ("peeks", "known"),
    [(0, "?? ?? ?? ??"), (1, "?? ?? ?? 8S"), (3, "?? 6S 7S 8S"), (8, "5S 6S 7S 8S")],
)
def test_rules_opening_peeks(peeks, known):
    state = dealt(opening_peeks=peeks)
    assert remembered(state, 1) == ["?? ?? ?? ??", known]
    assert len([it for it in events(state) if isinstance(it, cambio.Peeked)]) == 2 * min(peeks, 4)


def test_rules_turn_up():
    state = dealt(turn_up=True)
    view = public(state)
    assert (text(view.discards), view.draw_pile_size, rows(state)) == ("9S", 45, rows(dealt()))
    assert view.events[-1] == cambio.TurnedUp(card=card("9S"))
    assert cr.reveal(play(state, "A draw")).drawn == card("10S")


def test_rules_turn_up__opens_no_race_and_gives_no_power():
    state = dealt(turn_up=True)
    assert (public(state).race, public(state).phase) == (None, Phase.DRAW)
    assert legal(state) == ["A draw", "A call"]
    assert refused(state, "B stick B1") == "cambio.stick-window"
    assert refused(state, "A peek B1") == "cambio.turn"


def test_rules_turn_up__gives_a_card_to_take():
    state = play(dealt(turn_up=True, draw_from_discard=True), "A take", "A swap A1")
    assert (remembered(state, None)[0], text(public(state).discards)) == ("9S ?? ?? ??", "AS")
