"""What was stored opens, and goes on as it would have: in another process and a later release."""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

import cardrules as cr
from cardrules.testing import play_out
from support import play

FIXTURES = Path(__file__).parent / "fixtures" / "v1"
GAMES = [game.name for game in cr.games()]

GO_ON = """
import json, sys
import cardrules as cr

for stored, moves in json.load(sys.stdin):
    state = cr.from_json(stored, cr.State)
    for move in moves:
        state = cr.apply(state, cr.action_from_json(state, move))
    print(cr.to_json(state))
"""


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def test_the_fixtures_are_as_version_1_wrote_them():
    """If this fails, restore the files. A new layout gets a new version and a new folder."""
    contents = {path.stem: fixture(path.stem) for path in sorted(FIXTURES.glob("*.json"))}
    assert sha256(json.dumps(contents).encode()).hexdigest() == (
        "075ab56b2e9195d81ca82d56d2408d50109d68b03533e946b5765f0f9a65917b"
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_version_1_state_plays_on_to_its_result(game):
    expected = fixture(f"{game}-goes-on")
    state = play(cr.from_json(fixture(game), cr.State), *expected["moves"])
    result, view = cr.score(state), cr.to_dict(cr.reveal(state))
    assert [list(result.points), list(result.winners), result.ending] == expected["score"]
    assert {key: view[key] for key in expected["table"]} == expected["table"]


@pytest.mark.parametrize("game", GAMES)
def test_a_version_1_state_keeps_what_each_seat_knows(game):
    state = cr.from_json(fixture(game), cr.State)
    for seat, known in enumerate(fixture(f"{game}-goes-on")["known"]):
        view = cr.to_dict(cr.observe(state, seat, recall=True))
        assert {key: view[key] for key in known} == known


def test_a_version_1_series_deals_its_next_game():
    series, expected = cr.from_json(fixture("series"), cr.Series), fixture("series-goes-on")
    view = cr.to_dict(cr.reveal(series.next_game()))
    found = dict(wins=list(series.wins), points=list(series.points))
    assert found | dict(turn=view["turn"], tables=view["tables"]) == expected


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_game_goes_on_in_another_process(hash_seed):
    jobs, endings = [], []
    for game in cr.games():
        first = cr.new_game(game, min(game.max_players, 4), seed=hash_seed)
        played = play_out(first, Random(hash_seed), max_moves=300)
        half = len(played.moves) // 2
        state, moves = played.states[half], []
        stored = cr.to_json(state)
        while len(moves) < 200 and (legal := cr.legal_actions(state)):
            action = Random(len(moves)).choice(legal)
            state = cr.apply(state, action)
            moves.append(cr.to_dict(action))
        jobs.append((stored, moves))
        endings.append(cr.to_json(state))
    result = subprocess.run(
        [sys.executable, "-c", GO_ON],
        input=json.dumps(jobs),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    assert result.stdout.splitlines() == endings, result.stderr
