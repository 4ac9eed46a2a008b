"""What a viewer with a perfect memory knows, worked out from that viewer's events alone."""

from collections.abc import Iterable
from typing import TypeAlias

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

Face: TypeAlias = cr.Card | cr.Hidden
Rows: TypeAlias = tuple[tuple[Face | None, ...], ...]


def face_down(view: cr.View) -> Rows:
    """Return the part of a view that ``recall`` can show."""
    if isinstance(view, camicia.View):
        return view.hands
    return view.tables if isinstance(view, cambio.View | cambiazo.View) else ()


def seen_cards_stay_up(state: cr.State) -> bool:
    """Tell whether a card that everyone has seen lies face up."""
    return isinstance(state, cambio.State) and state.rules.seen_stays_up


class Memory:
    """One viewer's picture of the face-down cards. It never reads a state."""

    def __init__(self, first: cr.View) -> None:
        self._rows = [dict(enumerate(row)) for row in face_down(first)]
        self._drawn: Face = cr.HIDDEN

    def rows(self) -> Rows:
        """Return what a ``recall=True`` view should show."""
        return tuple(tuple(row.values()) for row in self._rows)

    def watch(self, events: Iterable[cr.Event]) -> None:
        """Take in one step, as this viewer saw it."""
        for event in events:
            self._watch_cambio(event)
            self._watch_cambiazo(event)
            self._watch_camicia(event)

    def _at(self, place: cr.Place) -> Face | None:
        return self._rows[place.seat][place.slot]

    def _put(self, places: Iterable[cr.Place], faces: Iterable[Face | None]) -> None:
        for place, face in zip(places, list(faces), strict=True):
            self._rows[place.seat][place.slot] = face

    def _lay(self, seat: int, faces: Iterable[Face | None]) -> None:
        self._rows[seat] = dict(enumerate(faces))

    def _watch_cambio(self, event: cr.Event) -> None:
        match event:
            case cambio.Drew() | cambio.Took():
                self._drawn = event.card
            case cambio.Swapped() | cambio.Kept():
                self._put([event.place], [self._drawn])
            case cambio.ShowedSet(equal=True, places=(*picked, _)):
                self._put(picked, [None] * len(picked))
            case cambio.ShowedSet():
                self._put(event.places, event.cards)
            case cambio.Peeked(card=cr.Card()) | cambio.Missed() | cambio.Penalised():
                self._put([event.place], [event.card])
            case cambio.Switched():
                self._put([event.own, event.other], [self._at(event.other), self._at(event.own)])
            case cambio.Stuck():
                self._put([event.place], [None])
            case cambio.Gave():
                self._put([event.to, event.place], [self._at(event.place), None])

    def _watch_cambiazo(self, event: cr.Event) -> None:
        match event:
            case cambiazo.Looked(card=cr.Card()) | cambiazo.Exchanged():
                self._put([event.place], [event.card])
            case cambiazo.Declared():
                self._lay(event.player, () if event.correct else event.cards)
            case cambiazo.Advanced():
                self._lay(event.player, event.cards)
            case cambiazo.Arranged(sources=tuple(sources)):
                self._put(event.places, map(self._at, sources))
            case cambiazo.Arranged():
                self._put(event.places, [cr.HIDDEN] * len(event.places))

    def _watch_camicia(self, event: cr.Event) -> None:
        match event:
            case camicia.Flipped():
                self._lay(event.player, [*self._rows[event.player].values()][1:])
            case camicia.Collected():
                self._lay(event.player, [*self._rows[event.player].values(), *event.cards])
