"""Cambiazo, a memory race: make a pair, a trio, a quartet and then a quintet."""

from cardrules.cambiazo.actions import (
    Action,
    Arrange,
    Declare,
    Discard,
    Draw,
    Exchange,
    Look,
    Pick,
    Skip,
    Take,
)
from cardrules.cambiazo.events import (
    Advanced,
    Arranged,
    Declared,
    Discarded,
    Drew,
    Event,
    Exchanged,
    Finished,
    Looked,
    LostTurn,
    Picked,
    SabotageLapsed,
    SabotageOffered,
    Skipped,
    Took,
)
from cardrules.cambiazo.groups import is_group
from cardrules.cambiazo.rules import Rules
from cardrules.cambiazo.setup import new_game, position
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, Phase, Sabotage, View
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled

__all__ = [
    "Action",
    "Advanced",
    "Arrange",
    "Arranged",
    "Dealt",
    "Declare",
    "Declared",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Ended",
    "Ending",
    "Event",
    "Exchange",
    "Exchanged",
    "Finished",
    "Forfeited",
    "Look",
    "Looked",
    "LostTurn",
    "Phase",
    "Pick",
    "Picked",
    "Reshuffled",
    "Rules",
    "Sabotage",
    "SabotageLapsed",
    "SabotageOffered",
    "Skip",
    "Skipped",
    "State",
    "Take",
    "Took",
    "View",
    "is_group",
    "new_game",
    "position",
]
