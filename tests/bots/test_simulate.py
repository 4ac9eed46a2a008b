"""``sim.simulate`` and its command."""

import json
import pickle
import runpy
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import FrozenInstanceError
from multiprocessing import get_context
from pathlib import Path

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, sim
from cardrules.bots import easy, strong, uniform
from cardrules.sim.simulation import GameResult, SimulationSetup
from support import command


def preferring(*verbs):
    """Make a bot that does the first of these that it can."""

    def bot(view, rng):
        return next(act for verb in verbs for act in view.legal_actions if act.verb == verb)

    return bot


def watched(bot, seen):
    """Make a bot that also keeps its views."""

    def watcher(view, rng):
        seen.append(view)
        return bot(view, rng)

    return watcher


passive = preferring("skip", "pass", "draw", "play", "discard")


def test_every_bot_sits_in_every_seat_in_turn():
    seen = []
    sim.simulate("cambio", [watched(passive, seen), passive, passive], 6, seed=1, max_turns=2)
    assert [view.player for view in seen if view.step == 2] == [0, 1, 2, 0, 1, 2]
    assert all(view.recall for view in seen)


def test_wins_go_to_the_bot_and_not_to_its_seat():
    hoarder = preferring("stick", "skip", "draw", "play")
    rules = cambio.Rules(max_turns=8, penalty_cards=4, stick_others=False)
    for place in range(3):
        seated = [hoarder] * 3
        seated[place] = passive
        assert sim.simulate("cambio", seated, 3, seed=1, rules=rules).wins[place] == 3


def test_chance_picks_among_the_sticks_and_the_turn_seat_is_in_the_race():
    seen = []
    keen = watched(preferring("stick", "skip", "draw", "play"), seen)
    sim.simulate("cambio", [keen] * 3, 150, seed=1, rules=cambio.Rules(max_turns=1))
    after_one_stick = [view for view in seen if view.step == 3 and view.player == view.to_act[0]]
    first = Counter(view.events[0].player for view in after_one_stick)
    assert all(35 <= first[seat] <= 65 for seat in range(3))


def test_the_turn_seat_moves_on_only_when_no_other_seat_has_a_try():
    seen = []
    sim.simulate("cambio", [watched(easy, seen)] * 4, 3, seed=1)
    just_drawn = [view for view in seen if isinstance(view.events[-1], cambio.Drew)]
    assert any(view.race for view in just_drawn)
    assert all(view.to_act == (view.turn,) for view in just_drawn)


def test_no_sabotage_lapses():
    seen = []
    sim.simulate("cambiazo", [watched(easy, seen)] * 3, 1, seed=1)
    events = Counter(type(event) for view in seen for event in view.events)
    assert events[cambiazo.Arranged] == events[cambiazo.SabotageOffered] > 0


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_an_endless_game_is_cut_short(game):
    result = sim.simulate(game, [passive, passive], 2, seed=1, max_turns=30)
    assert (result.cut_short, result.lengths) == (2, (30, 30))
    assert (result.wins, result.no_winner, result.endings) == ((0, 0), 0, {})


def test_a_game_that_ends_on_its_last_allowed_turn_is_not_cut_short():
    result = sim.simulate("cambio", [passive] * 2, 2, rules=cambio.Rules(max_turns=5), max_turns=5)
    assert (result.cut_short, result.endings) == (0, {cambio.Ending.TURN_LIMIT: 2})


def test_games_with_no_winner_are_counted():
    result = sim.simulate("cambiazo", [passive] * 2, 3, rules=cambiazo.Rules(max_turns=4))
    assert (result.wins, result.no_winner, result.cut_short) == ((0, 0), 3, 0)


def test_shared_wins_are_counted_apart():
    rules = cambio.Rules(max_turns=1, tie_break=cambio.TieBreak.SHARED)
    result = sim.simulate("cambio", [passive] * 2, 150, seed=1, rules=rules)
    assert result.shared > 0
    assert result.shared_wins == (result.shared, result.shared)
    assert sum(result.wins) + result.shared == result.count == 150


def test_a_seed_repeats_a_run_and_a_run_tells_its_seed():
    result = sim.simulate("cambio", [easy, uniform], 12)
    assert sim.simulate("cambio", [easy, uniform], 12, seed=result.seed) == result
    assert sim.simulate("cambio", [easy, uniform], 12).lengths != result.lengths
    with pytest.raises(FrozenInstanceError):
        result.count = 0


def test_an_executor_changes_no_result():
    with (
        ProcessPoolExecutor(2, mp_context=get_context("spawn")) as processes,
        ThreadPoolExecutor(2) as threads,
    ):
        for game, count in [("cambio", 9), ("cambiazo", 2), ("camicia", 3)]:
            alone = sim.simulate(game, [strong, easy], count, seed=3)
            for pool in (processes, threads):
                assert sim.simulate(game, [strong, easy], count, seed=3, executor=pool) == alone
        with pytest.raises(cr.InvalidSetup, match=r"bots\[1\] cannot be sent to another process"):
            sim.simulate("cambio", [easy, passive], 1, executor=processes)


class AtOnce(Executor):
    """Like Dask's executor, it makes a task of each item of a ``map``."""

    def __init__(self):
        self.sizes = []

    def submit(self, function, *arguments):
        task = Future()
        task.set_result(function(*arguments))
        self.sizes.append(len(task.result()))
        return task


@pytest.mark.parametrize(
    ("count", "sizes"),
    [(1, [1]), (64, [1] * 64), (1_000, [16] * 62 + [8]), (70_000, [128] * 546 + [112])],
)
def test_an_executor_gets_the_games_in_batches(monkeypatch, count, sizes):
    monkeypatch.setattr(
        SimulationSetup, "play", lambda setup, number: GameResult((), None, turns=number)
    )
    executor = AtOnce()
    result = sim.simulate("cambio", [easy, easy], count, executor=executor)
    assert executor.sizes == sizes
    assert result.lengths == tuple(range(count))


def test_ctrl_c_cancels_the_games_that_an_executor_has_not_begun():
    class Awaited(Future):
        def result(self):
            raise KeyboardInterrupt

    class Idle(Executor):
        def submit(self, function, *arguments):
            tasks.append(Awaited())
            return tasks[-1]

    tasks = []
    with pytest.raises(KeyboardInterrupt):
        sim.simulate("cambio", [easy, easy], 10**9, executor=Idle())
    assert [task.cancelled() for task in tasks] == [True] * 512


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize("finished", [0, 3])
def test_ctrl_c_reports_the_games_so_far(capsys, monkeypatch, finished, form):
    argv, play = ["simulate", "cambio", "--seed", 7, *form, "--count"], SimulationSetup.play

    def play_until_ctrl_c(setup, number):
        if number == finished:
            raise KeyboardInterrupt
        return play(setup, number)

    report = command(capsys, *argv, finished)[1] if finished else ""
    monkeypatch.setattr(SimulationSetup, "play", play_until_ctrl_c)
    stopped = f"Stopped after {finished} of 1,000 games.\n"
    assert command(capsys, *argv, 1_000) == (130, report, stopped)


@pytest.mark.parametrize(
    ("answer", "told", "clause"),
    [
        (cambio.Play(1), "'B play'", "cambio.turn"),
        (cambio.Pass(0), "'A pass'", "core.wrong-seat"),
        (None, "None", "core.wrong-game"),
    ],
)
def test_an_illegal_answer_names_the_bot_and_the_game(answer, told, clause):
    def cheat(view, rng):
        return answer

    with pytest.raises(cr.IllegalAction) as caught:
        sim.simulate("cambio", [preferring("draw", "swap", "pass"), cheat], 1, seed=4)
    culprit = "bots[1] (cheat) at step 2 of cambio game 0 of seed '4'"
    assert str(caught.value).startswith(f"{culprit} answered {told}. ")
    assert caught.value.violation.clause == clause


def test_a_bots_own_error_comes_through_with_a_note():
    with pytest.raises(ZeroDivisionError) as caught:
        sim.simulate("camicia", [lambda view, rng: 1 / 0, easy], 1, seed=4)
    assert "bots[0] (<lambda>) at step 0 of camicia game 0" in caught.value.__notes__[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (dict(game="cambo"), "did you mean cambio"),
        (dict(bots=[easy]), "cambio needs from 2 to 26 bots, one for each seat, not 1"),
        (dict(game="camicia", bots=[easy] * 3), "camicia needs 2 bots, one for each seat, not 3"),
        (dict(bots=[easy] * 13), "13 players need more packs"),
        (dict(bots=easy), "bots must be a list"),
        (dict(bots=[easy, "strong"]), r"bots\[1\] must be a function"),
        (dict(count=0), "count must be at least 1"),
        (dict(count=2.5), "count must be a whole number"),
        (dict(seed=1.5), "seed must be"),
        (dict(rules=cambiazo.Rules()), r"rules must be cambio\.Rules"),
        (dict(max_turns=None), "max_turns must be a whole number"),
        (dict(executor=2), "executor must be"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(change, cause):
    with pytest.raises(cr.CardRulesError, match=cause):
        sim.simulate(**dict(game="cambio", bots=[easy, easy], count=1) | change)


def test_the_command_prints_what_the_function_finds(capsys):
    argv = ["simulate", "Cambio", "--games", 6, "--seed", 7, "--players", 3, "--rules", "jokers=0"]
    result = sim.simulate("cambio", [strong, easy, strong], 6, seed=7, rules=cambio.Rules(jokers=0))
    status, out, _ = command(capsys, *argv)
    heading, *tallies, endings, turns = out.splitlines()
    assert (status, heading) == (0, "6 games of cambio, seed 7")
    assert [line.split()[0] for line in tallies] == ["strong", "easy", "strong"]
    assert tuple(int(line.split()[1]) for line in tallies) == result.wins
    assert endings == "Endings: 6 called and 0 cut short."
    assert turns.startswith(f"Turns: {min(result.lengths)} to {max(result.lengths)}, median ")

    data = json.loads(command(capsys, *argv, "--json")[1])
    assert (data["bots"], data["wins"]) == (["strong", "easy", "strong"], list(result.wins))
    assert (data["endings"], data["lengths"]) == ({"called": 6}, list(result.lengths))
    assert (data["seed"], data["rules"]["jokers"]) == ("7", 0)


def test_the_command_tells_of_games_that_no_bot_won_alone(capsys):
    argv = ["simulate", "--bots", "easy", "--seed", 1]
    out = command(capsys, *argv, "cambiazo", "--count", 2, "--rules", "max_turns=3")[1]
    assert "Nobody won 2 games.\nEndings: 2 turn_limit and 0 cut short." in out
    out = command(capsys, *argv, "cambio", "--rules", "max_turns=1 tie_break=shared")[1]
    assert out.count(" shared\n") == 2
    out = command(capsys, *argv, "camicia", "--count", 2, "--max-turns", 1)[1]
    assert out.endswith("Endings: 2 cut short.\nTricks: 1 to 1, median 1.\n")


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["poker"], "unknown game 'poker'"),
        (["cambio", "--bots", "strnog"], "did you mean strong?"),
        (["cambio", "--bots", "random"], "did you mean uniform?"),
        (["cambio", "--bots", ","], "--bots must name a bot"),
        (["cambio", "--bots", "easy,easy,easy", "--players", 2], "but --players is 2"),
        (["cambiazo", "--players", 5], "--players must be from 2 to 4"),
        (["cambio", "--count", 0], "--count must be at least 1"),
        (["cambio", "--max-turns", -1], "--max-turns must be at least 1"),
        (["cambio", "--rules", "packs=9"], "packs must be from 1 to 4"),
    ],
)
def test_the_command_refuses_bad_arguments_in_a_line(capsys, argv, cause):
    status, out, err = command(capsys, "simulate", *argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_example_bot_plays_its_games_and_calls_late(capsys):
    example = runpy.run_path(Path(__file__).parents[2] / "examples" / "bot.py", run_name="__main__")
    result = example["result"]
    assert capsys.readouterr().out.startswith(f"patient won {result.wins[0]} of 100 games")
    twins = sim.simulate("cambio", [example["patient"]] * 2, 10, seed=1)
    assert min(twins.lengths) > example["EARLIEST_CALL"]


def test_a_result_is_a_frozen_value():
    result = sim.simulate("camicia", [cr.bots.easy] * 2, 2, seed=1)
    assert len({result, pickle.loads(pickle.dumps(result))}) == 1
    with pytest.raises(TypeError):
        result.endings["endless"] = 1
