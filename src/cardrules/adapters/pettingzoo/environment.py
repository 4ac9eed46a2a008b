"""The agent-environment cycle, for any game that has an encoding."""

from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import cardrules as cr
from cardrules import render
from cardrules.adapters.decisions import Decision, next_decision
from cardrules.core.arguments import as_int
from cardrules.core.text import listed, quoted
from cardrules.registry import package_of

_RENDER_MODES = ("ansi", "human")
#: The classic environments' words, so that a filter for their warning catches this one too.
_NO_RENDER_MODE = "You are calling render method without specifying any render mode."
_SEED_BITS = 128
_FEW_NUMBERS = 12


def env(
    game: str | cr.Game,
    players: int = 2,
    rules: cr.Rules | None = None,
    *,
    max_steps: int | None = 10_000,
    render_mode: str | None = None,
) -> "Environment":
    """Make an AEC environment of a game, whose agents are ``player_0``, ``player_1`` and so on.

    :param max_steps: a game is truncated after this many steps of all agents; ``None`` for never.
    :param render_mode: ``"ansi"`` has ``render`` return a spectator's table as text, and
        ``"human"`` prints it after every move.

    >>> env("cambio", players=3).possible_agents
    ['player_0', 'player_1', 'player_2']
    """
    if not isinstance(render_mode, str | None) or render_mode not in (None, *_RENDER_MODES):
        raise cr.InvalidSetup(f"render_mode must be ansi, human or None, not {quoted(render_mode)}")
    limit = None if max_steps is None else as_int(max_steps, "max_steps", 1)
    return Environment(cr.new_game(game, players, rules=rules), limit, render_mode)


class Environment(AECEnv[str, dict[str, NDArray[Any]], SupportsIndex | None]):
    """A PettingZoo ``AECEnv``, with three methods of its own. Make one with :func:`env`."""

    def __init__(self, state: cr.State, max_steps: int | None, render_mode: str | None) -> None:
        self._encoding = package_of(state.game).encoding(state.players, state.rules)
        self.metadata = {
            "name": f"{state.game}_v{self._encoding.version}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(state.players)]
        self._max_steps = max_steps
        self._seeds: Random | None = None
        self._decision: Decision
        # A space holds its own generator, so agents must not share one.
        self.action_spaces = {
            agent: spaces.Discrete(self._encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, self._encoding.state_layout.high, dtype=np.uint8)
        self._begin(state)

    def view(self, agent: str) -> cr.View:
        """Return the ``recall=True`` view that an agent's observation is made of."""
        return cr.observe(self._state, self._seat(agent), recall=True)

    def numbers(self, action: cr.Action) -> tuple[int, ...]:
        """Return what to pass to ``step`` to make an action: two numbers for a switch, else one.

        :raises IllegalAction: if it is not a legal action of the selected agent.
        """
        if violation := cr.check(self._state, action, by=self._seat(self.agent_selection)):
            raise cr.IllegalAction(violation)
        return self._encoding.numbers(action)

    def unpack(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Split an observation's ``"observation"`` array, or a state, into its named parts."""
        seen, whole = self._encoding.observation_layout, self._encoding.state_layout
        for layout in (seen, whole):
            if isinstance(observation, np.ndarray) and observation.shape == layout.high.shape:
                return layout.unpack(observation)
        raise cr.InvalidSetup(
            f"observation must be an array of shape {seen.high.shape}, "
            f"or a state of shape {whole.high.shape}, not {quoted(observation)}"
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of an agent's observations and action masks."""
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of an agent's action numbers."""
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal anew. A seed settles this deal, and those of later resets that give none."""
        deal = self._seeds.getrandbits(_SEED_BITS) if seed is None and self._seeds else seed
        last = self._state
        self._begin(cr.new_game(last.game, last.players, seed=deal, rules=last.rules))
        if seed is not None:
            self._seeds = Random(f"resets/{seed}")
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return an agent's observation, and a mask that is all zeros unless it is to act."""
        view, is_to_act = self.view(agent), self._is_to_act(agent)
        mask = np.zeros(self._encoding.actions, np.int8)
        if is_to_act:
            mask[self._decision.next_numbers()] = 1
        observation = self._encoding.observation(view, self._decision.begun if is_to_act else ())
        return {"observation": observation, "action_mask": mask}

    def state(self) -> NDArray[Any]:
        """Return the whole game, with every card face up, as an array in ``state_space``.

        It is for a central critic. No agent's policy should read it.
        """
        is_to_act = self._is_to_act(self.agent_selection)
        return self._encoding.state(
            cr.reveal(self._state),
            self._seat(self.agent_selection) if is_to_act else None,
            self._decision.begun if is_to_act else (),
        )

    def step(self, action: SupportsIndex | None) -> None:
        """Act for the selected agent. A number that is refused changes nothing.

        An agent that ``terminations`` or ``truncations`` marks as done takes ``None``.
        """
        if not self._is_to_act(self.agent_selection):
            self._step_done_agent(action)
            return
        self._decision = self._decision.after(self._require_allowed(action))
        self._steps += 1
        if move := self._decision.action:
            self._select(cr.apply(self._state, move))
            if self.render_mode == "human":
                self.render()
        if cr.is_over(self._state):
            self._terminate(cr.score(self._state))
        elif self._steps == self._max_steps:
            self._truncate()

    def render(self) -> str | None:
        """Return or print the table as a spectator sees it, as ``render_mode`` says.

        With no mode it warns, and returns ``None``.
        """
        if self.render_mode is None:
            logger.warn(_NO_RENDER_MODE, stacklevel=2)
            return None
        table = render.text(cr.observe(self._state, None), names=self.possible_agents)
        if self.render_mode == "ansi":
            return table
        print(table, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing: the environment holds no window, file or process."""

    def _new_space(self) -> spaces.Space[Any]:
        observation = spaces.Box(0, self._encoding.observation_layout.high, dtype=np.uint8)
        mask = spaces.Box(0, 1, (self._encoding.actions,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    def _seat(self, agent: object) -> int:
        if not isinstance(agent, str) or agent not in self.possible_agents:
            last = self.possible_agents[-1]
            raise cr.InvalidSetup(f"agent must be from player_0 to {last}, not {quoted(agent)}")
        return self.possible_agents.index(agent)

    def _begin(self, state: cr.State) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._steps = 0
        self._select(state)

    def _select(self, state: cr.State) -> None:
        self._state, self._decision = state, next_decision(state, self._encoding)
        if self._decision.seat is not None:
            self.agent_selection = self.possible_agents[self._decision.seat]

    def _is_to_act(self, agent: str) -> bool:
        """Tell whether an agent is selected, and nobody has marked it as done."""
        if agent != self.agent_selection or agent not in self.agents or not self._decision.actions:
            return False
        return not (self.terminations[agent] or self.truncations[agent])

    def _require_allowed(self, action: object) -> int:
        number = as_int(action, f"{self.agent_selection}'s action", 0, self._encoding.actions - 1)
        allowed = self._decision.next_numbers()
        if number not in allowed:
            more = ["others"] if allowed[_FEW_NUMBERS:] else []
            raise cr.InvalidSetup(
                f"action {number} is masked out for {self.agent_selection}: "
                f"its action_mask allows {listed([*allowed[:_FEW_NUMBERS], *more])}"
            )
        return number

    def _terminate(self, score: cr.Score) -> None:
        loss = -1.0 if score.winners else 0.0
        for seat, agent in enumerate(self.possible_agents):
            self.terminations[agent] = True
            self.rewards[agent] = 1.0 if seat in score.winners else loss
            self.infos[agent] = {"points": score.points[seat], "ending": str(score.ending)}
        self._accumulate_rewards()

    def _truncate(self) -> None:
        for agent in self.agents:
            if not self.terminations[agent]:
                self.truncations[agent] = True

    def _step_done_agent(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise cr.InvalidSetup("every agent is done: call reset() before another step")
        if action is not None:
            raise cr.InvalidSetup(
                f"{self.agent_selection} is done, so its action must be None, not {quoted(action)}"
            )
        # No game can go on with a seat empty.
        self._truncate()
        self._was_dead_step(None)
