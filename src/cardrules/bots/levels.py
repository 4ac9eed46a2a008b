"""The three bots, each of which hands a view to its player of that game."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias, overload

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.bots import cambiazo_easy, cambiazo_strong, cambio_easy, cambio_strong
from cardrules.core.bases import as_view
from cardrules.core.seats import who
from cardrules.core.text import shown

#: Any callable that takes a seat's ``recall=True`` view and a :class:`random.Random`, and returns
#: one of the view's legal actions. It may be written for one game's view, or for all.
Bot: TypeAlias = Callable[[Any, Random], cr.Action]

_EASY: dict[str, Bot] = {"cambio": cambio_easy.choose, "cambiazo": cambiazo_easy.choose}
_STRONG: dict[str, Bot] = {"cambio": cambio_strong.choose, "cambiazo": cambiazo_strong.choose}


@overload
def uniform(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def uniform(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def uniform(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def uniform(view: cr.View, rng: Random) -> cr.Action: ...
def uniform(view: cr.View, rng: Random) -> cr.Action:
    """Choose evenly among the legal actions. It is a baseline, and no fun to play against."""
    _check_arguments(view, rng)
    return rng.choice(view.legal_actions)


@overload
def easy(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def easy(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def easy(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def easy(view: cr.View, rng: Random) -> cr.Action: ...
def easy(view: cr.View, rng: Random) -> cr.Action:
    """Play as a careful beginner does, who minds their own cards and nobody else's."""
    return _ask(_EASY, view, rng)


@overload
def strong(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def strong(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def strong(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def strong(view: cr.View, rng: Random) -> cr.Action: ...
def strong(view: cr.View, rng: Random) -> cr.Action:
    """Count the cards, weigh each move, and play against the other seats."""
    return _ask(_STRONG, view, rng)


def _ask(players: dict[str, Bot], view: cr.View, rng: Random) -> cr.Action:
    _check_arguments(view, rng)
    if isinstance(view, camicia.View):
        return view.legal_actions[0]
    if not view.recall:
        raise cr.InvalidSetup("this bot needs a view that was observed with recall=True")
    return players[view.game](view, rng)


def _check_arguments(view: cr.View, rng: Random) -> None:
    as_view(view)
    if view.player is None:
        raise cr.InvalidSetup("a bot needs a seat's view, not a spectator's or the referee's")
    if not view.legal_actions:
        why = "the game is over" if view.score else "ask only the seats in to_act"
        raise cr.InvalidSetup(f"{who(view.player)} has no legal action: {why}")
    if not isinstance(rng, Random):
        raise cr.InvalidSetup(f"rng must be a random.Random, not {shown(rng)}")
