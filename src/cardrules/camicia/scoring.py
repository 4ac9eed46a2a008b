"""Points and the winner in Camicia."""

from cardrules.camicia.state import State
from cardrules.camicia.view import Ending
from cardrules.core.scores import Score, explanation, wins
from cardrules.core.seats import who
from cardrules.core.text import counted


def score(state: State) -> Score:
    """Count the cards in each hand. The winner is the player who did not lose."""
    points = tuple(len(hand) for hand in state.hands)
    winners = () if state.loser is None else (1 - state.loser,)
    lines = [f"{who(seat)} holds {counted(held, 'card')}." for seat, held in enumerate(points)]
    lines += [_why(state), wins(winners)] if state.ending else ["The game is not over."]
    return Score(
        game=state.game,
        points=points,
        winners=winners,
        ending=state.ending,
        explanation=explanation(lines),
    )


def _why(state: State) -> str:
    length = f"after {counted(sum(state.flips), 'card')} and {counted(state.tricks, 'trick')}"
    if state.loser is None:
        return f"A position came round again {length}, so the game would never end."
    if state.ending is Ending.ABANDONED:
        return f"{who(state.loser)} forfeited, and cannot win."
    return f"{who(state.loser)} ran out of cards {length}."
