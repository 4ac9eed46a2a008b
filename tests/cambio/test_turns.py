"""A turn, and the powers that may end it."""

import pytest

import cardrules as cr
from cambio.scenes import (
    TABLES,
    card,
    drained,
    events,
    place,
    public,
    remembered,
    rows,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Ending, Phase
from support import legal, play, refused, text


def played(name, **options):
    return play(scene(name, **options), "A draw", "A play")


def uses(state):
    """Return what seat A can do with its power."""
    return [line for line in legal(state, 0) if "stick" not in line]


def test_turn():
    state = scene("7C")
    assert legal(state) == ["A draw", "A call"]
    state = play(state, "A draw")
    drawn = [cr.observe(state, seat).drawn for seat in (0, 1, None)]
    assert drawn == [card("7C"), cr.HIDDEN, cr.HIDDEN]
    assert events(state, 0) == [cambio.Drew(player=0, card=card("7C"))]
    assert legal(state) == ["A swap A1", "A swap A2", "A swap A3", "A swap A4", "A play"]
    assert refused(state, "A draw") == refused(state, "A skip") == "cambio.turn"


@pytest.mark.parametrize("line", ["A take", "A play", "A swap A1", "A skip", "A switch A1 B1"])
def test_turn__begins_no_other_way(line):
    assert refused(scene(discards="5C"), line) == "cambio.turn"


@pytest.mark.parametrize("move", ["draw", "take", "call", "play", "swap B9", "peek B9", "skip"])
def test_turn__belongs_to_one_seat(move):
    assert refused(scene(), f"B {move}") == "core.out-of-turn"


def test_swap():
    state = play(scene("7C"), "A draw", "A swap A2")
    view = public(state)
    assert rows(state)[0] == "AS 7C 3S 5S"
    assert (text(view.discards), view.drawn, view.turn, view.turns_played) == ("2S", None, 1, 1)
    assert events(state) == [cambio.Swapped(player=0, place=place("A2"), card=card("2S"))]


def test_swap__needs_a_card_of_your_own():
    state = play(scene(tables=["AS - 3S 5S", "4H - 6H 9H"]), "A draw")
    assert refused(state, "A swap B1") == "cambio.swap"
    for missing in ("A2", "A5", "B2", "C1"):
        assert refused(state, f"A swap {missing}") == "core.no-such-place"


def test_swap__gives_no_power():
    state = play(scene(turn=1), "B draw", "B swap B4")
    assert (public(state).turn, public(state).phase) == (2, Phase.DRAW)
    assert refused(state, "B peek A1") == "cambio.swap"
    assert refused(state, "A peek B1") == "core.out-of-turn"


def test_play():
    state = played("7C")
    assert (rows(state), text(public(state).discards)) == (list(TABLES), "7C")
    assert (public(state).turn, public(state).phase) == (0, Phase.PEEK_OWN)
    assert events(state) == [cambio.Played(player=0, card=card("7C"))]


@pytest.mark.parametrize("name", ["AC", "2C", "3C", "4C", "5C", "6C", "KH", "JK"])
def test_play__of_a_card_without_a_power_ends_the_turn(name):
    state = played(name)
    assert cr.waiting_for(state) == (1,)
    assert refused(state, "A peek A1") == "cambio.play"


def test_play__comes_before_the_power():
    assert refused(play(scene("7C"), "A draw"), "A peek A1") == "cambio.play"


def test_reshuffle():
    state = play(drained("3C 4C 6C"), "A draw")
    view = cr.reveal(state)
    assert (text(view.discards), view.draw_pile_size) == ("6C", 1)
    assert str(view.drawn) in ("3C", "4C")
    assert events(state)[0] == cambio.Reshuffled(size=2, clause="cambio.reshuffle")


def test_reshuffle__waits_until_a_card_is_needed():
    view = public(play(drained("3C 4C", pile="6C"), "A draw", "A play"))
    assert (text(view.discards), view.draw_pile_size) == ("3C 4C 6C", 0)


def test_reshuffle__supplies_a_penalty():
    state = play(drained("3C 5C", race=True), "B stick B1")
    assert (rows(state)[1], text(public(state).discards)) == ("4H 5H 6H 9H 3C", "5C")


@pytest.mark.parametrize("discards", ["", "5C"])
def test_pile_empty(discards):
    state = drained(discards)
    assert legal(state) == ["A skip", "A call"]
    assert refused(state, "A draw") == "cambio.pile-empty"
    assert events(play(state, "A skip")) == [
        cambio.Skipped(player=0, clause="cambio.pile-empty"),
        cambio.ShowdownBegan(clause="cambio.pile-empty"),
        cambio.Ended(ending=Ending.PILE_EMPTY, clause="cambio.showdown"),
    ]


def test_pile_empty__after_a_call_only_ends_the_turn():
    state = play(drained(), "A call", "B skip")
    assert legal(state) == ["C skip"]
    assert cr.score(play(state, "C skip")).ending is Ending.CALLED


def test_empty_hand():
    state = scene("4C", tables=["- - - -", TABLES[1]])
    assert legal(state) == ["A draw", "A call"]
    assert legal(play(state, "A draw")) == ["A play"]
    assert cr.score(state).points == (0, 24)


@pytest.mark.parametrize("name", ["7C", "8C"])
def test_peek_own(name):
    state = played(name)
    assert uses(state) == ["A peek A1", "A peek A2", "A peek A3", "A peek A4", "A skip"]
    assert refused(state, "A peek B1") == refused(state, "A switch A1 B1") == "cambio.peek-own"
    assert refused(state, "A peek B9") == "core.no-such-place"
    state = play(state, "A peek A2")
    assert events(state, 0) == [
        cambio.Peeked(player=0, place=place("A2"), card=card("2S"), clause="cambio.peek-own")
    ]
    assert refused(state, "A peek A1") == "core.out-of-turn"


@pytest.mark.parametrize("name", ["9C", "10C"])
def test_peek_other(name):
    state = played(name)
    assert uses(state) == [*(f"A peek {seat}{n}" for seat in "BC" for n in "1234"), "A skip"]
    assert refused(state, "A peek A1") == "cambio.peek-other"
    state = play(state, "A peek C4")
    assert [events(state, seat)[0].card for seat in (0, 2)] == [card("KD"), cr.HIDDEN]
    assert (events(state)[0].place, public(state).turn) == (place("C4"), 1)


@pytest.mark.parametrize("name", ["JC", "QH"])
def test_blind_switch(name):
    state = played(name)
    assert len(uses(state)) == 4 * 8 + 1
    for line in ("A switch A1 A2", "A switch B1 C1", "A peek A1"):
        assert refused(state, line) == "cambio.blind-switch"
    own, other = place("A1"), place("B1")
    assert cr.parse_action(state, "A switch B1 A1") == cambio.Switch(0, own, other)
    assert cr.check(state, cambio.Switch(0, other, own)).clause == "cambio.blind-switch"
    assert refused(state, "A switch A1 B5") == "core.no-such-place"
    state = play(state, "A switch A1 C4")
    assert rows(state) == ["KD 2S 3S 5S", TABLES[1], "2D 5D 8D AS"]
    assert remembered(state, 0) == ["?? ?? ?? ??"] * 3
    assert events(state) == [
        cambio.Switched(player=0, own=place("A1"), other=place("C4"), clause="cambio.blind-switch")
    ]
    assert public(state).turn == 1


@pytest.mark.parametrize("name", ["KS", "KC"])
@pytest.mark.parametrize(("target", "face"), [("A1", "AS"), ("C4", "KD")])
def test_black_king(name, target, face):
    state = play(played(name), f"A peek {target}")
    assert events(state, 0)[0].card == card(face)
    assert refused(state, "A peek B1") == "cambio.black-king"
    state = play(state, "A switch A2 B1")
    assert (rows(state)[:2], public(state).turn) == (["AS 4H 3S 5S", "2S 5H 6H 9H"], 1)


def test_black_king__may_switch_without_looking():
    assert len(uses(played("KS"))) == 12 + 4 * 8 + 1
    assert public(play(played("KS"), "A switch A2 B1")).turn == 1


@pytest.mark.parametrize("name", ["7C", "9C", "JC", "KC"])
def test_decline(name):
    state = play(played(name), "A skip")
    assert (rows(state), public(state).turn) == (list(TABLES), 1)
    assert events(state) == [cambio.Skipped(player=0, clause="cambio.decline")]


def test_decline__what_remains_of_a_black_king():
    assert public(play(played("KS"), "A peek B1", "A skip")).turn == 1


def test_rules_draw_from_discard():
    state = scene(discards="5D 5C", race=True, tables=TABLES[:2], draw_from_discard=True)
    assert uses(state) == ["A draw", "A take", "A call"]
    state = play(state, "A take")
    view = public(state)
    assert (view.drawn, text(view.discards), view.race) == (card("5C"), "5D", None)
    assert events(state) == [cambio.Took(player=0, card=card("5C"))]
    assert legal(state) == ["A swap A1", "A swap A2", "A swap A3", "A swap A4"]
    assert refused(state, "B stick B2") == "cambio.stick-window"
    assert remembered(play(state, "A swap A1"), None)[0] == "5C ?? ?? ??"


@pytest.mark.parametrize(("row", "discards"), [("- - - -", "5C"), (TABLES[0], "")])
def test_rules_draw_from_discard__needs_a_discard_and_a_card(row, discards):
    state = scene(tables=[row, TABLES[1]], discards=discards, draw_from_discard=True)
    assert refused(state, "A take") == "cambio.rules.draw_from_discard"
