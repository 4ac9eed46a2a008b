"""The signals that stop a command."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardrules import cli
from cardrules.cli import rules
from cardrules.sim.simulation import SimulationSetup
from support import command

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")


def send(name):
    number = getattr(signal, name)
    assert signal.getsignal(number) != signal.SIG_DFL, "it would end the tests"
    signal.raise_signal(number)


@pytest.fixture
def set_handler():
    """Give a signal a handler for the length of a test."""
    before = {}
    yield lambda number, handler: before.setdefault(number, signal.signal(number, handler))
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.mark.parametrize(
    ("name", "status"),
    [("SIGINT", 130), ("SIGTERM", 143), pytest.param("SIGHUP", 129, marks=posix)],
)
def test_a_simulation_reports_what_it_has(capsys, monkeypatch, set_handler, name, status):
    argv, play = ["simulate", "camicia", "--seed", 7, "--count"], SimulationSetup.play
    report = command(capsys, *argv, 2)[1]

    def play_until_signalled(setup, number):
        if number == 2:
            send(name)
        return play(setup, number)

    monkeypatch.setattr(SimulationSetup, "play", play_until_signalled)
    set_handler(getattr(signal, name), signal.SIG_DFL)
    assert command(capsys, *argv, 9) == (status, report, "Stopped after 2 of 9 games.\n")
    assert signal.getsignal(getattr(signal, name)) == signal.SIG_DFL


@pytest.mark.parametrize(("grace", "output"), [(3_600, "saved\n"), (0, "")])
def test_only_a_later_signal_cuts_short_what_the_first_began(capsys, monkeypatch, grace, output):
    def run(arguments):
        try:
            send("SIGTERM")
        finally:
            send("SIGINT")
            print("saved")

    monkeypatch.setattr(rules, "run", run)
    monkeypatch.setattr(cli, "_SECONDS_OF_GRACE", grace)
    assert command(capsys, "rules", "core") == (143, output, "")


@posix
def test_nohup_is_obeyed(capsys, monkeypatch, set_handler):
    set_handler(signal.SIGHUP, signal.SIG_IGN)
    monkeypatch.setattr(rules, "run", lambda arguments: send("SIGHUP") or 0)
    assert command(capsys, "rules", "core")[0] == 0


def test_a_command_runs_where_there_is_no_sighup(capsys, monkeypatch):
    monkeypatch.delattr(signal, "SIGHUP", raising=False)
    assert command(capsys, "rules", "core")[0] == 0


def test_a_command_runs_on_any_thread(capsys):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(command, capsys, "rules", "core").result()[0] == 0
