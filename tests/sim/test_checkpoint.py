"""``cardrules survey --checkpoint``, and the signals that stop a survey."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
import zlib
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pexpect
import pytest

from cardrules import camicia, sim
from cardrules.cli import checkpoint_file
from cardrules.sim import results
from cardrules.sim.checkpoints import Checkpoint, read_checkpoint, write_checkpoint
from cardrules.sim.results import CHUNK
from support import command

STORED = (Path(__file__).parent / "fixtures/v1/checkpoint.json").read_bytes()
ITS_SURVEY = "survey", "200,000", "--rules", "traditional"
FILE = Path("saved.json")
KEPT = "--checkpoint", str(FILE)
ZANOTTO = camicia.parse_deal("00302020303100000310/00100200002000000010")

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def played(monkeypatch):
    """List the first deal of each chunk that is played."""
    starts, tally_range = [], results.tally_range

    def noting(rules, chance, start, stop):
        starts.append(start)
        return tally_range(rules, chance, start, stop)

    monkeypatch.setattr(results, "tally_range", noting)
    return starts


def saved():
    return read_checkpoint(FILE.read_bytes()).so_far


def files():
    return list(Path().iterdir())


def edited(**changes):
    return json.dumps(json.loads(STORED) | changes).encode()


def test_a_file_of_version_1_opens_whole():
    first_chunk = sim.survey(CHUNK, rules=camicia.TRADITIONAL, seed=7)
    assert read_checkpoint(STORED) == (200_000, first_chunk)
    assert json.loads(STORED)["crc32"] == 1_659_470_428


def test_the_checksum_is_as_the_guide_says():
    odd = replace(sim.survey(9, seed="ñ\n♥"), count=10, endless=(ZANOTTO,))
    data = write_checkpoint(Checkpoint(10, odd))
    members = json.loads(data)
    stated = members.pop("crc32")
    assert stated == zlib.crc32(json.dumps(members, sort_keys=True, separators=(",", ":")).encode())
    assert read_checkpoint(data) == (10, odd)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_lay_the_file_out_anew(encoding):
    text = json.dumps(json.loads(STORED), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert read_checkpoint(text.encode(encoding)) == read_checkpoint(STORED)


@pytest.mark.parametrize("more", [["--threads", 1, "--seed", "007"], ["--threads", 3, "--json"]])
def test_a_survey_plays_only_the_rest_and_gives_the_same_report(capsys, played, more):
    FILE.write_bytes(STORED)
    status, report, errors = command(capsys, *ITS_SURVEY, *KEPT, *more)
    assert sorted(played) == [CHUNK, 2 * CHUNK, 3 * CHUNK]
    assert errors.startswith("saved.json holds 65,536 of 200,000 deals.\n")
    assert (status, report) == command(capsys, *ITS_SURVEY, "--seed", 7, *more)[:2]
    assert (saved().count, files()) == (200_000, [FILE])


def test_a_finished_survey_is_reported_again_with_no_work_and_no_writing(capsys, played):
    first = command(capsys, "survey", 100, *KEPT)[:2]
    written = FILE.stat()
    assert command(capsys, "survey", 100, *KEPT, "--scheduler", "", "--plot", "a.svg")[:2] == first
    assert (first[0], played, FILE.stat().st_ino) == (0, [0], written.st_ino)
    assert "100 random deals" in Path("a.svg").read_text("utf-8")


def test_a_seed_drawn_by_chance_is_saved_before_the_first_deal(capsys, monkeypatch):
    def ctrl_c(*arguments):
        seen.append(saved())
        raise KeyboardInterrupt

    seen = []
    with monkeypatch.context() as patch:
        patch.setattr(results, "tally_range", ctrl_c)
        status, report, errors = command(capsys, "survey", 100, *KEPT)
    assert (status, report, errors.strip()) == (130, "", "Stopped after 0 of 100 deals.")
    assert seen[0].count == 0
    went_on = command(capsys, "survey", 100, *KEPT)
    assert went_on[:2] == command(capsys, "survey", 100, "--seed", seen[0].seed)[:2]


def check_refusal(capsys, data, words, cause):
    FILE.write_bytes(data)
    status, output, errors = command(capsys, *words, *KEPT)
    assert (status, output, FILE.read_bytes(), files()) == (2, "", data, [FILE])
    assert errors.startswith(f"cardrules: cannot go on from saved.json: {cause}")


@pytest.mark.parametrize(
    ("words", "theirs"),
    [
        ([*ITS_SURVEY, "--seed", 8], "--seed '7'."),
        (["survey", "2e5"], "--rules pack=italian,loses=cannot_flip."),
        (["survey", "3e5", "--rules", "traditional"], "200,000 deals."),
        (["survey", 1, "--rules", "traditional", "--seed", ""], "200,000 deals and --seed '7'."),
    ],
)
def test_the_file_of_another_survey_is_refused(capsys, words, theirs):
    check_refusal(capsys, STORED, words, f"it is of another survey, with {theirs}")


DAMAGE = [
    (b"", "this is not JSON"),
    (STORED[:2_000], "this is not JSON"),
    (b"\x89PNG\r\n", "this is not JSON"),
    (b" " * 1_000_001, "the document is larger than the limit of 1,000,000 bytes"),
    (b'{"seed": "7", "count": 65536}', "this is not a survey's checkpoint"),
    (edited(format="other"), "$.format: expected 'cardrules-survey-checkpoint'"),
    (edited(version=2), "$.version: version 2 is later than 1"),
    (edited(count=200_001), "$.count: this number must be from 0 to 200,000"),
    (edited(endless=["0/9"]), "$.endless[0]: "),
    (edited(cards_histogram=[0, -1]), "$.cards_histogram[1]: this number must be at least 0"),
    (edited(note="mine"), "$.note: unknown key"),
    (edited(leader_wins=32_000), "$.crc32: the file was damaged or edited"),
    (edited(seed="8"), "$.crc32: the file was damaged or edited"),
    (
        write_checkpoint(Checkpoint(200_000, replace(read_checkpoint(STORED).so_far, count=5))),
        "$.count: this is neither the target nor a multiple of 65,536",
    ),
]


@pytest.mark.parametrize(("data", "cause"), DAMAGE, ids=[cause for _, cause in DAMAGE])
def test_a_damaged_or_foreign_file_is_refused(capsys, data, cause):
    check_refusal(capsys, data, ITS_SURVEY, cause)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--checkpoint", "missing/a.json"], "cannot write missing/a.json"),
        (["--checkpoint", "."], "cannot write .: it is a folder"),
        (["--checkpoint", ""], "its name is empty"),
        (["--checkpoint", "a.svg", "--plot", "./a.svg"], "must name different files"),
        ([*KEPT, "--seed", "x" * 1_001], "seed is longer than the limit"),
        ([*KEPT, "--threads", 0], "--threads must be from 1"),
        ([*KEPT, "--scheduler", ""], "needs an address"),
    ],
)
def test_bad_arguments_are_refused_before_the_work(capsys, played, words, cause):
    status, output, errors = command(capsys, "survey", 1, *words)
    assert (status, output, played, files()) == (2, "", [], [])
    assert cause in errors


@pytest.mark.parametrize(
    ("failing", "status", "warnings", "chunks_played", "deals_saved"),
    [
        (range(1), 2, 0, 0, CHUNK),
        (range(1, 3), 0, 1, 3, 200_000),
        (range(2, 9), 2, 1, 3, 2 * CHUNK),
    ],
    ids=["at the start", "for a while", "to the end"],
)
def test_a_full_disk(
    capsys, monkeypatch, played, failing, status, warnings, chunks_played, deals_saved
):
    def fsync(descriptor):
        if next(saves) in failing:
            raise OSError(errno.ENOSPC, "No space left")

    saves = iter(range(9))
    FILE.write_bytes(STORED)
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(checkpoint_file, "_SECONDS_BETWEEN_SAVES", 0)
    found, report, errors = command(capsys, *ITS_SURVEY, *KEPT)
    assert (found, len(played), saved().count) == (status, chunks_played, deals_saved)
    assert report.startswith("200,000 deals" if chunks_played else "65,536 deals")
    assert errors.count("goes on, but is not being saved") == warnings
    assert errors.endswith("cardrules: cannot write saved.json: No space left\n") == bool(status)
    assert files() == [FILE]


def program(seconds_between_saves, *words):
    code = (
        "from cardrules.cli import checkpoint_file, main\n"
        f"checkpoint_file._SECONDS_BETWEEN_SAVES = {seconds_between_saves}\n"
        "raise SystemExit(main())"
    )
    return [sys.executable, "-c", code, "survey", *words, "--threads", "1", *KEPT]


@contextmanager
def under_way(*words):
    """Start a survey, and wait until it has saved some deals."""
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen(program(0, *words), **pipes) as child:
        try:
            while not (FILE.exists() and saved().count):
                assert child.poll() is None, child.stderr.read()
                time.sleep(0.01)
            yield child
        finally:
            child.kill()


@posix
def test_sigterm_saves_and_reports_the_deals_so_far(capsys):
    with under_way("1e12") as child:
        child.terminate()
        report, errors = child.communicate(timeout=120)
    so_far = saved()
    assert (child.returncode, files()) == (143, [FILE])
    assert errors.endswith(f"Stopped after {so_far.count:,} of 1,000,000,000,000 deals.\n")
    assert report == command(capsys, "survey", so_far.count, "--seed", so_far.seed)[1]


@posix
def test_after_sigkill_the_same_command_comes_to_the_same_report(capsys):
    with under_way("2e6") as child:
        child.kill()
    so_far = saved()
    assert so_far.count < 2_000_000
    went_on = command(capsys, "survey", "2e6", *KEPT)
    assert went_on[:2] == command(capsys, "survey", "2e6", "--seed", so_far.seed)[:2]


@posix
def test_a_terminal_that_is_closed_loses_neither_the_checkpoint_nor_the_plot():
    python, *words = program(3_600, "1e12", "--plot", "a.svg")
    with pexpect.spawn(python, words, encoding="utf-8", timeout=120) as child:
        child.expect(r"longest [\d,]+, endless 0")
        assert saved().count == 0
        # Closing the child itself would go on to kill it.
        with Path(os.devnull).open() as nowhere:
            os.dup2(nowhere.fileno(), child.child_fd)
        assert child.wait() == 128 + signal.SIGHUP
    assert saved().count >= CHUNK
    assert f"{saved().count:,} random deals" in Path("a.svg").read_text("utf-8")
    assert sorted(files()) == [Path("a.svg"), FILE]
