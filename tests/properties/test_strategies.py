"""The strategies and helpers that apps use."""

import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import Phase, find, given, settings

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, testing
from cardrules.core.options import domains

FEW = settings(max_examples=max(10, settings().max_examples // 10))
# A search stops at its first find. Any new house rule reshuffles the draws, so the room is ample.
SEARCH = settings(max_examples=10_000, phases=[Phase.generate], derandomize=True)
FIRST = cambio.new_game(seed=7)


@pytest.mark.parametrize("game", cr.games(), ids=lambda game: game.name)
def test_every_house_rule_is_varied(game):
    varied, defaults = set(), vars(game.rules())

    def completes_the_set(rules):
        varied.update(name for name, value in vars(rules).items() if value != defaults[name])
        return varied == set(domains(game.rules))

    find(testing.house_rules(game), completes_the_set, settings=SEARCH)


@given(testing.house_rules("cambio", players=26))
def test_rules_have_packs_enough_for_the_players(rules):
    assert rules.packs >= 3


@given(testing.first_states())
def test_a_first_state_is_a_deal_of_the_whole_pack(state):
    assert state.step == 0
    if isinstance(state, camicia.State):
        assert Counter(sum(cr.reveal(state).hands, ())) == Counter(state.rules.cards())


@given(testing.first_states(players=3, rules=cambiazo.Rules(open_sabotage=True)))
def test_what_is_given_is_kept(state):
    assert (state.players, state.rules) == (3, cambiazo.Rules(open_sabotage=True))


def test_large_tables_late_starters_and_endless_deals_are_drawn():
    find(testing.first_states(), lambda state: state.players > 12 and state.turn, settings=SEARCH)
    find(testing.first_states("camicia"), lambda state: state.repeats_after, settings=SEARCH)


def test_games_under_drawn_rules_reach_equal_and_unequal_sets_of_each_size():
    missing = set(product([2, 3, 4], [True, False]))

    def shows_the_last(playthrough):
        events = (event for state in playthrough.states for event in state.events)
        missing.difference_update(
            (len(it.cards), it.equal) for it in events if isinstance(it, cambio.ShowedSet)
        )
        return not missing

    find(testing.playthroughs("cambio", players=2), shows_the_last, settings=SEARCH)


@FEW
@given(testing.playthroughs())
def test_a_playthrough_is_a_whole_game(playthrough):
    assert [cr.is_over(state) for state in playthrough.states] == [
        *[False] * len(playthrough.moves),
        True,
    ]


@FEW
@given(testing.states())
def test_any_state_is_sound(state):
    testing.check_state(state)


@FEW
@given(testing.views("cambio", players=2, recall=False))
def test_views_are_those_of_seats_and_spectators(view):
    assert (view.game, view.players, view.recall) == ("cambio", 2, False)
    assert view.score or view.rules.seen_stays_up or {*sum(view.tables, ())} <= {cr.HIDDEN, None}


@pytest.mark.parametrize("legal", [True, False])
def test_actions_are_both_legal_and_illegal(legal):
    action = find(testing.actions(FIRST), lambda act: (not cr.check(FIRST, act)) == legal)
    assert (action in cr.legal_actions(FIRST)) == legal


@pytest.mark.deep
@settings(max_examples=6)
@given(testing.playthroughs())
def test_every_step_of_whole_games(playthrough):
    testing.check_playthrough(playthrough)


def test_the_same_chance_plays_the_same_game():
    assert testing.play_out(FIRST, Random(1)) == testing.play_out(FIRST, Random(1))
    assert testing.play_out(FIRST, Random(1)) != testing.play_out(FIRST, Random(2))


def test_a_game_that_runs_too_long_is_forfeited():
    assert testing.play_out(FIRST, Random(1), max_moves=1).moves == (cr.Forfeit(0),)


def test_a_position_and_a_short_deal_can_be_checked():
    testing.check_state(cambio.position(["5H - KD", "-"], discards="5S", race=True))
    testing.check_playthrough(testing.play_out(camicia.new_game(deal="0010/200"), Random(1)))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: testing.house_rules("cambo"), "cambo"),
        (lambda: testing.house_rules("camicia", players=3), "players must be 2"),
        (lambda: testing.first_states(players=27), "players must be from 2 to 26"),
        (lambda: testing.first_states(rules="lock_caller"), "rules must be"),
        (lambda: testing.states("camicia", rules=cambio.Rules()), "must be camicia.Rules"),
        (lambda: testing.playthroughs(players=13, rules=cambio.Rules()), "more packs"),
        (lambda: testing.views(recall="no"), "recall must be"),
        (lambda: testing.actions(cr.observe(FIRST, 0)), "not a view"),
        (lambda: testing.check_state(None), "state must be"),
        (lambda: testing.check_playthrough(FIRST), "must be a Playthrough"),
        (lambda: testing.play_out(FIRST, 7), "rng must be"),
        (lambda: testing.play_out(FIRST, Random(7), max_moves=0), "max_moves must be"),
        (lambda: testing.Playthrough(FIRST, "A draw"), "moves must be"),
        (lambda: testing.Playthrough(FIRST, [cambio.Draw(1)]), "out-of-turn"),
        (
            lambda: testing.check_playthrough(
                testing.Playthrough(cambio.position(["AS", "2S"]), ())
            ),
            "from its deal",
        ),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(cr.CardRulesError, match=cause):
        call()


def test_a_missing_hypothesis_names_the_extra():
    code = "import sys; sys.modules['hypothesis'] = None; import cardrules.testing"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "[testing] extra" in run.stderr.splitlines()[-1]
