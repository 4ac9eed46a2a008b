"""The server, driven by real clients on loopback."""

import asyncio
import json
import re
import socket
from contextlib import AsyncExitStack
from http.client import HTTPConnection
from random import Random
from xml.etree import ElementTree

import pytest
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

import attendance
import cardrules as cr
import readiness
from cardrules import bots, cambiazo, cambio, camicia
from host import Host
from room import Options, Room
from support import as_typed, play

DECK = "AS 2S 3S 4S  5H 2H 3H 4H  5D 2D 3D 4D  5C 9C"
CARD = re.compile(r"\b(?:JK|(?:10|[2-9AJQK])[SHDC]|[2-7AFCR](?:De|Co|Sp|Ba))\b")


def as_searched(sent):
    return as_typed(json.dumps(sent, ensure_ascii=False).replace("\\n", " "))


class JoinedTable:
    """A client in every seat, and the state that the server should be in."""

    def __init__(self, serve, state, *argv):
        self.state, self.server = state, serve(state, *argv)
        self.clients = {seat: self.server.join(seat) for seat in [*range(state.players), None]}
        for client in self.clients.values():
            client.frame(0)

    def __getitem__(self, seat):
        return self.clients[seat]

    def send(self, line, step=None):
        action = cr.parse_action(self.state, line)
        self[action.player].act(action, self.state.step if step is None else step)

    def play(self, *lines):
        for line in lines:
            self.send(line)
            self.state = play(self.state, line)
            self[None].frame(self.state.step)


@pytest.fixture
def joined(serve):
    return JoinedTable(serve, cambio.new_game(3, deck=DECK, seed=1))


def closing_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.read()
    return closed.value.rcvd.code


def test_two_sticks_at_once_give_one_winner_and_no_penalty(joined):
    joined.play("A draw", "A play")
    joined.send("B stick B1")
    joined.send("C stick C1")
    for seat in (1, 2):
        joined[seat].wait_until_read()
    replies = [one["type"] for seat in (1, 2) for one in joined[seat].messages if "message" in one]
    view = cr.observe(joined.server.state, None)
    assert (replies, view.step) == (["late"], 3)
    assert [len(row) for row in view.tables] == [4, 4, 4]
    assert sorted(row.count(None) for row in view.tables) == [0, 0, 1]


def test_a_late_stick_is_good_in_its_own_race_and_not_in_the_next_on_that_rank(joined):
    joined.play("A draw", "A play", "B draw")
    joined.send("A stick A1", step=2)
    assert joined[None].frame(4)["view"]["events"][0]["type"] == "missed"
    joined.state = play(joined.state, "A stick A1")
    joined.play("B swap B1")
    joined.send("C stick C1 on 5", step=2)
    assert joined[2].reply()["type"] == "late"
    assert joined.server.state == joined.state


def may_see(state, seat):
    """Work out from the referee's view, and not from the seat's, which faces it may be sent."""
    whole = cr.reveal(state)
    if whole.score:
        return set(CARD.findall(cr.to_json(whole)))
    cards = [*getattr(whole, "discards", ()), *getattr(whole, "pile", ())]
    if isinstance(whole, cambio.View) and seat == whole.turn:
        cards.append(whole.drawn)
    if isinstance(whole, cambiazo.View):
        cards += whole.hands[seat] if seat is not None else ()
        cards += whole.sabotage.group if whole.sabotage else ()
    for event in whole.events:
        if isinstance(event, cambio.Missed | cambiazo.Took | camicia.Flipped):
            cards.append(event.card)
        if isinstance(event, cambiazo.Declared | camicia.Collected):
            cards += event.cards
        if isinstance(event, cambio.Peeked | cambiazo.Looked | cambiazo.Exchanged):
            cards += [event.card] * (event.player == seat)
    return set(map(str, cards))


@pytest.mark.parametrize(
    "state",
    [
        cambio.new_game(3, seed=3),
        cambiazo.new_game(2, seed=3, rules=cambiazo.Rules(max_turns=30)),
        camicia.new_game(deal=camicia.parse_deal("30010/00200")),
    ],
    ids=lambda state: state.game,
)
def test_no_message_holds_a_card_or_a_token_that_its_reader_may_not_see(serve, state):
    joined, rng, states = JoinedTable(serve, state), Random(1), [state]
    while not cr.is_over(joined.state):
        view = cr.observe(joined.state, cr.to_act(joined.state)[0], recall=True)
        bot = bots.uniform if rng.random() < 0.1 else bots.easy
        joined.play(str(bot(view, rng)))
        states.append(joined.state)
    for seat, client in joined.clients.items():
        if seat is not None:
            client.frame(joined.state.step)
        assert client.steps == list(range(len(states)))
        sent = set()
        for message in client.messages:
            cards = set(CARD.findall(as_searched(message)))
            assert cards <= (
                may_see(states[message["view"]["step"]], seat) if "view" in message else set()
            )
            sent |= cards
        assert len(sent) >= 5
        everything = json.dumps(client.messages)
        assert not any(token in everything for token in joined.server.saved.tokens)


def test_a_seat_that_reconnects_gets_what_it_missed_and_no_old_peek(joined):
    joined[1].send_in_game(type="seen", step=0)
    joined[1].wait_until_read()
    joined[1].socket.close()
    joined.play("A draw", "A play", "C pass")
    again = joined.server.join(1)
    again.frame(3)
    assert again.steps == [1, 2, 3]
    assert "3H" not in as_searched(again.messages)


def test_a_peek_is_repeated_until_it_is_seen_and_never_after(joined):
    assert "3♠" in joined.server.join(0).frame(0)["narration"]
    joined[0].send_in_game(type="seen", step=0)
    joined[0].wait_until_read()
    assert not CARD.search(as_searched(joined.server.join(0).frame(0)))


def test_a_killed_server_goes_on_with_the_same_links_and_the_missed_views(joined):
    joined.play("A draw", "A play", "B draw", "B play", "B peek A1")
    joined[1].send_in_game(type="seen", step=3)
    joined[1].wait_until_read()
    links = joined.server.links
    joined.server.restart()
    assert joined.server.links == links
    again = joined.server.join(1)
    assert again.frame(5)["narration"] == "B peeks at A1 and sees A♠."
    joined.server.join(2).act(cambio.Draw(2), 5)
    again.frame(6)
    assert again.steps == [4, 5, 6]


def test_only_a_seat_itself_can_act(joined):
    for sender in (None, 1):
        joined[sender].act(cambio.Draw(0), 0)
        assert joined[sender].reply()["clause"] == "core.wrong-seat"
    joined.send("B draw")
    assert joined[1].reply()["clause"] == "core.out-of-turn"
    assert joined.server.state.step == 0


def test_a_wrong_token_is_shown_nothing(joined):
    almost = joined.server.saved.tokens[0][:-1]
    for token in ("", almost, "é\ud800", None, 0, [almost]):
        stranger = joined.server.connect()
        stranger.send(type="hello", token=token)
        assert (closing_code(stranger), stranger.messages) == (1008, [])
    assert joined.server.stop() == ("", "")


def test_a_bad_message_gets_an_error_and_harms_nobody(joined):
    draw, act = cr.to_dict(cambio.Draw(0)), dict(type="act", game_id=joined[0].game_id)
    bad = [
        *("", "{", "[]", "null", "[" * 1_900, b"\xff\xfe\x00", "x" * 3_000, '{"type": []}'),
        *(json.dumps(dict(act, action=draw, step=n)) for n in (-1, 1, False, 0.0, None)),
        *(
            json.dumps(dict(act, action=action, step=0))
            for action in (None, "A draw", {}, draw | dict(player=9), draw | dict(type="\ud800"))
        ),
        json.dumps(dict(act, type="seen", step=9)),
        json.dumps(dict(act, action=draw, step=0, game_id=[])),
    ]
    for text in bad:
        joined[0].socket.send(text)
        assert joined[0].reply()["type"] == "error", text
    joined[2].socket.send("x" * 100_000)
    assert closing_code(joined[2]) == 1009
    joined.play("A draw")
    joined[1].frame(1)
    assert {message["type"] for message in joined[1].messages} == {"frame", "seats"}
    assert joined.server.stop() == ("", "")


def test_a_message_that_names_no_game_is_refused_and_changes_nothing(serve):
    server = serve(cambio.new_game(2, seed=1))
    client = server.join(0)
    for kind in ("act", "seen", "start", "again"):
        client.send(type=kind, action=cr.to_dict(cambio.Draw(0)), step=0)
        refusal = f'"{kind}" needs a "game_id": send the one in the game\'s first frame'
        assert client.reply() == dict(type="error", message=refusal, clause=None)
    assert (server.state.step, server.saved.seen) == (0, [-1, -1])
    assert server.join(None).seats()["expected"] == [1]


def test_bots_play_to_the_end_before_a_spectator(serve):
    watcher = serve("cambio", "--players", 3, "--bots", 3).join(None)
    while not (view := watcher.read("frame")["view"])["score"]:
        assert view["legal_actions"] == []
    assert watcher.steps == list(range(watcher.steps[0], view["step"] + 1))


def test_a_reader_that_has_stalled_delays_nobody_and_misses_nothing(tmp_path):
    options = Options(cr.Clocks(turn=0, stick=0, absent=0, pace=0.001), range(2, 6), seed="1")
    state = cambio.new_game(6, seed=1, rules=cambio.Rules(max_turns=12))
    room = Room.open(options.table_for(state), "ABCDEF")
    host = Host(room, options, tmp_path / "saved")

    async def steps_to_the_end(client):
        views = []
        while not (views and views[-1]["score"]):
            views += filter(None, [json.loads(await client.recv()).get("view")])
        return [view["step"] for view in views]

    async def scene():
        async with host.listen(0) as server, AsyncExitStack() as stack:
            server.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4_096)
            address = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/socket"
            slow, quick = [
                await stack.enter_async_context(connect(address, proxy=None, compression=None))
                for _ in range(2)
            ]
            slow.transport.pause_reading()
            for client, token in zip((slow, quick), room.tokens, strict=False):
                await client.send(json.dumps(dict(type="hello", token=token)))
            stack.callback(asyncio.create_task(host.run_clock()).cancel)
            steps = await steps_to_the_end(quick)
            assert any(one.transport.get_write_buffer_size() for one in server.connections)
            slow.transport.resume_reading()
            assert await steps_to_the_end(slow) == steps == list(range(room.table.state.step + 1))

    asyncio.run(asyncio.wait_for(scene(), 120))


def test_names_stay_text(serve):
    server = serve("cambio", "--names", '<b>&"', "\x1b[2J")
    assert '<b>&"' in server.printed
    assert "\x1b" not in server.printed
    picture = ElementTree.fromstring(server.join(0).frame(0)["svg"])
    assert {'<b>&"', r"\x1b[2J"} <= set(picture.itertext())


def test_a_name_that_the_output_cannot_spell_is_escaped(serve, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert r"\u0141ukasz" in serve("cambio", "--names", "Łukasz").printed


def test_only_the_page_is_served(joined):
    def get(path):
        connection = HTTPConnection("127.0.0.1", joined.server.port)
        connection.request("GET", path)
        with connection.getresponse() as response:
            connection.close()
            return response.status, response.getheader("Referrer-Policy")

    assert get("/") == get("/board.js") == (200, "no-referrer")
    assert [get(path)[0] for path in ("/server.py", "/table.json", "/../table.json")] == [404] * 3


def holders(message):
    return [seat["holder"] for seat in message["seats"]]


def play_out(client):
    while not (frame := client.read("frame"))["view"]["score"]:
        pass
    return frame


NO_WAITING = ("--turn", 0, "--absent", 0)


@pytest.mark.parametrize("cue", ["all have come", "a move", "start"])
def test_clocks_and_bots_wait_for_the_people(serve, cue):
    server = serve(cambio.new_game(3, seed=1), "--bots", 1, *NO_WAITING)
    watcher = server.join(None)
    assert watcher.seats()["expected"] == [0, 1]
    watcher.send_in_game(type="start")
    assert "Only a player" in watcher.reply()["message"]
    first = server.join(0)
    first.act(cambio.Play(0), 0)
    assert first.reply()["type"] == "error"
    message = watcher.seats(lambda message: message["expected"] == [1])
    assert holders(message) == ["here", "away", "bot"]
    assert [seat["seconds"] for seat in message["seats"]] == [None] * 3
    watcher.wait_until_read()
    assert server.state.step == 0
    if cue == "all have come":
        server.join(1)
    elif cue == "a move":
        first.act(cambio.Draw(0), 0)
    else:
        first.send_in_game(type="start")
    assert watcher.frame(1)["source"] == ("person" if cue == "a move" else "timeout")
    play_out(watcher)


def test_after_a_restart_a_spectator_starts_nothing_and_other_bots_and_clocks_apply(joined):
    server = joined.server
    joined.play("A draw", "A play")
    server.restart("--bots", 2, "--level", "casual", "--turn", 500)
    watcher = server.join(None)
    assert holders(watcher.seats()) == ["away", "bot", "bot"]
    watcher.wait_until_read()
    assert (server.state.step, server.saved.table.bots) == (2, {1: "casual", 2: "casual"})
    first = server.join(0)
    assert watcher.frame(3)["source"] == "bot"
    seconds = first.seats(lambda message: message["seats"][0]["seconds"])["seats"][0]["seconds"]
    assert 400 < seconds <= 500
    server.restart("--bots", 0)
    assert holders(server.join(0).seats()) == ["here", "away", "away"]


def test_whoever_opens_the_link_of_a_bot_has_its_seat_until_they_go(serve):
    server = serve("cambio", "--bots", 1)
    first, guest, other_tab = server.join(0), server.join(1), server.join(1)
    assert holders(guest.seats()) == holders(other_tab.seats()) == ["here", "here"]
    other_tab.socket.close()
    first.act(cambio.Draw(0), 0)
    first.frame(1)
    assert holders(first.seats()) == ["here", "here"]
    guest.socket.close()
    first.seats(lambda message: holders(message) == ["here", "bot"])


class HandClockedRoom:
    """A room whose attendance is told the time by hand."""

    def __init__(self, monkeypatch, options):
        self.time = 1000
        monkeypatch.setattr(attendance, "monotonic", lambda: self.time)
        self.room = Room.open(options.table_for(cambio.new_game(2, seed=1)), "AB")
        self.attendance = attendance.Attendance(self.room, options)

    def wait(self, seconds):
        self.time += seconds
        self.room.table = self.room.table.tick(self.attendance.now())


def test_nothing_moves_while_nobody_is_connected(monkeypatch):
    clocked = HandClockedRoom(monkeypatch, Options(cr.Clocks(), range(1, 2)))
    clocked.attendance.arrive(0)
    clocked.wait(59)
    clocked.attendance.leave(0)
    clocked.wait(10_000)
    assert clocked.attendance.seconds_until_due() is None
    clocked.attendance.arrive(0)
    assert (clocked.room.table.state.step, clocked.attendance.seconds_until_due()) == (0, 60)


@pytest.mark.parametrize("kind", ["back", "act"])
def test_any_act_takes_a_seat_back_from_a_bot(serve, kind):
    server = serve("camicia", "--seed", 1, "--turn", 0, "--pace", 3600)
    clients = server.join(0), server.join(1)
    clients[0].seats(lambda message: "bot" in holders(message) and message["expected"] == [])
    view = server.saved.table.view(None)
    client, of_another = clients[view.turn], camicia.Flip(1 - view.turn)
    client.send_in_game(type=kind, action=cr.to_dict(of_another), step=0)
    # With no time for a turn, a seat that is taken back shows it by timing out again.
    assert client.frame(view.step + 1)["source"] == "timeout"


def test_a_held_draw_is_told_until_it_is_played_and_outlives_a_restart(serve, sabotage):
    state, lines = sabotage
    joined = JoinedTable(serve, state)
    joined.play(*lines)
    joined.send("B draw")
    assert joined[1].reply().keys() == {"type", "message", "clause"}
    joined.server.restart()
    first, second = joined.server.join(0), joined.server.join(1)
    assert (first.seats()["held"], second.seats()["held"]) == (None, cr.to_dict(cambiazo.Draw(1)))
    first.act(cambiazo.Skip(0), 3)
    assert second.frame(5)["view"]["events"][0]["type"] == "drew"
    assert second.seats()["held"] is None


def test_a_refusal_uses_the_names(serve):
    second = serve("cambio", "--names", "Ana", "Ben").join(1)
    second.act(cambio.Draw(1), 0)
    assert "Ana" in second.reply()["message"]


def test_another_game_has_the_same_people_and_the_next_lead_and_nothing_of_the_last(serve):
    rules = cambio.Rules(max_turns=1)
    joined = JoinedTable(serve, cambio.new_game(3, deck=DECK, seed=1, rules=rules))
    old_id, before = joined[0].messages[0]["game_id"], joined.server.saved
    joined[0].send_in_game(type="again")
    assert "not over" in joined[0].reply()["message"]
    joined.play("A draw", "A play")
    while not cr.is_over(joined.state):
        joined.play(str(cr.default_action(joined.state, cr.waiting_for(joined.state)[0])))
    joined[None].send_in_game(type="again")
    assert "Only a player" in joined[None].reply()["message"]
    for seat in (0, 1, 2, 2):
        joined[seat].send(type="again", game_id=old_id)
    openings = [client.frame(0) for client in joined.clients.values()]
    assert {(it["view"]["turn"], it["game_id"] == old_id) for it in openings} == {(1, False)}

    draw = cr.to_dict(cambio.Draw(1))
    for step in (0, joined.state.step):
        joined[1].send(type="seen", step=step, game_id=old_id)
        joined[1].send(type="act", action=draw, step=step, game_id=old_id)
        assert joined[1].reply()["type"] == "late"
    room = joined.server.saved
    assert (room.tokens, room.names) == (before.tokens, before.names)
    assert (room.seen, room.games_played) == ([-1] * 3, 1)
    assert (room.table.state.step, room.table.state.rules) == (0, rules)
    joined[1].send_in_game(type="act", action=draw, step=0)
    joined[None].frame(1)


def finished_table(serve, *argv):
    """Four seats at the end of a game, of which D's is empty, and a spectator."""
    table = cr.Table(cambio.new_game(4, seed=1), now=0).intervene(cr.Forfeit(0), now=0)
    server = serve(table, *argv)
    clients = {seat: server.join(seat) for seat in (0, 1, 2, None)}
    for client in clients.values():
        assert client.seats()["next_game"] is None
    return server, clients


def say_ready(client, **keys):
    client.send_in_game(type="again", **keys)
    client.wait_until_read()


def wait_to_be_told(client, ready, awaited):
    def is_told(message):
        told = message["next_game"] or dict(ready=[], awaited=[])
        return (told["ready"], told["awaited"]) == (ready, awaited)

    return client.seats(is_told)["next_game"]


@pytest.mark.parametrize("last", ["is ready", "leaves"])
def test_the_next_game_waits_for_everyone_who_is_present(serve, last):
    server, clients = finished_table(serve, "--ready", 3600)
    say_ready(clients[0])
    say_ready(clients[0])
    assert 3000 < wait_to_be_told(clients[None], [0], [1, 2])["seconds"] <= 3600
    say_ready(clients[2])
    wait_to_be_told(clients[1], [0, 2], [1])
    assert server.saved.games_played == 0
    say_ready(clients[1]) if last == "is ready" else clients[1].socket.close()
    clients[None].frame(0)
    assert (clients[None].seats()["next_game"], server.saved.games_played) == (None, 1)


@pytest.mark.parametrize("how", ["says so", "leaves"])
def test_whoever_is_no_longer_ready_stops_the_clock(serve, how):
    server, clients = finished_table(serve, "--ready", 3600)
    say_ready(clients[0])
    wait_to_be_told(clients[None], [0], [1, 2])
    clients[0].send_in_game(type="again", ready="no")
    assert clients[0].reply()["message"] == '"ready" must be true or false'
    say_ready(clients[0], ready=False) if how == "says so" else clients[0].socket.close()
    assert wait_to_be_told(clients[None], [], []) is None
    assert server.saved.games_played == 0


def test_whoever_comes_between_games_is_waited_for(serve):
    server, clients = finished_table(serve, "--ready", 3600)
    say_ready(clients[0])
    server.join(3)
    wait_to_be_told(clients[None], [0], [1, 2, 3])


def test_the_next_game_begins_without_the_others_when_its_clock_runs_out(serve):
    server, clients = finished_table(serve, "--ready", 0.2)
    clients[0].send_in_game(type="again")
    clients[1].frame(0)
    assert server.saved.games_played == 1


def test_the_clock_of_the_next_game_runs_from_the_first_who_is_ready(monkeypatch):
    def is_due_at(time):
        monkeypatch.setattr(readiness, "monotonic", lambda: time)
        return waiting.is_due({0, 1, 2})

    waiting = readiness.Readiness(30)
    assert not is_due_at(1000)
    waiting.add(0)
    assert not is_due_at(1020)
    waiting.add(1)
    assert (is_due_at(1029), is_due_at(1030)) == (False, True)


def test_a_peek_that_was_hidden_during_a_break_is_not_repeated(joined):
    token = joined.server.saved.tokens[0]
    for game_id, is_repeated in (("older", True), (joined[0].messages[0]["game_id"], False)):
        again = joined.server.connect()
        again.send(type="hello", token=token, game_id=game_id, step=0)
        assert ("3♠" in again.frame(0)["narration"]) == is_repeated
