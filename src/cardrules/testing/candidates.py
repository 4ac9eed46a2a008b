"""Actions to try on a state, made without asking which of them are legal."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import product
from random import Random
from typing import Any, TypeVar

import cardrules as cr
from cardrules import cambiazo, cambio
from cardrules.api import engine_of
from cardrules.core.seats import MAX_SEATS

_OTHER_SEATS, _TRIES_PER_VERB = 2, 16

_T = TypeVar("_T")


def some(values: Sequence[_T], most: int, rng: Random) -> Sequence[_T]:
    """Return all of ``values``, or a sample if there are too many."""
    return values if len(values) <= most else rng.sample(values, most)


def chance_for(state: cr.State) -> Random:
    """Return chance that varies from state to state, yet repeats when a failure is replayed."""
    return Random(f"{state.step} {state.turn} {state.players} {state.rules} {state.events}")


def candidates(state: cr.State) -> list[cr.Action]:
    """List tries by the turn seat, by a few others and by a seat that does not exist."""
    view = cr.reveal(state)
    others = [seat for seat in range(state.players) if seat != state.turn]
    seats = (state.turn, *some(others, _OTHER_SEATS, chance_for(state)))
    return tries_by(state, seats) + tries_by(state, _seat_beyond(view))[:1]


def tries_by(state: cr.State, seats: Sequence[int]) -> list[cr.Action]:
    """List every verb for these seats, with parts that are right, nearly right and missing."""
    rng = chance_for(state)
    verbs: tuple[type[cr.Action], ...] = engine_of(state)[0].actions
    parts = _parts(cr.reveal(state), rng)
    return [
        verb(seat, *choice)
        for seat in seats
        for verb in verbs
        for choice in _choices(verb, parts, rng)
    ]


def _choices(
    verb: type[cr.Action], parts: Mapping[str, Sequence[object]], rng: Random
) -> Sequence[tuple[Any, ...]]:
    ranges = [some(parts[part.name], _TRIES_PER_VERB, rng) for part in fields(verb)[1:]]
    return some(list(product(*ranges)), _TRIES_PER_VERB, rng)


def _seat_beyond(view: cr.View) -> list[int]:
    return [view.players] if view.players < MAX_SEATS else []


def _parts(view: cr.View, rng: Random) -> dict[str, Sequence[object]]:
    if not isinstance(view, cambio.View | cambiazo.View):
        return {}
    places = [
        cr.Place(seat, slot) for seat, row in enumerate(view.tables) for slot in range(len(row) + 1)
    ]
    places += [cr.Place(seat, 0) for seat in _seat_beyond(view)]
    any_card = rng.choice(view.rules.cards(view.players))
    if isinstance(view, cambio.View):
        top = view.discards[-1].rank if view.discards else None
        return {"place": places, "own": places, "other": places, "on": [top, any_card.rank]}
    cards = [*view.hands[view.turn], rng.choice(rng.choice(view.hands)), any_card]
    return {"place": places, "card": cards, "places": _orders(view, places, rng)}


def _orders(view: cambiazo.View, places: list[cr.Place], rng: Random) -> list[object]:
    picked = (view.sabotage and view.sabotage.picked) or tuple(rng.sample(places, 2))
    extra = rng.choice(places)
    orders = [picked, picked[::-1], picked[1:], (*picked, extra), (*picked[1:], extra), picked * 2]
    return [order for order in orders if order]
