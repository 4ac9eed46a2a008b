"""The OpenSpiel games."""

import copy
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation

import cardrules as cr
from cardrules import bots, cambiazo, cambio
from cardrules.adapters import openspiel, pettingzoo
from cardrules.testing.audit import Audit

ROOT = Path(__file__).parents[2]
# The draw pile of eight cards is soon reshuffled.
CROWDED = ("cambio", 6, "hand_size=8, jokers=4, sticks=none")
TABLES = [
    ("cambio", 2, ""),
    ("cambio", 3, "cabo-2019"),
    ("cambio", 2, "dutch packs=2 penalty_cards=2"),
    CROWDED,
    ("cambiazo", 2, ""),
    ("cambiazo", 4, "packs=2 open_sabotage=true"),
    ("camicia", 2, ""),
    ("camicia", 2, "beggar-my-neighbour"),
]
PUBLIC = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)

openspiel.register()


def load(game, players=2, rules="", **more):
    return pyspiel.load_game(f"cardrules_{game}", {"players": players, "rules": rules, **more})


def outcome(state, card):
    return state.string_to_action(f"card {card}")


def played(game, deck, actions=()):
    """Make some actions, with the cards drawn in this order."""
    state, cards = game.new_initial_state(), iter(deck.split() if isinstance(deck, str) else deck)
    for action in (None, *actions):
        for number in state.numbers(action) if action else ():
            state.apply_action(number)
        while state.is_chance_node():
            state.apply_action(outcome(state, next(cards)))
    return state


def a_game(table, seed, steps=70):
    """Play much at random, but with no early call and few wrong tries, so that games go far."""
    game, players, text = table
    rules = next(it for it in cr.games() if it.name == game).parse_rules(text)
    audit, rng, actions = (
        Audit(cr.new_game(game, players, seed=seed, rules=rules)),
        Random(seed),
        [],
    )
    while len(actions) < steps and not cr.is_over(state := audit.state):
        seat = cr.to_act(state)[0]
        legal = cr.legal_actions(state, seat)
        if game == "cambiazo" and rng.random() < 0.8:
            action = bots.easy(cr.observe(state, seat, recall=True), rng)
        else:
            rare = {"call": 1e-9 if len(actions) < 45 else 1, "stick": 0.3 / len(legal)}
            action = rng.choices(legal, [rare.get(it.verb, 1) for it in legal])[0]
        actions.append(action)
        audit.follow(action)
    return audit, actions, [it.card for it in audit._sightings.drawn]


def shown(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.legal_actions(seat),
        state.current_player(),
    )


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_openspiel_accepts_it(table):
    game = load(*table, max_steps=80)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@pytest.mark.deep
@pytest.mark.parametrize("name", ["cambio", "cambiazo", "camicia"])
def test_openspiel_accepts_it_with_no_parameters(name):
    game = pyspiel.load_game(f"cardrules_{name}")
    pyspiel.random_sim_test(game, num_sims=5, serialize=True, verbose=False)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_it_is_the_game_that_the_engine_plays(table):
    audit, actions, deck = a_game(table, 1)
    state = played(load(*table), deck, actions)
    for seat in range(table[1]):
        assert state.view(seat) == cr.observe(audit.state, seat, recall=True)
    assert state.is_terminal() == cr.is_over(audit.state)


def test_numbers_and_tensors_are_those_of_pettingzoo():
    audit, actions, deck = a_game(TABLES[0], 2, steps=30)
    env, state = pettingzoo.env("cambio"), played(load("cambio"), deck, actions)
    env.reset(seed=2)
    for action in actions:
        for number in env.numbers(action):
            env.step(number)
    seen = env.observe(env.agent_selection)
    assert not cr.is_over(audit.state)
    assert state.observation_tensor() == seen["observation"].tolist()
    assert state.legal_actions_mask() == seen["action_mask"].tolist()


def test_chance_gives_each_card_by_its_copies_in_the_pile():
    state = load("cambio").new_initial_state()
    joker, ace = outcome(state, "JK"), outcome(state, "AS")
    assert (ace, joker) == (0, 52)
    assert dict(state.chance_outcomes()) == dict.fromkeys(range(52), 1 / 54) | {joker: 2 / 54}
    state = played(load("cambio"), "JK AS 2S 3S  4S 5S 6S 7S")
    state.apply_action(*state.numbers(cambio.Draw(0)))
    assert dict(state.chance_outcomes()) == dict.fromkeys(range(7, 53), 1 / 46)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_seat_cannot_tell_a_game_from_its_twin(table):
    game, differed = load(*table), 0
    public = make_observation(game, PUBLIC)
    for seed, steps in enumerate([0, 9, 35]):
        audit, actions, deck = a_game(table, seed, steps)
        real = played(game, deck, actions)
        for viewer in (0, 1, None):
            twin = audit.twin(viewer)
            first = twin.first
            cards = sum(first.hands, ()) if table[0] == "camicia" else first.draw_pile.script
            other = played(game, cards, twin.moves)
            differed += str(other) != str(real)
            if viewer is None:
                assert public.string_from(other, 0) == public.string_from(real, 1)
            else:
                assert shown(other, viewer) == shown(real, viewer)
    assert differed >= 3


def test_the_order_of_a_secret_sabotage_is_known_to_the_saboteur_alone():
    deck, places = "2S 3S 7H 7D  4S 5S 8H 9H  KC  AC 2C 3C", (cr.Place(1, 0), cr.Place(1, 1))
    opening = [cambiazo.Draw(0), cambiazo.Declare(0), *(cambiazo.Pick(0, it) for it in places)]
    one, other = (
        played(load("cambiazo"), deck, [*opening, cambiazo.Arrange(0, order)])
        for order in (places, places[::-1])
    )
    assert shown(one, 1) == shown(other, 1)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_an_information_state_recalls_what_the_table_no_longer_shows():
    exchange = cambiazo.Exchange(0, cr.Card.parse("2S"), cr.Place(0, 0))
    moves = [cambiazo.Draw(0), exchange, cambiazo.Discard(0, cr.Card.parse("KC"))]
    one = played(load("cambiazo"), "2S 3S 7H 7D  4S 5S 8H 9H  KC", moves)
    other = played(load("cambiazo"), "2S 3S KC 7D  4S 5S 8H 9H  7H", moves)
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_no_two_seats_have_the_same_information_state():
    state = load("camicia").new_initial_state()
    while state.move_number() < 42:
        assert state.information_state_string(0) != state.information_state_string(1)
        state.apply_action(state.legal_actions()[0])


def test_half_of_a_switch_is_shown_to_its_player_alone():
    state = played(load("cambio"), "AS 2S 3S 4S  5S 6S 7S 8S  JH", [cambio.Draw(0), cambio.Play(0)])
    state.apply_action(state.string_to_action("B pass"))
    before = shown(state, 0), shown(state, 1)
    state.apply_action(state.string_to_action("A switch A2"))
    assert all(now != then for now, then in zip(shown(state, 0)[:4], before[0], strict=False))
    assert shown(state, 1) == before[1]
    named = [state.action_to_string(number) for number in state.legal_actions()]
    assert named == [f"A switch A2 B{slot}" for slot in range(1, 5)]


@pytest.mark.parametrize("table", [it for it in TABLES if it[0] != "cambiazo"], ids=str)
def test_a_resampled_state_differs_only_in_what_the_player_never_saw(table):
    game, rng, differed, reshuffled = load(*table), Random(1), 0, False
    for seed, steps in enumerate([0, 8, 40, 100]):
        audit, actions, deck = a_game(table, seed, steps)
        real = played(game, deck, actions)
        reshuffled |= bool(audit._sightings.reshuffles)
        for seat in (0, 1):
            other = real.resample_from_infostate(seat, rng.random)
            assert shown(other, seat) == shown(real, seat)
            assert len(other.history()) == len(real.history())
            differed += other.history() != real.history()
    assert differed >= 3
    assert reshuffled or table is not CROWDED


@pytest.mark.parametrize("table", [TABLES[0], CROWDED], ids=str)
def test_the_real_cards_have_no_say_in_a_resampled_state(table):
    audit, actions, deck = a_game(table, 2, 44)
    assert audit._sightings.reshuffles or table is not CROWDED
    real = played(load(*table), deck, actions)
    other = real.resample_from_infostate(0, Random(1).random)
    assert other.history() != real.history()
    again = [it.resample_from_infostate(0, Random(2).random).history() for it in (real, other)]
    assert again[0] == again[1]


def test_a_resampling_spreads_the_unseen_cards_evenly():
    state = played(load("cambio"), "AS 2S 3S 4S  5S 6S 7S 8S")
    evenly = ((n + 0.5) / 52 for n in range(52))
    firsts = Counter(state.resample_from_infostate(0, lambda z=z: z).history()[0] for z in evenly)
    assert firsts == Counter([0, 1, *range(4, 53), 52])


@pytest.mark.parametrize(
    ("players", "deck", "expected"),
    [
        (2, "AS 2S 3S 4S  5S 6S 7S 8S", [1, -1]),
        (3, "9H 9S 9D 9C  5S 6S 7S 8S  AS 2S 3S 4S", [-0.5, -0.5, 1]),
        (3, "9H 9S 9D 9C  AH 2H 3H 4H  AS 2S 3S 4S", [-0.5, 0.25, 0.25]),
    ],
)
def test_the_winners_share_what_the_others_lose(players, deck, expected):
    game = load("cambio", players, "sticks=none")
    turns = [act(seat) for seat in range(1, players) for act in (cambio.Draw, cambio.Play)]
    state = played(game, f"{deck} 2D 3D", [cambio.Call(0), *turns])
    assert state.is_terminal()
    assert state.returns() == expected
    assert (game.min_utility(), game.max_utility()) == (min(expected), 1)


def test_a_game_is_cut_short_at_its_greatest_length():
    game = load("cambiazo", max_steps=3)
    moves = [cambiazo.Draw(0), cambiazo.Discard(0, cr.Card.parse("KC")), cambiazo.Draw(1)]
    deck = "2S 3S 7H 7D  4S 5S 8H 9H  KC QC"
    assert not played(game, deck, moves[:2]).is_terminal()
    state = played(game, deck, moves)
    assert (state.is_terminal(), state.returns(), game.max_game_length()) == (True, [0, 0], 3)
    with pytest.raises(cr.InvalidSetup, match="the game is over"):
        state.apply_action(state.numbers(cambiazo.Declare(1))[0])


def test_house_rules_survive_the_games_string():
    game = load("cambio", 3, "cabo, failed_call_penalty=7, red king = -2")
    rules = cr.games()[0].parse_rules("cabo failed_call_penalty=7 red_king=-2")
    typed = "cardrules_cambio(players=3,rules=cabo failed_call_penalty:7 red_king:-2)"
    for again in (pyspiel.load_game(str(game)), pyspiel.load_game(typed)):
        assert str(again) == str(game)
        assert played(again, rules.cards(3)).view(0).rules == rules


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_alone(copier):
    _, actions, deck = a_game(TABLES[0], 2, 12)
    state = played(copier(load("cambio")), deck, actions)
    other, before = copier(state), shown(state, 0)
    assert (shown(other, 0), other.history()) == (before, state.history())
    other.apply_action(other.legal_actions()[-1])
    assert shown(state, 0) == before
    assert str(other) != str(state)


def test_its_environment_for_learning_uses_the_observation_tensor():
    env = rl_environment.Environment(load("cambio"))
    assert env.reset().observations["info_state"][1] == env.get_state.observation_tensor(1)


def test_an_observer_that_is_made_in_cpp_gives_the_observation():
    game = load("cambio")
    state = played(game, "AS 2S 3S 4S  5S 6S 7S 8S")
    observation = pyspiel._Observation(game, game.make_observer({}))
    assert observation.string_from(state, 1) == state.observation_string(1)


def dealt(game="cambio"):
    return played(load(game), "AS 2S 3S 4S  5S 6S 7S 8S")


def undealt():
    return load("cambio").new_initial_state()


ALL_PLAYERS = pyspiel.IIGObservationType(
    perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: load("cambiazo", 5), "players"),
        (lambda: load("cambio", rules="red_kong=1"), "red_king"),
        (lambda: load("cambio", max_steps=0), "max_steps"),
        (lambda: dealt().apply_action(1), "action 1 is not legal: this state allows 0 and 2"),
        (lambda: undealt().apply_action(53), "allows 0, 1, .* and others"),
        (lambda: undealt().apply_action(-2), "action -2 is not legal"),
        (lambda: undealt().child(0).apply_action(0), "action 0 is not legal"),
        (lambda: undealt().view(0), "until the cards are dealt"),
        (lambda: dealt().view(2), "player"),
        (lambda: undealt().numbers(cambio.Draw(0)), "chance node"),
        (lambda: dealt().numbers(cambio.Draw(1)), "seat"),
        (lambda: undealt().resample_from_infostate(0, Random().random), "chance node"),
        (lambda: dealt("cambiazo").resample_from_infostate(0, Random().random), "secret"),
        (lambda: make_observation(load("cambio"), ALL_PLAYERS), "of one player or of none"),
        (lambda: make_observation(load("cambio"), params={"a": 1}), "no parameters"),
    ],
)
def test_a_mistake_is_named(call, message):
    with pytest.raises(cr.CardRulesError, match=message):
        call()


def test_a_second_registration_changes_nothing():
    state, names = dealt(), pyspiel.registered_names()
    openspiel.register()
    assert pyspiel.registered_names() == names
    assert str(state.clone()) == str(dealt())


def test_a_missing_extra_gets_one_line():
    script = """
import sys
sys.modules["pyspiel"] = None
from cardrules import adapters
try:
    adapters.openspiel
except ImportError as error:
    print(error)
"""
    out = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert out == "pyspiel is missing: install cardrules with its [openspiel] extra\n"


def test_the_example_searches_and_exits_cleanly():
    example = [ROOT / "examples/openspiel_search.py", "--games", "2", "--simulations", "15"]
    out = subprocess.check_output([sys.executable, *example], text=True)
    assert re.fullmatch(r"The search won \d of 2 games\.\n", out)
