"""The board in Chromium, fed with frames from a table in this process. Run with ``-m browser``.

The page's time stands still until a test lets it pass, so nothing depends on the machine's speed.
"""

from dataclasses import replace
from string import ascii_uppercase

import pytest

import cardrules as cr
import frames
from cardrules import cambiazo, cambio, camicia, render

pytestmark = pytest.mark.browser

NAMES = ["<b>Ana", "Ben", "Cy", "Dee", "Eleanor Roosevelt", "Flo"]
NO_CLOCKS = cr.Clocks(turn=None, stick=0, sabotage=None, absent=0)
DESKTOP, PHONE = (1100, 720), (390, 720)
ROWS = ["AS 2S 3S 4S", "5H 2H 3H 4H", "AD 2D 3D 4D", "AC 2C 3C 10C", "5S 6S 7S 8S", "5D 6D 7D 8D"]
BOXES = """() => Object.fromEntries([...document.querySelectorAll("[data-target]")]
.filter((node) => node.checkVisibility()).map((node) => {
  const { x, y, width, height } = (node.querySelector(".area") ?? node).getBoundingClientRect();
  return [node.dataset.target, [x + width / 2, y + height / 2].map(Math.round)];
}))"""
IS_IN_VIEW = """(node) => {
  const { top, left, bottom, right, height } = node.getBoundingClientRect();
  const isOnScreen = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return isOnScreen && height > 10 && node.scrollHeight <= node.clientHeight + 2;
}"""


class Seat:
    """Seat A's board. The other seats are played by lines of text."""

    def __init__(self, page, state):
        self.page, self.step, self.played = page, -1, []
        self.table, self.names = cr.Table(state, now=0, clocks=NO_CLOCKS), NAMES[: state.players]
        self.deliver()

    def deliver(self):
        news = frames.frames(self.table, 0, after=self.step, names=self.names)
        self.page.evaluate("(frames) => frames.forEach(board.show)", news)
        self.step = self.table.state.step

    def play(self, *lines):
        for line in lines:
            action, seen = cr.parse_action(self.table.state, line), self.table.state.step
            self.table, reply = self.table.submit(action.player, action, seen=seen, now=0)
            assert reply.status == "played", reply.message
        self.deliver()

    def wait(self, ms=1000):
        self.page.clock.run_for(ms)

    def where(self, target):
        return self.page.evaluate(BOXES)[target]

    def click(self, *targets):
        for target in targets:
            self.click_at(self.where(target))

    def click_at(self, point):
        self.page.mouse.click(*point)
        self.wait(1)
        self.answer()

    def press(self, key):
        self.page.keyboard.press(key)
        self.answer()

    def answer(self):
        for sent, seen in self.page.evaluate("sent.splice(0)"):
            action = cr.action_from_json(self.table.state, sent)
            self.table, reply = self.table.submit(0, action, seen=seen, now=0)
            if reply.status == "played":
                self.played.append(str(action))
            else:
                self.page.evaluate("(text) => board.say(text)", render.message(reply))
        self.deliver()

    def text(self, selector):
        return self.page.text_content(selector)

    def places(self, condition):
        names = "(all) => all.map(({ dataset }) => dataset.place).sort()"
        return self.page.eval_on_selector_all(f".picture [data-place]{condition}", names)

    def marks(self):
        ends = "(all) => all.map(({ dataset }) => `${dataset.from} > ${dataset.to}`)"
        return self.page.eval_on_selector_all(".latest .mark", ends)


@pytest.fixture
def open_table(open_board):
    def open_table(state, *lines, screen=DESKTOP, motion="reduce"):
        seat = Seat(open_board(screen, motion), state)
        seat.play(*lines)
        seat.wait()
        return seat

    return open_table


def game(deck, players=3, *, turn=0, **rules):
    return cambio.position(
        ROWS[:players], deck=deck, turn=turn, rules=cambio.Rules(**rules), seed=1
    )


def cambiazo_game(**rules):
    rows, hands = ["5S 5H", "2S 3S"], ["KS QS", "KH QH"]
    return cambiazo.position(rows, hands, deck="9C", rules=cambiazo.Rules(**rules), seed=1)


MUST_CALL = cambio.Rules(empty_hand="must_call")
#: Seat A holds a card that it could swap in, and may still stick on the 4.
HOLDING = (game("4C 9C", turn=2), "C draw", "C play", "A draw")
#: Seat A may peek at one of its cards, and may stick on its own 7.
PEEKING = (cambio.position(["AS 2S 3S 4S", "7H 2H"], deck="7C", seed=1), "A draw", "A play")


@pytest.mark.parametrize("pause", [100, 850, 60_000])
@pytest.mark.parametrize("is_pressed_first", [True, False])
@pytest.mark.parametrize(
    ("opening", "win", "then"),
    [(HOLDING, "B stick B4", "A swap A4"), (PEEKING, "B stick B1", "A peek A4")],
    ids=["swap", "peek"],
)
def test_an_overtaken_stick_is_too_late(open_table, opening, win, then, is_pressed_first, pause):
    seat = open_table(*opening)
    if is_pressed_first:
        seat.click("verb:stick")
    seat.play(win)
    seat.wait(pause)
    if not is_pressed_first:
        seat.click("verb:stick")
    seat.click("place:A4", "place:A4")
    assert seat.played == []
    assert "Too late" in seat.text(".notice")
    seat.wait()
    seat.click("place:A4")
    assert seat.played == [then]


def test_a_stick_is_not_carried_into_a_race_that_has_only_just_begun(open_table):
    seat = open_table(game("4C 9C", turn=1), "B draw", "B play", "C draw")
    seat.play("C play")
    seat.click("verb:stick", "place:A4")
    assert seat.played == []
    seat.wait(300)
    seat.click("verb:stick", "place:A4")
    assert seat.played == ["A stick A4 on 9"]


def test_a_stick_that_a_reconnection_interrupts_is_no_swap(open_table):
    seat = open_table(*HOLDING)
    seat.click("verb:stick")
    present = frames.frame(seat.table.view(0), seat.names)
    seat.page.evaluate("(frame) => (board.reset(['Before']), board.show(frame))", present)
    seat.click("place:A4")
    assert (seat.played, seat.text(".log")) == ([], "Before")


def test_escape_gives_up_a_late_stick(open_table):
    seat = open_table(*HOLDING, "B stick B4")
    seat.press("s")
    assert "too late" in seat.text(".prompt")
    seat.press("Escape")
    seat.click("place:A4")
    assert seat.played == ["A swap A4"]


def test_a_double_click_on_stick_is_still_a_stick(open_table):
    seat = open_table(*HOLDING)
    seat.click("verb:stick", "verb:stick", "place:A4")
    assert seat.played == ["A stick A4 on 4"]


def test_s_sticks_after_a_click_on_the_blank_page_but_not_in_a_field(open_table):
    seat = open_table(*HOLDING)
    seat.page.get_by_label("Chat").focus()
    seat.press("s")
    assert seat.page.locator(".chosen").count() == 0
    seat.click_at((900, 20))
    seat.press("s")
    seat.click("place:A4")
    assert seat.played == ["A stick A4 on 4"]


@pytest.mark.parametrize("screen", [DESKTOP, PHONE])
def test_penalties_move_nothing_else(open_table, screen):
    seat = open_table(
        game("9C", 6, turn=5, penalty_cards=2), "F draw", "F play", "F skip", screen=screen
    )
    before = seat.page.evaluate(BOXES)
    seat.play("B stick B1", "D stick D1", "F stick F1")
    after = seat.page.evaluate(BOXES)
    assert "place:F6" in after
    assert {target: after[target] for target in before} == before
    seat.click_at(before["verb:draw"])
    assert seat.played == ["A draw"]


def test_a_click_on_a_row_that_has_just_shrunk_to_fit_plays_nothing(open_table):
    seat = open_table(
        game("9C", 6, turn=5, penalty_cards=4), "F draw", "F play", "F skip", screen=PHONE
    )
    seat.click("verb:stick")
    aim = seat.where("place:B2")
    seat.play("B stick B1")
    assert seat.where("place:B2") != aim
    seat.click_at(aim)
    assert seat.played == []
    assert "nothing was played" in seat.text(".notice")
    seat.wait()
    seat.click("place:B2")
    assert seat.played == ["A stick B2 on 9"]


def test_a_card_that_was_just_replaced_is_not_swapped(open_table):
    seat = open_table(*HOLDING)
    seat.play("B stick A4", "B give B1")
    seat.click("place:A4")
    assert seat.played == []


def test_a_double_click_on_skip_skips_only_the_gift(open_table):
    seat = open_table(*PEEKING)
    seat.click("verb:stick", "place:B1", "verb:skip", "verb:skip")
    assert seat.played == ["A stick B1 on 7", "A skip"]
    assert seat.page.get_attribute("[data-target='verb:skip']", "aria-disabled") == "true"
    assert seat.page.get_attribute("main", "data-settling") == ""
    seat.wait()
    assert seat.page.get_attribute("main", "data-settling") is None
    seat.click("verb:skip")
    assert seat.played == ["A stick B1 on 7", "A skip", "A skip"]


def test_a_double_click_on_pass_passes_only_one_race(open_table):
    seat = open_table(game("4C 5C", turn=1), "B draw", "B play")
    seat.click("verb:pass")
    seat.play("C draw", "C play")
    seat.click("verb:pass")
    assert seat.played == ["A pass"]


def test_quick_moves_of_ones_own_are_all_played(open_table):
    seat = open_table(cambio.position(["AS 7S 3S 4S", "7H 2H"], deck="7C", seed=1))
    seat.click("pile:draw pile", "pile:discards", "verb:stick", "place:A2", "place:A1")
    assert seat.played == ["A draw", "A play", "A stick A2 on 7", "A peek A1"]


def test_a_second_card_of_the_hand_takes_the_place_of_the_first(open_table):
    seat = open_table(cambiazo_game(), "A draw")
    seat.click("card:KS", "card:QS", "pile:discards")
    assert seat.played == ["A discard QS"]


def test_a_double_click_on_a_card_of_the_hand_keeps_it_chosen(open_table):
    seat = open_table(cambiazo_game(), "A draw")
    seat.click("card:KS", "card:KS", "place:A1")
    assert seat.played == ["A exchange KS A1"]


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("screen", [PHONE, (360, 640), (720, 390), (640, 360)], ids=str)
def test_a_phone_shows_all_that_matters_without_scrolling(open_table, screen, players):
    last = "ABCDEF"[players - 1]
    opening = (f"{last} draw", f"{last} play", f"{last} skip", f"{last} stick {last}1", "A draw")
    seat = open_table(game("9C 6C KS", players, turn=players - 1), *opening, screen=screen)
    seat.page.evaluate("board.setClock(30)")
    seat.page.evaluate("board.say('Too late: the card at A4 has changed. It cost you nothing.')")
    for part in (".prompt", ".notice", ".peeks", ".clock", ".buttons", ".picture"):
        assert seat.page.eval_on_selector(part, IS_IN_VIEW), part
    assert seat.page.locator("[data-place=A1]").bounding_box()["width"] >= 28


@pytest.mark.parametrize(
    ("card", "words"),
    [("KS", ["10 points", "peek at any card, then switch"]), ("KH", ["-1 point)", "no power"])],
)
def test_a_drawn_card_is_explained(open_table, card, words):
    seat = open_table(game(card), "A draw")
    assert [it for it in words if it not in seat.text(".prompt")] == []
    assert "point" in seat.text("[data-pile=drawn]")


def test_a_seen_switch_marks_both_peeks_and_then_rings_only_those(open_table):
    state = game("6C", power_6="seen_switch", switch_between="any_two")
    seat = open_table(state, "A draw", "A play")
    seat.click("place:C1", "place:B2")
    seat.wait(20_000)
    marked, ringed = (seat.places(it) for it in (":has(.peeked)", ".open.to-switch"))
    assert marked == ringed == ["B2", "C1"]
    seat.click("place:C1", "place:B2")
    assert seat.played == ["A peek C1", "A peek B2", "A switch B2 C1"]
    assert seat.places(":has(.peeked)") == []


def test_a_card_is_peeked_at_unless_switch_was_pressed(open_table):
    state = game("6C", power_6="peek_two_and_switch", switch_between="any_two")
    seat = open_table(state, "A draw", "A play")
    seat.click("place:B1")
    assert seat.places(".to-switch") == []
    seat.click("verb:switch", "place:A3", "place:A1")
    assert seat.played == ["A peek B1", "A switch A1 A3"]


@pytest.mark.parametrize("is_pressed_first", [True, False])
def test_where_all_may_stick_a_stick_outlasts_another_and_its_gift(open_table, is_pressed_first):
    seat = open_table(game("4C", turn=2, sticks="all"), "C draw", "C play")
    if is_pressed_first:
        seat.click("verb:stick")
    seat.play("C stick B4")
    assert "once the gift is settled" in seat.text(".prompt")
    if not is_pressed_first:
        seat.click("verb:stick")
    seat.play("C give C1")
    seat.click("place:A4")
    assert seat.played == ["A stick A4 on 4"]


@pytest.mark.parametrize(
    ("state", "lines", "words"),
    [
        (game("4C", giving="required"), "A draw, A play, A stick B4", "You must give"),
        (game("KS", power_black_king="none"), "A draw", "no power"),
        (
            game("4C 6C", turn=2, power_6="peek_two_and_switch", swap_power=True),
            "C draw, C play, A draw",
            "the old card's power",
        ),
        (game("4C 10H", turn=2, swap_sets="keep"), "C draw, C play, A draw", "press Pick"),
        (game("JC", switch_between="two_players"), "A draw, A play", "two different players"),
        (game("6C", power_6="seen_switch", stick_others=False), "A draw, A play", "card of yours"),
        (
            cambio.position(["2S", "5H"], deck="2C", turn=1, rules=MUST_CALL, seed=1),
            "B draw, B play, A stick A1",
            "you must Call",
        ),
    ],
)
def test_the_prompt_follows_the_house_rules_and_fits_a_phone(open_table, state, lines, words):
    seat = open_table(state, *lines.split(", "), screen=(360, 640))
    assert words in seat.text(".prompt")
    assert seat.page.eval_on_selector(".prompt", IS_IN_VIEW)


def test_a_table_without_sticks_or_switches_has_no_buttons_for_them(open_table):
    seat = open_table(cambio.new_game(rules=replace(cambio.DUTCH, sticks="none")))
    buttons = seat.page.locator(".buttons button").all_inner_texts()
    assert buttons == ["Draw", "Play", "Skip", "Call", "Cancel"]


def test_a_penalty_does_not_move_a_hand_of_eight(open_table):
    deck = "AS 2S 3S 4S 5S 6S 7S 8S  AH 2H 3H 4H 5H 6H 7H 8H  KH"
    state = cambio.new_game(deck=deck, rules=cambio.Rules(hand_size=8), seed=1)
    seat = open_table(state, "A draw", "A play", screen=PHONE)
    before = seat.page.evaluate(BOXES)
    seat.play("B stick B1")
    after = seat.page.evaluate(BOXES)
    assert "place:B9" in after
    assert {target: after[target] for target in before} == before


def test_the_turn_after_a_call_is_the_last(open_table):
    assert "your last turn" in open_table(game("9C", turn=2), "C call").text(".prompt")


@pytest.mark.parametrize(
    ("state", "lines", "marks"),
    [
        (game("9C"), "A draw, A swap A2", ["pile:drawn > place:A2", "place:A2 > pile:discards"]),
        (
            game("JC"),
            "A draw, A play, A switch A1 C2",
            ["place:A1 > place:C2", "place:C2 > place:A1"],
        ),
        (game("4C"), "A draw, A play, B stick A4", ["place:A4 > pile:discards"]),
        (game("4C"), "A draw, A play, B stick A4, B give B1", ["place:B1 > place:A4"]),
        (
            game("4C"),
            "A draw, A play, B stick B1",
            ["place:B1 > place:B1", "pile:draw pile > place:B5"],
        ),
        (cambiazo_game(), "A draw, A exchange KS A1", ["hand:A > place:A1", "place:A1 > hand:A"]),
        (
            cambiazo_game(open_sabotage=True),
            "A draw, A declare, A pick B1, A pick B2, A arrange B2 B1",
            ["place:B2 > place:B1", "place:B1 > place:B2"],
        ),
        (camicia.new_game(seed=1), "A flip", ["hand:A > pile:pile"]),
    ],
    ids=["swap", "switch", "stick", "gift", "penalty", "exchange", "arrangement", "flip"],
)
def test_an_arrow_shows_where_each_card_went(open_table, state, lines, marks):
    assert open_table(state, *lines.split(", ")).marks() == marks


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 2), ("reduce", 0)])
def test_cards_slide_unless_motion_is_unwanted(open_table, motion, slides):
    seat = open_table(game("9C"), "A draw", motion=motion)
    table, _ = seat.table.submit(0, cambio.Swap(0, cr.Place(0, 0)), seen=1, now=0)
    (swap,) = frames.frames(table, 0, after=1, names=seat.names)
    count = "(frame) => (board.show(frame), document.getAnimations().length)"
    assert seat.page.evaluate(count, swap) == slides


def test_the_clock_counts_down_and_a_held_line_lasts(open_table):
    seat = open_table(game("9C"))
    seat.page.evaluate("board.setClock(30), board.hold('<b>Held')")
    seat.wait(12_000)
    assert (seat.text(".clock"), seat.text(".held")) == ("18 s", "<b>Held")
    seat.page.evaluate("board.setClock(null), board.hold(null)")
    seat.wait()
    assert (seat.text(".clock"), seat.text(".held")) == ("", "")


def test_the_end_offers_another_game(open_table):
    seat = open_table(
        game("9C", 2, turn=1), "B call", "A draw", "A swap A1", "B pass", screen=PHONE
    )
    assert seat.page.is_hidden(".again")
    seat.click("verb:pass")
    assert "win" in seat.text(".prompt")
    assert seat.page.locator("b").count() == 0
    seat.wait()
    seat.click("again")
    assert seat.page.evaluate("wantsAnother")


#: B has called, and the race on A's last discard is all that is left of the game.
LAST_RACE = (game("4C", 2, turn=1), "B call", "A draw", "A play")
#: A page's own style may put any button where another was.
AGAIN_UNDER_THE_PROMPT = """
    .cardrules-board .side > .head { order: -2; height: 4.8em !important; flex: none !important }
    .cardrules-board .side > .again { order: -1; height: 5rem }
"""


def lose_the_last_race(seat):
    """Let B end the game, and return the point at which A was aiming."""
    aim = seat.where("verb:stick")
    seat.play("B stick B4")
    assert cr.is_over(seat.table.state)
    return aim


@pytest.mark.parametrize("screen", [DESKTOP, PHONE, (360, 640), (740, 360)], ids=str)
@pytest.mark.parametrize("pause", [100, 850, 2000, 60_000])
def test_a_reach_for_stick_as_the_last_race_ends_leaves_the_result(open_table, screen, pause):
    seat = open_table(*LAST_RACE, screen=screen)
    aim = lose_the_last_race(seat)
    seat.wait(pause)
    seat.click_at(aim)
    seat.click("place:A4")
    assert not seat.page.evaluate("window.wantsAnother")
    assert "win" in seat.text(".prompt")
    assert ("Too late" in seat.text(".notice")) == (pause < 60_000)


@pytest.mark.parametrize("pause", [100, 850, 2000])
def test_a_button_that_appears_where_another_was_takes_no_late_click(open_table, pause):
    seat = open_table(*LAST_RACE, screen=PHONE)
    seat.page.add_style_tag(content=AGAIN_UNDER_THE_PROMPT)
    aim = lose_the_last_race(seat)
    assert seat.page.evaluate("(at) => document.elementFromPoint(...at).className", aim) == "again"
    seat.wait(pause)
    seat.click_at(aim)
    assert not seat.page.evaluate("window.wantsAnother")
    assert "Too late" in seat.text(".notice")
    seat.wait(2500)
    seat.click_at(aim)
    assert seat.page.evaluate("wantsAnother")


def test_a_second_click_on_another_game_does_not_hide_the_opening_peek(open_table):
    seat = open_table(*LAST_RACE, screen=PHONE)
    seat.page.add_style_tag(content=".again, .hide { position: fixed; inset: auto auto 0 0 }")
    lose_the_last_race(seat)
    seat.click("again")
    Seat(seat.page, cambio.new_game(seed=1)).wait(850)
    seat.click("hide")
    assert "sees" in seat.text(".peeks")
    seat.wait(2500)
    seat.click("hide")
    assert seat.text(".peeks") == ""


def test_a_long_table_starts_at_the_viewer_and_stays_where_it_is_scrolled(open_table):
    state = cambio.new_game(26, seed=1, rules=cambio.Rules(packs=3))
    page = open_table(game("9C"), screen=(360, 640)).page
    names = list(ascii_uppercase)
    table = cr.Table(state, now=0, clocks=NO_CLOCKS)
    table, _ = table.submit(0, cambio.Draw(0), seen=0, now=0)
    deal, draw = frames.frames(table, 0, after=-1, names=names)
    page.evaluate("(frame) => board.show(frame)", deal)
    page.clock.run_for(3000)
    box = page.locator(".picture").bounding_box()

    def is_shown(target):
        return box["y"] < page.evaluate(BOXES)[target][1] < box["y"] + box["height"]

    assert list(map(is_shown, ["place:A1", "pile:draw pile", "place:D1"])) == [True, True, False]
    assert page.get_attribute(".picture", "class") == "picture more-above"
    page.eval_on_selector(".picture", "(node) => (node.scrollTop = -node.scrollHeight)")
    page.evaluate("(frame) => board.show(frame)", draw)
    assert list(map(is_shown, ["place:A1", "place:D1"])) == [False, True]
    assert page.get_attribute(".picture", "class") == "picture more-below"
    assert page.get_attribute("[data-place=A1]", "aria-disabled") == "false"


def boxed(rules):
    return cambio.position(["5S 5H 5D 6H", "2S 3S"], deck="9C 8C 7C", rules=rules, seed=1)


def test_a_set_is_picked_and_finished(open_table):
    seat = open_table(boxed(cambio.CABO_2019), "A draw", screen=(360, 640))
    assert "For a set, press Pick" in seat.text(".prompt")
    seat.click("verb:pick", "place:A3", "verb:pick", "place:A1")
    assert seat.places(":has(.picked)") == ["A1", "A3"]
    assert seat.places(".open") == ["A2", "A4"]
    assert "You have picked A3, A1. Click the last card" in seat.text(".prompt")
    assert seat.page.eval_on_selector(".prompt", IS_IN_VIEW)
    seat.click("place:A2")
    assert seat.played == ["A pick A3", "A pick A1", "A swap A2"]
    assert seat.places("[aria-label$=empty]") == ["A1", "A3"]
    assert seat.marks()[:2] == ["place:A3 > pile:discards", "place:A1 > pile:discards"]


@pytest.mark.parametrize("rules", [cambio.CABO_2010, cambio.CABO_2019], ids=["2010", "2019"])
def test_a_wrong_set_shows_for_a_while_or_stays_face_up(open_table, rules):
    seat = open_table(boxed(rules), "A draw", "A pick A1", "A pick A2", "A pick A3")
    seat.click("verb:pick")
    assert "pick no more" in seat.text(".notice")
    seat.click("place:A4")
    named, shows_a_face = ["A1", "A2", "A3", "A4"], ":has(> text ~ .slot)"
    assert seat.places(shows_a_face) == named
    seat.wait(20_000)
    left_up = named if rules.seen_stays_up else []
    assert seat.places(shows_a_face) == seat.places("[aria-label$='face up']") == left_up
    grown = ["A5", "A6"] if rules.swap_sets == "keep" else []
    assert seat.places("[aria-label*=yours]") == named + grown
