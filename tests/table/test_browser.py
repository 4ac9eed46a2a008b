"""The page in Chromium, played by real clicks, taps and keys. Run with ``pytest -m browser``."""

import re
from random import Random

import pytest

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia

pytestmark = pytest.mark.browser

NAMES = ['<b>&"', "Ben\x1b[2J"]
DECK = "AS 2S 3S 4S  5H 2H 3H 4H"
WIDE = dict(viewport=dict(width=1100, height=720), color_scheme="light")
PHONE = dict(viewport=dict(width=360, height=740), color_scheme="dark", has_touch=True)
#: Peeks and notices last until a test calls ``expire()``, however slow the machine is.
HOLD_LONG_TIMERS = """
    const [realTimeout, held] = [setTimeout, []];
    window.setTimeout = (task, ms) => (ms > 5000 ? -held.push(task) : realTimeout(task, ms));
    window.expire = () => held.splice(0).forEach((task) => task());
"""


class Pair:
    """Seat A with a mouse on a wide screen, and seat B on a phone."""

    def __init__(self, browser, server, state, folder):
        self.server, self.state, self.folder, self.faults = server, state, folder, []
        self.pages = [browser.new_page(**screen) for screen in (WIDE, PHONE)]
        for page, link in zip(self.pages, server.links, strict=False):
            page.on("pageerror", lambda error: self.faults.append(error))
            page.add_init_script(HOLD_LONG_TIMERS)
            page.goto(link)
        self.wait()

    def wait(self):
        for page in self.pages:
            page.wait_for_selector(f'#board[data-step="{self.state.step}"]')

    def click(self, seat, *targets):
        for target in targets:
            part = self.pages[seat].locator(f'[data-target="{target}"]').first
            part.tap() if seat else part.click()

    def expect(self, line):
        self.state = cr.apply(self.state, cr.parse_action(self.state, line))
        self.wait()
        assert self.server.state == self.state

    def play(self, *lines):
        for line in lines:
            action = cr.parse_action(self.state, line)
            self.click(action.player, *clicks_for(action))
            self.expect(line)

    def photograph(self, name):
        for page, screen in zip(self.pages, ("wide", "phone"), strict=True):
            page.screenshot(path=self.folder / f"{name}-{screen}.png", full_page=True)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def clicks_for(action):
    match action:
        case cambio.Draw() | cambiazo.Draw():
            return ["pile:draw pile"]
        case cambio.Play() | cambiazo.Take():
            return ["pile:discards"]
        case cambio.Stick():
            return ["verb:stick", f"place:{action.place}"]
        case cambio.Switch():
            return ["verb:switch", f"place:{action.own}", f"place:{action.other}"]
        case cambiazo.Exchange():
            return [f"card:{action.card}", f"place:{action.place}"]
        case cambiazo.Discard():
            return [f"card:{action.card}", "pile:discards"]
        case cambiazo.Arrange():
            return [f"place:{place}" for place in action.places]
        case camicia.Flip():
            return [f"pile:hand {'AB'[action.player]}"]
    if hasattr(action, "place"):
        return [f"place:{action.place}"]
    return [f"verb:{cr.to_dict(action)['type']}"]


@pytest.fixture
def sit(browser, serve, tmp_path):
    pairs = []

    def sit(state, *argv):
        pairs.append(Pair(browser, serve(state, *argv, names=NAMES), state, tmp_path))
        return pairs[-1]

    yield sit
    for context in browser.contexts:
        context.close()
    assert [fault for pair in pairs for fault in pair.faults] == []


def quick_cambiazo():
    """Each row that A is dealt is a group."""
    deck = "KS QS 2S 2H  KH QH 9S 8S  AS 3S 3H 3D  AH AD 4S 4H 4D 4C  AC 6S 5S 5H 5D 5C JK"
    state = cambiazo.new_game(deck=deck, seed=1)
    return state, (
        "A draw, A look A1, A declare, A pick B1, A pick B2, A arrange B2 B1, "
        "B draw, B exchange KH B1, B discard QH, A draw, A declare, A skip, "
        "B draw, B declare, B discard AH, A draw, A declare, A skip, A take, A declare"
    )


def quick_cambio():
    state = cambio.new_game(deck=f"{DECK} KC 5C 6C 7C QD", seed=1)
    return state, (
        "A draw, A play, A peek B1, A switch A1 B2, B draw, B play, B stick B3, "
        "A stick B1, A give A2, A draw, A swap A3, B call"
    )


@pytest.mark.parametrize(
    ("state", "opening"),
    [
        quick_cambio(),
        quick_cambiazo(),
        (camicia.new_game(deal=camicia.parse_deal("300100/002000")), "A flip, B flip, B flip"),
    ],
    ids=["cambio", "cambiazo", "camicia"],
)
def test_a_game_is_played_to_its_end(sit, state, opening):
    pair, rng = sit(state), Random(1)
    pair.photograph("0")
    for line in opening.split(", "):
        pair.play(line)
        if re.search("peek|give|pick B2|exchange|B flip", line):
            pair.photograph(pair.state.step)
    while not cr.is_over(pair.state):
        view = cr.observe(pair.state, cr.waiting_for(pair.state)[0], recall=True)
        pair.play(str(bots.easy(view, rng)))
    pair.photograph("end")
    for page in pair.pages:
        assert "win" in page.inner_text(".prompt")
        assert NAMES[0] in page.inner_text("#seats")
        assert page.locator("b").count() == 0


def test_a_peek_outlasts_later_steps_and_then_is_gone(sit):
    pair = sit(cambio.new_game(deck=f"{DECK} 9C 6C", seed=1))
    first, second = pair.pages
    pair.play("A draw", "A play", "A peek B1")
    assert "3S" not in first.content()
    second.reload()
    second.get_by_text("sees 3H").wait_for()
    second.evaluate("expire()")
    second.get_by_role("button", name="hide").tap()
    pair.play("B draw", "B play")
    assert "5H" in first.inner_text(".peeks")
    assert "5" in first.text_content('[data-place="B1"]')
    first.evaluate("expire()")
    assert "5H" not in first.content()
    assert "5" not in first.text_content('[data-place="B1"]')
    second.reload()
    pair.wait()
    assert "3H" not in second.content()


def test_the_keyboard_plays_cancels_and_sticks(sit):
    pair = sit(cambio.new_game(deck=f"{DECK} JC", seed=1))
    page = pair.pages[0]

    def choose(label):
        for _ in range(50):
            if page.evaluate("document.activeElement.ariaLabel ?? ''").startswith(label):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {label}")

    choose("draw pile")
    pair.expect("A draw")
    choose("discards")
    pair.expect("A play")
    choose("A1, yours, face down")
    page.keyboard.press("Escape")
    choose("B2")
    choose("A2")
    pair.expect("A switch A2 B2")
    page.keyboard.press("s")
    choose("A2")
    pair.expect("A stick A2")


def test_a_stick_that_is_overtaken_does_not_carry_over_to_the_next_race(sit):
    pair = sit(cambio.new_game(deck=f"{DECK} 2C 6C", seed=1))
    pair.play("A draw", "A play")
    pair.click(0, "verb:stick")
    pair.play("B draw")
    assert pair.pages[0].locator(".chosen").count() == 1
    pair.play("B play")
    assert pair.pages[0].locator(".chosen").count() == 0
    assert "no cost" in pair.pages[0].inner_text(".notice")


def test_the_page_outlives_the_server_and_turns_away_a_wrong_link(sit):
    pair = sit(cambio.new_game(deck=DECK, seed=1))
    pair.play("A draw")
    pair.server.process.kill()
    for page in pair.pages:
        page.get_by_text("Reconnecting").wait_for()
    pair.server.restart()
    for page in pair.pages:
        page.get_by_text("Reconnecting").wait_for(state="detached")
    pair.play("A swap A1")
    assert pair.pages[1].inner_text(".log").count("draws") == 1
    pair.pages[0].goto(f"{pair.server.links[0]}x")
    pair.pages[0].get_by_text("not for this table").wait_for()
