"""How the property tests play Cambio."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cardrules import cambio
from cardrules.cambio.sets import likeness
from cardrules.cambio.settings import SwapSets
from cardrules.contracts.testing import LIKELY, NORMAL, PlayStyle, Testing, places_to_try
from cardrules.core.actions import AIM
from cardrules.core.cards import Card
from cardrules.core.places import Place


def _weight(view: cambio.View, style: PlayStyle, action: cambio.Action) -> float:
    match action:
        case cambio.Call():
            return NORMAL / (2 if view.turns_played >= style.turns_before_ending else 500)
        case cambio.Stick(place=place, on=rank):
            card = view.tables[place.seat][place.slot]
            is_right = isinstance(card, Card) and card.rank is rank
            return NORMAL if is_right else 3 * style.wrong_move_weight
        case cambio.Pick() | cambio.Swap() if view.rules.swap_sets is not SwapSets.NONE:
            return _weight_in_a_set(view, style, action)
        case cambio.Skip() | cambio.Pass() | cambio.Take():
            return NORMAL / 3
        case _:
            return NORMAL


def _weight_in_a_set(
    view: cambio.View, style: PlayStyle, action: cambio.Pick | cambio.Swap
) -> float:
    """Favour gathering equal cards and naming them all, since chance seldom deals four."""
    row = view.tables[view.turn]
    kinds = [likeness(view.rules, it) if isinstance(it, Card) else None for it in row]
    named = [kinds[place.slot] for place in (*view.picked, action.place)]
    others = kinds.count(named[0]) - len(named)
    if len(set(named)) > 1:
        return NORMAL
    if isinstance(action, cambio.Swap) and view.picked:
        return LIKELY
    assert isinstance(view.drawn, Card), "the referee sees every card"
    drawn = likeness(view.rules, view.drawn)
    if isinstance(action, cambio.Swap):
        return LIKELY if kinds.count(drawn) > others and named[0] != drawn else NORMAL
    if not others:
        return 3 * style.wrong_move_weight
    return LIKELY**2 if view.picked else NORMAL * 10 ** (min(others, 3) - 2)


def _values_to_try(view: cambio.View, rng: Random) -> dict[object, Sequence[object]]:
    any_card = rng.choice(view.rules.cards(view.players))
    top = view.discards[-1].rank if view.discards else None
    return {Place: places_to_try(view.tables), AIM: [top, any_card.rank]}


TESTING = Testing[cambio.View](
    action_weights=lambda view, style: partial(_weight, view, style),
    intervention=lambda view, seat: None if view.gift else cambio.TwoHands(seat),
    values_to_try=_values_to_try,
)
