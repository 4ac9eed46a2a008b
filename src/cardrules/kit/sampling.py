"""Filling in the cards that a view hides."""

from collections.abc import Iterable

from cardrules.core.bases import View
from cardrules.core.card_lists import without
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.chance import Chance
from cardrules.core.errors import InvalidSetup
from cardrules.core.pile import DrawPile
from cardrules.core.rows import FaceDown, Row


class Unseen:
    """The cards that a view does not show, handed out evenly to the places that hide one."""

    def __init__(
        self, view: View, in_play: Iterable[Card | Hidden | None], pile_size: int, seed: object
    ) -> None:
        faces = [face for face in in_play if face is not None]
        rest = without(view.rules.cards(view.players), (f for f in faces if f is not HIDDEN))
        if len(rest) != faces.count(HIDDEN) + pile_size:
            raise InvalidSetup("this view's cards do not add up to its pack")
        self.pile = DrawPile(rest, Chance.seeded("sample", seed))
        self._viewer = frozenset({view.player})

    def card(self, face: Card | Hidden) -> Card:
        """Return the card that is shown, or one that could be hidden there."""
        if face is HIDDEN:
            face, self.pile = self.pile.draw()
        return face

    def row(self, faces: Iterable[Card | Hidden | None]) -> Row:
        """Return a row of which the viewer knows just what the view shows."""
        return tuple(None if face is None else self._face_down(face) for face in faces)

    def _face_down(self, face: Card | Hidden) -> FaceDown:
        return FaceDown(self.card(face)) if face is HIDDEN else FaceDown(face, self._viewer)
