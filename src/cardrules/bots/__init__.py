"""Opponents for all three games. Each sees one view and nothing else, and keeps nothing."""

from cardrules.bots.forgetting import forgetful
from cardrules.bots.levels import advise, casual, easy, strong, uniform
from cardrules.contracts.advice import Advice
from cardrules.contracts.bots import Bot

__all__ = ["Advice", "Bot", "advise", "casual", "easy", "forgetful", "strong", "uniform"]
