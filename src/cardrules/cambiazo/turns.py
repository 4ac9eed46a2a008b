"""The passing of turns in Cambiazo, and the end of the game."""

from cardrules.cambiazo.events import LostTurn
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, Phase
from cardrules.core.bases import tell
from cardrules.core.copying import replace
from cardrules.core.events import Ended


def end_turn(state: State, *, discarder: int | None) -> State:
    """Pass the turn on, or end the game if that was the last."""
    state = replace(
        state,
        turn=(state.turn + 1) % state.players,
        turns_played=state.turns_played + 1,
        phase=Phase.DRAW,
        looked=False,
        exchanged=False,
        last_discarder=discarder,
        passed_over=frozenset(),
    )
    if state.finishers and not state.rules.finish_round:
        return end_game(state, Ending.QUINTET, "cambiazo.quintet")
    if state.turns_played == state.rules.max_turns:
        ending = Ending.QUINTET if state.finishers else Ending.TURN_LIMIT
        return end_game(state, ending, "cambiazo.rules.max_turns")
    while state.turn in state.lost_turns and not _last_round_is_over(state):
        state = _pass_over(state)
    if _last_round_is_over(state):
        return end_game(state, Ending.QUINTET, "cambiazo.rules.finish_round")
    return state


def _last_round_is_over(state: State) -> bool:
    return bool(state.finishers) and state.turn == state.first


def _pass_over(state: State) -> State:
    seat = state.turn
    state = replace(
        state,
        turn=(seat + 1) % state.players,
        lost_turns=state.lost_turns - {seat},
        passed_over=state.passed_over | {seat},
    )
    return tell(state, LostTurn(player=seat))


def end_game(state: State, ending: Ending, clause: str) -> State:
    """Close everything that is open, and turn the cards up."""
    state = replace(state, ending=ending, phase=Phase.OVER, sabotage=None)
    return tell(state, Ended(ending=ending, clause=clause))
