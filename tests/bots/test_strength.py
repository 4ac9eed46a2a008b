"""How often each bot wins, and that games end. ``--deep`` holds the bots to their full targets."""

from statistics import median

import pytest

import cardrules as cr
from cardrules import cambio, sim
from cardrules.bots import easy, strong, uniform
from cardrules.cambio.presets import PRESETS

each_game = pytest.mark.parametrize("game", ["cambio", "cambiazo"])
CAMBIO_TABLES = {"default": cambio.Rules(), **PRESETS}
each_cambio_table = pytest.mark.parametrize("rules", CAMBIO_TABLES.values(), ids=CAMBIO_TABLES)
each_cambio_target = pytest.mark.parametrize(
    ("seated", "share"), [([easy, uniform], 0.85), ([strong, easy], 0.65)], ids=["easy", "strong"]
)


def idle(view, rng):
    """Play as a clock does for someone who has left the table."""
    return cr.default_action(cr.sample(view, seed=0), view.player)


@pytest.mark.parametrize(
    ("game", "seated", "count"),
    [
        ("cambiazo", [easy, uniform], 4),
        ("cambiazo", [strong, easy], 30),
    ],
)
def test_the_better_bot_wins_more(game, seated, count):
    better, worse = sim.simulate(game, seated, count, seed="quick").wins
    assert better > 1.5 * worse


@each_cambio_table
@each_cambio_target
def test_the_better_cambio_bot_meets_its_target_under_each_preset(rules, seated, share):
    # So few games vary by 3 points. If a sound change fails here, let --deep decide.
    # In the first boxed edition easy is only a point above its target, which takes more to show.
    count = 3_000 if rules == cambio.CABO_2010 and uniform in seated else 300
    assert sim.simulate("cambio", seated, count, seed="quick", rules=rules).wins[0] >= share * count


@pytest.mark.parametrize("players", [3, 4, 6])
@pytest.mark.parametrize("count", [24, pytest.param(300, marks=pytest.mark.deep)])
def test_a_table_of_strong_cambio_bots_soon_has_one_winner(players, count):
    result = sim.simulate("cambio", [strong] * players, count, seed=2)
    assert median(result.lengths) <= 12 * players
    assert sum(result.wins) >= 0.8 * count


def test_six_strong_bots_seldom_share_a_win_where_no_card_beats_an_empty_row():
    result = sim.simulate("cambio", [strong] * 6, 90, seed=2, rules=PRESETS["cabo"])
    assert sum(result.wins) >= 0.8 * 90


@each_game
@pytest.mark.parametrize("bot", [easy, strong])
def test_games_end_against_a_twin_and_against_an_idle_or_careless_player(game, bot):
    for rival in (bot, idle, uniform):
        assert sim.simulate(game, [bot, rival], 2, seed="quick").cut_short == 0


@pytest.mark.deep
@each_game
@pytest.mark.parametrize(
    ("seated", "target"),
    [([easy, uniform], 850), ([strong, easy], 680), ([strong, easy, easy], 450)],
)
def test_wins_in_a_thousand_games(game, seated, target):
    assert sim.simulate(game, seated, 1_000, seed=2).wins[0] >= target


@pytest.mark.deep
@each_game
@pytest.mark.parametrize("bot", [easy, strong])
def test_nearly_all_of_a_thousand_games_between_twins_end(game, bot):
    assert sim.simulate(game, [bot, bot], 1_000, seed=2).cut_short <= 10


@pytest.mark.deep
@each_cambio_table
@each_cambio_target
def test_wins_in_two_thousand_games_under_each_preset(rules, seated, share):
    assert sim.simulate("cambio", seated, 2_000, seed=2, rules=rules).wins[0] >= share * 2_000
