"""An ordinary turn: draw, look or exchange, discard."""

import pytest

import cardrules as cr
from cardrules import HIDDEN, Card, Place, cambiazo
from cardrules.cambiazo import Rules
from support import legal, play, refused, text

A2 = Place(0, 1)


def start(discards="8C 8D", deck="QH JD 10C", **rules):
    tables, hands = ["7H 6S", "2C 9D"], ["AS 3D", "4C 5S"]
    return cambiazo.position(tables, hands, discards=discards, deck=deck, rules=Rules(**rules))


def hand(state):
    return text(cr.observe(state, 0).hands[0])


def remembered(state, viewer):
    return text(cr.observe(state, viewer, recall=True).tables[0])


def test_draw():
    assert legal(start()) == ["A draw", "A take"]
    state = play(start(), "A draw")
    assert hand(state) == "AS 3D QH"
    assert cr.observe(state, 0).events == (cambiazo.Drew(player=0, card=Card.parse("QH")),)
    for other in (1, None):
        view = cr.observe(state, other, recall=True)
        assert view.events == (cambiazo.Drew(player=0, card=HIDDEN),)
        assert text(view.hands[0]) == "?? ?? ??"


def test_draw__take_gets_the_top_discard_in_public():
    state = play(start(), "A take")
    view = cr.observe(state, 1)
    assert (hand(state), text(view.discards)) == ("AS 3D 8D", "8C")
    assert view.events == (cambiazo.Took(player=0, card=Card.parse("8D")),)


def test_draw__take_needs_a_discard():
    assert refused(start(discards=""), "A take") == "cambiazo.draw"


@pytest.mark.parametrize("line", ["A look A1", "A exchange AS A1", "A discard AS"])
def test_draw__comes_first(line):
    assert refused(start(), line) == "cambiazo.draw"


@pytest.mark.parametrize("first", ["A draw", "A take"])
@pytest.mark.parametrize("second", ["A draw", "A take"])
def test_draw__once_a_turn(first, second):
    assert refused(play(start(), first), second) == "cambiazo.draw"


def test_look():
    state = play(start(), "A draw", "A look A2")
    seen = cambiazo.Looked(player=0, place=A2, card=Card.parse("6S"))
    assert cr.observe(state, 0).events == (seen,)
    assert cr.observe(state, 1).events == (cambiazo.Looked(player=0, place=A2, card=HIDDEN),)
    assert text(cr.observe(state, 0).tables[0]) == "?? ??"
    assert [remembered(state, viewer) for viewer in (0, 1, None)] == ["?? 6S", "?? ??", "?? ??"]


def test_look__only_at_your_own_row():
    state = play(start(), "A draw")
    assert refused(state, "A look B1") == "cambiazo.look"
    assert refused(state, "A look A3") == "core.no-such-place"


def test_exchange():
    state = play(start(), "A draw", "A exchange AS A2")
    assert (hand(state), text(cr.reveal(state).tables[0])) == ("6S 3D QH", "7H AS")
    assert cr.observe(state, 0).events == (
        cambiazo.Exchanged(player=0, place=A2, card=Card.parse("AS"), received=Card.parse("6S")),
    )
    assert cr.observe(state, 1).events == (
        cambiazo.Exchanged(player=0, place=A2, card=HIDDEN, received=HIDDEN),
    )
    assert (remembered(state, 0), remembered(state, 1)) == ("?? AS", "?? ??")


def test_exchange__the_first_of_two_equal_cards_leaves():
    state = play(start(deck="AS", packs=2), "A draw")
    assert hand(play(state, "A exchange AS A1")) == "7H 3D AS"
    assert hand(play(state, "A discard AS")) == "3D AS"
    assert legal(state).count("A exchange AS A1") == legal(state).count("A discard AS") == 1


def test_exchange__needs_your_own_card_and_place():
    state = play(start(), "A draw")
    assert refused(state, "A exchange 4C A1") == "cambiazo.exchange"
    assert refused(state, "A exchange AS B1") == "cambiazo.exchange"


def test_exchange__wipes_what_others_knew_of_the_slot():
    state = play(start(), "A draw", "A declare", "A discard QH")
    state = play(state, "B draw", "B discard JD", "B take", "B discard JD")
    state = play(state, "A take", "A exchange JD A1")
    assert [remembered(state, viewer) for viewer in (0, 1, None)] == ["JD 6S", "?? 6S", "?? 6S"]


@pytest.mark.parametrize("first", ["A look A1", "A exchange AS A1"])
@pytest.mark.parametrize("second", ["A look A2", "A exchange 3D A2"])
def test_one_action(first, second):
    assert refused(play(start(), "A draw", first), second) == "cambiazo.one-action"


@pytest.mark.parametrize("action", ["A look A1", "A exchange AS A1"])
def test_one_action__is_each_turn_s_own(action):
    state = play(start(), "A draw", action, "A discard QH", "B draw")
    assert {"B look B1", "B exchange JD B1"} <= set(legal(state))


def test_discard():
    state = play(start(), "A draw", "A discard AS")
    view = cr.observe(state, 1)
    assert (hand(state), text(view.discards)) == ("3D QH", "8C 8D AS")
    assert view.events == (cambiazo.Discarded(player=0, card=Card.parse("AS")),)
    assert legal(state) == ["B draw", "B take"]


@pytest.mark.parametrize("lines", [("A draw", "A discard QH"), ("A take", "A discard 8D")])
def test_discard__may_be_the_new_card(lines):
    assert hand(play(start(), *lines)) == "AS 3D"


def test_discard__comes_from_the_hand_and_not_the_row():
    assert refused(play(start(), "A draw"), "A discard 7H") == "cambiazo.discard"


def nearly_drawn_out(left, deck):
    """A holds a pair, the draw pile has only ``left``, and KC tops the discards."""
    tables, hands = ["7H 7S", "2C 9D"], ["AS 3D", "4C 5S"]
    named = " ".join([*tables, *hands, left, "KC"]).split()
    under = [card for card in Rules().cards() if str(card) not in named]
    return cambiazo.position(tables, hands, discards=[*under, "KC"], deck=deck, seed=1)


def test_reshuffle():
    view = cr.reveal(play(nearly_drawn_out("", deck="QH"), "A draw"))
    assert view.events[0] == cambiazo.Reshuffled(size=45, clause="cambiazo.reshuffle")
    assert (text(view.discards), view.draw_pile_size) == ("KC", 44)
    assert text(view.hands[0]) == "AS 3D QH"


def test_reshuffle__waits_until_a_card_is_needed():
    view = cr.reveal(play(nearly_drawn_out("QH", deck="QH"), "A draw", "A discard QH", "B take"))
    assert (len(view.discards), view.draw_pile_size) == (45, 0)


def test_reshuffle__in_the_middle_of_a_deal():
    view = cr.reveal(play(nearly_drawn_out("QH JD", deck="QH JD 7H KC"), "A draw", "A declare"))
    assert text(view.tables[0]) == "JD 7H KC"
    assert (text(view.discards), view.draw_pile_size) == ("7S", 43)


@pytest.mark.parametrize(
    "lines", [("A look A1", "A exchange AS A2"), ("A exchange AS A2", "A look A1")]
)
def test_rules_look_and_exchange(lines):
    state = play(start(look_and_exchange=True), "A draw", *lines)
    assert remembered(state, 0) == "7H AS"
    assert legal(state) == ["A declare", "A discard 6S", "A discard 3D", "A discard QH"]


@pytest.mark.parametrize("line", ["A look A1", "A exchange 3D A1"])
def test_rules_look_and_exchange__but_never_two_of_a_kind(line):
    state = play(start(look_and_exchange=True), "A draw", line)
    assert refused(state, line) == "cambiazo.rules.look_and_exchange"


def test_only_the_player_on_turn_acts():
    state = play(start(), "A draw")
    assert cr.to_act(state) == cr.waiting_for(state) == (0,)
    assert legal(state, 1) == []
    for line in ("B draw", "B take", "B look B1", "B exchange 4C B1", "B declare", "B discard 4C"):
        assert refused(state, line) == "core.out-of-turn"


def test_a_refusal_looks_at_the_verb_then_the_place_then_the_card():
    drawn = play(start(), "A draw")
    assert refused(start(), "A exchange KH A9") == "cambiazo.draw"
    assert refused(play(drawn, "A look A1"), "A exchange KH A9") == "cambiazo.one-action"
    assert refused(drawn, "A exchange KH A9") == "core.no-such-place"
    assert refused(drawn, "A exchange KH A1") == "cambiazo.exchange"


def test_a_timeout_draws_and_then_discards_the_last_card():
    assert str(cr.default_action(start(), 0)) == "A draw"
    assert cr.default_action(start(), 1) is None
    state = play(start(), "A draw", "A exchange QH A1")
    assert str(cr.default_action(state, 0)) == "A discard 7H"
