"""``cardrules play`` in a pseudo-terminal, judged by what an emulated screen shows."""

import os
import re
import sys
from random import Random

import pytest

import cardrules as cr
from support import as_typed

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminal", allow_module_level=True)

import pexpect
import pyte

PROMPT = r"(Your move( \(Enter: \w+\))?> |to hide it\. |back to the game\. |next game\. )$"


class Terminal:
    """The game on a screen that is short enough for its lines to scroll away."""

    def __init__(self, *argv, rows=12, **variables):
        self.screen = pyte.HistoryScreen(80, rows, history=10_000)
        self.stream, self.raw = pyte.Stream(self.screen), ""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "cardrules", "play", *map(str, argv)],
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables},
            dimensions=(rows, 80),
            encoding="utf-8",
            timeout=120,
        )
        self.child.delaybeforesend = None
        self.wait()

    def wait(self):
        self.is_over = self.child.expect([PROMPT, pexpect.EOF]) == 1
        output = self.child.before + ("" if self.is_over else self.child.after)
        self.raw += output
        self.stream.feed(output)
        if self.is_over:
            self.child.close()
        return self.text

    def type(self, line=""):
        self.child.sendline(line)
        return self.wait()

    def press_control(self, key):
        self.child.sendcontrol(key)
        return self.wait()

    @property
    def text(self):
        """The scrollback and the screen."""
        above = ["".join(line[x].data for x in range(80)) for line in self.screen.history.top]
        return "\n".join(line.rstrip() for line in [*above, *self.screen.display]).strip()


@pytest.fixture
def start():
    started = []
    yield lambda *argv, **more: started.append(Terminal(*argv, **more)) or started[-1]
    for terminal in started:
        terminal.child.close(force=True)


def test_the_first_page_fits_a_small_screen_and_says_what_to_do(start):
    game = start("cambio", rows=24)
    assert not game.screen.history.top
    assert all(words in game.text for words in ["lowest total", "swap 2", "help, rules or quit"])


def test_the_opening_peek_and_a_swapped_card_leave_the_screen_and_the_scrollback(start):
    game = start("cambio", "--seed", 1)
    assert "A3 8C   A4 AH" in game.text
    assert "stick-once" in game.type("rules")
    assert game.screen.history.top
    assert "to hide it" in game.type()
    assert not re.search("8C|AH", game.type())
    assert "Drawn: JS" in game.type("draw")
    assert "discards A♣" in game.type("swap 2")
    assert "JS" not in as_typed(game.text)


def test_a_hint_waits_for_the_move_and_leaves_the_screen_with_it(start):
    game = start("cambiazo", "--seed", 2)
    game.type("draw")
    game.type("look 1")
    assert "Hint:" not in game.type("hint")
    assert game.type().endswith("to hide it.")
    game.type()
    move = re.search(r"Hint: (.*)", game.type("hint"))[1]
    assert "Hint:" not in game.type(move)
    assert "Not " not in game.raw


def test_a_look_and_an_exchange_are_shown_and_then_cleared(start):
    game = start("cambiazo", "--seed", 2, "--rules", "look_and_exchange=true")
    game.type("draw")
    assert "A1 8D" in game.type("look 1")
    assert "8D" not in as_typed(game.type())
    assert "A2 JH" in game.type("exchange jh 2")
    assert "JH" not in as_typed(game.type()).upper()
    assert "JH" not in as_typed(game.type("\x1b[A")).upper()


def test_recall_keeps_the_cards_and_clears_nothing(start):
    game = start("cambio", "--seed", 1, "--recall")
    game.type("draw")
    assert "A2 JS   A3 8C   A4 AH" in game.type("swap 2")
    assert "\x1b[2J" not in game.raw


def test_a_terminal_without_suit_signs_gets_their_letters(start):
    assert "sees AH." in start("cambio", "--seed", 1, PYTHONIOENCODING="ascii").text


def test_colour_is_red_for_red_cards_unless_it_is_refused(start):
    def red_text(game):
        rows = game.screen.buffer.values()
        return "".join(cell.data for row in rows for cell in row.values() if cell.fg == "red")

    assert "A♥AH" in red_text(start("cambio", "--seed", 1, rows=24))
    plain = start("cambio", "--seed", 1, NO_COLOR="1")
    assert "8C" not in as_typed(plain.type())
    assert not re.search(r"\x1b\[[0-9;]*m", plain.raw)
    dumb = start("cambio", "--seed", 1, TERM="dumb")
    dumb.type("draw")
    assert "\x1b" not in dumb.raw


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_ctrl_c_and_ctrl_d_end_cleanly_and_save(start, tmp_path, key, status):
    game = start("cambio", "--seed", 1, "--save", tmp_path / "game.txt")
    game.type()
    game.type("draw")
    assert "record is saved" in game.press_control(key)
    assert (game.child.exitstatus, "Traceback" in game.raw) == (status, False)
    assert cr.adjudicate(record := (tmp_path / "game.txt").read_text()).verdict == "unfinished"
    assert "A draw -> JS" in record
    assert [path.name for path in tmp_path.iterdir()] == ["game.txt"]


def test_a_match_of_the_boxed_game_with_a_right_set_and_a_wrong_one(start, tmp_path):
    game = start("cabo-2019", "--to", 100, "--seed", 62, "--save", tmp_path / "game.txt", rows=40)
    assert "joker" not in game.text
    game.type()
    game.type("draw")
    assert "J♣ and J♠ at A3 and A4: a set." in game.type("swap 3 4")
    game.type("draw")
    assert "at A1 and A2: no set." in game.type("swap 1 2")
    assert re.search(r"A1 2D +A2 3D +A3 \?\?", game.text)
    for _ in range(200):
        if not game.is_over:
            choices = re.findall(r"^  (call|draw|swap \d+)   ", game.text, re.MULTILINE)
            game.type(min(choices) if game.text.endswith("move>") else "")
    points = [cr.adjudicate(it.read_text()).points for it in sorted(tmp_path.iterdir())]
    own = [it[0] for it in points]
    assert game.child.exitstatus == 0
    assert re.search(" +".join(["Player", *map(str, own), str(sum(own))]), game.text)
    assert sum(own[:-1]) < 100 < sum(own)


def test_leaving_during_a_peek_hides_it_too(start):
    assert "8C" not in as_typed(start("cambio", "--seed", 1).press_control("c"))


@pytest.mark.parametrize(("name", "seed"), [("cambio", 3), ("cambiazo", 3), ("camicia", 2)])
def test_a_game_can_be_played_to_its_end_from_the_prompts_alone(start, tmp_path, name, seed):
    game = start(name, "--seed", seed, "--save", tmp_path / "game.txt", rows=24)
    rng = Random(seed)
    for _ in range(500):
        if game.is_over:
            break
        examples = re.findall(r"^  ([a-z]+(?: \w+)*)   ", game.text, re.MULTILINE)
        patient = [it for it in examples if it not in ("call", "auto")]
        shown = game.type(rng.choice(patient) if patient else "")
        assert not re.search("Not allowed|Not understood", shown)
    verdict = cr.adjudicate((tmp_path / "game.txt").read_text())
    assert (game.child.exitstatus, verdict.verdict) == (0, "finished")
    assert f"{['Player', 'Bot B'][verdict.winners[0]]} wins." in game.text
