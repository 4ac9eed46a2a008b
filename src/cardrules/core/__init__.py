"""What rules are made of. These are the names that a new game is written with."""

from cardrules.core.actions import Action
from cardrules.core.arguments import as_int
from cardrules.core.bases import View
from cardrules.core.cards import Card, Colour, Hidden, french_packs
from cardrules.core.clauses import Clause
from cardrules.core.drafts import drafter, frozen
from cardrules.core.draw_pile import TableDraft, TableState, new_pile
from cardrules.core.events import Dealt, Ended, Event, Forfeited
from cardrules.core.game import Engine, Game
from cardrules.core.messages import Wording
from cardrules.core.options import IntRange, Rules, as_rules, option
from cardrules.core.places import Place
from cardrules.core.refusals import out_of_turn, refuse
from cardrules.core.rows import unseen_row, with_item
from cardrules.core.scores import NOT_OVER, Ending, because, explained_score, wins
from cardrules.core.viewer import public

__all__ = [
    "NOT_OVER",
    "Action",
    "Card",
    "Clause",
    "Colour",
    "Dealt",
    "Ended",
    "Ending",
    "Engine",
    "Event",
    "Forfeited",
    "Game",
    "Hidden",
    "IntRange",
    "Place",
    "Rules",
    "TableDraft",
    "TableState",
    "View",
    "Wording",
    "as_int",
    "as_rules",
    "because",
    "drafter",
    "explained_score",
    "french_packs",
    "frozen",
    "new_pile",
    "option",
    "out_of_turn",
    "public",
    "refuse",
    "unseen_row",
    "wins",
    "with_item",
]
