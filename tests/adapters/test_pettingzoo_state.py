"""The environments' global state."""

from random import Random

import numpy as np
import pytest
from pettingzoo.test import state_test
from pettingzoo.utils import TerminateIllegalWrapper
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia
from cardrules.adapters.pettingzoo import Environment, env
from support import play

UNKNOWN = 15


def whole(table):
    return table.unpack(table.state())


def flags(entries):
    return [np.flatnonzero(entry).tolist() for entry in entries]


@pytest.mark.parametrize("game", ["cambio", "cambiazo", "camicia"])
def test_pettingzoo_accepts_the_state(game):
    # Its test pays no heed to masks, so it needs the wrapper that the classic environments have.
    wrapped = TerminateIllegalWrapper(env(game), illegal_reward=-1)
    state_test(wrapped, turn_based_aec_to_parallel(env(game)))


def test_cambios_state_shows_every_card_and_who_knows_it():
    state = cambio.new_game(deck="AS 2S 3S 4S 5S 6S KH JK 9H", first=1)
    parts = whole(Environment(play(state, "B draw"), None, None))
    assert flags(parts["tables"][0, :5]) == [[0], [1], [2], [3], []]
    assert flags(parts["tables"][1, :5]) == [[4], [5], [12, 14], [13], []]
    assert flags([parts["drawn"], parts["turn"], parts["selected"]]) == [[8, 14], [1], [1]]
    assert [flags(known) for known in parts["known"]] == [[[2, 3], []], [[], [2, 3]]]
    assert list(parts)[-3:] == ["face_up", "selected", "known"]


def test_the_state_holds_the_first_step_of_a_switch_until_the_agent_is_done():
    state = cambio.position(["AS 2S", "3S 4S"], discards="", turn=1, deck="JC")
    table = Environment(play(state, "B draw", "B play", "A pass"), None, None)
    table.step(table.numbers(cambio.Switch(1, cr.Place(1, 1), cr.Place(0, 0)))[0])
    assert flags([whole(table)["switching"], whole(table)["selected"]]) == [[1], [1]]
    table.truncations["player_1"] = True
    assert flags([whole(table)["switching"], whole(table)["selected"]]) == [[], []]


def test_cambiazos_state_shows_every_hand_and_row():
    state = cambiazo.new_game(deck="AS 2S 3S 4S AH 2H 3H 4H JK", first=1)
    parts = whole(Environment(play(state, "B draw", "B look B2"), None, None))
    assert flags(parts["hands"]) == [[0, 1], [13, 14, 52]]
    assert [flags(row[:3]) for row in parts["tables"]] == [[[2], [3], []], [[2, 14], [3, 14], []]]
    assert [flags(known) for known in parts["known"]] == [[[], []], [[], [1]]]
    assert list(parts)[-4:] == ["picked", "selected", "known", "hands"]


def test_camicias_state_shows_the_cards_to_come():
    parts = whole(Environment(play(camicia.new_game(deal="0130/20"), "A flip"), None, None))
    assert flags(parts["hands"][0, :4]) == [[1], [3], [0], []]
    assert flags(parts["hands"][1, :3]) == [[2], [0], []]
    assert flags([parts["pile"][0], parts["selected"]]) == [[0], [1]]


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("cambio", cambio.Rules(max_turns=12)),
        ("cambio", cambio.CABO),
        ("cambio", cambio.CABO_2019),
        ("cambiazo", cambiazo.Rules(packs=2, max_turns=20)),
    ],
)
def test_the_state_tells_what_each_agent_sees_of_the_rows(game, rules):
    table, rng = env(game, 3, rules, max_steps=120), Random(1)
    table.reset(seed=1)
    for agent in table.agent_iter():
        parts = whole(table)
        assert table.state_space.contains(table.state())
        assert not parts["tables"][..., UNKNOWN].any()
        for seat, name in enumerate(table.possible_agents):
            seen = table.unpack(table.observe(name)["observation"])["tables"]
            known = parts["tables"] * parts["known"][seat][..., None]
            assert np.array_equal(np.roll(seen, seat, 0)[..., :UNKNOWN], known[..., :UNKNOWN])
        is_done = any(table.last()[2:4])
        assert flags([parts["selected"]]) == [[] if is_done else [int(agent[-1])]]
        for number in [None] if is_done else table.numbers(bots.easy(table.view(agent), rng)):
            table.step(number)
    assert table.state_space.contains(table.state())
