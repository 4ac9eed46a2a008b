"""What Cambiazo's advice says in scripted games."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

import cardrules as cr
from cardrules import bots, cambiazo
from support import play


def advice_in(state, seat=0):
    return {str(it.action): it for it in bots.advise(cr.observe(state, seat, recall=True))}


def best_in(state):
    return next(iter(advice_in(state)))


def with_seven_laid(hand, **rules):
    """A has put 7H in A1, and has drawn KS."""
    rules = cambiazo.Rules(**rules)
    state = cambiazo.position(["2C 3C", "4C 5C"], [hand, "9D 10D"], deck="7H QS KS", rules=rules)
    lines = ["A draw", "A exchange 7H A1", "A discard 2C", "B draw", "B discard QS", "A draw"]
    return play(state, *lines)


@pytest.mark.parametrize(
    ("move", "gain", "reason"),
    [
        ("exchange 7S A2", 2.57, "With 7S at A2 the row is a group, and can be declared."),
        ("look A2", 0.62, "The card at A2 is the last that is not known, and may complete"),
        ("exchange KS A2", 0.49, "This shows the card at A2, but KS is not of the best rank"),
        ("discard KS", 0, "A discard ends the turn, which still has a useful look or exchange."),
        ("look A1", -0.01, "The card at A1 is known already: it is 7H."),
        ("exchange 7S A1", -0.01, "7S in place of 7H adds nothing"),
        ("exchange KS A1", -1, "This takes 7H out of the row, where the group needs it."),
        ("declare", -1.25, "The row is unlikely to be a group"),
    ],
)
def test_each_move_of_a_turn_has_its_own_gain_and_reason(move, gain, reason):
    advice = advice_in(with_seven_laid("7S 8S"))[f"A {move}"]
    assert advice.message.startswith(reason)
    assert advice.gain == pytest.approx(gain, abs=0.01)


def test_to_throw_away_a_card_of_the_group_costs_more_than_to_waste_a_look():
    advice = advice_in(with_seven_laid("7S 8S"))
    assert advice["A discard 7S"].gain < -1
    assert advice["A discard 7S"].code == "cambiazo/why-keep-for-group"


def test_a_move_for_another_rank_costs_only_what_that_rank_promises_less():
    def advice_on_nines(discards):
        state = cambiazo.position(
            ["2C 3C", "4C 5C"], ["7S 9S", "JD 10D"], deck="KS", discards=discards
        )
        advice = advice_in(play(state, "A draw"))
        best, nine = advice["A exchange 7S A2"], advice["A exchange 9S A2"]
        assert next(iter(advice.values())) == best
        return best.gain - nine.gain, nine.code

    assert advice_on_nines("QH") == (pytest.approx(0.01), "cambiazo/why-suits-equal-rank")
    assert advice_on_nines("9H 9D")[0] > 0.5


def test_every_other_move_is_told_that_the_row_is_a_group():
    first, *others = advice_in(play(with_seven_laid("7S 8S"), "A exchange 7S A2")).values()
    assert (str(first.action), first.code) == ("A declare", "cambiazo/why-declares-group")
    assert {it.code for it in others} == {"cambiazo/why-is-a-group"}


def test_a_joker_and_an_unseen_card_are_declared_once_there_is_no_look_left():
    state = cambiazo.position(["2C 3C", "4C 5C"], ["JK 8S", "9D 10D"], deck="KS")
    state = play(state, "A draw", "A exchange JK A1")
    assert best_in(state) == "A declare"
    # Of the 50 unseen cards, only the other joker spoils the pair.
    assert advice_in(state)["A declare"].gain == pytest.approx(1.5 * (49 - 1) / 50)


def test_where_a_turn_has_both_it_costs_next_to_nothing_to_look_first():
    state = cambiazo.position(
        ["2C 3C 4D", "4C 5C"],
        ["7S 7D 9S", "JD 10D"],
        deck="KS",
        rules=cambiazo.Rules(look_and_exchange=True),
    )
    advice = advice_in(play(state, "A draw"))
    assert 0 < advice["A exchange 7S A3"].gain - advice["A look A1"].gain < 0.01


def test_in_a_stalemate_some_turns_let_go_of_a_card_that_is_otherwise_kept():
    state = play(with_seven_laid("7S 8S"), "A look A2")
    view = cr.observe(state, 0, recall=True)

    def discards(turns):
        return Counter(str(bots.advise(replace(view, turns_played=it))[0].action) for it in turns)

    assert discards(range(120))["A discard 7S"] == 0
    assert 2 <= discards(range(120, 320))["A discard 7S"] <= 15


def sabotage(hand="2S 3S", **rules):
    """A has declared a red pair, after C has looked at C2."""
    rows, hands = ["7H 7D", "4C 5C", "2D 3D"], [hand, "9D 10D", "5S 6S"]
    state = cambiazo.position(rows, hands, deck="QS KS", turn=2, rules=cambiazo.Rules(**rules))
    return play(state, "C draw", "C look C2", "C discard QS", "A draw", "A declare")


def test_a_sabotage_begins_with_a_card_that_its_owner_knows():
    advice = advice_in(sabotage())
    assert best_in(sabotage()) == "A pick C2"
    assert advice["A pick C2"].message == "Seat C knows the card at C2, and will lose track of it."
    assert list(advice)[-1] == "A skip"


@pytest.mark.parametrize("picks", [("C1", "C2"), ("B1", "C2")])
def test_games_that_look_the_same_to_the_rivals_get_different_secret_orders(picks):
    orders, public = Counter(), set()
    for hand in combinations(["2S", "3S", "4S", "8S", "9S", "10S", "JS", "AS"], 2):
        state = play(sabotage(" ".join(hand)), *(f"A pick {place}" for place in picks))
        orders[best_in(state)] += 1
        public.add(cr.observe(state, 2, recall=True))
    assert len(public) == 1
    assert len(orders) == 2
    assert min(orders.values()) >= 7


def test_an_open_sabotage_moves_cards_between_rows():
    advice = advice_in(play(sabotage(open_sabotage=True), "A pick B1", "A pick C2"))
    assert next(iter(advice)) == "A arrange C2 B1"
    assert advice["A arrange B1 C2"].gain == 0


def test_a_saboteur_whose_turn_is_next_sabotages_before_taking_even_a_joker():
    state = cambiazo.position(["7H JK", "4C 5C"], ["2S 3S", "9D 10D"], deck="QS KS", turn=1)
    state = play(state, "B draw", "B declare", "B discard QS", "A draw", "A declare")
    advice = advice_in(state)
    assert best_in(state).startswith("A pick")
    assert advice["A draw"].gain < advice["A take"].gain == 0
    assert advice["A take"].code == "cambiazo/why-lets-sabotage-lapse"
