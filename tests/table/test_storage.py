"""The saved table, and the command's refusals."""

import json
import os
import shlex
import socket
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import cardrules as cr
import server
import storage
from cardrules import cambiazo, cambio
from host import Host
from room import Room
from support import play

V1 = Path(__file__).parents[1] / "released/fixtures/v1"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "cambio.table.json"
    storage.save(Room.open(cr.Table(cr.new_game("cambio"), now=0), "AB"), path)
    return path


def refusal(monkeypatch, *argv):
    monkeypatch.setattr(Host, "run_clock", lambda _: pytest.fail("the server has started"))
    monkeypatch.setattr(sys, "argv", ["server.py", "--port", "0", *argv])
    with pytest.raises(SystemExit) as stop:
        server.main()
    return stop.value.code


@pytest.mark.skipif(sys.platform == "win32", reason="a file takes its folder's access list")
def test_the_file_is_private(path):
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_save_leaves_the_last_one(path, monkeypatch):
    def full(handle):
        raise OSError("the disk is full")

    before = path.read_text("utf-8")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        storage.save(Room.open(cr.Table(cr.new_game("camicia"), now=0), "AB"), path)
    assert (path.read_text("utf-8"), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize(("refusals", "game"), [(3, "camicia"), (4, "cambio")])
def test_a_save_waits_a_moment_for_a_file_that_is_open_elsewhere(path, monkeypatch, refusals, game):
    def refuse(*_):
        raise PermissionError("Access is denied")

    outcomes = iter([*[refuse] * refusals, Path.replace])
    monkeypatch.setattr(Path, "replace", lambda *paths: next(outcomes)(*paths))
    with pytest.raises(PermissionError) if game == "cambio" else nullcontext():
        storage.save(Room.open(cr.Table(cr.new_game("camicia"), now=0), "AB"), path)
    assert (storage.load(path).table.state.game, list(path.parent.iterdir())) == (game, [path])


@pytest.mark.parametrize(
    "damage",
    [
        dict(table={}),
        dict(table=None),
        dict(version=3),
        dict(games_played=-1),
        dict(series={}),
        dict(series=cr.to_dict(cr.Series("cambio", 3, games=2))),
        dict(series=cr.to_dict(cr.Series("camicia", games=2))),
        dict(games_played="1"),
        dict(names=["A"]),
        dict(names=[1, 2]),
        dict(tokens=["a", "b", ""]),
        dict(seen=[0, 1]),
        dict(seen=[0.0, 0]),
    ],
)
def test_a_damaged_file_is_refused(path, monkeypatch, damage):
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | damage))
    assert "is not a saved table" in refusal(monkeypatch, "cambio")


@pytest.mark.parametrize(
    "damage", [dict(deal={}), dict(actions=["B draw"]), dict(actions=None), dict(seen=[7, 0])]
)
def test_a_damaged_file_of_version_1_is_refused(path, monkeypatch, damage):
    path.write_text(json.dumps(json.loads((V1 / "saved-table.json").read_text("utf-8")) | damage))
    assert "is not a saved table" in refusal(monkeypatch, "cambio")


@pytest.mark.parametrize(
    ("argv", "words"),
    [
        ("cambio --players 3", "another game"),
        ("cambio --names Ana", "another game"),
        ("cambio --rules packs=2", "another game"),
        ("camicia --save cambio.table.json", "another game"),
        ("cabo --save cambio.table.json", "another game"),
        ("cambio --to 100", "another game"),
        ("cambio --new --to 0", "--to must be"),
        ("cambio --new --games 0", "--games must be"),
        ("cambiazo --to 100", "--to is for Cambio"),
        ("camicia --players 3", "players"),
        ("cambio --new --rules pack=2", "did you mean"),
        ("cambio --new --players 2 --names a b c", "3 names"),
        (f"cambio --new --names {'a' * 41}", "1 to 40"),
        ("cambio --new --names Ana ana", "seats A and B would both be called"),
        ("cambio --new --names In\u00e9s Ine\u0301s", "both be called"),
        ("cambio --new --players 3 --names Ana c", "seats B and C would both be called"),
        ("cambio --bots 3", "--bots"),
        ("cambio --port 65536", "--port"),
        ("cambio --save missing/table.json", f"cannot save {Path('missing/table.json')}"),
    ],
)
def test_a_bad_command_gets_one_line_and_spoils_nothing(path, monkeypatch, argv, words):
    before = path.read_text("utf-8")
    assert words in refusal(monkeypatch, *argv.split())
    assert list(path.parent.glob("*.json")) == [path]
    assert path.read_text("utf-8") == before


def test_a_busy_port_does_not_cost_the_saved_game(path, monkeypatch):
    before = path.read_text("utf-8")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert port in refusal(monkeypatch, "cambio", "--new", "--port", port)
    assert path.read_text("utf-8") == before


@pytest.mark.parametrize("names", [None, ["Ana", "Ana"]])
def test_a_file_of_version_1_goes_on_with_its_links_and_missed_views(serve, tmp_path, names):
    stored = json.loads((V1 / "saved-table.json").read_text("utf-8"))
    expected = json.loads((V1 / "saved-table-expected.json").read_text("utf-8"))
    names = names or expected["names"]
    (tmp_path / "table.json").write_text(json.dumps(stored | dict(names=names)))
    running = serve("cambio")
    running.restart()
    assert [link.split("#")[1] for link in running.links] == ["first", "second", "watcher"]
    assert running.state == play(cr.from_json(stored["deal"], cr.State), *stored["actions"])
    second = running.join(1)
    assert [seat["name"] for seat in second.seats()["seats"]] == names
    assert second.steps == [4, 5, expected["step"]]
    running.join(0).act(cambio.Play(0), expected["step"])
    assert second.frame(expected["step"] + 1)["source"] == "person"


@pytest.mark.parametrize("more", [[], ["A pick B1"], ["B draw", "B discard KH"]])
def test_a_file_of_version_1_may_stop_in_a_sabotage_or_cut_one_short(path, sabotage, more):
    state, lines = sabotage
    seats = dict(names=["A", "B"], tokens=["a", "b", "c"], seen=[-1, 0])
    path.write_text(json.dumps(dict(deal=cr.to_dict(state), actions=lines + more, **seats)))
    table = storage.load(path).table
    assert (table.state, table.held(1)) == (play(state, *lines, *more), None)
    assert table.views(1, after=2)[0] == cr.observe(play(state, *lines), 1)
    assert isinstance(table.moves[2].move, cambiazo.Declare)


def test_new_moves_each_unfinished_game_aside_and_says_how_to_go_on(serve, tmp_path):
    running = serve("cambio", "--new", "--players", 3, "--bots", 1, "--level", "strong")
    links, player = running.links, running.join(0)
    player.act(cambio.Draw(0), 0)
    player.frame(1)
    running.restart()
    command = running.printed.splitlines()[1].partition("run: ")[2]
    advice = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    tokens = running.saved.tokens
    running.restart()
    assert storage.load(tmp_path / "table-2.json").tokens == tokens != running.saved.tokens
    assert advice[:2] == ["python", server.__file__]
    running.argv = advice[2:]
    running.restart()
    assert running.links == links
    assert "table-1.json goes on from step 1" in running.printed
    assert "C (bot)" in running.printed


@pytest.mark.parametrize(("platform", "quote"), [("linux", "'"), ("win32", '"')])
def test_the_advice_is_quoted_for_the_systems_shell(path, monkeypatch, capsys, platform, quote):
    spaced = path.replace("my table.json")
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform=platform, argv=["server.py"]))
    server.keep_if_unfinished(spaced, 80)
    advice = f"run: python server.py cambio --save {quote}my table-1.json{quote} --port 80\n"
    assert capsys.readouterr().out.endswith(advice)


def test_new_replaces_a_finished_game_and_keeps_a_file_that_it_cannot_read(serve, tmp_path):
    table = cr.Table(cr.new_game("cambio"), now=0).intervene(cr.Forfeit(0), now=0)
    storage.save(Room.open(table, "AB"), tmp_path / "table.json")
    running = serve("cambio", "--new")
    assert list(tmp_path.glob("*.json")) == [running.path]
    running.path.write_text("my notes")
    running.restart()
    assert (tmp_path / "table-1.json").read_text("utf-8") == "my notes"
    assert "is now" in running.printed


def test_a_match_of_a_preset_outlives_the_server_and_is_followed_by_another(serve):
    running = serve("dutch", "--games", 2, "--rules", "max_turns=1", "--bots", 2, "--seed", 1)
    rows = []
    for _ in range(2):
        player = running.join(0)
        while not (last := player.read("frame"))["result"]:
            assert last["sheet"]["rows"] == rows
            view = cr.from_json(last["view"], cr.View)
            if view.legal_actions:
                player.act(view.legal_actions[-1], view.step)
        rows.append(last["view"]["score"]["points"])
        player.send_in_game(type="seen", step=last["view"]["step"])
        player.wait_until_read()
        running.restart()
        assert running.saved.is_finished == (len(rows) == 2)
        player = running.join(0)
        sheet = player.read("frame")["sheet"]
        assert (sheet["rows"], bool(sheet["winners"])) == (rows, len(rows) == 2)
        player.send_in_game(type="again")
        opening = player.frame(0)
    assert opening["sheet"]["standing"] == "Game 1 of 2: A 0, B 0"
    assert running.state.rules == replace(cambio.DUTCH, max_turns=1)


def test_new_keeps_a_match_that_stands_between_two_games(serve, tmp_path):
    series = cr.Series("cambio", target=2)
    table = cr.Table(series.next_game(), now=0).intervene(cr.Forfeit(0), now=0)
    storage.save(Room.open(table, "AB", series), tmp_path / "table.json")
    assert "unfinished match" in serve("cambio", "--new").printed
    assert storage.load(tmp_path / "table-1.json").series == series


def test_two_servers_do_not_share_a_file_until_the_first_is_killed(serve, tmp_path, monkeypatch):
    running = serve("cambio")
    before, alias = running.path.read_text("utf-8"), tmp_path / "alias.json"
    alias.symlink_to(running.path)
    for argv in ([running.path], [running.path, "--new"], [alias]):
        assert "another server" in refusal(monkeypatch, "cambio", "--save", *map(str, argv))
    assert running.path.read_text("utf-8") == before
    running.restart()
    assert "goes on" in running.printed


def test_a_presets_own_file_goes_on_under_the_rules_of_its_deal(path):
    rules, path = replace(cambio.DUTCH, sticks="first"), path.with_name("dutch.table.json")
    storage.save(Room.open(cr.Table(cambio.new_game(rules=rules), now=0), "AB"), path)
    host = server.resume(server.parser().parse_args(["dutch", "--bots", "1"]), path)
    assert (host.room.table.state.rules, host.room.table.bots) == (rules, {1: "easy"})
