"""The passing of turns, the call and the showdown."""

from cardrules.cambio.events import ShowdownBegan
from cardrules.cambio.settings import EmptyHand, LateCall
from cardrules.cambio.state import Draft, State
from cardrules.cambio.view import Ending, Phase, View
from cardrules.core.events import Ended

# Every step asks for this, and Python 3.11 is slow to find the member of an enum.
_ENDS_GAME = EmptyHand.ENDS_GAME
_SHOWDOWN_CLAUSES = {
    Ending.CALLED: "cambio.call",
    Ending.PILE_EMPTY: "cambio.pile-empty",
    Ending.TURN_LIMIT: "cambio.rules.max_turns",
}


def is_locked(state: State | View, seat: int) -> bool:
    """Tell whether ``lock_caller`` keeps this seat out of sticking and switching."""
    return seat == state.caller and state.rules.lock_caller


def can_draw(state: State) -> bool:
    """Tell whether there is a card to draw, after a reshuffle if need be."""
    return bool(state.draw_pile.cards) or (len(state.discards) > 1 and state.rules.reshuffle)


def must_call(state: State | View) -> bool:
    """Tell whether ``empty_hand`` lets the turn begin only with a call."""
    if any(state.tables[state.turn]):
        return False
    return state.caller is None and state.rules.empty_hand is EmptyHand.MUST_CALL


def last_to_play(turn: int, players: int, caller: int | None) -> int:
    """Return the last seat before ``turn`` that drew a card, where the past is not known."""
    before = (turn - 1) % players
    return (before - 1) % players if before == caller else before


def end_turn(game: Draft, *, pile_empty: bool = False) -> None:
    """Pass the turn on, or begin the showdown if that was the last."""
    game.late_caller = game.turn if _may_call_late(game) else None
    game.turn = (game.turn + 1) % game.players
    game.turns_played += 1
    game.phase, game.peeked = Phase.DRAW, ()
    if showdown := _showdown_due(game, pile_empty):
        game.phase, game.showdown, game.late_caller = Phase.SHOWDOWN, showdown, None
        game.emit(ShowdownBegan, clause=_SHOWDOWN_CLAUSES[showdown])


def _may_call_late(state: State) -> bool:
    rule, last = state.rules.late_call, state.last_discard
    if rule is LateCall.NEVER or last is None or state.caller is not None:
        return False
    return rule is LateCall.AFTER_ANY_TURN or last.swapped


def _showdown_due(state: State, pile_empty: bool) -> Ending | None:
    if state.caller is not None:
        return Ending.CALLED if state.turn == state.caller else None
    if pile_empty:
        return Ending.PILE_EMPTY
    return Ending.TURN_LIMIT if state.turns_played == state.rules.max_turns else None


def end_game_if_due(game: Draft) -> None:
    """End the game for an empty hand, or once the showdown is settled. A gift comes first."""
    if game.gift:
        return
    if game.rules.empty_hand is _ENDS_GAME and not all(map(any, game.tables)):
        end_game(game, Ending.EMPTY_HAND, "cambio.rules.empty_hand")
    elif game.showdown and not game.tries:
        end_game(game, game.showdown, "cambio.showdown")


def end_game(game: Draft, ending: Ending, clause: str) -> None:
    """End the game, and close everything that is open."""
    game.ending, game.phase = ending, Phase.OVER
    game.last_discard = game.gift = game.late_caller = None
    game.tries, game.peeked, game.picked = frozenset(), (), ()
    game.emit(Ended, ending=ending, clause=clause)
