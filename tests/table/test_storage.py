"""The saved table, and the command's refusals."""

import json
import os
import socket
import sys

import pytest

import cardrules as cr
import server
import storage
from room import Room


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "cambio.table.json"
    storage.save(Room.open(cr.Table(cr.new_game("cambio"), now=0), "AB"), path)
    return path


def refusal(monkeypatch, *argv):
    monkeypatch.setattr(sys, "argv", ["server.py", "--port", "0", *argv])
    with pytest.raises(SystemExit) as stop:
        server.main()
    return stop.value.code


def test_the_file_is_private(path):
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_save_leaves_the_last_one(path, monkeypatch):
    def full(handle):
        raise OSError("the disk is full")

    before = path.read_text()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        storage.save(Room.open(cr.Table(cr.new_game("camicia"), now=0), "AB"), path)
    assert (path.read_text(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    "damage",
    [
        dict(deal={}),
        dict(actions=["B draw"]),
        dict(actions=None),
        dict(names=["A"]),
        dict(names=[1, 2]),
        dict(tokens=["a", "b", ""]),
        dict(seen=[0, 1]),
        dict(seen=[0.0, 0]),
    ],
)
def test_a_damaged_file_is_refused(path, monkeypatch, damage):
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert "is not a saved table" in refusal(monkeypatch, "cambio")


@pytest.mark.parametrize(
    ("argv", "words"),
    [
        ("cambio --players 3", "another game"),
        ("cambio --names Ana", "another game"),
        ("cambio --rules packs=2", "another game"),
        ("camicia --save cambio.table.json", "another game"),
        ("camicia --players 3", "players"),
        ("cambio --new --rules pack=2", "did you mean"),
        ("cambio --new --players 2 --names a b c", "3 names"),
        (f"cambio --new --names {'a' * 41}", "1 to 40"),
        ("cambio --bots 3", "--bots"),
        ("cambio --port 65536", "--port"),
        ("cambio --save missing/table.json", "cannot save missing/table.json"),
    ],
)
def test_a_bad_command_gets_one_line_and_spoils_nothing(path, monkeypatch, argv, words):
    before = path.read_text()
    assert words in refusal(monkeypatch, *argv.split())
    assert path.read_text() == before


def test_a_busy_port_does_not_cost_the_saved_game(path, monkeypatch):
    before = path.read_text()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert port in refusal(monkeypatch, "cambio", "--new", "--port", port)
    assert path.read_text() == before
