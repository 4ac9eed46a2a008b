"""The example backend, as a real server on loopback."""

import json
import os
import runpy
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

import httpx
import pytest

import cardrules as cr
from cardrules.bots.levels import LEVELS

EXAMPLES = Path(__file__).parents[2] / "examples"
NO_CLOCKS = {"turn": None, "stick": None, "pace": 0}
JSON = {"Content-Type": "application/json"}
CROWD = {"players": 24, "rules": {"packs": 2}, "bots": dict.fromkeys(range(24), "strong")}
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


@contextmanager
def serving(database):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = Server(database, listener)
        server.start()
        try:
            with server.client:
                yield server
        finally:
            server.kill()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("web") / "tables.db") as server:
        yield server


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


# As JSON text, since no encoder would write some of them.
BAD_VALUES = ["1e999", "-Infinity", "NaN", r'"\ud800"', f'"{"x" * 9_000}"', "9" * 4_000]
BAD_VALUES += [str([0] * 2_000), "[" * 100 + "]" * 100, r'{"\ud800": NaN}']
SETUPS = [
    ("players", '{"players": %s}'),
    ("rules", '{"rules": %s}'),
    ("jokers", '{"rules": {"jokers": %s}}'),
    ("sticks", '{"rules": {"sticks": %s}}'),
    ("clocks", '{"clocks": %s}'),
    ("turn", '{"clocks": {"turn": %s}}'),
    ("pace", '{"clocks": {"pace": %s}}'),
    ("bots", '{"bots": %s}'),
    ("bot", '{"bots": {"1": %s}}'),
    ("colour", '{"colour": %s}'),
    ("body", "%s"),
]
MOVES = [
    ("action", '{"action": %s, "seen": 0}'),
    ("type", '{"action": {"type": %s, "player": 0}, "seen": 0}'),
    ("player", '{"action": {"type": "draw", "player": %s}, "seen": 0}'),
    ("place", '{"action": {"type": "swap", "player": 0, "place": %s}, "seen": 0}'),
    ("seen", '{"action": {"type": "draw", "player": 0}, "seen": %s}'),
]


def check_refusal(answer, field):
    assert answer.status_code == 422, answer.request.content[:80]
    assert len(answer.content) < 1_000
    detail = answer.json()["detail"]
    assert field in (
        detail if isinstance(detail, str) else f"{detail[0]['loc']} {detail[0]['msg']}"
    )


@pytest.mark.parametrize(("field", "body"), SETUPS + MOVES)
def test_any_bad_value_gets_a_short_answer_that_names_its_field(server, field, body):
    game = Game(server)
    url = f"{game.url}/actions" if (field, body) in MOVES else "/tables"
    for value in BAD_VALUES:
        answer = server.client.post(url, content=body % value, headers=JSON | game.headers(0))
        check_refusal(answer, field)


@pytest.mark.parametrize("field", ["body", "rules", "clocks", "bots"])
def test_bad_keys_are_not_repeated(server, field):
    for keys in (["\ud800"], ["x" * 9_000], ["9" * 4_000], [f"k{at}" for at in range(500)]):
        data = dict.fromkeys(keys, "easy")
        body = json.dumps(data if field == "body" else {field: data})
        check_refusal(server.client.post("/tables", content=body, headers=JSON), field)


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(server):
    for size, status in [(10_000, 201), (10_001, 413)]:
        body = b"{}".ljust(size)
        for content in (body, iter([body[:6_000], body[6_000:]])):
            answer = server.client.post("/tables", content=content, headers=JSON)
            assert (answer.status_code, len(answer.content) < 200) == (status, True)


def test_a_huge_body_is_refused_before_any_of_it_is_sent(server):
    head = (
        f"POST {Game(server).url}/actions HTTP/1.1\r\nHost: x\r\nContent-Length: 10000000\r\n\r\n"
    )
    with socket.create_connection(server.listener.getsockname(), timeout=60) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_request_that_changes_nothing_needs_no_write_lock(server):
    game = Game(server, clocks={})
    seat, draw = first_move(game)
    before = server.database.read_bytes()
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("BEGIN IMMEDIATE")
        assert [game.views(it, after=0) for it in (seat, None)] == [[], []]
        assert game.send(1 - seat, draw).json()["status"] == "refused"
    assert server.database.read_bytes() == before


def test_a_request_plays_only_a_little_of_a_game_of_bots(server):
    game = Game(server, **CROWD)
    first, second = (game.views(None, after=-1) for _ in range(2))
    assert 1 < len(first) <= 21
    assert len(first) < len(second) <= 41
    assert second[: len(first)] == first


@pytest.mark.parametrize(("asked", "given"), [(None, 500), (501, 500), (7, 7)])
def test_every_game_has_an_end(server, asked, given):
    assert Game(server, rules={"max_turns": asked}).views(None)[0]["rules"]["max_turns"] == given


def test_other_tables_are_played_while_bots_think(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLES_DATABASE", str(tmp_path / "tables.db"))
    backend = runpy.run_path(str(EXAMPLES / "web_backend.py"))
    thinking, may_answer = Event(), Event()

    def slow(view, rng):
        thinking.set()
        may_answer.wait()
        return cr.bots.easy(view, rng)

    def table(**setup):
        return backend["create_table"](backend["Setup"](clocks=NO_CLOCKS, **setup)).table_id

    monkeypatch.setitem(LEVELS, "strong", slow)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(backend["read_views"], table(**CROWD), None)
        try:
            assert thinking.wait(60)
            other = table()
            seat = backend["read_views"](other, None)[0].turn
            move = backend["Move"](action=DRAW | {"player": seat}, seen=0)
            assert backend["submit_action"](other, seat, move).status == "played"
        finally:
            may_answer.set()
    assert poll.result()[0].step > 0


def test_the_database_of_the_released_example_goes_on(tmp_path):
    released = json.loads((Path(__file__).parent / "fixtures" / "tables-0.2.0.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "tables.db")) as db:
        db.executescript("\n".join(released["sql"]))
        db.execute("UPDATE tables SET saved_at = 0")  # Whatever the date, it was saved before.
        db.commit()
    with serving(tmp_path / "tables.db") as server:
        game = Game(server)
        game.url, game.tokens = (
            f"/tables/{released['made']['table_id']}",
            released["made"]["tokens"],
        )
        (view,), (then,) = game.views(0), released["present"]
        then["rules"] = cr.to_dict(cr.cambio.Rules()) | then["rules"]  # Newer ones have defaults.
        assert {key: view[key] for key in then} == then
        assert game.send(0, view["legal_actions"][0], view["step"]).json()["status"] == "played"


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
