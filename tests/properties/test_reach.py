"""The sighted player reaches all of the rules, so that the invariants are tried on all of them."""

import ast
import re
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.api import engine_named
from cardrules.testing import play_out
from cardrules.testing.audit import Audit
from cardrules.testing.invariants import candidates

SOURCE = Path(cr.__file__).parent
GAMES = [game.name for game in cr.games()]
ENDLESS = "00302020303100000310/00100200002000000010"
TABLES = {
    "cambio": [
        (2, ""),
        (3, "draw_from_discard=yes late_call=after_any_turn lock_caller=yes hand_limit=5"),
        (3, "stick_own_discard=no stick_others=no late_call=after_swap max_turns=12"),
        (7, "jokers=0 penalty_cards=4"),
        (3, "cambia sticks=winner hand_size=2 empty_hand=must_call call_at_most=0"),
        (3, "kabul sticks=all stick_others=yes owner_penalty=1 hand_size=2 empty_hand=ends_game"),
        (2, "sticks=none switch_between=two_players power_7=peek_two_and_switch"),
        (2, "swap_power=yes power_6=peek_any"),
        (3, "cabo-2010 peek_at_caller=no"),
        (2, "cabo-2019"),
        (2, "swap_sets=discard packs=2 hand_size=6 late_call=after_swap max_turns=20"),
        (3, "swap_sets=keep seen_stays_up=yes packs=2 hand_size=6 hand_limit=7 max_turns=20"),
    ],
    "cambiazo": [
        (2, ""),
        (3, "jokers=4 look_and_exchange=yes open_sabotage=yes finish_round=yes"),
        (4, "max_turns=20"),
    ],
    "camicia": [(2, ""), (2, "beggar-my-neighbour")],
}
SEEDS = {"cambio": 10, "cambiazo": 4, "camicia": 3}
TIES = [cambio.Rules(), cambio.Rules(tie_break="shared", failed_call_penalty=1)]
REWARDS = cambio.Rules(caller_tie="wins", caller_scores_zero=True, call_bonus=1)


def tied_by(rules):
    return cambio.score_hands(["2", "A A", "3"], caller=2, rules=rules)


@cache
def sweep(name):
    game = engine_named(name).game
    firsts = [
        cr.new_game(game, players, seed=seed, rules=game.parse_rules(rules), first=seed % players)
        for players, rules in TABLES[name]
        for seed in range(SEEDS[name])
    ]
    firsts += [camicia.new_game(deal=ENDLESS)] if name == "camicia" else []
    played = [play_out(first, Random(seed)) for seed, first in enumerate(firsts)]
    return [*played, play_out(firsts[0], Random(0), max_moves=3)]


def every_state(name):
    return [state for playthrough in sweep(name) for state in playthrough.states]


def every_event(name):
    return [event for state in every_state(name) for event in state.events]


def kind_of(state):
    """Tell apart the moments at which different things may be refused."""
    events = frozenset((type(event), event.clause) for event in state.events)
    return state.rules, cr.reveal(state).phase, events


def citable(name):
    """Find every clause id that the logic names."""
    files = [SOURCE / "api.py", *SOURCE.glob("core/*.py"), *SOURCE.glob(f"{name}/*.py")]
    texts = {
        node.value
        for path in files
        if not path.name.endswith("clauses.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    ids = {text for text in texts if re.fullmatch(rf"(core|{name})\.[a-z][-a-z_.]*", text)}
    # Camicia has no draw pile, and its own clauses say more of every flip out of turn.
    return ids - {"core.out-of-turn"} if name == "camicia" else ids | {f"{name}.reshuffle"}


def refusals_and_reasons(state):
    foreign = cambio.Draw(0) if state.game == "camicia" else camicia.Flip(0)
    found = [cr.check(state, action) for action in (*candidates(state), foreign)]
    found += [cr.check(state, foreign, by=1), *cr.score(state).reasons]
    return {answer.clause for answer in found if answer}


@pytest.mark.parametrize("name", GAMES)
def test_every_ending_is_reached(name):
    endings = {cr.score(playthrough.states[-1]).ending for playthrough in sweep(name)}
    assert endings == set(engine_named(name).ending)


@pytest.mark.parametrize("name", GAMES)
def test_every_phase_is_reached(name):
    phases = {cr.reveal(state).phase for state in every_state(name)}
    assert phases == set(getattr(cr, name).Phase)


@pytest.mark.parametrize("name", GAMES)
def test_every_action_and_intervention_is_made(name):
    engine = engine_named(name)
    made = {type(move) for playthrough in sweep(name) for move in playthrough.moves}
    assert made == {*engine.actions, *engine.interventions}


@pytest.mark.parametrize("name", GAMES)
def test_every_event_happens(name):
    assert {type(event) for event in every_event(name)} == set(engine_named(name).events)


@pytest.mark.parametrize("name", GAMES)
def test_every_clause_that_can_be_cited_is_cited(name):
    moments = {kind_of(state): state for state in every_state(name)}.values()
    cited = {event.clause for event in every_event(name)}.union(*map(refusals_and_reasons, moments))
    if name == "cambio":
        # Chance seldom deals a tie, or a kamikaze.
        cited |= {reason.clause for rules in TIES for reason in tied_by(rules).reasons}
        rewarded = cambio.score_hands(["2", "2"], caller=0, rules=REWARDS)
        kamikaze = cambio.score_hands(["QH QS KS KC", "2"], rules=cambio.CABO_2010)
        cited |= {reason.clause for reason in (*rewarded.reasons, *kamikaze.reasons)}
    assert cited == citable(name)
    assert cited <= {clause.id for clause in (*cr.clauses("core"), *cr.clauses(name))}


@pytest.mark.parametrize("rule", ["discard", "keep"])
def test_equal_and_unequal_sets_of_each_size_are_shown(rule):
    states = (state for state in every_state("cambio") if state.rules.swap_sets == rule)
    shown = [it for state in states for it in state.events if isinstance(it, cambio.ShowedSet)]
    assert {(len(it.cards), it.equal) for it in shown} == set(product([2, 3, 4], [True, False]))


def test_a_sabotage_moves_cards_between_opponents():
    arranged = [event for event in every_event("cambiazo") if isinstance(event, cambiazo.Arranged)]
    assert any(len({place.seat for place in event.places}) > 1 for event in arranged)


@pytest.mark.parametrize("name", GAMES)
def test_the_invariants_hold_at_every_kind_of_moment(name):
    checked = set()
    for playthrough in sweep(name):
        audit = Audit(playthrough.first)
        for move in playthrough.moves:
            audit.follow(move)
            view = cr.reveal(audit.state)
            rules = [getattr(view.rules, it, None) for it in ("swap_sets", "seen_stays_up")]
            moments = {
                (type(event), event.clause, getattr(event, "equal", None), view.phase, *rules)
                for event in view.events
            }
            if not moments <= checked:
                checked |= moments
                audit.check()
    of_the_deal = {cambio.Dealt, cambio.TurnedUp}
    assert {kind for kind, *_ in checked} == set(engine_named(name).events) - of_the_deal
