"""``cardrules adjudicate`` and ``cardrules score``."""

import io
import json

import pytest

import cardrules as cr
from support import command

START = "game: cambio\nplayers: Ana, Ben\ntable A: 5H\ntable B: 7D\n"
NOTHING = dict.fromkeys(["line", "clause", "points", "winners", "ending"])


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "record.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    ("moves", "status", "keys"),
    [
        (
            "A call\nB draw 2\nB play",
            0,
            dict(verdict="finished", points=[5, 7], winners=[0], ending="called"),
        ),
        ("A draw", 0, dict(verdict="unfinished")),
        ("A draw\nB draw", 1, dict(verdict="illegal", line=6, clause="core.out-of-turn")),
        ("A drwa", 2, dict(verdict="unreadable", line=5)),
        ("A draw\nA play", 3, dict(verdict="undetermined", line=6)),
        ("A draw\nA swap A1\nreferee forfeit B", 3, dict(verdict="undetermined")),
    ],
)
def test_each_verdict_has_its_status_words_and_keys(capsys, saved, moves, status, keys):
    path, verdict = saved(START + moves), cr.adjudicate(START + moves)
    assert command(capsys, "adjudicate", path) == (status, f"{verdict}\n", "")
    code, out, err = command(capsys, "adjudicate", path, "--json")
    assert (code, err) == (status, "")
    readings = [dict(line=it.line, text=it.text, move=it.move) for it in verdict.readings]
    told = dict(message=verdict.message, advice=list(verdict.advice), readings=readings)
    assert json.loads(out) == NOTHING | keys | told


def test_a_dash_is_standard_input(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(START.encode("utf-16"))))
    assert command(capsys, "adjudicate", "-") == (0, f"{cr.adjudicate(START)}\n", "")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda save: save("").with_name("missing.txt"), "missing.txt: No such file"),
        (lambda save: save("").parent, "it is a folder"),
        (lambda save: save(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), "binary file"),
        (lambda save: save(b"PK\x03\x04\x14\0"), "word processor"),
        (lambda save: save(b"\n" * (10**7 + 5)), "10 MB"),
    ],
)
def test_what_is_no_record_gets_one_message(capsys, saved, make, cause):
    path = make(saved)
    status, out, err = command(capsys, "adjudicate", path)
    assert (status, out.count("\n"), err) == (2, 1, "")
    assert cause in out
    status, out, err = command(capsys, "adjudicate", "--json", path)
    assert (status, json.loads(out)["verdict"], err) == (2, "unreadable", "")
    assert cause in json.loads(out)["message"]


@pytest.mark.parametrize("moves", ["", "A draw\nB draw # \x1b[2J", "Bob draw", "referee forfeit B"])
def test_escape_codes_in_a_record_stay_text(capsys, saved, moves):
    _, out, _ = command(capsys, "adjudicate", saved(START.replace("Ana", "\x1b[31mAna") + moves))
    assert "\x1b" not in out
    assert "\\x1b[31mAna" in out


def test_score_explains_who_won(capsys):
    assert command(capsys, "score", "Ana: joker A", "Ben: red K, 2", "--caller", "ben") == (
        0,
        "Ana has JK (0) and A (1): 1 point.\n"
        "Ben has red K (-1) and 2: 1 point.\n"
        "Ana and Ben tie for the lowest total.\n"
        "Ben called, and a caller loses a tie.\n"
        "Ana wins.\n",
        "",
    )


@pytest.mark.parametrize(
    ("argv", "last_line"),
    [
        (["3", "A 2", "--caller", "B"], "A wins."),
        (["Ana: 3", "2"], "B wins."),
        (["Ana: KH", "Ben: none", "--rules", "red_king=1"], "Ben wins."),
        (["\x1b[2J: A", "Ben: 2"], "\\x1b[2J wins."),
    ],
)
def test_score_takes_rules_and_needs_no_names(capsys, argv, last_line):
    status, out, _ = command(capsys, "score", *argv)
    assert (status, out.splitlines()[-1]) == (0, last_line)


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["Ana: K", "Ben: 2"], "'K' in Ana's hand are in doubt"),
        (["Ana: 5X", "Ben: 2"], "Ana's hand: '5X' is not a card"),
        (["Ana: 5H", "Ben: 5H"], "5H is named too often"),
        (["Ana: 5"], "two or more hands"),
        (["Ana: 5", "ana: 2"], "two players are named"),
        (["Ana: 5", "Ben: 2", "--caller", "Cy"], "Ana and Ben"),
        (["Ana: 5", "Ben: 2", "--caller", "C"], "Ana or Ben"),
        (["5", "2", "--rules", "red_kng=1"], "did you mean red_king?"),
    ],
)
def test_score_refuses_with_the_cause(capsys, argv, cause):
    status, out, err = command(capsys, "score", *argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
