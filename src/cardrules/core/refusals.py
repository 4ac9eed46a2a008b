"""The refusals that every game shares."""

from cardrules.core.errors import Violation
from cardrules.core.places import Place
from cardrules.core.rows import Tables, is_occupied
from cardrules.core.seats import sentence, who


def refuse(clause: str, message: str) -> Violation:
    """Make a violation whose message may begin with a seat."""
    return Violation(clause, sentence(message))


def out_of_turn(turn: int) -> Violation:
    """Refuse an action for which no clause of the game says more."""
    return refuse("core.out-of-turn", f"It is {who(turn)}'s turn.")


def missing_card(tables: Tables, *places: Place) -> Violation | None:
    """Refuse the first of ``places`` that does not exist or is empty."""
    for place in places:
        if not is_occupied(tables, place):
            return refuse("core.no-such-place", f"There is no card at {place}.")
    return None


def not_own(player: int, place: Place, clause: str) -> Violation | None:
    """Refuse a place in another seat's row."""
    if place.seat != player:
        return refuse(clause, f"{place} is not one of {who(player)}'s own cards.")
    return None
