"""``examples/review.py``, on records that are whole, partly forgotten and bad."""

import runpy
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import cardrules as cr
from cardrules import bots

REVIEW = Path(__file__).parents[1] / "examples" / "review.py"
RECORD = """\
game: cambiazo
players: Zoë, Ben
table Zoë: 7H 3C
hand Zoë: 7S 8S
table Ben: 4C 5C
hand Ben: 9D 10D

Zoë draws KS
Zoë looks at A1
Zoë discards 7S
"""


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    def run(record, *argv):
        path = tmp_path / "game.txt"
        if record is not None:
            path.write_text(record, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["review.py", str(path), *argv])
        runpy.run_path(str(REVIEW))["main"]()
        return capsys.readouterr().out

    return run


def played(game, *levels):
    first = state = cr.new_game(game, seed=3)
    moves, rng = [], Random(1)
    while not cr.is_over(state) and state.step < 80:
        seat = cr.to_act(state)[0]
        moves.append(levels[seat](cr.observe(state, seat, recall=True), rng))
        state = cr.apply(state, moves[-1])
    return str(cr.Record.of(first, moves, names=["Ana", "Ben"]))


def test_it_lists_the_costliest_move_first_with_the_better_one(tmp_path):
    (tmp_path / "game.txt").write_text(RECORD, encoding="utf-8")
    out = subprocess.check_output([sys.executable, REVIEW, tmp_path / "game.txt"], encoding="utf-8")
    _, position, unfinished, worst, _ = out.split("\n\n")
    assert position.startswith("The record begins at a position")
    assert unfinished.startswith("The record is unfinished.")
    assert worst.startswith("Line 10: Zoë lost about ")
    assert "Played: discard 7S. 7S is of the best rank to collect" in worst
    assert "Better: discard 8S." in worst


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_it_judges_every_move_of_a_whole_record_and_finds_no_fault_with_strong(review, game):
    out = review(played(game, bots.easy, bots.strong), "--most", "99")
    assert ("Ana lost" in out, "Ben lost" in out, "not judged" in out) == (True, False, False)
    assert "position" not in out


def test_cards_that_the_player_never_saw_change_nothing(review):
    forgotten = RECORD.replace("3C", "??").replace("4C 5C", "?? ??").replace("9D 10D", "?? ??")
    assert review(forgotten) == review(RECORD)


def test_a_forgotten_suit_is_not_made_up(review):
    assert "Better: discard 8. No card of the hand is of less use than 8." in review(
        RECORD.replace("8S", "8")
    )


@pytest.mark.parametrize("suit", "SDC")
def test_a_suit_that_is_given_only_as_the_card_is_played_changes_no_cost(review, suit):
    out = review(RECORD.replace("7S 8S", "7 8S").replace("discards 7S", f"discards 7{suit}"))
    assert out == review(RECORD).replace("7S", "7")


def test_a_move_is_not_judged_by_a_card_that_the_player_knew_and_the_record_lacks(review):
    out = review(RECORD.replace("8S", "??"))
    assert "lacks a card that the player knew: 2." in out
    assert "lost about" not in out


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (None, "Cannot open"),
        ("", "the game header is missing"),
        (RECORD + "Ben juggles\n", "Line 11"),
        (RECORD + "Zoë draws 2H\n", "Line 11 is illegal"),
        (str(cr.Record.of(cr.new_game("camicia", seed=1), [])), "Camicia has no choices"),
    ],
)
def test_a_record_that_cannot_be_reviewed_is_refused_with_the_cause(review, record, cause):
    with pytest.raises(SystemExit, match=cause):
        review(record)
