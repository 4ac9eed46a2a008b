"""What holds of the advice in every game, and under every house rule."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from math import isfinite
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import bots, cambio, render, testing
from cardrules.cambio.presets import PRESETS
from cardrules.registry import resolve_game

MEMORY_GAMES = ["cambio", "cambiazo"]
each_memory_game = pytest.mark.parametrize("game", MEMORY_GAMES)
each_game = pytest.mark.parametrize("game", [*MEMORY_GAMES, "camicia"])
TABLES = {
    "cambio": [(2, ""), (4, ""), *((3, preset) for preset in PRESETS)],
    "cambiazo": [(2, ""), (3, ""), (4, "open_sabotage=true,look_and_exchange=true")],
    "camicia": [(2, "")],
}
#: The share of the moves that are left to chance, to reach what no bot would.
CARELESS = 0.15


@cache
def views_in(game):
    """Return the views of seeded games, at every point at which a seat may act."""
    views, rng = [], Random(1)
    for players, rules in TABLES[game]:
        state = cr.new_game(game, players, seed=1, rules=resolve_game(game).parse_rules(rules))
        while not cr.is_over(state) and state.step < 200:
            now = [cr.observe(state, seat, recall=True) for seat in cr.to_act(state)]
            bot = bots.uniform if rng.random() < CARELESS else bots.strong
            state = cr.apply(state, bot(now[0], rng))
            views += now
    return views


def check_ranking(view):
    advice = bots.advise(view)
    actions, gains = [it.action for it in advice], [it.gain for it in advice]
    assert sorted(actions, key=str) == sorted(view.legal_actions, key=str)
    assert gains == sorted(gains, reverse=True)
    assert all(map(isfinite, gains))
    assert {bots.strong(view, Random(seed)) for seed in (1, 2)} == {actions[0]}
    for it in advice:
        assert 0 <= it.chance <= 1 if isinstance(it.action, cambio.Call) else it.chance is None


def check_reasons(view):
    names = [f"Name{seat}" for seat in range(view.players)]
    for advice in {it.code: it for it in bots.advise(view)}.values():
        assert render.message(advice) == advice.message
        said = [render.message(advice, names=names, lang=lang) for lang in ("en", "es", "it")]
        assert len(set(said)) == 3, "a reason that cannot be worded falls back on its English"
        for sentence in said:
            assert sentence.endswith(".")
            assert not sentence[0].islower()
            assert not any(it in sentence for it in (". ", "{", "??", "None")), sentence
        assert "seat " not in said[0].lower()


def check_twin(view):
    twin = cr.sample(view, seed=view.step)
    assert bots.advise(cr.observe(twin, view.player, recall=True)) == bots.advise(view)
    return twin


@each_game
def test_each_legal_action_is_rated_once_best_first_and_strong_plays_the_first(game):
    for view in views_in(game):
        check_ranking(view)


@each_game
def test_each_reason_is_one_sentence_in_each_language_with_the_players_names(game):
    for view in views_in(game):
        check_reasons(view)


@each_memory_game
def test_games_that_a_seat_cannot_tell_apart_get_the_same_advice(game):
    views = views_in(game)[::5]
    differing = sum(
        cr.reveal(check_twin(view)).tables != cr.reveal(cr.sample(view, seed="other")).tables
        for view in views
    )
    assert differing > len(views) / 2


@each_memory_game
def test_a_reason_names_no_card_that_the_view_does_not_show(game):
    named = 0
    for view in views_in(game)[::3]:
        shown = cr.to_json(replace(view, events=()))
        for advice in bots.advise(view):
            for _, value in advice.params:
                for card in value if isinstance(value, tuple) else (value,):
                    if isinstance(card, cr.Card):
                        named += 1
                        assert f'"{card}"' in shown
    assert named > 50


@each_memory_game
@settings(max_examples=settings().max_examples // 5)
@given(data=st.data())
def test_all_that_holds_under_any_house_rules_wherever_the_players_have_led(game, data):
    states = data.draw(testing.playthroughs(game)).states
    for state in states[:: 1 + len(states) // 10]:
        for seat in cr.to_act(state)[:3]:
            view = cr.observe(state, seat, recall=True)
            check_ranking(view)
            check_reasons(view)
            check_twin(view)


@each_memory_game
def test_a_stored_view_gets_the_same_advice_in_a_process_with_other_hashes(game):
    views = [
        it for at, it in enumerate(views_in(game)) if at % 8 == 0 or getattr(it, "sabotage", 0)
    ]
    code = """if True:
        import sys, cardrules as cr
        from cardrules import bots
        for line in sys.stdin:
            print(ascii(bots.advise(cr.from_json(line, cr.View))))
    """
    result = subprocess.run(
        [sys.executable, "-c", code],
        input="\n".join(map(cr.to_json, views)),
        env=os.environ | {"PYTHONHASHSEED": "random"},
        capture_output=True,
        text=True,
    )
    assert result.stdout.splitlines() == [ascii(bots.advise(it)) for it in views], result.stderr


@each_memory_game
def test_a_view_that_allows_no_advice_is_refused_with_the_cause(game):
    state = cr.new_game(game, seed=1)
    view, over = cr.observe(state, 0, recall=True), cr.intervene(state, cr.Forfeit(0))
    causes = {
        "seat B has no legal action: ask only the seats": cr.observe(state, 1, recall=True),
        "seat A has no legal action: the game is over": cr.observe(over, 0, recall=True),
        "not a spectator's": cr.observe(state, None, recall=True),
        "or the referee's": cr.reveal(state),
        "recall=True": cr.observe(state, 0),
        "must be a view, not a state": state,
        "no game gives this view": replace(view, tables=()),
    }
    for cause, bad in causes.items():
        with pytest.raises(cr.CardRulesError, match=cause):
            bots.advise(bad)
