"""``cardrules play`` through pipes: its arguments, its prompts, its races and its records."""

import io
import os
import re
import secrets
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia, render
from cardrules.bots.levels import LEVELS
from cardrules.cli import common
from cardrules.cli.play import prompt, runner
from cardrules.cli.play.screen import Screen
from cardrules.cli.play.viewers import HumanPlayer
from cardrules.notation.phrases import in_short
from support import command

GAMES = ["cambio", "cambiazo", "camicia"]
#: Windows has several errors for a name that is too long, in words of its own.
TOO_LONG = "cannot write xxx" if sys.platform == "win32" else "too long"


@pytest.fixture
def piped(capsys, monkeypatch):
    def run(*argv, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return command(capsys, "play", *argv)

    return run


@pytest.fixture
def seated(capsys, monkeypatch):
    """Play from a scripted deal until the typed lines run out; give the moves and the output."""

    def run(state, *lines, luck=1):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        names, seats = ["Ana", "Ben", "Cy"][: state.players], range(1, state.players)
        levels = dict.fromkeys(seats, "easy")
        table = cr.Table(state, now=0, bots=levels, clocks=runner.CLOCKS, seed=luck)
        game = runner.GameSession(table, HumanPlayer(Screen(), names, recall=False), names, None)
        with pytest.raises(EOFError):
            game.play()
        return [str(it.move) for it in game.table.moves], capsys.readouterr().out

    return run


def test_every_legal_move_is_offered_and_can_be_typed():
    rng, verbs = Random(1), set()
    house = cambio.Rules(draw_from_discard=True, late_call="after_swap", swap_sets="keep")
    tables = [("cambio", house), ("cambiazo", None), ("camicia", None)]
    for game, rules in [*tables * 4, *[("cambio", None)] * 4]:
        state = cr.new_game(game, seed=rng.random().hex(), rules=rules)
        while not cr.is_over(state) and state.step < 150:
            view = cr.observe(state, seat := cr.to_act(state)[0], recall=True)
            examples = [typed for typed, _ in prompt.menu(state, seat) if typed != prompt.AUTO]
            offered = {type(cr.parse_action(state, typed, by=seat)) for typed in examples}
            assert offered == set(map(type, view.legal_actions))
            for move in view.legal_actions:
                assert cr.parse_action(state, in_short(move), by=seat) == move
            verbs |= offered
            state = cr.apply(state, bots.strong(view, rng))
    assert verbs == {*get_args(cambio.Action), *get_args(cambiazo.Action), camicia.Flip}


def test_a_name_may_stand_for_its_seat(seated):
    moves, _ = seated(
        cambio.new_game(deck="AS 2S 3S 4S 5H 6H 7H 8H 9C"), "Ana draws", "play", "peek ben 2"
    )
    assert moves[-1] == "A peek B2"


def test_a_refusal_is_explained_by_its_clause_and_costs_nothing(seated):
    moves, out = seated(cambio.new_game(seed=1), "B draw", "draw", "call", "swap B1", "swp 1", "")
    assert moves == ["A draw"]
    assert "Not allowed: Ana may not act for Ben." in out
    assert f"(cambio.call): {cr.clause('cambio.call').text}" in out
    assert "(cambio.swap)" in out
    assert 'write "swap 1"' in out
    assert "Type one of the moves above" in out


@pytest.mark.parametrize("line", [":", ",", "\0", "\x1b[2J", "swap 0", "swap ²", "x" * 5000, "A"])
def test_nonsense_is_answered_in_plain_text(seated, line):
    moves, out = seated(cambio.new_game(seed=1), line)
    assert (moves, "Not understood" in out, "\x1b" in out) == ([], True, False)


@pytest.mark.parametrize("game", GAMES)
def test_help_rules_and_quit(piped, game):
    status, out, _ = piped(game, typed="help\nrules\nrules deal\nrules dael\nQUIT\nhelp\n")
    assert (status, out.count("Type hint for the best"), "None" in out) == (0, 1, False)
    assert all(it.text in out for it in cr.clauses(game) if ".rules." not in it.id)
    assert f"({game}.deal)" in out
    assert "did you mean deal?" in out


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_best_move_as_it_is_typed_and_costs_no_turn(seated, game):
    state = cr.new_game(game, seed=1)
    opening = in_short(cr.default_action(state, 0))
    if game != "camicia":
        state = cr.apply(state, cr.default_action(state, 0))
    best = bots.advise(cr.observe(state, 0, recall=True))[0]
    before = [] if game == "camicia" else [opening]
    moves, out = seated(cr.new_game(game, seed=1), *before, "hint", " HINT ")
    assert len(moves) == len(before)
    said = f"Hint: {in_short(best.action)} {render.message(best, names=['Ana', 'Ben'])}"
    assert " ".join(out.split()).count(said) == 2


def test_a_hint_uses_the_cards_that_the_player_has_seen_and_no_others(seated):
    def hint(row, rival):
        state = cambiazo.position([row, rival], ["7S 8S", "9D 10D"], deck="KS QS 2H", seed=1)
        out = seated(state, "draw", "look 1", "discard KS", "draw", "hint")[1]
        return out[out.index("Hint: ") :]

    assert hint("7H 3C", "4C 5C") == hint("7H 7D", "7C 5C")
    assert hint("7H 3C", "4C 5C").startswith("Hint: exchange 7S 2")
    assert hint("8H 3C", "4C 5C").startswith("Hint: exchange 8S 2")


def test_the_advice_follows_the_house_rules(piped):
    out = piped("cambio", "--rules", "red_king=-2", typed="rules\n")[1]
    assert "red king -2" in out
    assert cr.clause("cambio.rules.red_king").text in out
    assert cr.clause("cambio.rules.packs").text not in out
    assert "J, Q, K or A makes" in piped("camicia", "--rules", "pack=french")[1]


#: Ana and Ben each know a 5, and Ana draws a third.
RACE = "KS KC 5S QS KD KH 5H QH 5D 2C 3C"


def test_a_person_is_asked_before_the_bots_take_a_race(seated):
    state = cambio.new_game(deck=RACE, seed=1)
    assert seated(state, "draw", "play", "stick 3")[0][2] == "A stick A3 on 5"
    assert seated(state, "draw", "play", "")[0][2:4] == ["A pass", "B stick B3 on 5"]


def test_being_asked_to_stick_tells_nothing_of_the_hidden_cards(seated):
    decks = [RACE, "5C 5H 5S QS 2D 3D 4D 6D 5D", "AC 2H 5S QS 2D 3D 4D 6D 5D"]
    assert len({seated(cambio.new_game(deck=deck), "draw", "play")[1] for deck in decks}) == 1


def test_the_bots_have_their_tries_before_a_move_that_would_close_the_race(seated, monkeypatch):
    rules = cambio.Rules(draw_from_discard=True)
    state = cambio.new_game(deck="KS KC QD QS AD AH 5H 2H 5D", seed=1, first=1, rules=rules)

    def bot(view, rng):
        plan = ["B draw", "B play", "B stick B3 on 5"]
        return next(it for it in view.legal_actions if str(it) in plan)

    monkeypatch.setitem(LEVELS, "easy", bot)
    moves, out = seated(state, "take")
    assert moves == ["B draw", "B play", "B stick B3 on 5"]
    assert "Too late: the top discard has changed" in out
    assert seated(state, "draw")[0][2:] == ["B stick B3 on 5", "A draw"]


def test_a_set_is_checked_whole_before_any_of_it_is_played(seated):
    state = cambio.position(["5H 5S 9C", "2H"], deck="3C", rules=cambio.CABO_2019)
    moves, out = seated(state, "draw", "swap 1 2 4", "swap 1 1")
    assert (moves, out.count("Not allowed")) == (["A draw"], 2)
    assert seated(state, "draw", "swap 1 2")[0][:3] == ["A draw", "A pick A1", "A swap A2"]


def test_chance_settles_a_race_between_bots(seated):
    state = cambio.new_game(3, deck="KS KC QD QS KD KH 5H QH JD JH 5C QC 5D", seed=1)
    winners = {seated(state, "draw", "play", "", luck=luck)[0][3] for luck in range(12)}
    assert winners == {"B stick B3 on 5", "C stick C3 on 5"}


def test_no_bot_draws_while_a_person_may_sabotage(seated):
    state = cambiazo.new_game(deck="2S 3S 9H 9D", seed=1)
    moves, out = seated(state, "draw", "declare", "pick B1", "pick B2", "arrange B2 B1")
    assert moves[2:5] == ["A pick B1", "A pick B2", "A arrange B2 B1"]
    assert moves[5] in ("B draw", "B take")
    assert "in that order, at B1 and B2" in out
    assert seated(state, "draw", "declare", "")[0][2] == "A skip"


def test_auto_runs_camicia_to_its_end(piped):
    status, out, _ = piped("camicia", "--seed", 2, typed="\nflip\nauto\n")
    assert (status, out.count("Your move"), out.endswith("Player wins.\n")) == (0, 3, True)


@pytest.mark.parametrize(("lot", "leader"), [(0, "Player"), (1, "Bot B")])
def test_chance_picks_who_leads_camicia(piped, tmp_path, monkeypatch, lot, leader):
    bounds, path = [], tmp_path / "game.txt"
    monkeypatch.setattr(secrets, "randbelow", lambda bound: bounds.append(bound) or lot)
    out = piped("camicia", "--save", path, typed="\n")[1]
    assert (bounds, re.search(r"(.*) flips", out)[1]) == ([2], leader)
    assert cr.adjudicate(path.read_bytes()).steps[0].action.player == lot


@pytest.mark.parametrize("seed", range(4))
def test_a_seed_gives_the_game_of_camicia_that_it_gives_a_program(piped, tmp_path, seed):
    piped("camicia", "--seed", seed, "--save", tmp_path / "game.txt", typed="\n")
    played = cr.adjudicate((tmp_path / "game.txt").read_bytes()).state
    expected = cr.new_game("camicia", seed=seed)
    while expected.step < played.step:
        expected = cr.apply(expected, *cr.legal_actions(expected))
    assert (played.step > 0, cr.reveal(played)) == (True, cr.reveal(expected))


def test_in_a_match_the_seed_picks_who_leads(piped):
    def leaders():
        outs = (piped("camicia", "--games", 1, "--seed", seed, typed="\n")[1] for seed in range(6))
        return [re.search(r"(.*) flips", out)[1] for out in outs]

    assert set(first := leaders()) == {"Player", "Bot B"}
    assert leaders() == first


@pytest.mark.parametrize(
    "argv",
    [
        ["cambio", "--bots", "strong,casual,easy,uniform"],
        ["cambio", "--players", 5, "--rules", "late_call=after_swap,draw_from_discard=true"],
        ["cambiazo", "--players", 3, "--bots", "strong"],
        ["cambiazo", "--bots", "uniform"],
        ["camicia", "--rules", "traditional"],
    ],
)
def test_a_watched_game_ends_repeats_and_is_recorded(piped, tmp_path, monkeypatch, argv):
    monkeypatch.setattr(runner, "WATCHED_TURNS", 60)
    path = tmp_path / "game.txt"
    status, out, _ = first = piped(*argv, "--watch", "--seed", 1, "--save", path)
    assert (status, "The game is over" in out, "Your move" in out) == (0, True, False)
    assert cr.adjudicate(path.read_bytes()).verdict == "finished"
    assert piped(*argv, "--watch", "--seed", 1, "--save", path) == first


def test_a_game_stops_when_its_record_is_full(piped, monkeypatch):
    monkeypatch.setattr(runner, "MAX_ACTIONS", 10)
    assert "too long" in piped("cambiazo", "--watch", "--seed", 1)[1]


def test_without_a_seed_the_deal_has_128_secret_bits(piped, monkeypatch):
    asked, secret = [], 2**127 + 12345
    monkeypatch.setattr(os, "urandom", lambda size: asked.append(8 * size) or secret.to_bytes(size))
    out = piped("cambio")[1]
    assert (asked, str(secret) in out) == ([128, 128], False)  # The deal, and the bots.
    assert out == piped("cambio", "--seed", secret)[1]


@pytest.mark.parametrize("name", ['<b>&"', "\x1b[31mZoë"])
def test_a_name_stays_text(piped, tmp_path, name):
    out = piped("camicia", "--name", name, "--save", tmp_path / "game.txt", typed="auto\n")[1]
    assert "\x1b" not in out
    assert name.replace("\x1b", "\\x1b") + " flips" in out
    assert cr.adjudicate((tmp_path / "game.txt").read_bytes()).verdict == "finished"


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["cambo"], "did you mean cambio?"),
        (["camicia", "--players", 3], "players must be 2"),
        (["cambio", "--players", 0], "players must be from 2 to 26"),
        (["cambio", "--bots", "hard"], "unknown bot 'hard'"),
        (["cambio", "--bots", ""], "unknown bot"),
        (["cambio", "--players", 2, "--bots", "easy,easy"], "the table has 1 seat for bots"),
        (["cambio", "--rules", "pack=9"], "pack"),
        (["kaboo"], "is of the family of cambio"),
        (["cambiazo", "--to", 100], "cambiazo is not played to a limit"),
        (["cambio", "--games", 0], "--games must be"),
        (["cambio", "--name", "Bot B"], "two players are named"),
        (["cambio", "--name", "a,b"], "cannot hold the name"),
        (["cambio", "--save", "no/such/game.txt"], "cannot write no/such/game.txt: No such"),
        (["cambio", "--save", "."], "it is a folder"),
        (["cambio", "--save", "new/"], "it is a folder"),
        (["cambio", "--save", ""], "its name is empty"),
        (["cambio", "--save", "x" * 300], TOO_LONG),
    ],
)
def test_bad_arguments_are_refused_before_play(piped, tmp_path, monkeypatch, argv, message):
    monkeypatch.chdir(tmp_path)
    status, out, err = piped(*argv)
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])
    assert message in err


def test_real_pipes_get_no_escape_code_and_bad_bytes_do_no_harm(tmp_path):
    argv = [sys.executable, "-m", "cardrules", "play", "cambio", "--save", tmp_path / "game.txt"]
    done = subprocess.run(argv, input=b"\xff\xfe\ndraw\nswap 1", capture_output=True)
    assert (done.returncode, done.stderr, b"\x1b" in done.stdout) == (0, b"", False)
    assert "A swap A1" in (tmp_path / "game.txt").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_game_has_saved_all_that_it_showed(tmp_path, game):
    path = tmp_path / "game.txt"
    argv = [sys.executable, "-um", "cardrules", "play", game, "--seed", "2", "--save", path]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        run.stdin.write("flip\n" if game == "camicia" else "draw\n")
        run.stdin.flush()
        assert any(line.startswith(("Player draws", "Player flips")) for line in run.stdout)
        run.kill()
    verdict = cr.adjudicate(path.read_bytes())
    assert (verdict.verdict, verdict.steps[0].action.player) == ("unfinished", 0)


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_as_it_was(piped, tmp_path, monkeypatch, failure):
    def fail(_):
        raise failure

    (path := tmp_path / "game.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    status, out, _ = piped("cambio", "--save", path)
    assert (status, "is saved" in out) == (2 if isinstance(failure, OSError) else 130, False)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(sys.platform == "win32", reason="links, modes and named pipes are POSIX's")
def test_write_atomically_keeps_links_and_modes_and_replaces_only_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    real, link = Path("real"), Path("link")
    real.touch(0o600)
    link.symlink_to(real)
    common.write_atomically(link, b"new")
    assert (real.read_bytes(), link.is_symlink()) == (b"new", True)
    assert real.stat().st_mode & 0o777 == 0o600
    os.mkfifo("pipe")
    with pytest.raises(cr.InvalidSetup, match="not a regular file"):
        common.write_atomically("pipe", b"new")
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(cr.InvalidSetup, match="read-only"):
        common.write_atomically(real, b"newer")


def test_a_match_has_a_sheet_after_each_game_and_a_record_of_each(piped, tmp_path):
    status, out, _ = piped(
        "dutch", "--watch", "--to", 40, "--seed", 1, "--save", tmp_path / "g.txt"
    )
    files = [tmp_path / f"g-{number}.txt" for number in range(1, out.count("Total  Wins") + 1)]
    assert (status, set(tmp_path.iterdir())) == (0, set(files))
    results = [cr.score(cr.adjudicate(file.read_bytes()).state).points for file in files]
    totals = [sum(points) for points in zip(*results, strict=True)]
    assert max(totals) >= 40 > max(map(sum, zip(*results[:-1], strict=True)))
    *_, row_a, _, standing = out.strip().splitlines()
    assert row_a.split()[2:-1] == [str(it) for it in (*(a for a, _ in results), totals[0])]
    assert standing == f"Bot {'AB'[totals.index(min(totals))]} wins the match."


@pytest.mark.parametrize(
    ("typed", "last"),
    [("auto\n\nauto\n", "the match."), ("auto\nquit\n", "You leave the match unfinished.")],
)
def test_a_person_is_asked_before_the_next_game(piped, typed, last):
    status, out, _ = piped("camicia", "--games", 2, "--seed", 1, typed=typed)
    assert (status, out.count("After 2 games, the most wins take the match.")) == (0, 1)
    assert out.strip().endswith(last)
