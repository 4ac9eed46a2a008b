"""Camicia's types and rules, as the rest of the library takes them."""

from itertools import chain
from typing import get_args

from cardrules.camicia import engine, legality, observation, scoring, setup
from cardrules.camicia.actions import Action, Flip
from cardrules.camicia.clauses import CLAUSES
from cardrules.camicia.events import Event
from cardrules.camicia.rules import KNOWN_AS, PLAYERS, PRESETS, Rules
from cardrules.camicia.state import State
from cardrules.camicia.view import Ending, View
from cardrules.core.game import Engine, Game

ENGINE = Engine[State, Action](
    game=Game(
        name=State.game,
        min_players=PLAYERS,
        max_players=PLAYERS,
        rules=Rules,
        _presets=tuple(PRESETS.items()),
        _known_as=tuple(KNOWN_AS.items()),
        _other_names=(
            "straccia-camicia",
            "stracciacamicia",
            "cava-camicia",
            "cavacamicia",
            "cava-camisa",
            "cavacamisa",
        ),
    ),
    clauses=CLAUSES,
    state=State,
    view=View,
    ending=Ending,
    actions=(Flip,),
    events=get_args(Event),
    new_game=setup.new_game,
    own_arguments=("deal",),
    is_dealt_from=setup.is_dealt_from,
    to_act=legality.to_act,
    legal_actions=legality.legal_actions,
    check=legality.check,
    apply=engine.apply,
    intervene=engine.intervene,
    witnessed=observation.WITNESSED,
    observe=observation.observe,
    score=scoring.score,
    pack=lambda state: chain(*state.dealt),
    turns=lambda state: state.tricks,
    turns_name="Tricks",
)
