"""Opponents for all three games. Each sees one view and nothing else, and keeps nothing."""

from cardrules.bots.levels import Bot, easy, strong, uniform

__all__ = ["Bot", "easy", "strong", "uniform"]
