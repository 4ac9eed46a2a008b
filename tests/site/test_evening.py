"""One table on every page, kept through closed tabs, other tabs and a lost network."""

from dataclasses import replace

import pytest
from at_the_table import PHONE, add_points, look, open_earlier, player, seat, table, tap_in, totals

import cardrules as cr
from cardrules import cambio

pytestmark = pytest.mark.browser

OUR_RULES = (
    "Your table's rules: Cabo, with 2 changes "
    "(Several sticks on one discard: everyone may go on; The price of a failed call: 10)."
)
DISPUTE = "Ana played a 5. Ben stuck his 5. Cy stuck a 5 too."


def new_tab(visit, name):
    """Open a page in a new tab, and give the old tab."""
    old, visit.page = visit.page, visit.page.context.new_page()
    visit.open(name)
    return old


def set_in_manual(visit, *choices):
    visit.page.goto(f"{visit.url}play/which-cambio.html")
    for choice in choices:
        visit.tap(visit.page.get_by_role("button", name=choice, exact=True).first)


def test_an_evening_with_a_closed_tab_and_the_server_stopped_half_way(visiting, server):
    with visiting(service_workers=True, viewport=PHONE, has_touch=True) as visit:
        set_in_manual(visit, "cabo", "sticks=all", "packs=2", "packs=2", "failed_call_penalty=10")
        assert visit.page.inner_text(".table-bar p") == OUR_RULES
        look(visit, "which-cambio")
        visit.page.locator(".table-bar").get_by_role("link", name="Who won?").click()
        visit.wait_for_python()
        assert visit.page.inner_text("#rules-line") == OUR_RULES
        seat(visit, "Ana", "Ben", "Cy")
        tap_in(visit, {"Ana": ["A", "2"], "Ben": ["Q", "9"], "Cy": ["J"]}, caller="Ana")
        visit.press("Add to the score sheet")
        tap_in(visit, {"Ana": ["4"], "Ben": ["6"], "Cy": ["K", "Black K"]}, caller="Ben")
        visit.press("Add to the score sheet")
        visit.wait_until_stored()
        server.stop()

        visit.open("referee.html")
        names = visit.page.locator("#players input").evaluate_all("all => all.map(it => it.value)")
        assert (names, visit.page.inner_text("#rules-line")) == (["Ana", "Ben", "Cy"], OUR_RULES)
        visit.page.fill("#record", DISPUTE)
        visit.press("Get the verdict")
        assert visit.page.get_attribute("#verdict", "data-outcome") == "unfinished"
        record = visit.page.input_value("#record")
        rules = replace(cambio.CABO, sticks="all", failed_call_penalty=10)
        assert cr.Record.parse(record).rules == rules

        visit.page.goto(f"{visit.url}rules/cambio.html#cambio.stick-once")
        assert "everyone may go on" in visit.page.inner_text(":target .table-mark")
        assert "no power" in visit.page.inner_text('[id="cambio.black-king"] .table-mark')
        assert visit.page.locator('[id="cambio.stick"] .table-mark').count() == 0
        look(visit, "rulebook")

        new_tab(visit, "who-won.html").close()
        visit.press("Correct game 1")
        visit.tap(player(visit, "Ben").get_by_role("button", name="Take away 9"))
        tap_in(visit, {"Ben": ["8"]}, caller="Cy", then="Save game 1")
        add_points(visit, 30, 0, 70)
        games = [(1 + 2, 12 + 8, 11 + 10), (4, 6 + 10, 13), (30, 0, 70)]
        rows = table(visit, "#sheet tbody")
        assert [tuple(map(int, row[1:])) for row in rows] == games
        assert totals(visit) == [sum(column) for column in zip(*games, strict=True)]
        assert visit.page.inner_text("#sheet > p") == "Ben wins the match."

        new_tab(visit, "referee.html").close()
        assert visit.page.input_value("#record") == record
        visit.open("index.html")
        assert visit.page.inner_text("#rules-line") == OUR_RULES
        visit.press("Kabul")
        assert "Your table plays otherwise" in visit.page.inner_text("#rules-line")
        visit.press("Use the table's")
        visit.press("Deal")
        assert visit.page.text_content(".standing") == "Game 1, to 100: Ana 0, Bot B 0, Bot C 0"
        assert visit.page.inner_text("#rules-in-play") == OUR_RULES
        assert [fault for fault in visit.faults if "ERR_CONNECTION" not in str(fault)] == []


def test_two_tabs_keep_one_sheet_and_both_disputes(visiting):
    with visiting(viewport=PHONE) as visit:
        visit.open("who-won.html")
        first = new_tab(visit, "who-won.html")
        second = visit.page
        for number, (tab, points) in enumerate([(first, (1, 2)), (second, (10, 20))], 1):
            visit.page = tab
            tab.get_by_role("heading", name=f"Game {number}").wait_for()
            add_points(visit, *points)
        first.get_by_role("button", name="Correct game 2").wait_for()

        # A frozen tab has heard nothing of what the other did.
        second.add_init_script("addEventListener('storage', it => it.stopImmediatePropagation())")
        visit.open("who-won.html")
        second.locator(".points input").first.fill("7")
        first.wait_for_function("document.querySelector('.points input').value === '7'")
        visit.page = first
        add_points(visit, 100, 200)
        visit.page = second
        visit.press("Undo")
        assert totals(visit) == [111, 222]

        for tab, text in [(first, "Ana calls"), (second, None), (first, "Ana draws")]:
            visit.page = tab
            if "referee" not in tab.url:
                visit.open("referee.html")
            if text:
                tab.fill("#record", text)
        second.fill("#record", "Ben draws")
        visit.page = second
        open_earlier(visit, "Ana draws")
        assert second.input_value("#record") == "Ana draws"
        open_earlier(visit, "Ben draws")
        assert second.input_value("#record") == "Ben draws"
        assert visit.faults == []


def test_the_referee_sets_the_table_and_a_records_own_rules_come_first(visiting):
    with visiting(viewport=PHONE) as visit:
        page = visit.page
        visit.open("referee.html")
        page.get_by_label("Player A", exact=True).fill("Ana")
        for title in ("Change a rule", "Sticking"):
            page.locator("summary:visible", has_text=title).click()
        page.get_by_label("Several sticks on one discard").select_option("all")
        page.select_option("#casebook", "cambio-second-stick")
        visit.wait_until_idle()
        assert page.get_attribute("#verdict", "data-outcome") == "illegal"
        assert page.inner_text("#rules-line").startswith("This record's rules: Standard Cambio.")
        visit.press("Use the table's")
        assert page.get_attribute("#verdict", "data-outcome") != "illegal"
        visit.open("who-won.html")
        assert page.get_by_label("Name of player 1").input_value() == "Ana"
        assert page.inner_text("#rules-line").endswith("everyone may go on).")
        assert visit.faults == []
