"""The page "Who won?" on a phone, with no keyboard but for names."""

import pytest
from at_the_table import (
    PHONE,
    add_points,
    look,
    open_earlier,
    player,
    seat,
    shared_link,
    table,
    tap_in,
    totals,
)

import cardrules as cr

pytestmark = pytest.mark.browser

MARKUP = "<b>Cy</b>, #1"


@pytest.fixture
def phone(visiting):
    with visiting(viewport=PHONE) as visit:
        yield visit
        assert visit.faults == []


def test_an_evening_from_a_tied_game_to_the_limit(phone):
    page = phone.page
    page.goto(f"{phone.url}rules/core.html")
    page.locator(".nav-overlay-icon").click()
    page.locator(".sidebar-tree").get_by_role("link", name="Who won?").click()
    phone.wait_for_python()
    seat(phone, "Ana", "Ben", MARKUP)

    tap_in(phone, {"Ana": ["Joker", "A"], "Ben": ["K", "Red K", "2"], MARKUP: ["10", "9"]})
    assert "mark who called" in page.inner_text("#refusal")
    player(phone, MARKUP).get_by_role("button", name="Take away 9").click()
    player(phone, "Ana").get_by_label("Called").check()
    page.evaluate("scrollTo(0, 0)")
    look(phone, "hands")
    phone.press("Who won?")
    assert page.inner_text("#result h2") == "Ben wins."
    assert 0 <= page.locator("#result h2").bounding_box()["y"] < PHONE["height"] / 2
    assert table(phone, "#result") == [["Ana", "1"], ["Ben", "1"], [MARKUP, "10"]]
    assert cr.clause("cambio.winner").published in page.inner_text("#result .clause")
    look(phone, "tie")
    phone.press("Cambia")
    assert page.inner_text("#result h2") == "Ana wins."
    assert "cambio.rules.caller_tie" in page.inner_text("#result .clause")

    page.get_by_label("Play to").select_option("30 points")
    phone.wait_until_idle()
    phone.press("Add to the score sheet")
    phone.press("Next game")
    tap_in(phone, {"Ana": ["5"], MARKUP: ["Q", "7"]}, caller="Ben")
    phone.press("Add to the score sheet")
    assert totals(phone) == [6, 1, 29]
    assert page.locator("#sheet .won").count() == 0
    phone.press("Undo")
    assert totals(phone) == [1, 1, 10]
    phone.press("Redo")
    phone.press("Correct game 2")
    tap_in(phone, {MARKUP: ["A"]}, then="Save game 2")
    assert totals(phone) == [6, 1, 30]
    assert page.inner_text("#sheet p") == "Ben wins the match."
    look(phone, "sheet")
    sheet = table(phone, "#sheet")
    assert sheet[0][1:] == ["Ana", "Ben", MARKUP]

    link = shared_link(phone)
    phone.press("New sheet")
    assert totals(phone) == [0, 0, 0]
    open_earlier(phone, "2 games of Cambia")
    assert table(phone, "#sheet") == sheet

    phone.press("New sheet")
    page.goto(link.replace("joker", "%3Cimg%3E"))
    page.get_by_text("That link is damaged").wait_for()
    page.goto(link)
    page.get_by_text("Ben wins the match.").wait_for()
    assert table(phone, "#sheet") == sheet
    assert page.is_hidden("#damaged")
    phone.press("Use this table")

    tap_in(phone, {"Ana": ["4"]}, caller="Ben")
    later = shared_link(phone)
    page.reload()
    player(phone, "Ana").get_by_role("button", name="Take away 4").wait_for()
    assert shared_link(phone) == later != link

    score_the_boxed_game(phone)


def score_the_boxed_game(phone):
    """Go on in the same page, since Python takes seconds to start."""
    page = phone.page
    phone.wait_for_python()
    phone.press("New sheet")
    phone.press("Cabo-2019")
    page.get_by_label("Play to").select_option("50 points")
    player(phone, "Ana").get_by_role("button", name="Take away 4").click()
    tap_in(phone, {"Ana": ["12", "13", "12", "13"], "Ben": ["0", "1"]})
    assert table(phone, "#result") == [["Ana", "0"], ["Ben", "50"], [MARKUP, "50"]]
    for preset, faces in [("Cabo", ["red K", "A"]), ("Cabo-2010", ["0", "1"])]:
        phone.press(preset)
        assert player(phone, "Ben").locator(".face").all_inner_texts() == faces
    phone.press("Add to the score sheet")
    assert table(phone, "#sheet")[1:] == [
        ["Game 1", "*0", "*50", "*50"],
        ["* Game 1: Ana won by a kamikaze."],
        ["* Game 1: Ben came to exactly 50, which halves to 25."],
        [f"* Game 1: {MARKUP} came to exactly 50, which halves to 25."],
        ["Total", "0", "25", "25"],
    ]
    look(phone, "notes")


def test_any_game_is_corrected_or_removed_and_that_is_undone(phone):
    page = phone.page
    phone.open("who-won.html")
    tap_in(phone, {"Player 1": ["Joker", "5", "5"], "Player 2": ["9"]}, caller="Player 1")
    phone.press("Add to the score sheet")
    add_points(phone, 20, "")
    assert page.inner_text("#field-error") == "Give Player 2's points as a whole number."
    add_points(phone, 20, -1)
    add_points(phone, 3, 4)
    assert totals(phone) == [33, 12]
    page.locator(".points input").first.fill("77")

    phone.tap(page.locator("#sheet tbody td").first)
    phone.wait_until_idle()
    phone.tap(player(phone, "Player 1").get_by_role("button", name="Take away 5").first)
    look(phone, "correcting")
    phone.press("Save game 1")
    assert totals(phone) == [28, 12]
    assert page.locator(".points input").first.input_value() == "77"
    phone.press("Correct game 2")
    phone.press("Remove this game")
    assert totals(phone) == [8, 13]
    for step, after in [("Undo", [28, 12]), ("Undo", [33, 12]), ("Redo", [28, 12])]:
        phone.press(step)
        assert totals(phone) == after

    page.get_by_label("Play to").select_option("2 games")
    add_points(phone, 1, 1)
    assert "match is over" in page.inner_text("#refusal")
    assert (totals(phone), page.inner_text("#uncounted button")) == ([25, 8], "Game 3")
    phone.press("Cabo")
    assert page.inner_text("#stop").startswith("Game 1 does not fit these rules")
    phone.press("Correct game 1")
    phone.press("Take away joker")
    phone.press("Save game 1")
    assert totals(phone) == [25, 8]

    link = shared_link(phone)
    phone.press("New sheet")
    page.goto(link)
    page.locator("#offer").wait_for()
    phone.wait_until_idle()
    assert totals(phone) == [25, 8]
    page.evaluate("scrollTo(0, 0)")
    look(phone, "link")
    phone.press("Keep mine")
    assert totals(phone) == [0, 0]


def test_the_front_page_and_the_sidebar_lead_to_every_page_of_the_playground(phone, site):
    pages = {f"{phone.url}playground/{path.name}" for path in site.glob("playground/*.html")}
    phone.page.goto(f"{phone.url}index.html")
    for part in ("article", ".sidebar-tree"):
        links = phone.page.eval_on_selector_all(f"{part} a", "all => all.map(it => it.href)")
        assert pages - {link.partition("#")[0] for link in links} == set()
