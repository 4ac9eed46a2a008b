"""OpenSpiel's information-set Monte Carlo tree search against the uniform bot, in Cambio."""

import argparse
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from cardrules import bots
from cardrules.adapters import openspiel

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=10)
parser.add_argument("--simulations", type=int, default=100, help="for each move of the search")
options = parser.parse_args()

openspiel.register()
game = pyspiel.load_game("cardrules_cambio")
rng, search_rng = Random(1), np.random.RandomState(1)
rollouts = mcts.RandomRolloutEvaluator(random_state=search_rng)
search = ismcts.ISMCTSBot(game, rollouts, 2.0, options.simulations, random_state=search_rng)
# The search would resample without this, but with no seed.
search.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))

wins = 0
for number in range(options.games):
    state, searcher = game.new_initial_state(), number % 2
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, odds)[0])
        elif state.current_player() == searcher:
            state.apply_action(search.step(state))
        else:
            action = bots.uniform(state.view(state.current_player()), rng)
            for step in state.numbers(action):
                state.apply_action(step)
    wins += state.returns()[searcher] > 0
print(f"The search won {wins} of {options.games} games.")
