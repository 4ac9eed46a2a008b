"""The strong bot, which weighs every move in points, and the advice that it plays by."""

from collections.abc import Sequence
from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.gains import gain
from cardrules.cambio.support.bots.odds import CallOdds
from cardrules.cambio.support.bots.power_gains import GAIN_OF_KAMIKAZE, peek_gain
from cardrules.cambio.support.bots.reasons import reason
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.stick_gains import is_a_guess
from cardrules.contracts.advice import Advice, advice
from cardrules.contracts.bots import ONLY_MOVE

#: The order in which actions are rated. Of two that gain the same, the earlier is made.
_STAGES = (
    cambio.Pass | cambio.Skip | cambio.Play,
    cambio.Draw | cambio.Take | cambio.Swap | cambio.Pick | cambio.Give | cambio.Switch,
    cambio.Peek | cambio.Call,
    cambio.Stick,
)


def strong(view: cambio.View, rng: Random) -> cambio.Action:
    """Return the move that :func:`advise` puts first."""
    table = TableEstimates(view)
    # Most of what a race offers is a guess, which is never best.
    actions = [action for action in view.legal_actions if not is_a_guess(table, action)]
    return actions[0] if len(actions) == 1 else _best_first(table, CallOdds(table), actions)[0][0]


def advise(view: cambio.View) -> list[Advice[cambio.Action]]:
    """Rate each move in points, with its reason."""
    table = TableEstimates(view)
    odds = CallOdds(table)

    def advice_on(action: cambio.Action, points: float) -> Advice[cambio.Action]:
        why = ONLY_MOVE() if len(view.legal_actions) == 1 else reason(table, odds, action)
        return advice(action, points, why, odds.chance if isinstance(action, cambio.Call) else None)

    return [advice_on(*rating) for rating in _best_first(table, odds, view.legal_actions)]


def _best_first(
    table: TableEstimates, odds: CallOdds, actions: Sequence[cambio.Action]
) -> list[tuple[cambio.Action, float]]:
    """Rate each action together with the best that can follow it in the same turn."""
    rated: list[tuple[cambio.Action, float]] = []
    for stage in _STAGES:
        rest = max((gain for _, gain in rated), default=0)
        rated += [(it, _rate(table, odds, it, rest)) for it in actions if isinstance(it, stage)]
    if planned := table.kamikaze_play:
        most = max(gain for _, gain in rated) + GAIN_OF_KAMIKAZE
        rated = [(action, most if action == planned else gain) for action, gain in rated]
    return sorted(rated, key=lambda it: -it[1])


def _rate(table: TableEstimates, odds: CallOdds, action: cambio.Action, rest: float) -> float:
    """Rate an action, given the most that an action of an earlier stage gains."""
    match action:
        case cambio.Peek(place=place):
            return max(gain(table, action), peek_gain(table, place) + rest)
        case cambio.Call():
            return rest + odds.advantage
        case cambio.Stick():
            return rest + gain(table, action)
        case _:
            return gain(table, action)
