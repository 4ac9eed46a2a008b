"""Actions to try on a state, made without asking which of them are legal."""

from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from typing import Any, TypeVar

import cardrules as cr
from cardrules.api import engine_of
from cardrules.core.actions import Part, parts_of
from cardrules.core.seats import MAX_SEATS
from cardrules.registry import package_of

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
    parts = package_of(state.game).testing.parts(cr.reveal(state), rng)
    return [
        verb(seat, *choice)
        for seat in seats
        for verb in verbs
        for choice in _choices(verb, parts, rng)
    ]


def _choices(
    verb: type[cr.Action], parts: Mapping[object, Sequence[object]], rng: Random
) -> Sequence[tuple[Any, ...]]:
    ranges = [some(_values(part, parts), _TRIES_PER_VERB, rng) for part in parts_of(verb)[1:]]
    return some(list(product(*ranges)), _TRIES_PER_VERB, rng)


def _values(part: Part, parts: Mapping[object, Sequence[object]]) -> Sequence[object]:
    if part.type in parts:
        return parts[part.type]
    return range(-1, 4) if part.type is int else list(part.type)


def _seat_beyond(view: cr.View) -> list[int]:
    return [view.players] if view.players < MAX_SEATS else []
