"""Points and the winner in Cambiazo."""

from cardrules.cambiazo import messages
from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending
from cardrules.core.scores import FORFEITED, NOT_OVER, Reason, Score, because, explained_score, wins


def groups_completed(state: State) -> tuple[int, ...]:
    """Count each seat's groups. A row grows by one with each, and is gone after the last."""
    return tuple([(len(row) or QUINTET + 1) - PAIR for row in state.tables])


def score(state: State) -> Score:
    """Give a point for each group, and the win to the first quintet."""
    points = groups_completed(state)
    reasons = [
        because("cambiazo.advance", messages.GROUPS_MADE(seat=seat, count=made))
        for seat, made in enumerate(points)
    ]
    if state.forfeited is not None:
        reasons.append(because("core.forfeit", FORFEITED(seat=state.forfeited)))
    winners, reason = _winners(state, points)
    reasons += [reason, because(reason.clause, wins(winners))] if state.ending else [reason]
    return explained_score(state.game, points, winners, state.ending, reasons)


def _winners(state: State, points: tuple[int, ...]) -> tuple[tuple[int, ...], Reason]:
    if not state.ending:
        return (), because("cambiazo.quintet", NOT_OVER())
    if state.ending is Ending.TURN_LIMIT:
        return (), because("cambiazo.rules.max_turns", messages.NO_QUINTET())
    first = (
        messages.FIRST_QUINTET if state.forfeited is None else messages.FIRST_QUINTET_OF_THE_REST
    )
    for seat in state.finishers:
        if seat != state.forfeited:
            return (seat,), because("cambiazo.quintet", first(seat=seat))
    standing = {seat: made for seat, made in enumerate(points) if seat != state.forfeited}
    most = tuple(seat for seat, made in standing.items() if made == max(standing.values()))
    return most, because("cambiazo.quintet", messages.MOST_GROUPS(seats=most))
