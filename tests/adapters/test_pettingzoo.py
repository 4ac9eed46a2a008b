"""The PettingZoo environments."""

import pickle
import re
import runpy
import subprocess
import sys
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import BaseWrapper

import cardrules as cr
from cardrules import adapters, bots, cambiazo, cambio, camicia
from cardrules.adapters.pettingzoo import Environment, env
from support import play

ROOT = Path(__file__).parents[2]
GAMES = ["cambio", "cambiazo", "camicia"]
TABLES = [
    *((game, 2, None) for game in GAMES),
    ("cambio", 5, cambio.Rules(draw_from_discard=True, late_call="after_any_turn", hand_limit=6)),
    ("cambio", 3, cambio.Rules(lock_caller=True, stick_others=False, penalty_cards=4, max_turns=3)),
    ("cambio", 3, cambio.KABUL),
    ("cambio", 2, cambio.CABO_2010),
    ("cambio", 3, cambio.CABO_2019),
    ("cambio", 2, cambio.Rules(swap_sets="keep", hand_limit=4, max_turns=20)),
    ("cambio", 26, cambio.Rules(packs=4, jokers=4)),
    ("cambiazo", 3, cambiazo.Rules(look_and_exchange=True, open_sabotage=True, max_turns=9)),
    ("cambiazo", 4, cambiazo.Rules(packs=4, jokers=4, finish_round=True)),
    ("camicia", 2, camicia.BEGGAR_MY_NEIGHBOUR),
]
CARDS = [f"{rank}{suit}" for suit in "SHDC" for rank in [*"A23456789", "10", *"JQK"]] + ["JK"]


def at(state):
    return Environment(state, None, None)


def allowed(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"]).tolist()


def parts(table, agent):
    return table.unpack(table.observe(agent)["observation"])


def make(table, action):
    for number in table.numbers(action):
        table.step(number)


def documented(view, action):
    """Number an action as the guide says, with none of the adapter's code."""
    players, verb = view.players, action.verb

    def seen(place):
        return (place.seat - view.player) % players, place.slot

    seat, slot = seen(getattr(action, "place", getattr(action, "other", cr.Place(0, 0))))
    if view.game == "camicia":
        return (0,)
    if view.game == "cambio":
        limit = view.rules.swap_sets != "keep" and view.rules.hand_limit
        w = limit or len(view.rules.cards(players))
        if verb == "switch":
            own_seat, own_slot = seen(action.own)
            return 6 + (2 + own_seat) * w + own_slot, 6 + (2 + players + seat) * w + slot
        numbers = dict(zip(["draw", "take", "call", "play", "pass", "skip"], range(6), strict=True))
        numbers |= dict(swap=6 + slot, give=6 + w + slot)
        numbers["peek"] = 6 + 2 * w + (2 * players + seat) * w + slot
        numbers["stick"] = 6 + 2 * w + (3 * players + seat) * w + slot
        numbers["pick"] = 6 + 2 * w + 4 * players * w + slot
        return (numbers[verb],)
    if verb == "arrange":
        picked = sorted(action.places, key=seen)
        moves = set(zip(action.places, sorted(picked), strict=True))
        orders = [set(zip(order, picked, strict=True)) for order in permutations(picked)]
        return (327 + orders.index(moves),)
    card = CARDS.index(str(getattr(action, "card", "AS")))
    numbers = dict(draw=0, take=1, declare=2, skip=3, look=4 + slot, discard=9 + card)
    return ((numbers | dict(exchange=62 + 5 * card + slot, pick=351 + 5 * seat + slot))[verb],)


def assert_every_action_is_reachable(table):
    view = table.view(table.agent_selection)
    numbers = [table.numbers(action) for action in view.legal_actions]
    assert numbers == [documented(view, action) for action in view.legal_actions]
    assert len(set(numbers)) == len(numbers)
    assert allowed(table) == sorted({steps[0] for steps in numbers})
    assert table.observation_space("player_0").contains(table.observe(table.agent_selection))


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_pettingzoo_accepts_it(game, players, rules):
    def table():
        made = env(game, players, rules, max_steps=300 // players)
        for agent in made.possible_agents:
            made.action_space(agent).seed(1)
        return made

    api_test(table(), num_cycles=200)
    seed_test(table, num_cycles=100)


@pytest.mark.parametrize("game", GAMES)
def test_it_renders(game, capsys):
    render_test(lambda render_mode: env(game, render_mode=render_mode))
    assert f"{game.title()}\n" in capsys.readouterr().out
    assert "player_1" in env(game, render_mode="ansi").render()


@pytest.mark.parametrize("game", GAMES)
def test_with_no_mode_render_warns_at_the_callers_line(game, capsys):
    with pytest.warns(UserWarning, match="render method without specifying any render") as caught:
        assert env(game).render() is None
    assert ([it.filename for it in caught], capsys.readouterr().out) == ([__file__], "")


def test_every_legal_action_has_its_documented_number_and_does_what_it_says():
    rng, verbs = Random(1), set()
    for game, players, rules in TABLES:
        for seed in range(4 if players < 26 else 0):
            table = env(game, players, rules)
            table.reset(seed=seed)
            state = cr.new_game(game, players, seed=seed, rules=rules)
            while not cr.is_over(state) and state.step < 120:
                assert_every_action_is_reachable(table)
                view = table.view(table.agent_selection)
                assert view == cr.observe(state, cr.to_act(state)[0], recall=True)
                action = (bots.uniform if rng.random() < 0.1 else bots.strong)(view, rng)
                verbs.add(type(action))
                make(table, action)
                state = cr.apply(state, action)
    assert verbs == {*cambio.Action.__args__, *cambiazo.Action.__args__, camicia.Flip}


def test_a_row_that_holds_most_of_the_pack_loses_no_action():
    state = cambio.position([" ".join(CARDS[:48]), "JK"], discards="", turn=0, deck="JC")
    table = at(play(state, "A draw", "A play", "B pass"))
    assert_every_action_is_reachable(table)
    first, second = table.numbers(cambio.Switch(0, cr.Place(0, 47), cr.Place(1, 0)))
    table.step(first)
    assert (table.agent_selection, allowed(table)) == ("player_0", [second])
    assert np.flatnonzero(parts(table, "player_0")["switching"]).tolist() == [47]
    assert not parts(table, "player_1")["switching"].any()
    table.step(second)
    assert table.view("player_0").events[0].own == cr.Place(0, 47)


def test_every_order_of_a_sabotage_across_the_table_has_a_number():
    rows, hands = (
        ["2S 3S", "5H 5D 5H 5D", "4S 6S"],
        ["7S 8S", "9S 10S JS QS", "KS AS"],
    )
    state = play(cambiazo.position(rows, hands, turn=1), "B draw", "B declare")
    table = at(play(state, "B pick A1", "B pick A2", "B pick C1", "B pick C2"))
    assert_every_action_is_reachable(table)
    assert allowed(table) == [3, *range(327, 351)]
    assert parts(table, "player_1")["picked"].sum(axis=1).tolist() == [0, 2, 2]
    table.step(327)
    arranged = table.view("player_1").events[0]
    assert arranged.sources == arranged.places


@pytest.mark.parametrize(
    ("game", "decks", "moves"),
    [
        (
            "cambio",
            ["AS 2S 3S 4S 5S 6S 7S 8S 9S", "KH QH 3S 4S JK 2D 5C 6C 7H"],
            ["B draw"],
        ),
        (
            "cambiazo",
            ["AS 2S 3S 4S 5S 6S 7S 8S 9S", "AS 2S KH QH JK 2D 5C 6C 7H"],
            ["B draw", "B look B1"],
        ),
        ("camicia", ["4De ADe", "4De 7Co"], []),
    ],
)
def test_an_observation_does_not_change_with_unseen_cards(game, decks, moves):
    one, other = (at(play(cr.new_game(game, deck=deck, first=1), *moves)) for deck in decks)
    for key in ("observation", "action_mask"):
        assert np.array_equal(one.observe("player_0")[key], other.observe("player_0")[key])
    seen_by_b = [table.observe("player_1")["observation"] for table in (one, other)]
    assert np.array_equal(*seen_by_b) == (game == "camicia")


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_nor_does_it_later_in_a_game(game):
    rng, state = Random(2), cr.new_game(game, 3, seed=2)
    while not cr.is_over(state) and state.step < 60:
        seat = cr.to_act(state)[0]
        view = cr.observe(state, seat, recall=True)
        twin = cr.sample(view, seed=state.step)
        assert cr.reveal(twin).tables != cr.reveal(state).tables
        real, imagined = (at(it).observe(f"player_{seat}") for it in (state, twin))
        assert all(np.array_equal(real[key], imagined[key]) for key in real)
        state = cr.apply(state, bots.easy(view, rng))


def test_an_observation_says_what_the_guide_says():
    state = play(cambio.new_game(3, deck="AS 2S 3S 4S 5S 6S KH JK 9S 9H 9D 9C 2H"), "A draw")
    seen = parts(at(play(state, "A swap A1")), "player_1")
    faces = [np.flatnonzero(face).tolist() for face in seen["tables"][0, :5]]
    assert faces == [[15], [15], [12, 14], [13], []]
    assert seen["turn"].tolist() == [1, 0, 0]
    assert seen["tries"].tolist() == [1, 1, 1]
    assert np.flatnonzero(seen["discards"]).tolist() == np.flatnonzero(seen["top_discard"]).tolist()
    assert (seen["draw_pile_size"][0], seen["turns_left"][0], seen["discards"][0]) == (41, 255, 1)


def test_cambio_has_one_layout_under_all_house_rules():
    usual = env("cambio")
    rules = cambio.Rules(power_6="peek_any", swap_power=True, switch_between="any_two")
    rules = replace(rules, swap_sets="keep", seen_stays_up=True)
    table = env("cambio", rules=rules)
    assert table.observation_spaces == usual.observation_spaces
    assert (table.action_spaces, table.state_space) == (usual.action_spaces, usual.state_space)


def test_an_observation_tells_of_the_running_power():
    rules = cambio.Rules(swap_power=True, switch_between="two_players", sticks="none")
    state = cambio.position(["KS 2S", "3S 4S", "5S 6S"], deck="9H", rules=rules)
    table = at(play(state, "A draw", "A swap A1", "A peek C2"))
    table.step(table.numbers(cambio.Switch(0, cr.Place(1, 1), cr.Place(2, 0)))[0])
    assert np.argwhere(parts(table, "player_0")["switching"]).tolist() == [[1, 1]]
    seen = parts(table, "player_1")
    assert (np.argwhere(seen["peeked"]).tolist(), seen["power_from_swap"][0]) == ([[1, 1]], 1)


@pytest.mark.parametrize("stays_up", [False, True])
def test_an_observation_tells_of_picks_and_of_cards_that_lie_face_up(stays_up):
    rules = cambio.Rules(swap_sets="keep", seen_stays_up=stays_up)
    table = at(play(cambio.position(["2S 3S 4S", "5S"], deck="9H", rules=rules), "A draw"))
    make(table, cambio.Pick(0, cr.Place(0, 2)))
    seen = parts(table, "player_1")
    assert np.argwhere(seen["picked"]).tolist() == [[1, 2]]
    assert not seen["tables"][..., :15].any()
    make(table, cambio.Swap(0, cr.Place(0, 0)))
    for seen, row in [(parts(table, "player_0"), 0), (parts(table, "player_1"), 1)]:
        assert np.argwhere(seen["face_up"]).tolist() == [[row, 0], [row, 2]] * stays_up
        assert seen["tables"][row, :4].argmax(axis=1).tolist() == [1, 15, 3, 15 if row else 8]
        assert not seen["picked"].any()


def test_a_kept_card_has_a_place_and_a_number_beyond_the_hand_limit():
    state = cambio.new_game(
        seed=1, rules=cambio.Rules(swap_sets="keep", hand_limit=4), deck="AS 2S"
    )
    table = at(play(state, "A draw", "A pick A1", "A swap A2", "B draw", "B swap B1", "A draw"))
    table.step(table.numbers(cambio.Pass(1))[0])
    assert_every_action_is_reachable(table)
    assert table.numbers(cambio.Pick(0, cr.Place(0, 4)))[0] in allowed(table)


def test_each_environment_is_named_with_its_version():
    assert [env(game).metadata["name"] for game in GAMES] == [
        "cambio_v1",
        "cambiazo_v0",
        "camicia_v0",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_guide_lists_every_part_in_order(game):
    guide = (ROOT / "docs/guides/pettingzoo.md").read_text("utf-8")
    section = guide.split(f"## {game.title()}\n")[1]
    rows = re.findall(r"^\| `(\w+)` \| `([\w, ]+)` \|", section.split("\n## ")[0], re.MULTILINE)
    sizes = dict(P=2, W=54, N=40)
    listed = [(name, tuple(int(sizes.get(n, n)) for n in text.split(", "))) for name, text in rows]
    assert listed == [(name, part.shape) for name, part in parts(env(game), "player_0").items()]


@pytest.mark.parametrize(
    ("state", "moves", "rewards"),
    [
        (
            cambio.position(["KS", "AS", "AH"], turn=0, deck="2S 3S"),
            "A call,B draw,B play,A pass,B pass,C draw,C play,B pass,C pass,A pass",
            [-1, 1, 1],
        ),
        (
            cambiazo.new_game(deck="AS 2S", rules=cambiazo.Rules(max_turns=1)),
            "A draw,A discard AS",
            [0, 0],
        ),
        (camicia.new_game(deal="00/0"), "A flip,B flip", [1, -1]),
    ],
)
def test_rewards_come_from_the_score(state, moves, rewards):
    table = at(state)
    for line in moves.split(","):
        assert not any(table.rewards.values())
        make(table, action := cr.parse_action(state, line))
        state = cr.apply(state, action)
    score, last = cr.score(state), {}
    for agent in table.agent_iter():
        last[agent] = table.last()[1:]
        table.step(None)
    assert [last[agent] for agent in table.possible_agents] == [
        (reward, True, False, {"points": points, "ending": score.ending.value})
        for reward, points in zip(rewards, score.points, strict=True)
    ]


def test_a_long_game_is_truncated_without_reward():
    table = env("cambiazo", max_steps=5)
    for _ in range(5):
        assert not any(table.truncations.values())
        table.step(allowed(table)[0])
    assert table.last()[1:] == (0, False, True, {})
    assert allowed(table) == []
    with pytest.raises(cr.InvalidSetup, match="is done, so its action must be None, not 0"):
        table.step(0)
    table.step(None)
    table.step(None)
    with pytest.raises(cr.InvalidSetup, match=r"call reset\(\)"):
        table.step(None)


def wind_up(table):
    """Step each agent out, and return whether it was terminated, and whether truncated."""
    ends = {}
    for agent in table.agent_iter(10):
        observation, _, terminated, truncated, _ = table.last()
        assert not observation["action_mask"].any()
        ends[agent] = terminated, truncated
        table.step(None)
    assert table.agents == []
    return ends


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("flags", "end"), [("truncations", (False, True)), ("terminations", (True, False))]
)
def test_the_caller_may_end_a_game(game, flags, end):
    table = env(game)
    table.step(0)
    setattr(table, flags, dict.fromkeys(table.agents, True))
    with pytest.raises(cr.InvalidSetup, match="is done, so its action must be None, not 0"):
        table.step(0)
    assert wind_up(table) == {"player_0": end, "player_1": end}
    table.reset()
    table.step(0)
    assert table.view("player_0").step == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_wrapper_may_truncate_one_agent_and_the_rest_follow_it_out(game):
    class Impatient(BaseWrapper):
        def step(self, action):
            super().step(action)
            if action is not None:
                self.truncations["player_1"] = True

    table = Impatient(env(game))
    table.reset(seed=1)
    while table.agent_selection == "player_0":
        table.step(allowed(table)[0])
    assert wind_up(table) == {"player_1": (False, True), "player_0": (False, True)}


def test_a_game_goes_on_if_its_truncation_is_lifted():
    table = env("camicia", max_steps=1)
    table.step(0)
    assert allowed(table) == []
    table.truncations = dict.fromkeys(table.agents, False)
    table.step(0)
    assert table.view("player_0").step == 2


def test_a_seed_settles_the_resets_that_follow_it():
    def deals(table, seed):
        for given in (seed, None, None):
            table.reset(seed=given)
            yield table.view("player_0").tables

    table = env("cambio")
    first = list(deals(table, 0))
    assert first == list(deals(table, np.int64(0))) == list(deals(env("cambio"), 0))
    assert len({*first, *deals(table, 1)}) == 6


def test_it_can_be_sent_to_another_process():
    table = env("cambio")
    table.step(0)
    assert pickle.loads(pickle.dumps(table)).view("player_0") == table.view("player_0")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (3, "action 3 is masked out for player_0: its action_mask allows 0 and 2"),
        (-1, "player_0's action must be from 0 to 599, not -1"),
        (600, "from 0 to 599"),
        *((it, "must be a whole number") for it in [None, False, 0.0, "0", np.zeros(2, int)]),
        (cambio.Draw(0), "must be a whole number"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, message):
    table = env("cambio", max_steps=2)
    with pytest.raises(cr.InvalidSetup, match=message):
        table.step(action)
    table.step(np.array(0))
    assert (table.view("player_0").step, table.truncations["player_0"]) == (1, False)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: env("poker"), "unknown game 'poker'"),
        (lambda: env("camicia", 3), "players must be 2"),
        (lambda: env("cambio", rules=cambiazo.Rules()), "rules"),
        (lambda: env("cambio", max_steps=0), "max_steps must be at least 1"),
        (lambda: env("cambio", render_mode="rgb_array"), "render_mode must be"),
        (lambda: env("cambio", render_mode=np.zeros(2)), "render_mode must be"),
        (lambda: env("cambio").reset(seed=1.5), "seed must be"),
        (lambda: env("cambio").observe("player_2"), "from player_0 to player_1"),
        (lambda: env("cambio").action_space(0), "from player_0 to player_1"),
        (lambda: env("cambio").unpack({}), "must be an array"),
        (lambda: env("camicia").unpack(np.zeros(3)), r"\(723,\), or a state of shape \(725,\)"),
        (lambda: env("cambio").numbers(cambio.Play(0)), "cambio.turn"),
        (lambda: env("cambio").numbers(cambio.Draw(1)), "core.wrong-seat"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(cr.CardRulesError, match=message):
        call()


def test_a_missing_extra_gets_one_line():
    script = """
import sys
sys.modules["pettingzoo"] = None
from cardrules import adapters
try:
    adapters.pettingzoo
except ImportError as error:
    print(error)
"""
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert out == "pettingzoo is missing: install cardrules with its [pettingzoo] extra\n"
    assert not hasattr(adapters, "gym")


def test_in_the_example_the_bot_beats_chance():
    returns = runpy.run_path(str(ROOT / "examples/pettingzoo_loop.py"))["returns"]
    assert returns["player_0"] < 0 < returns["player_1"]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *cr.games()[0].presets.items(),
        ("beggar-my-neighbour", camicia.BEGGAR_MY_NEIGHBOUR),
        ("beggar-my-neighbor", camicia.BEGGAR_MY_NEIGHBOUR),
    ],
)
def test_a_preset_names_an_environment(name, rules):
    assert env(name).view("player_0").rules == rules
