"""What holds of every bot, in every game and under every house rule."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import bots, cambiazo, cambio, sim, testing

BOTS = [bots.uniform, bots.casual, bots.easy, bots.strong]
MEMORY_GAMES = ["cambio", "cambiazo"]
FEW = settings(max_examples=settings().max_examples // 4)


def views_of(state):
    return [cr.observe(state, seat, recall=True) for seat in cr.to_act(state)]


@pytest.mark.parametrize("game", [*MEMORY_GAMES, "camicia"])
@FEW
@given(data=st.data())
def test_every_bot_has_a_legal_answer_wherever_other_players_have_led(game, data):
    states = data.draw(testing.playthroughs(game)).states
    for state in states[:: 1 + len(states) // 20]:
        for view in views_of(state):
            for bot in BOTS:
                assert bot(view, Random(state.step)) in view.legal_actions


@pytest.mark.parametrize("game", MEMORY_GAMES)
@FEW
@given(data=st.data())
def test_bots_play_legally_among_themselves_under_any_house_rules(game, data):
    first = data.draw(testing.first_states(game))
    seated = ([bots.strong, bots.easy] * first.players)[: first.players]
    result = sim.simulate(game, seated, 1, seed=1, rules=first.rules, max_turns=80)
    assert sum(result.wins) + result.shared + result.no_winner + result.cut_short == 1


@pytest.mark.parametrize("game", MEMORY_GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_choice_is_the_same_whatever_the_unseen_cards_are(game, bot):
    state, rng, compared = cr.new_game(game, 3, seed=5), Random(5), 0
    while not cr.is_over(state) and state.step < 120:
        view = views_of(state)[0]
        one, other = cr.sample(view, seed=1), cr.sample(view, seed=2)
        compared += cr.reveal(one).tables != cr.reveal(other).tables
        twins = [cr.observe(twin, view.player, recall=True) for twin in (one, other)]
        assert len({bot(seen, Random(state.step)) for seen in (view, *twins)}) == 1
        state = cr.apply(state, bots.strong(view, rng))
    assert compared > 40


@pytest.mark.parametrize("bot", BOTS)
def test_a_view_that_allows_no_answer_is_refused_with_the_cause(bot):
    state = cambio.new_game(seed=1)
    over = cr.intervene(state, cr.Forfeit(0))
    causes = {
        "seat B has no legal action: ask only the seats in to_act": cr.observe(state, 1),
        "seat A has no legal action: the game is over": cr.observe(over, 0, recall=True),
        "not a spectator's": cr.observe(state, None, recall=True),
        "or the referee's": cr.reveal(state),
        "must be a view, not a state": state,
        "must be a view, not 'A draw'": "A draw",
    }
    for cause, view in causes.items():
        with pytest.raises(cr.CardRulesError, match=cause):
            bot(view, Random(1))
    with pytest.raises(cr.CardRulesError, match=r"rng must be a random\.Random, not 7"):
        bot(cr.observe(state, 0, recall=True), 7)


@pytest.mark.parametrize("game", MEMORY_GAMES)
@pytest.mark.parametrize("bot", [bots.casual, bots.easy, bots.strong])
def test_a_bot_that_remembers_refuses_a_view_without_recall(game, bot):
    with pytest.raises(cr.CardRulesError, match="recall=True"):
        bot(cr.observe(cr.new_game(game, seed=1), 0), Random(1))


def test_uniform_tries_every_action():
    state = cr.apply(cambiazo.new_game(seed=1), cambiazo.Draw(0))
    view, rng = cr.observe(state, 0), Random(1)
    assert {bots.uniform(view, rng) for _ in range(200)} == set(view.legal_actions)


@pytest.mark.parametrize("bot", [bots.easy, bots.strong])
def test_a_cambio_bot_calls_in_the_end_however_badly_it_stands(bot):
    view = cr.observe(cambio.position(["KS KC QS QC", "-"]), 0, recall=True)
    assert bot(view, Random(1)) == cambio.Draw(0)
    assert bot(replace(view, turns_played=300), Random(1)) == cambio.Call(0)


def test_the_package_loads_bots_only_on_request_and_simulate_needs_no_extra():
    code = """if True:
        import sys, cardrules
        assert not {"cardrules.bots", "cardrules.sim"} & set(sys.modules)
        from cardrules import bots, sim
        sim.simulate("cambio", [bots.strong, bots.easy], 1)
        assert not {"numpy", "numba", "tqdm", "matplotlib", "hypothesis"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_app_gets_each_games_own_actions_from_the_type_checker(tmp_path):
    app = Path(__file__).with_name("typed_app.py")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", str(app)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout.startswith("Success"), result.stdout + result.stderr
