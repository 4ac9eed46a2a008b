"""What there is to show of a view, with its seats named."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardrules.contracts.display import Display, Face, Pile
from cardrules.core.actions import places_in
from cardrules.core.arguments import as_bool
from cardrules.core.bases import View, as_view
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.errors import InvalidSetup
from cardrules.core.languages import as_language
from cardrules.core.messages import Message, Wording
from cardrules.core.places import Place
from cardrules.core.scores import wins
from cardrules.core.seats import letter, one_name_each, safe_names
from cardrules.registry import package_of
from cardrules.series import Standings


def names_for(view: View | Standings, names: Sequence[str] | None) -> tuple[str, ...]:
    """Return a printable name for each seat of a view or a match, if names are given."""
    if not isinstance(view, Standings) and not hasattr(as_view(view), "game"):
        raise InvalidSetup("view must be the view of a game")
    return () if names is None else safe_names(one_name_each(names, view.players))


HAND = Wording("render/hand", "hand")
_UNNAMED = Wording("render/unnamed", "Seat {letter}")
_SEEN_BY = Wording("render/seen-by", "{game}, as {seat} sees it")
_WINNER = Wording("render/winner", "winner")
_FORFEITED = Wording("render/forfeited", "forfeited")


class Spot(NamedTuple):
    """A place in a row."""

    place: Place
    face: Face
    #: The last step touched it, or the game marks it.
    marked: bool
    #: It lies face up for everyone, and is not merely glimpsed or recalled.
    face_up: bool


class Seat(NamedTuple):
    """One player's part of the table."""

    number: int
    name: str
    notes: tuple[str, ...]
    row: tuple[Spot, ...]
    hand: tuple[Card | Hidden, ...]


class Scene(NamedTuple):
    """A whole table."""

    view: View
    display: Display[Any]
    title: str
    has_names: bool
    seats: tuple[Seat, ...]
    piles: tuple[Pile, ...]
    status: tuple[str, ...]
    language: str


def scene_of(view: View, names: Sequence[str] | None, glimpse: bool, lang: str) -> Scene:
    """Gather what a view shows."""
    names, display, game = names_for(view, names), package_of(view.game).display, view.game.title()
    lang = as_language(lang)
    glimpsed = dict(display.glimpsed(view)) if as_bool(glimpse, "glimpse") else {}
    touched = [place for event in view.events if view.step for place in places_in(event)]
    marked = {*touched, *display.marked(view)}
    face_up = set(display.face_up(view))

    def spot(place: Place, face: Face) -> Spot:
        shown = glimpsed.get(place, face) if face is HIDDEN else face
        return Spot(place, shown, place in marked, place in face_up)

    seats = tuple(
        Seat(
            seat,
            names[seat] if names else _UNNAMED(letter=letter(seat)).text(lang=lang),
            tuple(note.text(names, lang) for note in _notes(view, display, seat)),
            tuple(spot(Place(seat, at), face) for at, face in enumerate(display.row(view, seat))),
            display.hand(view, seat),
        )
        for seat in range(view.players)
    )
    title = game if view.player is None else _SEEN_BY(game=game, seat=view.player).text(names, lang)
    status = [wins(view.score.winners)] if view.score else display.status(view)
    lines = tuple(line.text(names, lang) for line in status)
    return Scene(view, display, title, bool(names), seats, tuple(display.piles(view)), lines, lang)


def _notes(view: View, display: Display[Any], seat: int) -> Iterator[Message]:
    if view.score and seat in view.score.winners:
        yield _WINNER()
    if seat == view.forfeited:
        yield _FORFEITED()
    yield from display.notes(view, seat)
