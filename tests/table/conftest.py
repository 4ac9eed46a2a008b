"""The table's server as people start it, clients of it on loopback, and the board alone."""

import json
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.sync.client import connect

import cardrules as cr
import server
import storage
from room import Room

#: Only a failing test ever waits this long.
TIMEOUT = 60
STOPPED_CLOCKS = ["--turn", 3600, "--sabotage", 3600, "--absent", 3600, "--pace", 0, "--stick", 0]
PAGE = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="board.css">
<body style="margin: 0.4rem; font-family: sans-serif">
<header style="height: 2.5rem"><input aria-label="Chat"></header><main></main>
<script type="module">
import { createBoard } from "./board.js";
window.sent = [];
window.board = createBoard(document.querySelector("main"), {
  onAction: (action, step) => sent.push([action, step]),
  onAgain: () => (window.wantsAnother = true),
});
</script>"""


class Client:
    """One connection, which keeps every message that it has read."""

    def __init__(self, socket):
        self.socket, self.messages = socket, []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    @property
    def game_id(self):
        """The latest that it has read. If it has read none, it waits for the first."""
        while not (ids := [it["game_id"] for it in self.messages if "game_id" in it]):
            self.read("frame")
        return ids[-1]

    def send_in_game(self, **message):
        self.send(game_id=self.game_id, **message)

    def act(self, action, step):
        self.send_in_game(type="act", action=cr.to_dict(action), step=step)

    def read(self, *types):
        while True:
            self.messages.append(json.loads(self.socket.recv(TIMEOUT)))
            if self.messages[-1]["type"] in types:
                return self.messages[-1]

    def frame(self, step):
        while (frame := self.read("frame"))["view"]["step"] != step:
            pass
        return frame

    def seats(self, is_wanted=lambda message: True):
        while not is_wanted(message := self.read("seats")):
            pass
        return message

    def reply(self):
        return self.read("error", "late", "held")

    def wait_until_read(self):
        """Wait until the server has read all that was sent, by asking for an error."""
        self.send(type="settle")
        while '"type" must be' not in self.reply()["message"]:
            pass
        self.messages.pop()

    @property
    def steps(self):
        return [message["view"]["step"] for message in self.messages if "view" in message]


class ServerProcess:
    """A server in a process of its own."""

    def __init__(self, stack, path, argv):
        self.stack, self.path, self.argv = stack, path, argv
        self.start(0)

    def start(self, port):
        argv = [*STOPPED_CLOCKS, "--save", self.path, "--port", port, *self.argv]
        command = [sys.executable, Path(server.__file__), *map(str, argv)]
        pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.process = self.stack.enter_context(subprocess.Popen(command, **pipes))
        self.stack.callback(self.process.kill)
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.process.stderr.read()
            self.printed += line
        self.links = re.findall(r"http://\S+", self.printed)
        self.port = int(re.search(r"//127\.0\.0\.1:(\d+)/", self.links[0])[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self, *argv):
        self.kill()
        self.argv = [*self.argv, *argv]
        self.start(self.port)

    def stop(self):
        """Press Ctrl-C, and return all else that was printed, and the errors."""
        # Windows can send Ctrl-C only to a whole console, which would stop the tests too.
        stop, status = (signal.SIGTERM, 1) if sys.platform == "win32" else (signal.SIGINT, 0)
        self.process.send_signal(stop)
        said = self.process.communicate(timeout=TIMEOUT)
        assert self.process.returncode == status, said
        return said

    def connect(self, **options):
        address = f"ws://127.0.0.1:{self.port}/socket"
        options = dict(proxy=None, max_queue=None, close_timeout=0.1) | options
        return Client(self.stack.enter_context(connect(address, **options)))

    def join(self, seat, **options):
        client = self.connect(**options)
        client.send(type="hello", token=self.links[-1 if seat is None else seat].split("#")[1])
        return client

    @property
    def saved(self):
        return storage.load(self.path)

    @property
    def state(self):
        return self.saved.table.state


@pytest.fixture
def sabotage():
    """A game of Cambiazo, and the moves after which A may sabotage and it is B's turn to draw."""
    deck = "KS QS 2S 2H  KH QH 9S 8S  AS 3S 3H 3D  AH AD 4S 4H 4D 4C  AC 6S 5S 5H 5D 5C JK"
    return cr.new_game("cambiazo", deck=deck, seed=1), ["A draw", "A look A1", "A declare"]


@pytest.fixture
def serve(tmp_path):
    """Start a server, for a game's name, a first state or a table."""

    def start(game, *argv, names="ABCDEF"):
        path = tmp_path / "table.json"
        if isinstance(game, cr.State):
            game = cr.Table(game, now=0, seed=1)
        if isinstance(game, cr.Table):
            storage.save(Room.open(game, names[: game.state.players]), path)
            game = game.state.game
        return ServerProcess(stack, path, [game, *argv])

    with ExitStack() as stack:
        yield start


def serve_files(route):
    name = route.request.url.rpartition("/")[2]
    if name:
        route.fulfill(path=Path(server.__file__).with_name(name))
    else:
        route.fulfill(body=PAGE, content_type="text/html")


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context() as context:
        context.route("**/*", serve_files)
        context.clock.install(time=0)
        context.clock.pause_at(3600)
        yield context.new_page()


@pytest.fixture
def open_board(tab):
    """Open a page that holds only the board. Its time stands still until a test lets it pass."""
    faults = []

    def note(error):
        faults.append(error)

    def open_board(screen, motion="reduce"):
        tab.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
        tab.emulate_media(reduced_motion=motion)
        tab.goto("http://127.0.0.1/")
        return tab

    tab.on("pageerror", note)
    yield open_board
    tab.remove_listener("pageerror", note)
    assert faults == []
