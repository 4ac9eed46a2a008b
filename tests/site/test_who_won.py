"""The page "Who won?" on a phone, with no keyboard but for names."""

import os
from pathlib import Path

import pytest

import cardrules as cr

pytestmark = pytest.mark.browser

PHONE = dict(width=390, height=720)
MARKUP = "<b>Cy</b>, #1"


@pytest.fixture
def phone(visiting):
    with visiting() as visit:
        visit.page.set_viewport_size(PHONE)
        yield visit
        assert visit.faults == []


def player(visit, name):
    return visit.page.get_by_role("group", name=name, exact=True)


def tap_in(visit, hands, caller=None):
    picker = visit.page.get_by_role("dialog")
    for name, keys in hands.items():
        player(visit, name).get_by_role("button", name="Add cards").click()
        for key in [*keys, "Done"]:
            picker.get_by_role("button", name=key, exact=True).click()
    if caller:
        player(visit, caller).get_by_label("Called").check()
    visit.press("Who won?")


def table(visit, selector):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return visit.page.eval_on_selector_all(f"{selector} tr", cells)


def totals(visit):
    return [int(total) for total in table(visit, "#sheet")[-1][1:]]


def shared_link(visit):
    visit.page.evaluate("() => { navigator.clipboard.writeText = (it) => (window.sent = it) }")
    visit.page.click("#share")
    return visit.page.evaluate("sent")


def look(visit, name):
    """Nothing sticks out at the side. CARDRULES_SHOTS names a folder for pictures."""
    assert visit.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    if folder := os.environ.get("CARDRULES_SHOTS"):
        visit.page.screenshot(path=Path(folder, f"{name}.png"))


def test_an_evening_from_a_tied_game_to_the_limit(phone):
    page = phone.page
    page.goto(f"{phone.url}rules/core.html")
    page.locator(".nav-overlay-icon").click()
    page.locator(".sidebar-tree").get_by_role("link", name="Who won?").click()
    phone.wait_for_python()
    phone.press("Add a player")
    for number, name in enumerate(["Ana", "Ben", MARKUP], 1):
        page.get_by_label(f"Name of player {number}").fill(name)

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

    page.get_by_label("Play to").select_option("30")
    phone.press("Add to the score sheet")
    phone.press("Next game")
    tap_in(phone, {"Ana": ["5"], MARKUP: ["Q", "7"]}, caller="Ben")
    phone.press("Add to the score sheet")
    assert totals(phone) == [6, 1, 29]
    assert page.locator("#sheet .won").count() == 0
    phone.press("Undo last game")
    assert totals(phone) == [1, 1, 10]
    tap_in(phone, {MARKUP: ["A"]})
    phone.press("Add to the score sheet")
    assert totals(phone) == [6, 1, 30]
    assert page.inner_text("#sheet p") == "Ben wins the match."
    look(phone, "sheet")
    sheet = table(phone, "#sheet")
    assert sheet[0][1:] == ["Ana", "Ben", MARKUP]

    link = shared_link(phone)
    phone.press("New sheet")
    assert totals(phone) == [0, 0, 0]
    page.go_back()
    page.get_by_text("Ben wins the match.").wait_for()
    assert table(phone, "#sheet") == sheet

    page.evaluate("sessionStorage.clear()")
    page.goto(link.replace("joker", "%3Cimg%3E"))
    page.get_by_text("That link is damaged").wait_for()
    page.goto(link)
    page.get_by_text("Ben wins the match.").wait_for()
    assert table(phone, "#sheet") == sheet
    assert page.is_hidden("#damaged")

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
    page.get_by_label("Play to").select_option("50")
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


def test_the_front_page_and_the_sidebar_lead_to_every_page_of_the_playground(phone, site):
    pages = {f"{phone.url}playground/{path.name}" for path in site.glob("playground/*.html")}
    phone.page.goto(f"{phone.url}index.html")
    for part in ("article", ".sidebar-tree"):
        links = phone.page.eval_on_selector_all(f"{part} a", "all => all.map(it => it.href)")
        assert pages - {link.partition("#")[0] for link in links} == set()
