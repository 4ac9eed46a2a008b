"""The three bots, each of which hands a view to its player of that game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from cardrules.api import observe, sample
from cardrules.contracts.bots import Bots, impossible
from cardrules.core.actions import Action
from cardrules.core.bases import View, as_view
from cardrules.core.errors import InvalidSetup
from cardrules.core.seats import letter
from cardrules.core.text import quoted
from cardrules.registry import package_of

if TYPE_CHECKING:
    from cardrules import cambiazo, cambio, camicia

#: Any callable that takes a seat's ``recall=True`` view and a :class:`random.Random`, and returns
#: one of the view's legal actions. It may be written for one game's view, or for all.
Bot: TypeAlias = Callable[[Any, Random], Action]
# A sample has no events, and a stored view may lack seen_by.
_NOT_COMPARED = ("events", "seen_by")


@overload
def uniform(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def uniform(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def uniform(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def uniform(view: View, rng: Random) -> Action: ...
def uniform(view: View, rng: Random) -> Action:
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
def easy(view: View, rng: Random) -> Action: ...
def easy(view: View, rng: Random) -> Action:
    """Play as a careful beginner does, who minds their own cards and nobody else's."""
    return _run_bot(_bots_for(view, rng).easy, view, rng)


@overload
def strong(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def strong(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def strong(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def strong(view: View, rng: Random) -> Action: ...
def strong(view: View, rng: Random) -> Action:
    """Count the cards, weigh each move, and play against the other seats."""
    return _run_bot(_bots_for(view, rng).strong, view, rng)


LEVELS: dict[str, Bot] = {"uniform": uniform, "easy": easy, "strong": strong}


def _bots_for(view: View, rng: Random) -> Bots:
    _check_arguments(view, rng)
    bots = package_of(view.game).bots
    if bots.need_recall and not view.recall:
        raise InvalidSetup("this bot needs a view that was observed with recall=True")
    return bots


def _run_bot(bot: Bot, view: View, rng: Random) -> Action:
    try:
        return bot(view, rng)
    except Exception:
        # This takes longer than most moves do, so it waits until something has gone wrong.
        _refuse_if_impossible(view)
        raise


def _refuse_if_impossible(view: View) -> None:
    possible = observe(sample(view, seed=0), view.player, recall=True)
    for name in (field.name for field in fields(view) if field.name not in _NOT_COMPARED):
        if getattr(view, name) != getattr(possible, name):
            raise impossible(f"{name} does not fit the rest of it") from None


def _check_arguments(view: View, rng: Random) -> None:
    as_view(view)
    if view.player is None:
        raise InvalidSetup("a bot needs a seat's view, not a spectator's or the referee's")
    if not view.legal_actions:
        why = "the game is over" if view.score else "ask only the seats in to_act"
        raise InvalidSetup(f"seat {letter(view.player)} has no legal action: {why}")
    if not isinstance(rng, Random):
        raise InvalidSetup(f"rng must be a random.Random, not {quoted(rng)}")
