"""Camicia, a game of pure chance: keep cards for longer than your opponent."""

from cardrules.camicia.actions import Action, Flip
from cardrules.camicia.analysis import Analysis, Cycle, analyse
from cardrules.camicia.deal import Deal
from cardrules.camicia.events import Collected, Event, Flipped, RanOut
from cardrules.camicia.notation import parse_deal
from cardrules.camicia.rules import BEGGAR_MY_NEIGHBOUR, TRADITIONAL, Loses, Pack, Rules
from cardrules.camicia.setup import new_game
from cardrules.camicia.state import State
from cardrules.camicia.view import Ending, Phase, View
from cardrules.core.events import Dealt, Ended, Forfeited

__all__ = [
    "BEGGAR_MY_NEIGHBOUR",
    "TRADITIONAL",
    "Action",
    "Analysis",
    "Collected",
    "Cycle",
    "Deal",
    "Dealt",
    "Ended",
    "Ending",
    "Event",
    "Flip",
    "Flipped",
    "Forfeited",
    "Loses",
    "Pack",
    "Phase",
    "RanOut",
    "Rules",
    "State",
    "View",
    "analyse",
    "new_game",
    "parse_deal",
]
