"""How often each bot wins, and that games end. ``--deep`` holds the bots to their full targets."""

import pytest

import cardrules as cr
from cardrules import sim
from cardrules.bots import easy, strong, uniform

each_game = pytest.mark.parametrize("game", ["cambio", "cambiazo"])


def idle(view, rng):
    """Play as a clock does for someone who has left the table."""
    return cr.default_action(cr.sample(view, seed=0), view.player)


@pytest.mark.parametrize(
    ("game", "seated", "count"),
    [
        ("cambio", [easy, uniform], 30),
        ("cambio", [strong, easy], 60),
        ("cambiazo", [easy, uniform], 4),
        ("cambiazo", [strong, easy], 30),
    ],
)
def test_the_better_bot_wins_more(game, seated, count):
    better, worse = sim.simulate(game, seated, count, seed="quick").wins
    assert better > 1.5 * worse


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
