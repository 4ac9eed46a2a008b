"""How the property tests play Cambio."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cardrules import cambio
from cardrules.core.cards import Card
from cardrules.core.parts import AIM
from cardrules.core.places import Place
from cardrules.kit.trials import PLAIN, Temper, Trials, places_to_try


def _weight(view: cambio.View, temper: Temper, action: cambio.Action) -> float:
    match action:
        case cambio.Call():
            return PLAIN / (2 if view.turns_played >= temper.patience else 500)
        case cambio.Stick(place=place, on=rank):
            card = view.tables[place.seat][place.slot]
            is_right = isinstance(card, Card) and card.rank is rank
            return PLAIN if is_right else 3 * temper.rashness
        case cambio.Skip() | cambio.Pass() | cambio.Take():
            return PLAIN / 3
        case _:
            return PLAIN


def _parts(view: cambio.View, rng: Random) -> dict[object, Sequence[object]]:
    any_card = rng.choice(view.rules.cards(view.players))
    top = view.discards[-1].rank if view.discards else None
    return {Place: places_to_try(view.tables), AIM: [top, any_card.rank]}


TRIALS = Trials[cambio.State, cambio.View](
    weigher=lambda view, temper: partial(_weight, view, temper),
    ruling=lambda view, seat: None if view.gift else cambio.TwoHands(seat),
    parts=_parts,
    held=lambda state: [state.drawn] if state.drawn else [],
)
