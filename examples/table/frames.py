"""A view as the data that ``board.js`` draws. It needs no server, so it also runs in a browser."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

import cardrules as cr
from cardrules import cambiazo, cambio, render


class Frame(TypedDict):
    """One step, as one viewer sees it."""

    view: dict[str, Any]
    svg: str
    #: The picture with this step's peeked cards face up, if there are any.
    glimpse_svg: str | None
    #: What the step did, a line for each event. It may name a peeked card.
    narration: str
    #: The same lines, fit to stay on the screen: they name no card that must be remembered.
    log: str
    #: Why the game ended as it did, once it has.
    result: str | None


def frame(view: cr.View, names: Sequence[str] | None = None) -> Frame:
    """Draw and narrate a view."""
    svg, glimpse_svg = (render.svg(view, names=names, glimpse=flag) for flag in (False, True))
    return Frame(
        view=cr.to_dict(view),
        svg=svg,
        glimpse_svg=None if glimpse_svg == svg else glimpse_svg,
        narration=render.narrate(view, names=names),
        log=render.narrate(replace(view, events=tuple(map(_forgotten, view.events))), names=names),
        result=cr.with_names(view.score.explanation, names) if view.score else None,
    )


def _forgotten(event: cr.Event) -> cr.Event:
    """Hide each face that lies, or may come to lie, face down in a row."""
    faces: dict[str, Any] = {}
    match event:
        case cambio.Drew() | cambio.Took() | cambio.Peeked() | cambio.Missed():
            faces = {"card": cr.HIDDEN}
        case cambiazo.Drew() | cambiazo.Took() | cambiazo.Looked():
            faces = {"card": cr.HIDDEN}
        case cambiazo.Exchanged():
            faces = {"card": cr.HIDDEN, "received": cr.HIDDEN}
        case cambiazo.Declared(correct=False):
            faces = {"cards": (cr.HIDDEN,) * len(event.cards)}
    return replace(event, **faces)
