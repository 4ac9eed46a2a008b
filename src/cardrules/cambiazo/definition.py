"""Cambiazo's types and rules, as the rest of the library takes them."""

from typing import get_args

from cardrules.cambiazo import choices, engine, legality, observation, scoring, setup
from cardrules.cambiazo.actions import Action
from cardrules.cambiazo.clauses import CLAUSES
from cardrules.cambiazo.events import Event
from cardrules.cambiazo.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, View
from cardrules.core.game import Engine, Game

ENGINE = Engine[State, Action](
    game=Game(name=State.game, min_players=MIN_PLAYERS, max_players=MAX_PLAYERS, rules=Rules),
    clauses=CLAUSES,
    state=State,
    view=View,
    ending=Ending,
    actions=get_args(Action),
    events=get_args(Event),
    new_game=setup.new_game,
    to_act=choices.to_act,
    waiting_for=choices.waiting_for,
    legal_actions=choices.legal_actions,
    default_action=choices.default_action,
    check=legality.check,
    apply=engine.apply,
    intervene=engine.intervene,
    witnessed=observation.WITNESSED,
    observe=observation.observe,
    score=scoring.score,
    turns=lambda state: state.turns_played,
)
