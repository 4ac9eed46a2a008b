"""The bots and their advice. Each hands a view to the one of its game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from random import Random
from typing import TYPE_CHECKING, TypeVar, overload

from cardrules.api import observe, sample
from cardrules.bots.forgetting import forgetful
from cardrules.contracts.advice import Advice
from cardrules.contracts.bots import Bot, Bots, impossible
from cardrules.core.actions import Action
from cardrules.core.bases import View, as_view
from cardrules.core.errors import InvalidSetup
from cardrules.core.seats import letter
from cardrules.core.text import quoted
from cardrules.registry import package_of

if TYPE_CHECKING:
    from cardrules import cambiazo, cambio, camicia

_T = TypeVar("_T")
# A sample has no events, and a stored view may lack seen_by and seen_at.
_NOT_COMPARED = ("events", "seen_by", "seen_at")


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
    _check_view(view)
    return _as_rng(rng).choice(view.legal_actions)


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
    return _ask(_bots_for(view).easy, view, _as_rng(rng))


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
    return _ask(_bots_for(view).strong, view, _as_rng(rng))


_casual = forgetful(easy, keeps=0.8)


@overload
def casual(view: cambio.View, rng: Random) -> cambio.Action: ...
@overload
def casual(view: cambiazo.View, rng: Random) -> cambiazo.Action: ...
@overload
def casual(view: camicia.View, rng: Random) -> camicia.Action: ...
@overload
def casual(view: View, rng: Random) -> Action: ...
def casual(view: View, rng: Random) -> Action:
    """Play as :func:`easy` does, but forget cards and mix them up: see :func:`forgetful`."""
    return _casual(view, rng)


LEVELS: dict[str, Bot] = {"uniform": uniform, "casual": casual, "easy": easy, "strong": strong}


@overload
def advise(view: cambio.View) -> tuple[Advice[cambio.Action], ...]: ...
@overload
def advise(view: cambiazo.View) -> tuple[Advice[cambiazo.Action], ...]: ...
@overload
def advise(view: camicia.View) -> tuple[Advice[camicia.Action], ...]: ...
@overload
def advise(view: View) -> tuple[Advice[Action], ...]: ...
def advise(view: View) -> tuple[Advice[Action], ...]:
    """Rate each legal action of a seat's ``recall=True`` view, best first, with a reason.

    The same view gives the same advice, and :func:`strong` plays the first.
    """
    rate = _bots_for(view).advise
    return tuple(_ask(lambda view, _: rate(view), view, None))


def _bots_for(view: View) -> Bots:
    _check_view(view)
    bots = package_of(view.game).bots
    if bots.need_recall and not view.recall:
        raise InvalidSetup("this bot needs a view that was observed with recall=True")
    return bots


def _ask(bot: Callable[..., _T], view: View, rng: Random | None) -> _T:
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


def _check_view(view: View) -> None:
    as_view(view)
    if view.player is None:
        raise InvalidSetup("a bot needs a seat's view, not a spectator's or the referee's")
    if not view.legal_actions:
        why = "the game is over" if view.score else "ask only the seats in to_act"
        raise InvalidSetup(f"seat {letter(view.player)} has no legal action: {why}")


def _as_rng(rng: object) -> Random:
    if not isinstance(rng, Random):
        raise InvalidSetup(f"rng must be a random.Random, not {quoted(rng)}")
    return rng
