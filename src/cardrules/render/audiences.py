"""Narration for one player, beside the narration for everyone."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardrules.core.bases import View
from cardrules.core.events import Event
from cardrules.core.languages import as_language
from cardrules.core.viewer import Viewer
from cardrules.registry import folder_of
from cardrules.render.names import names_for


@dataclass(frozen=True)
class Line:
    """One event, in words."""

    #: As the viewer saw it. If it differs from :attr:`public`, it is for that viewer alone.
    text: str
    #: As a spectator reads it. It is empty for an event that only the referee is shown.
    public: str


def lines(view: View, *, names: Sequence[str] | None = None, lang: str = "en") -> tuple[Line, ...]:
    """Give the lines of :func:`narrate`, each beside what may be posted to everyone.

    >>> import cardrules as cr
    >>> state = cr.apply(cr.new_game("cambio", seed=7), cr.cambio.Draw(0))
    >>> (line,) = lines(cr.observe(state, 0), names=["Ana", "Ben"])
    >>> line.public, line.text == line.public
    ('Ana draws a card.', False)
    """
    names, lang, folder = names_for(view, names), as_language(lang), folder_of(view.game)
    spectator = Viewer(None, recall=False, face_up=view.score is not None)

    def told(event: Event) -> str:
        return folder.narration(event, view).text(names, lang)

    def public(event: Event) -> str:
        witnessed = folder.engine.witnessed.get(type(event))
        return told(witnessed(event, view, spectator)) if witnessed else ""

    return tuple(Line(told(event), public(event)) for event in view.events)
