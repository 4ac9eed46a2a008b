"""What there is to show of a view, before it is set out as text or as a picture."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from cardrules import cambiazo, cambio, camicia
from cardrules.core.arguments import flag
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.errors import InvalidSetup
from cardrules.core.places import Place
from cardrules.core.seats import sentence, who, with_names
from cardrules.core.text import counted
from cardrules.render.names import names_for
from cardrules.render.status import status

Face: TypeAlias = Card | Hidden | None


class Spot(NamedTuple):
    """A place in a row."""

    place: Place
    face: Face
    #: The last step touched it, or a sabotage has picked it.
    marked: bool


class Pile(NamedTuple):
    """A stack of cards, of which the last few may show."""

    name: str
    size: int
    showing: tuple[Card | Hidden, ...]


class Seat(NamedTuple):
    """One player's part of the table."""

    number: int
    name: str
    notes: tuple[str, ...]
    row: tuple[Spot, ...] = ()
    hand: tuple[Card | Hidden, ...] = ()


class Scene(NamedTuple):
    """A whole table."""

    view: View
    title: str
    seats: tuple[Seat, ...]
    piles: tuple[Pile, ...]
    status: tuple[str, ...]


_DISCARDS_SHOWING, _PILE_SHOWING = 3, 7


def scene_of(view: View, names: Sequence[str] | None, glimpse: bool) -> Scene:
    """Gather what a view shows."""
    names, glimpse = names_for(view, names), flag(glimpse, "glimpse")
    seats = tuple(
        Seat(seat, with_names(sentence(who(seat)), names), tuple(_notes(view, seat)))
        for seat in range(view.players)
    )
    if isinstance(view, cambio.View | cambiazo.View):
        seats = tuple(seat._replace(row=_row(view, seat.number, glimpse)) for seat in seats)
    if isinstance(view, cambiazo.View | camicia.View):
        seats = tuple(seat._replace(hand=view.hands[seat.number]) for seat in seats)
    seen_by = "" if view.player is None else with_names(f", as {who(view.player)} sees it", names)
    lines = tuple(with_names(sentence(line), names) for line in status(view))
    return Scene(view, f"{view.game.title()}{seen_by}", seats, _piles(view), lines)


def _notes(view: View, seat: int) -> Iterator[str]:
    if view.score and seat in view.score.winners:
        yield "winner"
    if seat == view.forfeited:
        yield "forfeited"
    if isinstance(view, cambio.View):
        yield from ["called"] * (seat == view.caller)
        yield from [counted(view.score.points[seat], "point")] if view.score else []
    if isinstance(view, cambiazo.View):
        yield counted(view.groups[seat], "group")
        yield from ["loses a turn"] * (seat in view.lost_turns and not view.score)
    if isinstance(view, camicia.View):
        yield counted(len(view.hands[seat]), "card")


def _row(view: cambio.View | cambiazo.View, seat: int, glimpse: bool) -> tuple[Spot, ...]:
    glimpsed, marked = dict(_glimpsed(view)) if glimpse else {}, set(_touched(view))
    places = (Place(seat, slot) for slot in range(len(view.tables[seat])))
    return tuple(
        Spot(place, glimpsed.get(place, face) if face is HIDDEN else face, place in marked)
        for place, face in zip(places, view.tables[seat], strict=True)
    )


def _glimpsed(view: View) -> Iterator[tuple[Place, Face]]:
    for event in view.events:
        if isinstance(event, cambio.Peeked | cambio.Missed | cambiazo.Looked | cambiazo.Exchanged):
            yield event.place, event.card
        if isinstance(event, cambiazo.Declared) and not event.correct:
            yield from ((Place(event.player, slot), card) for slot, card in enumerate(event.cards))


def _touched(view: View) -> Iterator[Place]:
    if isinstance(view, cambiazo.View) and view.sabotage:
        yield from view.sabotage.picked
    for event in view.events if view.step else ():
        for part in vars(event).values():
            parts = part if isinstance(part, tuple) else (part,)
            yield from (place for place in parts if isinstance(place, Place))


def _piles(view: View) -> tuple[Pile, ...]:
    if isinstance(view, camicia.View):
        return (Pile("pile", len(view.pile), view.pile[-_PILE_SHOWING:]),)
    if not isinstance(view, cambio.View | cambiazo.View):
        raise InvalidSetup("view must be the view of a game")
    piles = (
        Pile("draw pile", view.draw_pile_size, (HIDDEN,) * min(1, view.draw_pile_size)),
        Pile("discards", len(view.discards), view.discards[-_DISCARDS_SHOWING:]),
    )
    if isinstance(view, cambio.View):
        drawn = () if view.drawn is None else (view.drawn,)
        return (*piles, Pile("drawn", len(drawn), drawn))
    return piles
