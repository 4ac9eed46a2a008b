"""``cardrules survey``."""

import json
import os
import re
import socket
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pexpect
import pytest

from cardrules import camicia, sim
from cardrules.cli import survey
from cardrules.sim import surveys
from support import command

ZANOTTO = camicia.parse_deal("00302020303100000310/00100200002000000010")


def follow(capsys, line):
    program, *words = line.split()
    status, output, _ = command(capsys, *words)
    assert (program, status) == ("cardrules", 0)
    return output


def pretend(monkeypatch, result, fault=None):
    def partial_surveys(count, **_):
        yield result
        if fault:
            raise fault

    monkeypatch.setattr(surveys, "partial_surveys", partial_surveys)


@pytest.mark.parametrize("rules", ["", "traditional", "beggar-my-neighbour"])
def test_the_longest_deal_is_printed_as_a_command_that_replays_it(capsys, rules):
    status, output, _ = command(capsys, "survey", 2_000, "--seed", 7, "--rules", rules)
    title, _, _, longest, replay, endless = output.splitlines()
    assert (status, title, endless) == (0, "2,000 deals, seed 7", "Endless: none.")
    result = follow(capsys, replay).splitlines()[1]
    assert result.endswith(f"wins after {longest.removeprefix('Longest: ')}")


def test_so_is_an_endless_deal(capsys, monkeypatch):
    pretend(monkeypatch, replace(sim.survey(9, seed=7), count=10, endless=(ZANOTTO,)))
    *_, heading, replay = command(capsys, "survey", 10)[1].splitlines()
    assert heading == "Endless: 1, left out of the mean."
    assert "a cycle of 546 cards" in follow(capsys, replay)
    assert json.loads(command(capsys, "survey", 10, "--json")[1])["endless"] == [str(ZANOTTO)]


def test_a_survey_in_which_no_deal_ended(capsys, monkeypatch, tmp_path):
    nothing = dict(leader_wins=0, cards_histogram=(), tricks_histogram=(), longest=None)
    pretend(monkeypatch, replace(sim.survey(1), **nothing, endless=(ZANOTTO,)))
    assert "Mean" not in command(capsys, "survey", 1)[1]
    status, output, _ = command(capsys, "survey", 1, "--json", "--plot", tmp_path / "a.svg")
    assert (status, json.loads(output)["mean_cards"]) == (0, None)


@pytest.mark.parametrize("count", ["1500", "1,500", "1_500", "1.5e3", "15E+2"])
def test_json(capsys, count):
    status, output, _ = command(capsys, "survey", count, "--seed", 7, "--threads", 2, "--json")
    result = sim.survey(1_500, seed=7)
    assert status == 0
    assert json.loads(output) == {
        "rules": {"pack": "italian", "loses": "empty_hand"},
        "seed": "7",
        "count": 1_500,
        "leader_wins": result.leader_wins,
        "mean_cards": result.mean_cards,
        "mean_tricks": result.mean_tricks,
        "cards_histogram": list(result.cards_histogram),
        "tricks_histogram": list(result.tricks_histogram),
        "longest": str(result.longest),
        "endless": [],
    }


def test_plots(capsys, tmp_path):
    for name in ("a.svg", "a.PNG", "a.pdf"):
        assert command(capsys, "survey", 100, "--plot", tmp_path / name)[0] == 0
    assert "100 random deals" in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        *[([count], "COUNT must be a number") for count in ("many", "1.5", "1.25e1", "1,50", "")],
        (["0"], "COUNT must be at least 1"),
        (["1e99"], "COUNT must be at most"),
        (["1e15", "--threads", "0"], "--threads must be from 1"),
        (["1e15", "--threads", "1", "--scheduler", "x"], "not allowed with"),
        (["1e15", "--scheduler", ""], "needs an address"),
        (["1e15", "--rules", "packs=2"], "packs"),
        (["1e15", "--plot", "missing/a.svg"], "cannot write missing/a.svg"),
        (["1e15", "--plot", "a.txt"], "must name a .svg, .png or .pdf file"),
    ],
)
def test_bad_input_is_refused_before_the_run(capsys, monkeypatch, tmp_path, words, message):
    monkeypatch.chdir(tmp_path)
    status, output, errors = command(capsys, "survey", *words)
    assert (status, output, list(tmp_path.iterdir())) == (2, "", [])
    assert message in errors


def test_a_scheduler_that_is_not_there(capsys, monkeypatch):
    monkeypatch.setattr(survey, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _, errors = command(capsys, "survey", 1, "--scheduler", address)
    assert status == 2
    assert f"cannot reach a Dask scheduler at '{address}'" in errors


def test_a_scheduler_without_dask(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, errors = command(capsys, "survey", 1, "--scheduler", "")
    assert (status, errors) == (2, "cardrules: --scheduler needs Dask: install dask[distributed]\n")


def test_numba_with_its_compiler_turned_off():
    words, off = ["-m", "cardrules", "survey", "1"], os.environ | {"NUMBA_DISABLE_JIT": "1"}
    done = subprocess.run([sys.executable, *words], env=off, capture_output=True, text=True)
    refusal = "cardrules: the Camicia kernel runs only when compiled: unset NUMBA_DISABLE_JIT"
    assert (done.returncode, done.stdout, done.stderr.strip()) == (2, "", refusal)


def test_a_fault_on_the_way_does_not_lose_what_was_finished(capsys, monkeypatch):
    pretend(monkeypatch, sim.survey(9, seed=7), ConnectionError("gone"))
    status, output, errors = command(capsys, "survey", 10)
    assert (status, output.splitlines()[0]) == (2, "9 deals, seed 7")
    assert errors.endswith("Stopped after 9 of 10 deals.\ncardrules: gone\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_ctrl_c_reports_the_survey_of_the_deals_so_far(capsys):
    sim.survey(1)
    words = ["-m", "cardrules", "survey", "1e12", "--seed", "7", "--threads", "1"]
    with pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=120) as child:
        child.expect(r"longest [\d,]+, endless 0")
        child.sendintr()
        screen = child.read().replace("\r\n", "\n")
    count, report = re.search(r"Stopped after (\S+) of \S+ deals.\n(.*)", screen, re.S).groups()
    assert child.exitstatus == 130
    assert report == command(capsys, "survey", count, "--seed", 7)[1]
