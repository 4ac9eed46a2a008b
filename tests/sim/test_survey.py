"""A survey is the sum of its seed's deals, wherever they are played."""

import math
import os
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from hashlib import sha256
from itertools import islice, product
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest

import cardrules as cr
from cardrules import camicia, sim
from cardrules.core.chance import Chance
from cardrules.sim import decks, results, surveys

ZANOTTO = "00302020303100000310/00100200002000000010"
SEVERAL_CHUNKS = 3 * 65_536 + 5


def documented_deals(seed, chunk, plain, strongest):
    """The stream as the guide to surveys words it, in plain Python."""
    key = sha256(f"cardrules/survey/{seed}".encode()).digest()
    state = int.from_bytes(sha256(key + chunk.to_bytes(8)).digest()[:8])

    def below(bound):
        nonlocal state
        state = word = (state + 0x9E3779B97F4A7C15) % 2**64
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        word = (word ^ word >> 27) * 0x94D049BB133111EB % 2**64
        number, rest = divmod(((word ^ word >> 31) >> 32) * bound, 2**32)
        return number if rest >= 2**32 % bound else below(bound)

    while True:
        deck = [0] * plain
        for strength in range(1, strongest + 1):
            bases = [len(deck) + more for more in (1, 2, 3, 4)]
            for beneath in np.unravel_index(below(math.prod(bases)), bases):
                deck.insert(len(deck) - beneath, strength)
        yield decks.deal_of(deck)


def packed(*deals):
    rows = [[int(digit) for digit in deal.replace("/", "")] for deal in deals]
    return decks.pack_rows(np.uint8(rows))[0]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("rules", "pack"), [(camicia.TRADITIONAL, (28, 3)), (camicia.BEGGAR_MY_NEIGHBOUR, (36, 4))]
)
def test_the_deals_are_the_documented_ones(rules, pack):
    # So many that some draws are passed over.
    dealt = results.deal_chunk(rules, Chance.seeded("survey", "x"), 5, 5_000)
    expected = list(islice(documented_deals("x", 5, *pack), 5_000))
    assert [dealt.deal(index) for index in range(0, 5_000, 7)] == expected[::7]


@pytest.mark.parametrize(
    ("rules", "pinned"),
    [
        (camicia.TRADITIONAL, (97_393, 37_435_390, "00010001000010003023/00000320000010202003")),
        (
            camicia.Rules(pack="french"),
            (97_624, 49_840_616, "41104100300201000200000000/00400030000422030000030000"),
        ),
    ],
)
def test_what_a_seed_means_never_changes(rules, pinned):
    result = sim.survey(SEVERAL_CHUNKS, rules=rules, seed=7)
    cards = sum(length * deals for length, deals in enumerate(result.cards_histogram))
    assert (result.leader_wins, cards, str(result.longest)) == pinned


def test_every_order_of_a_pack_is_as_likely_as_any_other():
    orders = math.factorial(10) // (math.factorial(4) ** 2 * 2)
    dealt = decks.shuffled_decks(100 * orders, 10, 2, state=1)
    _, counts = np.unique(dealt.places << 32 | dealt.strengths, return_counts=True)
    chi_squared = ((counts - 100) ** 2 / 100).sum()
    assert len(counts) == orders
    assert abs(chi_squared - orders) < 4 * math.sqrt(2 * orders)


def test_a_survey_is_the_sum_of_its_deals():
    deals = list(islice(documented_deals(3, 0, 28, 3), 500))
    games = [camicia.analyse(deal) for deal in deals]
    result = sim.survey(500, seed=3)
    assert (result.count, result.seed, result.rules) == (500, "3", camicia.Rules())
    assert result.leader_wins == sum(game.winner == 0 for game in games)
    assert result.mean_cards == sum(game.cards for game in games) / 500
    assert result.mean_tricks == sum(game.tricks for game in games) / 500
    assert +Counter(dict(enumerate(result.cards_histogram))) == Counter(g.cards for g in games)
    assert +Counter(dict(enumerate(result.tricks_histogram))) == Counter(g.tricks for g in games)
    assert result.longest == max(deals, key=lambda deal: camicia.analyse(deal).cards)
    assert result.endless == ()


def test_the_published_averages():
    result = sim.survey(1_000_000, rules=camicia.TRADITIONAL, seed=1)
    # Each margin is about four standard errors, and the rounding of the figure.
    assert result.mean_cards == pytest.approx(190.7, abs=0.7)
    assert result.mean_tricks == pytest.approx(30.6, abs=0.15)
    assert result.leader_wins / result.count == pytest.approx(0.497, abs=0.0025)


def test_endless_deals_are_listed_and_count_in_no_mean():
    rules, short = camicia.TRADITIONAL, "1" + "0" * 19 + "/" + "0" * 20
    endless_only = results.tally_decks(packed(ZANOTTO), rules)
    total = endless_only + results.tally_decks(packed(short, ZANOTTO), rules)
    result = sim.Survey(rules=rules, seed="", **vars(total))
    game = camicia.analyse(short, rules=rules)
    assert (result.count, result.leader_wins, str(result.longest)) == (3, 1, short)
    assert (result.mean_cards, result.mean_tricks) == (game.cards, game.tricks)
    assert [str(deal) for deal in result.endless] == [ZANOTTO, ZANOTTO]
    nothing_ended = sim.Survey(rules=rules, seed="", **vars(endless_only))
    assert nothing_ended.longest is None
    assert math.isnan(nothing_ended.mean_cards)


def test_of_two_longest_deals_the_first_is_kept():
    rules = camicia.Rules()
    for first, second in product(["01/00", "02/00"], repeat=2):
        together = results.tally_decks(packed(first, second), rules)
        apart = results.tally_decks(packed(first), rules) + results.tally_decks(
            packed(second), rules
        )
        assert together == apart
        assert str(together.longest) == first


def test_threads_and_processes_change_nothing():
    expected = sim.survey(SEVERAL_CHUNKS, seed=7, threads=1)
    assert sim.survey(SEVERAL_CHUNKS, seed="7", threads=3) == expected
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert sim.survey(SEVERAL_CHUNKS, seed=np.int8(7), executor=pool) == expected
    assert sim.survey(SEVERAL_CHUNKS, seed=8).cards_histogram != expected.cards_histogram


def test_a_seed_drawn_by_chance_is_reported():
    first, second = sim.survey(100), sim.survey(100)
    assert first.seed != second.seed
    assert sim.survey(100, seed=first.seed) == first


class FirstTaskOnly(Executor):
    def __init__(self):
        self.tasks = []

    def submit(self, function, *arguments):
        self.tasks.append(Future())
        if len(self.tasks) == 1:
            self.tasks[0].set_result(function(*arguments))
        return self.tasks[-1]


def test_a_huge_survey_submits_few_tasks_and_cancels_them_when_stopped(monkeypatch):
    monkeypatch.setattr(surveys, "_CHUNKS_IN_A_TASK", 2)
    executor = FirstTaskOnly()
    start = surveys.empty_survey(None, 7)
    growing = surveys.partial_surveys(10**15, start=start, threads=None, executor=executor)
    first = next(growing)
    growing.close()
    assert len(executor.tasks) == 512
    assert all(task.cancelled() for task in executor.tasks[1:])
    assert first.count == 2 * results.CHUNK
    assert first == sim.survey(first.count, seed=7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (dict(count=0), "count must be at least 1"),
        (dict(count=1e6), "count must be a whole number"),
        (dict(count=1, seed=1.5), "seed must be"),
        (dict(count=1, rules="traditional"), r"rules must be camicia\.Rules"),
        (dict(count=1, threads=0), "threads must be from 1 to 1,024"),
        (dict(count=1, executor=4), "executor must be"),
        (dict(count=1, threads=1, executor=Executor()), "not both"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(cr.InvalidSetup, match=message):
        sim.survey(**arguments)


def test_only_the_kernel_needs_the_extra():
    output = python("""
import sys
sys.modules.update(dict.fromkeys(["numpy", "numba", "tqdm", "matplotlib"]))
sys.stderr = sys.stdout
from cardrules import bots, cli
from cardrules.sim import *
print(simulate("camicia", [bots.easy] * 2, 1).count, cli.main(["survey", "1"]))
for call in (lambda: survey(1), lambda: analyse_many(None)):
    try:
        call()
    except ImportError as error:
        print(error)
""")
    command, results, *calls = output.splitlines()
    assert (results, len(calls)) == ("1 2", 2)
    assert all(
        line.endswith("install cardrules with its [sim] extra") for line in [command, *calls]
    )


def test_the_dealer_runs_where_no_cache_can_be_written(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(Path(cr.__file__).parent, tmp_path / "cardrules", ignore=ignored)
    # Even root cannot make a folder where a file is.
    blocked = package / "sim" / "__pycache__"
    blocked.touch()
    output = python(
        "from cardrules.sim import decks\n"
        "print(decks.shuffled_decks(1, 40, 3, 0).deal(0), decks.__file__)",
        PYTHONPATH=str(tmp_path),
        **dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked)),
    )
    assert output == f"{decks.shuffled_decks(1, 40, 3, 0).deal(0)} {package / 'sim' / 'decks.py'}\n"
    assert not list(tmp_path.rglob("*.nbi"))
