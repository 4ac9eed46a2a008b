"""Points and the winner in Cambiazo."""

from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending
from cardrules.core.scores import Score, explanation, wins
from cardrules.core.seats import who
from cardrules.core.text import counted


def groups_completed(state: State) -> tuple[int, ...]:
    """Count each seat's groups. A row grows by one with each, and is gone after the last."""
    return tuple((len(row) or QUINTET + 1) - PAIR for row in state.tables)


def score(state: State) -> Score:
    """Give a point for each group, and the win to the first quintet."""
    points = groups_completed(state)
    lines = [f"{who(seat)} has made {counted(made, 'group')}." for seat, made in enumerate(points)]
    if state.forfeited is not None:
        lines.append(f"{who(state.forfeited)} forfeited, and cannot win.")
    winners, reason = _winners(state, points)
    lines += [reason, wins(winners)] if state.ending else [reason]
    return Score(
        game=state.game,
        points=points,
        winners=winners,
        ending=state.ending,
        explanation=explanation(lines),
    )


def _winners(state: State, points: tuple[int, ...]) -> tuple[tuple[int, ...], str]:
    if not state.ending:
        return (), "The game is not over."
    if state.ending is Ending.TURN_LIMIT:
        return (), "The turn limit came before any quintet."
    for seat in state.finishers:
        if seat != state.forfeited:
            among = "" if state.forfeited is None else " of the rest"
            return (seat,), f"{who(seat)} was the first{among} to complete the quintet."
    standing = {seat: made for seat, made in enumerate(points) if seat != state.forfeited}
    most = tuple(seat for seat, made in standing.items() if made == max(standing.values()))
    return most, f"Of the rest, {who(*most)} made the most groups."
