"""Swapping the card in hand for a set of equal cards, under ``swap_sets``."""

from cardrules.cambio.actions import Pick
from cardrules.cambio.events import Picked, ShowedSet
from cardrules.cambio.rules import Rules
from cardrules.cambio.state import Draft, State
from cardrules.cambio.sticking import close_race
from cardrules.core.cards import Card, Rank
from cardrules.core.places import Place
from cardrules.core.rows import at, cards_in, put, seen_by_all

MOST_PICKS = 3
#: A wrong set of this many cards costs a penalty, if its new card is kept.
PENALISED_FROM = 3


def has_pick_left(state: State) -> bool:
    """Tell whether the turn seat may pick one more card, which leaves another for the swap."""
    unpicked = len(cards_in(state.tables[state.turn])) - len(state.picked)
    return len(state.picked) < MOST_PICKS and unpicked > 1


def likeness(rules: Rules, card: Card) -> tuple[Rank, int]:
    """Return what the cards of a set must share: a rank, and their points."""
    return card.rank, rules.points(card)


def pick(game: Draft, action: Pick) -> None:
    """Name one card of a set, which closes the open race."""
    game.picked += (action.place,)
    close_race(game)
    game.emit(Picked, player=action.player, place=action.place)


def show_set(game: Draft, last: Place) -> bool:
    """Turn up the picked cards and the last, and tell whether they are equal.

    If they are, the picked ones are discarded. If not, they all go back.
    """
    picked, places, game.picked = game.picked, (*game.picked, last), ()
    cards = tuple(at(game.tables, place).card for place in places)
    is_equal = len({likeness(game.rules, card) for card in cards}) == 1
    game.emit(ShowedSet, player=game.turn, places=places, cards=cards, equal=is_equal)
    if is_equal:
        game.discards += cards[:-1]
        for place in picked:
            game.tables = put(game.tables, place, None)
    else:
        for place, card in zip(places, cards, strict=True):
            shown = seen_by_all(card, game.players, game.turns_played)
            game.tables = put(game.tables, place, shown)
    return is_equal
