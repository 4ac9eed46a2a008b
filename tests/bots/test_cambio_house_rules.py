"""What the bots make of Cambio's house rules."""

from random import Random

import pytest

import cardrules as cr
from cardrules import bots, cambio, sim
from cardrules.cambio import EmptyHand, Giving, Power, Sticks, SwitchBetween
from support import play

both = pytest.mark.parametrize("bot", [bots.easy, bots.strong])
#: The moves of a power that is used to the full.
FULL_USE = {
    Power.PEEK_OWN: ["Peek"],
    Power.PEEK_OTHER: ["Peek"],
    Power.PEEK_ANY: ["Peek"],
    Power.BLIND_SWITCH: ["Switch"],
    Power.PEEK_AND_SWITCH: ["Peek", "Switch"],
    Power.PEEK_TWO_AND_SWITCH: ["Peek", "Peek", "Switch"],
    Power.SEEN_SWITCH: ["Peek", "Peek", "Switch"],
}
#: A sees B1 with the first draw, a 9, and B plays the second.
SPY_ON_B1 = ["A draw", "A play", "A peek B1", "B draw", "B play"]


def game(deck, *lines, **rules):
    """Deal A's row, B's row and then the draws, and play some lines."""
    return play(cambio.new_game(deck=deck, seed=1, rules=cambio.Rules(**rules)), *lines)


def answers(bot, state, seat=0):
    """Return everything that a bot does here, as chance has it."""
    return {str(bot(cr.observe(state, seat, recall=True), Random(seed))) for seed in range(8)}


def rest_of_turn(bot, state):
    """Let a bot finish A's turn, and return its moves."""
    moves = []
    while state.turn == 0:
        moves.append(bot(cr.observe(state, 0, recall=True), Random(1)))
        state = cr.apply(state, moves[-1])
    return [str(move) for move in moves]


@both
@pytest.mark.parametrize("between", SwitchBetween)
@pytest.mark.parametrize("power", [power for power in Power if power is not Power.NONE])
def test_it_uses_each_power_to_the_full_in_its_own_games(bot, power, between):
    used = set()

    def watched(view, rng):
        action = bot(view, rng)
        if view.power is power and isinstance(action, cambio.Peek | cambio.Switch):
            used.add((len(view.peeked), type(action).__name__))
        return action

    cards = dict.fromkeys(["power_9", "power_10", "power_jack", "power_queen"], power)
    others = dict.fromkeys(["power_7", "power_8", "power_black_king"], Power.NONE)
    rules = cambio.Rules(switch_between=between, **cards, **others)
    sim.simulate("cambio", [watched] * 3, 4, seed=1, rules=rules)
    assert used >= set(enumerate(FULL_USE[power]))


@both
@pytest.mark.parametrize(
    "rules",
    [
        cambio.Rules(giving=Giving.REQUIRED, sticks=Sticks.ALL, owner_penalty=2),
        cambio.Rules(giving=Giving.NONE, sticks=Sticks.WINNER, swap_power=True),
        cambio.Rules(hand_size=2, empty_hand=EmptyHand.MUST_CALL, call_at_most=-1_000),
        cambio.Rules(hand_size=2, empty_hand=EmptyHand.ENDS_GAME, giving=Giving.REQUIRED),
        cambio.Rules(hand_size=8, opening_peeks=0, reshuffle=False, draw_from_discard=True),
        cambio.Rules(sticks=Sticks.NONE, swap_power=True, draw_from_discard=True, turn_up=True),
    ],
)
def test_it_plays_to_the_end_under_awkward_rules(bot, rules):
    result = sim.simulate("cambio", [bot, bot, bots.uniform], 3, seed=1, rules=rules)
    assert result.cut_short == 0


@both
def test_it_calls_when_it_must_even_to_lose(bot):
    rules = cambio.Rules(empty_hand=EmptyHand.MUST_CALL, call_at_most=-1)
    assert answers(bot, cambio.position(["-", "2H"], rules=rules)) == {"A call"}


@both
def test_it_does_not_call_above_the_limit(bot):
    deck, rounds = "KD KH  QH JH  5C 5D 5H 5S", ["A draw", "A play", "B draw", "B play"] * 2
    rules = dict(hand_size=2, opening_peeks=2, lock_caller=True)
    for most, expected in [(-2, "A call"), (-3, "A draw")]:
        state = game(f"{deck} 6C 6D 6H 6S", *rounds, *rounds, call_at_most=most, **rules)
        assert answers(bot, state) == {expected}


@both
def test_it_gives_a_red_king_away_only_if_it_must(bot):
    deck, lines = "KH KD  6D 5H  9D 6C", [*SPY_ON_B1, "A stick B1"]
    assert answers(bot, game(deck, *lines, hand_size=2)) == {"A skip"}
    required = game(deck, *lines, hand_size=2, giving=Giving.REQUIRED)
    assert answers(bot, required) == (
        {"A give A1", "A give A2"} if bot is bots.easy else {"A give A1"}
    )


@both
def test_it_sticks_again_where_the_race_goes_on(bot):
    lines = ["A draw", "A play", "B stick B3"]
    state = game("2S 3S 5S 4S  7H 8H 6H 6S  6D", *lines, sticks=Sticks.WINNER)
    assert answers(bot, state, 1) == {"B stick B4 on 6"}


@both
@pytest.mark.parametrize(("theirs", "last"), [("AH", "A switch A2 B1"), ("JH", "A skip")])
def test_it_makes_a_seen_switch_only_for_a_lower_card(bot, theirs, last):
    rules = cambio.Rules(power_6=Power.SEEN_SWITCH)
    state = cambio.position(["- 8S", theirs], deck="6D", rules=rules)
    *peeks, move = rest_of_turn(bot, play(state, "A draw", "A play"))
    assert (sorted(peeks), move) == (["A peek A2", "A peek B1"], last)


@both
def test_it_peeks_at_a_card_that_it_knows_in_order_to_switch_it(bot):
    rules = dict(power_6=Power.SEEN_SWITCH, opening_peeks=4)
    state = game("2S 3S QS 4S  AH 2H 3H 4H  6D", "A draw", "A play", **rules)
    assert rest_of_turn(bot, state)[-1].startswith("A switch A3 B")


@both
def test_it_does_not_switch_two_cards_of_its_own(bot):
    rules = dict(switch_between=SwitchBetween.ANY_TWO, opening_peeks=4, lock_caller=True)
    state = game("5H 6H 7H 8H  AS 2S QS 4S  JD", "A call", "B draw", "B play", **rules)
    assert answers(bot, state, 1) == {"B skip"}


def test_strong_switches_a_high_card_from_one_rival_to_the_leader():
    rules = cambio.Rules(
        switch_between=SwitchBetween.TWO_PLAYERS, power_6=Power.PEEK_TWO_AND_SWITCH
    )
    state = cambio.position(["-", "AH", "QS 9S 8S"], deck="6D", rules=rules)
    state = play(state, "A draw", "A play", "A peek B1", "A peek C1")
    assert answers(bots.strong, state) == {"A switch B1 C1"}


@pytest.mark.parametrize(
    ("rules", "sticks"),
    [
        ({}, True),
        ({"giving": Giving.NONE}, False),
        ({"giving": Giving.NONE, "owner_penalty": 2}, True),
    ],
)
def test_strong_sticks_a_rivals_card_only_if_that_costs_the_rival(rules, sticks):
    state = game("2S 3S QS 4S  6D 5H 7H 8H  9D 6C", *SPY_ON_B1, **rules)
    assert answers(bots.strong, state) == {"A stick B1 on 6" if sticks else "A draw"}


def test_strong_swaps_a_card_out_for_its_power():
    deck = "2S 3S 7S AS  5H 6H 9H 8H  6D"
    rules = dict(opening_peeks=3, power_7=Power.PEEK_OWN)
    assert answers(bots.strong, game(deck, "A draw", **rules)) == {"A swap A1"}
    assert answers(bots.strong, game(deck, "A draw", swap_power=True, **rules)) == {"A swap A3"}


@pytest.mark.parametrize(
    ("rule", "expected"), [(EmptyHand.PLAYS_ON, "A call"), (EmptyHand.ENDS_GAME, "A stick A1 on K")]
)
def test_strong_sticks_even_a_red_king_to_end_the_game_ahead(rule, expected):
    state = cambio.position(["KH", "5H 6H 9H"], deck="7D KD", rules=cambio.Rules(empty_hand=rule))
    state = play(state, "A draw", "A play", "A peek A1", "B draw", "B play")
    assert answers(bots.strong, state) == {expected}
