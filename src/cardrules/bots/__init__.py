"""Opponents for all three games. Each sees one view and nothing else, and keeps nothing."""

from cardrules.bots.levels import Bot, advise, easy, strong, uniform
from cardrules.contracts.advice import Advice

__all__ = ["Advice", "Bot", "advise", "easy", "strong", "uniform"]
