"""Playing with no seed: each card that leaves the draw pile is chosen from outside."""

from dataclasses import replace

import cardrules as cr
from cardrules.core.draw_pile import DrawPile, TableState


class CardDue(Exception):
    """A step needs one more card than it was given."""

    def __init__(self, pile: tuple[cr.Card, ...]) -> None:
        #: The cards that it could be.
        self.pile = pile


def cards_dealt(state: cr.State) -> int:
    """Count the cards that a game's first state has taken from the pack."""
    left = state.draw_pile.cards if isinstance(state, TableState) else ()
    return len(state.rules.cards(state.players)) - len(left)


def deal(game: str, players: int, rules: cr.Rules, cards: tuple[cr.Card, ...]) -> cr.State:
    """Deal these cards, and leave every later one to :func:`apply`."""
    return _supplied(cr.new_game(game, players, rules=rules, deck=cards, seed=0), ())


def apply(state: cr.State, action: cr.Action, cards: tuple[cr.Card, ...]) -> cr.State:
    """Return the state after an action that draws these cards.

    :raises CardDue: if it draws more.
    """
    return cr.apply(_supplied(state, cards) if cards else state, action)


def _supplied(state: cr.State, cards: tuple[cr.Card, ...]) -> cr.State:
    if not isinstance(state, TableState):
        return state
    pile = state.draw_pile._replace(script=cards, script_used=0, draw_hook=_draw_supplied)
    return replace(state, draw_pile=pile)


def _draw_supplied(pile: DrawPile) -> tuple[cr.Card, DrawPile]:
    if pile.script_used == len(pile.script):
        raise CardDue(pile.cards)
    card, rest = pile.script[pile.script_used], [*pile.cards]
    # By its face, since a resampling plays with marked copies of the cards.
    rest.remove(next(it for it in rest if it.rank is card.rank and it.suit is card.suit))
    return card, pile._replace(cards=tuple(rest), script_used=pile.script_used + 1)
