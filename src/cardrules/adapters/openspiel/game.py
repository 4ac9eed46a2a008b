"""The classes that OpenSpiel calls, for any game that has an encoding."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import takewhile
from typing import Any, ClassVar

import pyspiel

import cardrules as cr
from cardrules.adapters.openspiel.information import as_text
from cardrules.adapters.openspiel.observer import Observer
from cardrules.adapters.openspiel.resampling import resampled
from cardrules.adapters.openspiel.tree import Tree
from cardrules.core.seats import as_seat

_DEFAULTS = {"players": 2, "rules": "", "max_steps": 2_000}
_LARGEST = 2**31 - 1


def register() -> None:
    """Add ``cardrules_cambio``, ``cardrules_cambiazo`` and ``cardrules_camicia`` to OpenSpiel.

    Each takes the parameters ``players``, ``rules`` and ``max_steps``. A second call does no harm.

    >>> import pyspiel
    >>> register()
    >>> pyspiel.load_game("cardrules_cambio(players=3,rules=cabo)").num_players()
    3
    """
    for game in cr.games():
        pyspiel.register_game(_game_type(game), _game_class(game))


@cache
def _game_class(game: cr.Game) -> type:
    # OpenSpiel lets go of what it is given after Python has shut down. Only a class survives that.
    return type(game.name.title(), (Game,), {"_game": game})


def _game_type(game: cr.Game) -> Any:
    return pyspiel.GameType(
        short_name=f"cardrules_{game.name}",
        long_name=f"{game.name.title()} (cardrules)",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.max_players,
        min_num_players=game.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def _load(text: str) -> Any:
    register()
    return pyspiel.load_game(text)


class Game(pyspiel.Game):  # type: ignore[misc]
    """One game, for a number of players and house rules."""

    _game: ClassVar[cr.Game]

    def __init__(self, params: Mapping[str, Any]) -> None:
        rules = self._game.parse_rules(params["rules"])
        self._tree = tree = Tree(self._game.name, params["players"], rules, params["max_steps"])
        info = pyspiel.GameInfo(
            num_distinct_actions=tree.encoding.actions,
            max_chance_outcomes=len(tree.cards),
            num_players=tree.players,
            min_utility=-1 / (tree.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=tree.max_steps,
        )
        # A game is serialised as its string, in which a comma or an equals sign ends a value.
        text = str(rules).replace(",", "").replace("=", ":")
        super().__init__(_game_type(self._game), info, {**params, "rules": text})

    def new_initial_state(self) -> "State":
        """Return the chance node of the first card."""
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        """Allow for the deal, and then for the whole pack at each decision."""
        tree = self._tree
        # OpenSpiel adds the decisions to this, in a C++ int.
        return min(tree.dealt + tree.max_steps * len(tree.pack), _LARGEST - tree.max_steps)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
        """Return an observer of this type, or of a seat's observation."""
        if isinstance(iig_obs_type, dict):  # With no type, C++ passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise cr.InvalidSetup("an observer takes no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self._tree, kind)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle of a game loses its Python attributes.
        return _load, (str(self),)


class State(pyspiel.State):  # type: ignore[misc]
    """A ``pyspiel.State``, with two methods of its own. ``new_initial_state`` makes one."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._node = game._tree.root

    def view(self, player: int) -> cr.View:
        """Return the ``recall=True`` view that a player's observation is made of."""
        if not self._node.steps:
            raise cr.InvalidSetup("there is no view until the cards are dealt")
        return self._node.steps[-1].view(self._seat(player))

    def numbers(self, action: cr.Action) -> tuple[int, ...]:
        """Return what to pass to ``apply_action`` to make an action: two numbers for a switch.

        :raises IllegalAction: if it is not a legal action of the current player.
        """
        node = self._node
        if node.pile:
            raise cr.InvalidSetup("this is a chance node: apply one of its outcomes first")
        by = cr.ANYONE if node.decision.seat is None else node.decision.seat
        if violation := cr.check(node.steps[-1].state, action, by=by):
            raise cr.IllegalAction(violation)
        return node.tree.encoding.numbers(action)

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "State":
        """Return a state with the same actions, and the cards that a player never saw drawn anew.

        :param rng: gives numbers from 0 to 1, as ``pyspiel.UniformProbabilitySampler`` does.
        :raises InvalidSetup: at a chance node, and in Cambiazo, where some actions are secret.
        """
        return _replayed(self.get_game(), resampled(self._node, self._seat(player_id), rng))

    def current_player(self) -> int:
        """Return the seat that is asked, or OpenSpiel's number for chance or for the end."""
        node = self._node
        if node.pile:
            return int(pyspiel.PlayerId.CHANCE)
        if node.is_terminal or node.decision.seat is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return node.decision.seat

    def is_terminal(self) -> bool:
        """Tell whether the game has ended, or has reached ``max_steps``."""
        return self._node.is_terminal

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """List each card that could come next, with its probability."""
        return self._node.odds()

    def returns(self) -> list[float]:
        """Return each player's utility, which is 0 until somebody has won."""
        return self._node.returns()

    def _legal_actions(self, player: int) -> list[int]:
        return self._node.numbers()

    def _apply_action(self, action: int) -> None:
        self._node = self._node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        node = self._node
        if player == pyspiel.PlayerId.CHANCE:
            cards = node.tree.cards
            return f"card {cards[action]}" if 0 <= action < len(cards) else f"outcome {action}"
        moves = node.decision.after(action).actions if player == self.current_player() else {}
        # The first number of a switch stands for the words that all of its switches share.
        columns = zip(*(str(move).split() for move in moves.values()), strict=False)
        shared = takewhile(lambda words: len(set(words)) == 1, columns)
        return " ".join(words[0] for words in shared) or f"action {action}"

    def _seat(self, player: object) -> int:
        return as_seat(player, self._node.tree.players, "player")

    def __str__(self) -> str:
        node = self._node
        table = as_text(cr.reveal(node.steps[-1].state)) if node.steps else "dealing"
        return f"{table} begun={as_text(node.decision.begun)} chosen={as_text(node.drawn)}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.get_game(), self.history())


def _replayed(game: Game, history: list[int]) -> State:
    state = State(game)
    for number in history:
        state.apply_action(number)
    return state
