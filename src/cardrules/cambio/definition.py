"""Cambio's types and rules, as the rest of the library takes them."""

from typing import get_args

from cardrules.cambio import choices, engine, legality, observation, scoring, setup
from cardrules.cambio.actions import Action, TwoHands
from cardrules.cambio.clauses import CLAUSES
from cardrules.cambio.events import Event
from cardrules.cambio.matches import MATCH_RULES
from cardrules.cambio.presets import PRESETS
from cardrules.cambio.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cardrules.cambio.state import State
from cardrules.cambio.view import Ending, View
from cardrules.core.actions import Forfeit
from cardrules.core.game import Engine, Game

ENGINE = Engine[State, Action](
    game=Game(
        name=State.game,
        min_players=MIN_PLAYERS,
        max_players=MAX_PLAYERS,
        rules=Rules,
        _presets=tuple(PRESETS.items()),
        _known_as=tuple(PRESETS.items()),
    ),
    clauses=CLAUSES,
    state=State,
    view=View,
    ending=Ending,
    actions=get_args(Action),
    events=get_args(Event),
    interventions=(Forfeit, TwoHands),
    new_game=setup.new_game,
    to_act=choices.to_act,
    waiting_for=choices.waiting_for,
    legal_actions=choices.legal_actions,
    default_action=choices.default_action,
    check=legality.check,
    check_intervention=legality.check_intervention,
    apply=engine.apply,
    intervene=engine.intervene,
    witnessed=observation.WITNESSED,
    observe=observation.observe,
    score=scoring.score,
    winners=scoring.winners_of,
    turns=lambda state: state.turns_played,
    lowest_wins=True,
    match_rules=MATCH_RULES,
)
