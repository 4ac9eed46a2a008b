"""The exact rules of Cambio, Cambiazo and Camicia, as immutable values and pure functions."""

from cardrules import cambiazo, cambio, camicia
from cardrules.api import (
    apply,
    check,
    clause,
    clauses,
    default_action,
    games,
    intervene,
    is_over,
    legal_actions,
    new_game,
    observe,
    parse_action,
    reveal,
    score,
    to_act,
    waiting_for,
)
from cardrules.core.actions import Action, Forfeit, Intervention
from cardrules.core.bases import State, View
from cardrules.core.cards import HIDDEN, Card, Colour, Hidden, Rank, Suit
from cardrules.core.clauses import Clause
from cardrules.core.errors import CardRulesError, IllegalAction, InvalidSetup, ParseError, Violation
from cardrules.core.events import Event
from cardrules.core.game import Game
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.scores import Ending, Score
from cardrules.core.seats import ANYONE, Anyone, with_names
from cardrules.series import Series

__version__ = "0.1.0"

__all__ = [
    "ANYONE",
    "HIDDEN",
    "Action",
    "Anyone",
    "Card",
    "CardRulesError",
    "Clause",
    "Colour",
    "Ending",
    "Event",
    "Forfeit",
    "Game",
    "Hidden",
    "IllegalAction",
    "Intervention",
    "InvalidSetup",
    "ParseError",
    "Place",
    "Rank",
    "Rules",
    "Score",
    "Series",
    "State",
    "Suit",
    "View",
    "Violation",
    "apply",
    "cambiazo",
    "cambio",
    "camicia",
    "check",
    "clause",
    "clauses",
    "default_action",
    "games",
    "intervene",
    "is_over",
    "legal_actions",
    "new_game",
    "observe",
    "parse_action",
    "reveal",
    "score",
    "to_act",
    "waiting_for",
    "with_names",
]
