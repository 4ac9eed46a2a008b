"""Every command with a standard stream that is closed, full or no longer read."""

import os
import subprocess
import sys
from pathlib import Path
from threading import RLock

import pytest

from cardrules.cli import COMMANDS, adjudicate
from support import command

DISPUTES = Path(__file__).parents[2] / "examples" / "disputes"
LEGAL, ILLEGAL = DISPUTES / "cambio-caller-ties.txt", DISPUTES / "cambio-second-stick.txt"
ARGUMENTS = {
    "play": ["camicia"],
    "adjudicate": [ILLEGAL],
    "score": ["A 2", "3 4"],
    "rules": ["cambio"],
    "simulate": ["camicia", "--count", 1],
    "camicia": ["--seed", 1],
    "survey": [1, "--seed", 1],
    "schema": ["cambio", "view"],
}
LINES = [[name, *ARGUMENTS[name]] for name in COMMANDS]
LINES += [[], ["--help"], ["--version"], ["play", "--help"]]
LOST = "cardrules: cannot write to standard output: "

each_command = pytest.mark.parametrize("argv", LINES, ids=lambda argv: str(argv[:1]))
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's shell and pipes")
full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture
def run_with(capsys, monkeypatch):
    def run(argv, **streams):
        with monkeypatch.context() as patch:
            for name, stream in ({"stdin": None} | streams).items():
                patch.setattr(sys, name, stream)
            return command(capsys, *argv)

    return run


@each_command
def test_closed_output(run_with, argv):
    assert run_with(argv, stdout=None) == (74, "", f"{LOST}it is closed\n")


@full_disk
@each_command
@pytest.mark.parametrize("buffering", [1, 2**20], ids=["by line", "at the end"])
def test_output_to_a_full_disk(run_with, argv, buffering):
    with Path("/dev/full").open("w", buffering) as full:
        status, _, errors = run_with(argv, stdout=full)
    assert (status, errors.strip()) == (74, f"{LOST}No space left on device")


@posix
@each_command
def test_output_that_nobody_reads(run_with, argv):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        status, _, errors = run_with(argv, stdout=pipe)
    assert (status, errors.strip()) == (141, "")


@each_command
def test_closed_input_and_errors_stop_no_command(run_with, argv):
    status, output, _ = run_with(argv, stderr=None)
    assert status == (1 if ILLEGAL in argv else 0)
    assert output


@pytest.mark.parametrize("argv", [["rules", "cambo"], ["rule"]])
def test_an_error_that_cannot_be_told_keeps_its_status_and_stays_out_of_the_output(run_with, argv):
    assert run_with(argv, stderr=None) == (2, "", "")


def test_a_record_on_closed_input_is_unreadable(run_with):
    status, output, _ = run_with(["adjudicate", "-"])
    assert status == 2
    assert "cannot open standard input: it is closed" in output


@posix
@pytest.mark.parametrize(
    ("line", "status", "errors"),
    [
        ('adjudicate "$1" >&-', 74, f"{LOST}it is closed\n"),
        ('adjudicate "$1" <&- 2>&-', 0, ""),
        ("play camicia </dev/null 2>&-", 0, ""),
        pytest.param('adjudicate "$1" >/dev/full 2>&1', 74, "", marks=full_disk),
        pytest.param("rules cambo 2>/dev/full", 2, "", marks=full_disk),
    ],
)
def test_the_status_outlasts_the_exit_of_python(line, status, errors):
    shell = ["sh", "-c", f'"$0" -m cardrules {line}', sys.executable, LEGAL]
    done = subprocess.run(shell, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, errors)


def test_an_unforeseen_fault_is_no_verdict(capsys, monkeypatch):
    def run(arguments):
        raise MemoryError("none left")

    monkeypatch.setattr(adjudicate, "run", run)
    status, _, errors = command(capsys, "adjudicate", LEGAL)
    assert status == 70
    assert errors.endswith("unexpected MemoryError: none left (PYTHONDEVMODE=1 shows where)\n")


def test_a_fault_that_ctrl_c_causes_is_only_ctrl_c(capsys, monkeypatch):
    def run(arguments):
        try:
            raise KeyboardInterrupt
        finally:
            RLock().release()

    monkeypatch.setattr(adjudicate, "run", run)
    assert command(capsys, "adjudicate", LEGAL) == (130, "", "")
