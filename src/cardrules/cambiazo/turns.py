"""The passing of turns in Cambiazo, and the end of the game."""

from cardrules.cambiazo.events import LostTurn
from cardrules.cambiazo.state import Draft
from cardrules.cambiazo.view import Ending, Phase
from cardrules.core.events import Ended


def end_turn(game: Draft, *, discarder: int | None) -> None:
    """Pass the turn on, or end the game if that was the last."""
    game.turn = (game.turn + 1) % game.players
    game.turns_played += 1
    game.phase, game.looked, game.exchanged = Phase.DRAW, False, False
    game.last_discarder, game.passed_over = discarder, frozenset()
    if game.finishers and not game.rules.finish_round:
        end_game(game, Ending.QUINTET, "cambiazo.quintet")
    elif game.turns_played == game.rules.max_turns:
        ending = Ending.QUINTET if game.finishers else Ending.TURN_LIMIT
        end_game(game, ending, "cambiazo.rules.max_turns")
    else:
        last_round_ends_at = game.first if game.finishers else None
        while game.turn in game.lost_turns and game.turn != last_round_ends_at:
            _pass_over(game)
        if game.turn == last_round_ends_at:
            end_game(game, Ending.QUINTET, "cambiazo.rules.finish_round")


def _pass_over(game: Draft) -> None:
    seat = game.turn
    game.turn = (seat + 1) % game.players
    game.lost_turns -= {seat}
    game.passed_over |= {seat}
    game.emit(LostTurn, player=seat)


def end_game(game: Draft, ending: Ending, clause: str) -> None:
    """End the game, and close everything that is open."""
    game.ending, game.phase, game.sabotage = ending, Phase.OVER, None
    game.emit(Ended, ending=ending, clause=clause)
