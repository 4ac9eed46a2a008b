"""The command line as a whole, ``rules`` and ``camicia``."""

import subprocess
import sys
from pathlib import Path

import pytest

import cardrules as cr
from support import command

CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"


def python(*argv):
    return subprocess.run(
        [sys.executable, *argv], capture_output=True, text=True, check=True
    ).stdout


def test_version_and_help(capsys):
    assert python("-m", "cardrules", "--version") == f"cardrules {cr.__version__}\n"
    assert command(capsys) == command(capsys, "--help")
    assert "camicia" in command(capsys)[1]


def test_the_quickstart_plays_each_game_to_a_winner():
    games = python(Path(__file__).parents[2] / "examples" / "quickstart.py").strip().split("\n\n")
    assert [game.split(",")[0] for game in games] == ["Cambio", "Cambiazo", "Camicia"]
    assert all(game.splitlines()[-1].startswith("Seat ") for game in games)


@pytest.mark.parametrize(
    ("argv", "answer"),
    [
        (
            ["00302020303100000310/00100200002000000010"],
            "546 cards and 84 tricks begins at the deal",
        ),
        ([CASELLA, "--rules", "beggar-my-neighbour"], "440 cards and 62 tricks begins after 34"),
        (["--rules=beggar-my-neighbour", *CASELLA.partition("/")], "repeats after 474 cards"),
        (["00/0", "--rules", "traditional"], "A (the leader) wins after 3 cards and 1 trick."),
        (["-/-"], "B (the second hand) wins after 1 card"),
    ],
)
def test_camicia_settles_a_deal(capsys, argv, answer):
    status, out, _ = command(capsys, "camicia", *argv)
    assert status == 0
    assert answer in out


@pytest.mark.parametrize(
    ("deal", "rules", "clause", "other"),
    [
        ("0000000000000000000203311221200300010030", "", "camicia.out", "3,117 cards"),
        ("0000000000000000000203311221200300010030", "traditional", "rules.loses", "32 cards"),
        ("1/00", "", "camicia.out", "A (the leader) wins"),
        ("00/000", "", "camicia.out", None),
        (CASELLA, "beggar-my-neighbour", "rules.loses", None),
    ],
)
def test_camicia_tells_of_the_other_way_of_losing_if_it_matters(capsys, deal, rules, clause, other):
    played, _, aside = command(capsys, "camicia", deal, "--rules", rules)[1].partition("With ")
    assert clause in played
    assert other in aside if other else not aside
    if other:
        assert other in command(capsys, "camicia", deal, *aside.split(", ")[0].split())[1]


@pytest.mark.parametrize(
    ("argv", "deal"),
    [
        (["003", "010"], "003/010"),
        (["0 0 3", "-1-"], "003/010"),
        (["1: 003", "2: 010"], "003/010"),
        (["003/", "010"], "003/010"),
        (["0 0", "3/010"], "003/010"),
        (["[[0,0,3],", "[0,1,0]]"], "003/010"),
        (["1:", "003", "2:", "010"], "003/010"),
        (["0" * 21, "1" * 19], f"{'0' * 21}/{'1' * 19}"),
        (["J 2 3", "2 J 3", "--rules", "pack=french"], "100/010"),
    ],
)
def test_two_arguments_are_two_hands(capsys, argv, deal):
    assert command(capsys, "camicia", *argv)[1].startswith(f"Deal: {deal}\n")


@pytest.mark.parametrize(
    "argv",
    [["J 2 3", "2 J 3"], ["004/010"], ["2 4/3"], ['["2"]/["3"]'], ["A C/5", "--rules=pack=french"]],
)
def test_the_rules_that_camicia_advises_read_the_deal(capsys, argv):
    advice = command(capsys, "camicia", *argv)[2].partition("(add ")[2].rstrip(")\n").split()
    assert advice
    assert command(capsys, "camicia", *argv, *advice)[0] == 0


def test_a_deal_is_settled_though_it_is_too_long_the_other_way(capsys, monkeypatch):
    monkeypatch.setattr("cardrules.camicia.analysis.MAX_FLIPS", 100)
    status, out, _ = command(capsys, "camicia", "0000000000000000000203311221200300010030")
    assert (status, "after 32 cards" in out, "neither ends nor repeats" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("ending", "why"),
    [("10", None), ("1", "39 cards, not 40."), ("11", "too many"), ("10-", "closing dash")],
)
def test_camicia_says_when_a_deal_is_not_a_whole_pack(capsys, ending, why):
    out = command(capsys, "camicia", f"00302020303100000310/001002000020000000{ending}")[1]
    assert why in out if why else "whole" not in out


def test_a_random_deal_can_be_had_again(capsys):
    out = command(capsys, "camicia")[1]
    _, deal, _, seed = out.splitlines()[0].rstrip(")").split()
    assert command(capsys, "camicia", "--seed", seed)[1] == out
    assert command(capsys, "camicia", deal)[1].splitlines()[1:] == out.splitlines()[1:]


@pytest.mark.parametrize("game", ["core", "cambio", "cambiazo", "camicia"])
def test_rules_prints_a_whole_rulebook(capsys, game):
    out = " ".join(command(capsys, "rules", game.title())[1].split())
    for clause in cr.clauses(game):
        assert all(part in out for part in (clause.id, clause.published, clause.reason) if part)


def test_rules_tells_the_parts_of_a_clause_apart(capsys):
    clause = cr.clause("cambio.stick-once")
    out = " ".join(command(capsys, "rules", clause.id)[1].split())
    assert f"Published: {clause.published} Our ruling: {clause.ruling} Why: {clause.reason}" in out


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["rules", "cambo"], "did you mean cambio"),
        (["rules", "stick-once"], "did you mean cambio.stick-once"),
        (["rules", "\x1b[2J"], r"\x1b[2j"),
        (["\x1b[2J"], r"\x1b[2J"),
        (["camicia", CASELLA], "--rules beggar-my-neighbour"),
        (["camicia", "0/1", "--seed", "1"], "not both"),
        (["camicia", "--rules", "pack=tarot"], "italian or french"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(capsys, argv, cause):
    status, out, errors = command(capsys, *argv)
    assert (status, out) == (2, "")
    assert cause in errors
    assert "\x1b[2" not in errors
