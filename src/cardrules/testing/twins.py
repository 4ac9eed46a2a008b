"""The same game again, with other faces on the cards that one viewer never saw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

import cardrules as cr
from cardrules import cambiazo, camicia
from cardrules.camicia.setup import start
from cardrules.core.draw_pile import TableState
from cardrules.testing.playthrough import Playthrough
from cardrules.testing.sightings import Sightings, Tracked


def twin(
    first: cr.State,
    moves: Sequence[cr.Action | cr.Intervention],
    now: cr.State,
    sightings: Sightings,
    viewer: int | None,
    rng: Random,
) -> Playthrough:
    """Replay the moves on a deck that differs only in what ``viewer`` has not seen."""
    faces = {tracked: tracked.card for tracked in sightings.drawn}
    for pile in _piles(now, sightings):
        secrets = [tracked for tracked in pile if tracked.is_secret_from(viewer)]
        shuffled = rng.sample([tracked.card for tracked in secrets], len(secrets))
        faces |= zip(secrets, shuffled, strict=True)
    again = []
    for step, move in enumerate(moves, 1):
        if isinstance(move, cambiazo.Exchange):
            put_down = sightings.exchanged[step]
            move = replace(move, card=faces.get(put_down, move.card))
        elif step == now.step and _is_secret_order(first, move, viewer):
            move = _in_another_order(move)
        again.append(move)
    deck = [faces[tracked] for tracked in sightings.drawn]
    return Playthrough(_deal_again(first, deck), tuple(again))


def _piles(now: cr.State, sightings: Sightings) -> Iterator[list[Tracked]]:
    """Give each draw pile's cards. Everyone can tell which cards a reshuffled pile has."""
    undrawn = now.draw_pile.cards if isinstance(now, TableState) else ()
    cards = [*sightings.drawn, *map(Tracked, undrawn)]
    remaining = iter(cards)
    for size in (len(cards) - sum(sightings.reshuffles), *sightings.reshuffles):
        yield list(islice(remaining, size))


def _deal_again(first: cr.State, deck: list[cr.Card]) -> cr.State:
    if isinstance(first, camicia.State):
        cut = len(first.hands[0])
        return start((tuple(deck[:cut]), tuple(deck[cut:])), first.turn, first.rules)
    return cr.new_game(
        first.game, first.players, seed="twin", rules=first.rules, deck=deck, first=first.turn
    )


def _is_secret_order(
    state: cr.State, move: cr.Action | cr.Intervention, viewer: int | None
) -> bool:
    is_secret = isinstance(state, cambiazo.State) and not state.rules.open_sabotage
    return is_secret and isinstance(move, cambiazo.Arrange) and move.player != viewer


def _in_another_order(move: cr.Action | cr.Intervention) -> cambiazo.Arrange:
    assert isinstance(move, cambiazo.Arrange)
    return replace(move, places=move.places[::-1])
