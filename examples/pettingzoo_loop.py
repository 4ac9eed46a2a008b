"""An agent that moves at random against the easy bot, in the PettingZoo environment of Cambio."""

from random import Random

from cardrules import bots
from cardrules.adapters import pettingzoo

GAMES = 20

env = pettingzoo.env("cambio", players=2)
env.action_space("player_0").seed(1)
rng = Random(1)
returns = dict.fromkeys(env.possible_agents, 0.0)

for game in range(GAMES):
    env.reset(seed=game)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        assert observation is not None
        returns[agent] += reward
        if terminated or truncated:
            env.step(None)
        elif agent == "player_0":
            # A policy goes here, and reads observation["observation"].
            env.step(env.action_space(agent).sample(observation["action_mask"]))
        else:
            first, *rest = env.numbers(bots.easy(env.view(agent), rng))
            env.step(first)
            if rest and not env.truncations[agent]:
                env.step(*rest)

for agent, total in returns.items():
    print(f"{agent}: a mean reward of {total / GAMES:+.2f} over {GAMES} games")
