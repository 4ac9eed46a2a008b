"""What the bots do in scripted games of Cambiazo."""

from random import Random

import pytest

import cardrules as cr
from cardrules import bots, cambiazo
from support import play

both = pytest.mark.parametrize("bot", [bots.easy, bots.strong])


def answers(bot, state, seat=0):
    """Return all that a bot may do, as chance has it."""
    view = cr.observe(state, seat, recall=True)
    return {str(bot(view, Random(seed))) for seed in range(20)}


def with_seven_laid(hand, *, packs=1):
    """A has put 7H in A1 and has drawn again."""
    rules = cambiazo.Rules(packs=packs)
    state = cambiazo.position(["2C 3C", "4C 5C"], [hand, "9D 10D"], deck="7H QS KS", rules=rules)
    lines = ["A draw", "A exchange 7H A1", "A discard 2C", "B draw", "B discard QS", "A draw"]
    return play(state, *lines)


@both
def test_it_completes_a_pair_and_declares_it(bot):
    state = with_seven_laid("7S 8S")
    assert answers(bot, state) == {"A exchange 7S A2"}
    assert answers(bot, play(state, "A exchange 7S A2")) == {"A declare"}


@both
def test_it_does_not_declare_a_group_that_it_has_not_seen(bot):
    state = play(cambiazo.position(["7H 7S", "4C 5C"], ["2S 3S", "9D 10D"], deck="KS"), "A draw")
    assert "A declare" not in answers(bot, state)


@both
def test_it_takes_a_discard_only_if_it_helps(bot):
    rows, hands = ["2C 3C 4D", "4C 5C"], ["7S 7D 9S", "JD 10D"]
    assert answers(bot, cambiazo.position(rows, hands, discards="7H")) == {"A take"}
    assert answers(bot, cambiazo.position(rows, hands, discards="JK")) == {"A take"}
    assert answers(bot, cambiazo.position(rows, hands, discards="QH")) == {"A draw"}


def test_strong_keeps_a_joker_only_where_the_quintet_needs_one():
    assert "A exchange JK A2" in answers(bots.easy, with_seven_laid("JK 8S"))
    assert not any("JK" in action for action in answers(bots.strong, with_seven_laid("JK 8S")))
    assert answers(bots.strong, with_seven_laid("JK 8S", packs=2)) == {"A exchange JK A2"}


def test_strong_gives_up_a_rank_whose_other_cards_are_discarded():
    state = cambiazo.position(
        ["2C 3C 4D", "4C 5C"], ["7S 7D 9S", "JD 10D"], discards="7H 7C KD", deck="9H"
    )
    laid = {action.split()[2] for action in answers(bots.strong, play(state, "A draw"))}
    assert laid == {"9S"}


@pytest.mark.parametrize(
    ("bot", "picks", "orders"),
    [(bots.easy, {"C1", "C2", "C3"}, 2), (bots.strong, {"C1"}, 1)],
)
def test_it_sabotages_the_rival_who_is_furthest_on(bot, picks, orders):
    rows, hands = ["7H 7D", "4C 5C", "2D 3D 4D"], ["2S 3S", "9D 10D", "5S 6S 8S"]
    state = play(cambiazo.position(rows, hands, seed=1), "A draw", "A declare")
    assert answers(bot, state) == {f"A pick {place}" for place in picks}
    picked = play(state, "A pick C1", "A pick C2")
    assert len(answers(bot, picked) & {"A arrange C1 C2", "A arrange C2 C1"}) == orders
