"""Cambio's row in the table of games."""

from typing import get_args

from cardrules.cambio import choices, engine, legality, observation, scoring, setup
from cardrules.cambio.actions import Action, Stick, TwoHands
from cardrules.cambio.clauses import CLAUSES
from cardrules.cambio.events import Event
from cardrules.cambio.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cardrules.cambio.state import State
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.view import Ending, View
from cardrules.core.actions import Forfeit
from cardrules.core.game import Engine, Game
from cardrules.core.notation import Phrase

_MEANINGS = {
    **dict.fromkeys(["discard", "drop", "throw"], "play or swap"),
    **dict.fromkeys(["look", "see", "spy"], "peek"),
    **dict.fromkeys(["exchange", "trade"], "swap or switch"),
    **dict.fromkeys(["keep", "replace"], "swap"),
    **dict.fromkeys(["snap", "slap", "match", "stack", "stuck"], "stick"),
    **dict.fromkeys(["cambio", "knock", "declare"], "call"),
    **dict.fromkeys(["decline"], "skip or pass"),
    **dict.fromkeys(["pick", "drew"], "draw"),
}


def _complete(state: State, phrase: Phrase[Action]) -> Action:
    if phrase.kind is Stick and dict(phrase.parts)["on"] is None:
        return phrase.action(on=top_rank(state))
    return phrase.action()


ENGINE = Engine[State, Action](
    game=Game(name=State.game, min_players=MIN_PLAYERS, max_players=MAX_PLAYERS, rules=Rules),
    clauses=CLAUSES,
    state=State,
    view=View,
    ending=Ending,
    actions=get_args(Action),
    events=get_args(Event),
    interventions=(Forfeit, TwoHands),
    meanings=_MEANINGS,
    new_game=setup.new_game,
    to_act=choices.to_act,
    waiting_for=choices.waiting_for,
    legal_actions=choices.legal_actions,
    default_action=choices.default_action,
    check=legality.check,
    check_intervention=legality.check_intervention,
    apply=engine.apply,
    intervene=engine.intervene,
    observe=observation.observe,
    score=scoring.score,
    complete=_complete,
)
