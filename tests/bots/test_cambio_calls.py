"""When strong calls, and the chance that it gives a call."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

import cardrules as cr
from cardrules import bots, cambio
from cardrules.cambio.presets import PRESETS
from support import play

IDLE_ROUND = ["A draw", "A play", "B draw", "B play"]


def view_of(deck, *lines, **rules):
    """Deal rows of two, which their owners know, and give A's view after some lines."""
    rules = cambio.Rules(**{"hand_size": 2, "opening_peeks": 2, **rules})
    state = play(cambio.new_game(deck=deck, seed=1, rules=rules), *lines)
    return cr.observe(state, 0, recall=True)


def advice_on(view, text):
    return next(it for it in bots.advise(view) if str(it.action) == text)


def advantage(view):
    return advice_on(view, "A call").gain - advice_on(view, "A draw").gain


def test_a_lower_row_has_the_better_chance():
    rows = ["KD KH", "AS 3S", "4S 5S", "9S 10S"]
    chances = [advice_on(view_of(f"{row}  5H 6H"), "A call").chance for row in rows]
    assert chances == sorted(set(chances), reverse=True)
    assert chances[0] > 0.7
    assert chances[-1] < 0.15


@pytest.mark.parametrize("reshuffle", [False, True])
@pytest.mark.parametrize("rows", [("9S 8S", "AH 2H"), ("9S 8S 7S 6S", "AH 2H 3H 4H")])
def test_the_chance_holds_when_the_draw_pile_is_spent(rows, reshuffle):
    rules, held = cambio.Rules(reshuffle=reshuffle), " ".join(rows).split()
    discards = [card for card in rules.cards() if str(card) not in held]
    state = cambio.position(rows, discards=discards, rules=rules)
    view = cr.observe(state, 0, recall=True)
    view = replace(view, tables=(cr.reveal(state).tables[0], view.tables[1]))
    assert advice_on(view, "A call").chance < 0.1


def test_cards_that_a_rival_has_seen_and_kept_are_taken_to_be_low():
    kept = view_of("3S 4S  5H 6H  6C 6D 5C 5D 6S 5S", *IDLE_ROUND * 3)
    unseen = replace(kept, seen_by=(kept.seen_by[0], ((), ())), seen_at=(kept.seen_at[0], ((), ())))
    assert advice_on(kept, "A call").chance < advice_on(unseen, "A call").chance - 0.1


def test_it_switches_for_a_card_that_its_owner_has_seen_and_kept():
    deck, lines = "2S 3S 9S 4S  5H 6H 7H 8H  6C 6D JD", [*IDLE_ROUND, "A draw", "A play"]
    best = bots.advise(view_of(deck, *lines, hand_size=4))[0]
    assert (str(best.action.other), best.code) == ("B3", "cambio/why-takes-kept-card")


def test_a_callers_cards_are_taken_to_be_lower_still():
    deck, first = "3S 4S  5H 6H  6C", ["A draw", "A play"]
    after_call = view_of(f"{deck} JD", *first, "B call", "A draw", "A play")
    after_turn = view_of(f"{deck} 6D JD", *first, "B draw", "B play", "A draw", "A play")
    # Before a call a switch may also confuse, so the two are compared with nothing to learn.
    after_turn = replace(after_turn, caller=0)
    gains = [advice_on(view, "A switch A2 B1").gain for view in (after_call, after_turn)]
    assert gains[0] > gains[1] + 1


@pytest.mark.parametrize(
    ("row", "rule", "calls_under_it"),
    [
        ("KD KH", {"failed_call_penalty": 30}, False),
        ("3S 4S", {"call_bonus": 30}, True),
    ],
)
def test_what_the_table_scores_changes_the_call(row, rule, calls_under_it):
    plain, scored = (view_of(f"{row}  5H 6H", **rules) for rules in ({}, rule))
    calls = [bots.strong(view, Random(1)) == cambio.Call(0) for view in (plain, scored)]
    assert calls == [not calls_under_it, calls_under_it]
    assert advice_on(plain, "A call").chance == advice_on(scored, "A call").chance


def test_a_zero_for_the_caller_alone_is_a_reason_to_call_and_one_for_any_winner_is_not():
    rules = ({}, {"caller_scores_zero": True}, {"winner_scores_zero": True})
    plain, for_caller, for_winner = (advantage(view_of("3S 4S  5H 6H", **it)) for it in rules)
    assert for_winner <= plain < for_caller - 1


def test_the_reason_gives_the_chance_and_what_a_failure_costs():
    call = advice_on(view_of("4S 5S  5H 6H", failed_call_penalty=10), "A call")
    percent = round(100 * call.chance)
    expected = f"A call now wins about {percent}% of the time, too seldom to risk 10 points."
    assert call.message == expected


def test_a_kamikaze_is_a_sure_call_unless_it_can_be_switched_away():
    deck, rules = "QS QH KS KC  2H 3H 4H 6H", dict(hand_size=4, opening_peeks=4, kamikaze=50)
    assert advice_on(view_of(deck, lock_caller=True, **rules), "A call").chance == 1
    assert advice_on(view_of(deck, **rules), "A call").chance == pytest.approx(1 - 6 / 50)


def tried_calls(rules, players, games):
    """Return the chance of a call at each turn of some games, and whether it would have won."""
    rng, states, tried = Random(1), [], []
    for seed in range(games):
        state = cambio.new_game(players, seed=f"calls {seed}", rules=rules)
        while (view := cr.observe(state, cr.to_act(state)[0], recall=True)).caller is None:
            if view.player == view.turn and cambio.Call(view.turn) in view.legal_actions:
                states.append(state)
            state = cr.apply(state, bots.strong(view, rng))
            if cr.is_over(state):
                break
    for state in states:
        call = cambio.Call(state.turn)
        chance = advice_on(cr.observe(state, call.player, recall=True), str(call)).chance
        end = cr.apply(state, call)
        while seats := cr.to_act(end):
            end = cr.apply(end, bots.strong(cr.observe(end, seats[0], recall=True), rng))
        tried.append((chance, call.player in cr.score(end).winners))
    return sorted(tried, key=lambda it: it[0])


def worst_miss(tried, parts):
    size = len(tried) // parts
    groups = (tried[at * size : (at + 1) * size] for at in range(parts))
    return max(abs(fmean(won - chance for chance, won in group)) for group in groups)


def test_calls_win_as_often_as_it_says():
    # Few games can show only thirds. --deep holds each tenth to the same limit.
    tried = tried_calls(cambio.Rules(), 2, 100)
    assert worst_miss(tried, 3) < 0.08
    assert tried[0][0] < 0.1 < 0.8 < tried[-1][0]


@pytest.mark.deep
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("rules", [cambio.Rules(), *PRESETS.values()], ids=["default", *PRESETS])
def test_each_tenth_of_the_calls_wins_as_often_as_it_says(rules, players):
    assert worst_miss(tried_calls(rules, players, 1_000), 10) < 0.08
