"""The page in Chromium, played by real clicks, taps and keys. Run with ``pytest -m browser``."""

import re
from random import Random

import pytest

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia
from proxy import Proxy
from support import as_typed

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
#: Once a test sets ``isHeartHeld``, the line's heart beats only when the test calls ``beat()``.
HOLD_HEART = """
    const realInterval = setInterval;
    window.setInterval = (task, ms) => {
        if (!new Error().stack.includes("line.js")) return realInterval(task, ms);
        window.beat = task;
        return realInterval(() => window.isHeartHeld || task(), ms);
    };
"""


class BrowserPair:
    """Seat A with a mouse on a wide screen, and seat B on a phone."""

    def __init__(self, browser, server, state, folder):
        self.server, self.state, self.folder, self.faults = server, state, folder, []
        self.pages = [browser.new_page(**screen) for screen in (WIDE, PHONE)]
        for page, link in zip(self.pages, server.links, strict=False):
            page.on("pageerror", lambda error: self.faults.append(error))
            page.add_init_script(HOLD_LONG_TIMERS + HOLD_HEART)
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
def open_table(browser, serve, tmp_path):
    pairs = []

    def open_table(state, *argv):
        pairs.append(
            BrowserPair(browser, serve(state, *argv, names=[*NAMES, *"CDEF"]), state, tmp_path)
        )
        return pairs[-1]

    yield open_table
    for context in browser.contexts:
        context.close()
    assert [fault for pair in pairs for fault in pair.faults] == []


def quick_cambiazo():
    """Deal a game in which each row that A gets is a group."""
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
def test_a_game_is_played_to_its_end(open_table, state, opening):
    pair, rng = open_table(state), Random(1)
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


def test_a_peek_outlasts_later_steps_and_then_is_gone(open_table):
    pair = open_table(cambio.new_game(deck=f"{DECK} 9C 6C", seed=1))
    first, second = pair.pages
    pair.play("A draw", "A play", "A peek B1")
    assert "3S" not in as_typed(first.content())
    second.reload()
    second.get_by_text("sees 3♥").wait_for()
    second.evaluate("expire()")
    second.get_by_role("button", name="hide").tap()
    pair.play("B draw", "B play")
    assert "5♥" in first.inner_text(".peeks")
    assert "5" in first.text_content('[data-place="B1"]')
    first.evaluate("expire()")
    assert "5H" not in as_typed(first.content())
    assert "5" not in first.text_content('[data-place="B1"]')
    second.reload()
    pair.wait()
    assert "3H" not in as_typed(second.content())


def test_the_keyboard_plays_cancels_and_sticks(open_table):
    pair = open_table(cambio.new_game(deck=f"{DECK} JC", seed=1))
    page = pair.pages[0]

    def choose(label):
        page.wait_for_selector("#board:not([data-settling])")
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
    page.wait_for_selector("#board:not([data-settling])")
    page.keyboard.press("s")
    choose("A2")
    pair.expect("A stick A2")


def test_a_stick_that_is_overtaken_does_not_carry_over_to_the_next_race(open_table):
    pair = open_table(cambio.new_game(deck=f"{DECK} 2C 6C", seed=1))
    pair.play("A draw", "A play")
    pair.click(0, "verb:stick")
    pair.play("B draw")
    assert pair.pages[0].locator(".chosen").count() == 1
    pair.play("B play")
    assert pair.pages[0].locator(".chosen").count() == 0
    assert "no cost" in pair.pages[0].inner_text(".notice")


def test_the_page_outlives_the_server_and_turns_away_a_wrong_link(open_table):
    pair = open_table(cambio.new_game(deck=DECK, seed=1))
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


def in_view(locator):
    box, size = locator.bounding_box(), locator.page.viewport_size
    is_across = 0 <= box["x"] <= size["width"] - box["width"]
    return is_across and 0 <= box["y"] <= size["height"] - box["height"]


def test_the_start_waits_for_everyone_and_ones_own_clock_is_in_view_at_six_seats(open_table):
    pair = open_table(cambio.new_game(6, seed=1, first=5))
    watcher, page = pair.pages
    watcher.goto(pair.server.links[-1])
    watcher.get_by_text("Waiting for C, D, E, F").wait_for()
    assert not watcher.is_visible("#start")
    page.set_viewport_size(dict(width=390, height=720))
    page.goto(pair.server.links[5])
    page.get_by_text("Waiting for C, D, E", exact=True).wait_for()
    assert page.inner_text(".clock") == ""
    before = page.locator("#board").bounding_box()["y"]
    page.tap("#start")
    page.locator(".clock", has_text=re.compile(r"\d")).wait_for()
    assert in_view(page.locator(".clock"))
    assert in_view(page.locator("#seats .awaited"))
    assert page.locator("#board").bounding_box()["y"] == before < 50
    watcher.get_by_text("Waiting for C").wait_for(state="detached")


def test_whoever_drops_out_sees_the_moves_of_the_bot_and_its_swapped_card_once(open_table):
    pair = open_table(cambio.new_game(deck="KS QS 9S 10S  5H 2H 3H 4H  JK", seed=1), "--absent", 0)
    page = pair.pages[0]
    page.get_by_role("button", name="hide").click()
    page.goto("about:blank")
    pair.pages[1].locator(".log", has_text="swaps").wait_for()
    page.goto(pair.server.links[0])
    page.locator(".peeks", has_text="The joker was swapped into").wait_for()
    assert page.inner_text(".log").count("A bot moved for you") == 2
    page.get_by_role("button", name="hide").click()
    while pair.server.saved.seen[0] < 2:
        page.wait_for_timeout(20)
    page.reload()
    page.locator(".log", has_text="swaps").wait_for()
    assert page.inner_text(".log").count("A bot moved for you") == 2
    assert "JK" not in as_typed(page.content())


def test_a_line_that_passes_nothing_is_noticed_and_no_click_vanishes(open_table):
    pair = open_table(cambio.new_game(deck=DECK, seed=1))
    page, server = pair.pages[0], pair.server
    with Proxy(server.port) as proxy:
        page.goto(server.links[0].replace(f":{server.port}/", f":{proxy.port}/"))
        pair.wait()
        page.evaluate("isHeartHeld = true")
        proxy.is_stalled = True
        pair.click(0, "verb:draw")
        page.evaluate("for (let n = 0; n < 6; n++) beat()")
        assert "Reconnecting" in page.inner_text("#connection")
        page.evaluate("document.body.style.height = '300vh', scrollTo(0, 500)")
        assert in_view(page.locator("#connection"))
        assert "may not have reached" in page.inner_text(".notice")
        pair.click(0, "verb:call")
        assert "not sent" in page.inner_text(".notice")
        proxy.is_stalled = False
        page.evaluate("isHeartHeld = false")
        page.get_by_text("Reconnecting").wait_for(state="detached")
        assert "may not have reached" in page.inner_text(".notice")
        assert "sees" not in page.inner_text("#board")
        pair.play("A draw")


def test_a_quiet_line_that_answers_its_pings_is_kept(open_table):
    page = open_table(cambio.new_game(deck=DECK, seed=1)).pages[0]
    with page.expect_websocket() as opened:
        page.reload()
    page.wait_for_selector("#seats li")
    page.evaluate("isHeartHeld = true")
    for _ in range(5):
        with opened.value.expect_event("framereceived", lambda text: "pong" in text):
            page.evaluate("beat(), beat()")
    assert page.inner_text("#connection") == ""


def test_the_page_follows_a_server_that_restarts_from_an_older_save(open_table):
    pair = open_table(cambio.new_game(deck=f"{DECK} 5C 6C", seed=1))
    pair.play("A draw")
    older, state = pair.server.path.read_text(), pair.state
    pair.play("A play", "B draw")
    pair.server.kill()
    pair.server.path.write_text(older)
    pair.server.restart()
    pair.state = state
    pair.wait()
    pair.play("A swap A1", "B draw")
    for page in pair.pages:
        assert "plays" not in page.inner_text(".log")
        assert page.inner_text(".log").count("draws") == 2


def test_a_held_draw_says_so_until_it_is_played_and_the_log_survives_a_reload(open_table, sabotage):
    state, lines = sabotage
    pair = open_table(state)
    page = pair.pages[1]
    pair.play(*lines)
    pair.click(1, "verb:draw")
    page.get_by_text("Your draw is held").wait_for()
    log = page.inner_text(".log")
    page.evaluate("expire()")
    assert page.get_by_text("Your draw is held").is_visible()
    page.reload()
    page.get_by_text("Your draw is held").wait_for()
    pair.wait()
    assert page.inner_text(".log") == log
    assert "declares" in log
    pair.click(0, "verb:skip")
    page.get_by_text("Your draw is held").wait_for(state="detached")
    assert pair.server.state.step == 5


def test_another_game_begins_when_both_are_ready_and_every_page_follows(open_table):
    pair = open_table(camicia.new_game(deal=camicia.parse_deal("10/0")), "--ready", 3600)
    while not cr.is_over(pair.state):
        pair.play(str(camicia.Flip(cr.waiting_for(pair.state)[0])))
    watcher = pair.pages[0].context.browser.new_page()
    watcher.goto(pair.server.links[-1])
    watcher.wait_for_selector("#seats li")
    assert not watcher.get_by_role("button", name="Another game").is_visible()
    first, second = pair.pages
    second.get_by_role("button", name="Another game").tap()
    first.locator(".held", has_text="Waiting for you to").wait_for()
    for page in (second, watcher):
        page.locator(".held", has_text=f"Waiting for {NAMES[0]} to").wait_for()
        page.locator(".clock", has_text=re.compile(r"\d")).wait_for()
        assert "win" in page.inner_text(".prompt")
        assert "ready" in page.locator("#seats li").nth(1).text_content()
    pair.photograph("waiting")
    second.get_by_role("button", name="not ready").tap()
    first.locator(".held:empty").wait_for(state="attached")
    second.get_by_role("button", name="Another game").tap()
    first.get_by_role("button", name="Another game").click()
    for page in (*pair.pages, watcher):
        page.wait_for_selector('#board[data-step="0"]')
        assert "flips" not in page.inner_text(".log")
        assert NAMES[0] in page.inner_text("#seats")
    pair.state = pair.server.state
    pair.play("B flip")


@pytest.mark.parametrize("is_pressed_early", [False, True])
def test_a_stick_that_comes_just_too_late_never_becomes_a_swap(open_table, is_pressed_early):
    pair = open_table(cambio.new_game(3, seed="271"), "--bots", 1, "--stick", 3600)
    page = pair.pages[1]
    pair.play("A draw", "A play", "B draw")
    if is_pressed_early:
        pair.click(1, "verb:stick")
    pair.play("A stick A4")
    if is_pressed_early:
        page.wait_for_timeout(850)
    else:
        page.locator('[data-target="verb:stick"]').tap(force=True)
    page.locator('[data-target="place:B4"]').tap(force=True)
    assert "too late" in page.inner_text(".notice").lower()
    pair.play("B play")
