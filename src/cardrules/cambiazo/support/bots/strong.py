"""Cambiazo's advice, and the strong bot, which follows it."""

from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bots import reasons
from cardrules.cambiazo.support.bots.reasons import Rating
from cardrules.cambiazo.support.bots.sabotage_gains import rate_sabotage
from cardrules.cambiazo.support.bots.turn_gains import allow_for_other_ranks, rate_turn
from cardrules.contracts.advice import Advice, advice


def strong(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the move that gains most."""
    return max(_ratings(view), key=_gain)[0]


def advise(view: cambiazo.View) -> list[Advice[cambiazo.Action]]:
    """Rate each move by the turns that it saves the seat, or costs its rivals."""
    ratings = allow_for_other_ranks(view, _ratings(view))
    return [
        advice(action, gain, reasons.filled(why, action, view))
        for action, gain, why in sorted(ratings, key=_gain, reverse=True)
    ]


def _gain(rating: Rating) -> float:
    return rating[1]


def _ratings(view: cambiazo.View) -> list[Rating]:
    """Rate every legal action. Of two that gain the same, the earlier is preferred."""
    if not view.sabotage or view.sabotage.player != view.player:
        return rate_turn(view)
    ratings = rate_sabotage(view, view.sabotage)
    if len(ratings) < len(view.legal_actions):
        # The saboteur's own turn is next, and its best opening will still be there afterwards.
        openings = rate_turn(view)
        most = max(map(_gain, openings))
        ratings += [(it, gain - most, reasons.LETS_SABOTAGE_LAPSE) for it, gain, _ in openings]
    return ratings
