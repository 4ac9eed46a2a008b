"""The example backend, as a real server on loopback."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_CLOCKS = {"turn": None, "stick": None, "pace": 0}
DRAW = {"type": "draw", "player": 0}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the server inherits its socket")


class Server:
    """The socket outlives each process, so a request waits for the next one to start."""

    def __init__(self, database, listener):
        self.database, self.listener = database, listener
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        limits = httpx.Limits(max_keepalive_connections=0)
        self.client = httpx.Client(base_url=url, limits=limits, timeout=60, trust_env=False)

    def start(self):
        fd = self.listener.fileno()
        options = ["--app-dir", EXAMPLES, "--fd", str(fd), "--log-level", "warning"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "uvicorn", *options, "web_backend:app"],
            env=os.environ | {"TABLES_DATABASE": str(self.database)},
            pass_fds=[fd],
        )

    def kill(self):
        self.process.kill()
        self.process.wait()


class Game:
    def __init__(self, server, **setup):
        self.client = server.client
        made = self.client.post("/tables", json={"clocks": NO_CLOCKS} | setup).raise_for_status()
        self.url, self.tokens = f"/tables/{made.json()['table_id']}", made.json()["tokens"]

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[str(seat)]}"}

    def views(self, seat, **query):
        answer = self.client.get(f"{self.url}/views", params=query, headers=self.headers(seat))
        return answer.raise_for_status().json()

    def send(self, seat, action, seen=0, **more):
        move = {"action": action, "seen": seen, **more}
        return self.client.post(f"{self.url}/actions", json=move, headers=self.headers(seat))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = Server(tmp_path_factory.mktemp("web") / "tables.db", listener)
        server.start()
        with server.client:
            yield server
        server.kill()


def first_move(game):
    seat = game.views(None)[0]["turn"]
    return seat, DRAW | {"player": seat}


def test_a_person_plays_a_whole_game_against_a_bot(server):
    game = Game(server, bots={1: "easy"}, rules={"jokers": 1})
    assert list(game.tokens) == ["0"]
    views = game.views(0, after=-1)
    while not (view := views[-1])["score"]:
        calls = [it for it in view["legal_actions"] if it["type"] in ("call", "pass")]
        action = (calls or view["legal_actions"])[0]
        assert game.send(0, action, view["step"]).json()["status"] in ("played", "late")
        views += game.views(0, after=view["step"])
    assert [view["step"] for view in views] == list(range(len(views)))
    assert (views[0]["events"][0]["type"], view["rules"]["jokers"]) == ("dealt", 1)


def test_only_a_token_of_this_table_gives_a_seat(server):
    game, other = Game(server), Game(server)
    seat, draw = first_move(game)
    for sender in (None, 1 - seat):
        assert game.send(sender, draw).json()["status"] == "refused"
    assert game.send(None, draw, player=seat).status_code == 422
    other.url = game.url
    assert other.send(seat, draw).status_code == 401
    assert game.send(seat, draw).json()["status"] == "played"
    assert [game.views(it)[0]["drawn"] == "??" for it in (seat, 1 - seat, None)] == [0, 1, 1]
    assert game.tokens["0"].encode() not in server.database.read_bytes()


def test_bad_requests_are_answered_with_their_cause(server):
    game, client = Game(server), server.client
    for answer, cause in [
        (game.send(0, {"type": "swap", "player": 0, "place": 2}), "$.place: expected a place"),
        (client.post("/tables", json={"rules": {"jokres": 1}}), "did you mean jokers"),
        (client.post("/tables", json={"bots": {1: "clever"}}), "clever"),
        (client.post("/tables", json={"players": 1}), "players"),
        (client.post("/tables", json={"clocks": {"turn": -1}}), "at least 0"),
        (client.get(f"{game.url}/views?after=-2"), "after"),
    ]:
        assert (answer.status_code, cause in answer.text) == (422, True), answer.text
    assert client.get("/tables/none/views").status_code == 404
    assert "CambioView" in client.get("/openapi.json").json()["components"]["schemas"]


def test_requests_at_once_lose_no_move_and_repeat_none(server):
    game = Game(server, players=8)
    seat, draw = first_move(game)
    # The lock is held until the requests are all waiting, so that each could read the same table.
    with ThreadPoolExecutor(8) as pool, closing(sqlite3.connect(server.database)) as db:
        db.execute("BEGIN IMMEDIATE")
        sent = [pool.submit(game.send, seat, draw) for _ in range(4)]
        polls = [pool.submit(game.views, None) for _ in range(4)]
        time.sleep(0.3)
        db.rollback()
    assert sorted(it.result().json()["status"] for it in sent) == ["late"] * 3 + ["played"]
    assert all(it.result() for it in polls)
    assert game.views(None)[0]["step"] == 1


def test_a_killed_server_goes_on_and_its_clocks_start_afresh(server):
    game = Game(server, clocks={"turn": 600})
    seat, draw = first_move(game)
    game.send(seat, draw)
    before = game.views(seat, after=-1)
    server.kill()
    with closing(sqlite3.connect(server.database)) as db, db:  # The decision began long ago.
        db.execute(
            "UPDATE tables SET json = json_set(json, '$.deciding_since', json('[0, 0]'))"
            " WHERE id = ?",
            [game.url.rpartition("/")[2]],
        )
    server.start()
    assert game.views(seat, after=-1) == before
    assert game.send(seat, before[-1]["legal_actions"][0], 1).json()["status"] == "played"
