"""The refusals that every game shares."""

from cardrules.core.errors import Violation
from cardrules.core.messages import Wording
from cardrules.core.places import Place
from cardrules.core.rows import Tables, is_occupied

SPECTATOR = Wording("core/spectator", "A spectator may not act.")
ANOTHERS_MOVE = Wording("core/anothers-move", "{seat} may not act for {other_seat}.")
NOT_AN_ACTION = Wording("core/not-an-action", "{move} is not an action of {game}.")
NOT_AN_INTERVENTION = Wording(
    "core/not-an-intervention", "{move} is not an intervention of {game}."
)
GAME_OVER = Wording("core/game-over", "The game is over.")
NO_SUCH_SEAT = Wording("core/no-such-seat", "There is no {seat} at this table.")
_OUT_OF_TURN = Wording("core/out-of-turn", "It is {seat}'s turn.")
_NO_CARD = Wording("core/no-card", "There is no card at {place}.")
_NOT_OWN = Wording("core/not-own-card", "{place} is not one of {seat}'s own cards.")


def refuse(clause: str, wording: Wording, **params: object) -> Violation:
    """Make the violation of a clause."""
    message = wording(**params)
    return Violation(clause, message.text(), code=message.code, params=message.params)


def out_of_turn(turn: int) -> Violation:
    """Refuse an action for which no clause of the game says more."""
    return refuse("core.out-of-turn", _OUT_OF_TURN, seat=turn)


def missing_card(tables: Tables, *places: Place) -> Violation | None:
    """Refuse the first of ``places`` that does not exist or is empty."""
    for place in places:
        if not is_occupied(tables, place):
            return refuse("core.no-such-place", _NO_CARD, place=place)
    return None


def not_own(player: int, place: Place, clause: str) -> Violation | None:
    """Refuse a place in another seat's row."""
    if place.seat != player:
        return refuse(clause, _NOT_OWN, place=place, seat=player)
    return None
