"""Points and the winner in Camicia."""

from cardrules.camicia import messages
from cardrules.camicia.rules import Loses
from cardrules.camicia.state import State
from cardrules.camicia.view import Ending
from cardrules.core.scores import FORFEITED, NOT_OVER, Reason, Score, because, explained_score, wins


def score(state: State) -> Score:
    """Count the cards in each hand. The winner is the player who did not lose."""
    points = [len(hand) for hand in state.hands]
    winners = () if state.loser is None else (1 - state.loser,)
    reasons = [
        because(_way_of_losing(state), messages.HOLDS(seat=seat, count=held))
        for seat, held in enumerate(points)
    ]
    reasons.append(_why(state))
    if state.ending:
        reasons.append(because(reasons[-1].clause, wins(winners)))
    return explained_score(state.game, points, winners, state.ending, reasons)


def _way_of_losing(state: State) -> str:
    return "camicia.out" if state.rules.loses is Loses.EMPTY_HAND else "camicia.rules.loses"


def _why(state: State) -> Reason:
    length = {"flips": sum(state.flips), "tricks": state.tricks}
    if not state.ending:
        return because(_way_of_losing(state), NOT_OVER())
    if state.ending is Ending.ENDLESS:
        return because("camicia.endless", messages.ENDLESS(**length))
    if state.ending is Ending.ABANDONED:
        return because("core.forfeit", FORFEITED(seat=state.loser))
    return because(_way_of_losing(state), messages.RAN_OUT(seat=state.loser, **length))
