"""What a person does on "Who won?", on a phone."""

import os
from pathlib import Path

PHONE = dict(width=390, height=720)


def seat(visit, *names):
    for _ in names[2:]:
        visit.press("Add a player")
    for number, name in enumerate(names, 1):
        visit.page.get_by_label(f"Name of player {number}").fill(name)


def add_points(visit, *points, then="Add to the score sheet"):
    visit.tap(visit.page.get_by_label("already counted"))
    for field, value in zip(visit.page.locator(".points input").all(), points, strict=True):
        field.fill(str(value))
    visit.press(then)


def open_earlier(visit, title):
    visit.tap(visit.page.locator("#earlier summary"))
    visit.tap(visit.page.locator(".open-earlier", has_text=title))
    visit.wait_until_idle()


def player(visit, name):
    return visit.page.get_by_role("group", name=name, exact=True)


def tap_in(visit, hands, caller=None, then="Who won?"):
    picker = visit.page.get_by_role("dialog")
    for name, keys in hands.items():
        visit.tap(player(visit, name).get_by_role("button", name="Add cards"))
        for key in [*keys, "Done"]:
            visit.tap(picker.get_by_role("button", name=key, exact=True))
    if caller:
        visit.tap(player(visit, caller).get_by_label("Called"))
    visit.press(then)


def table(visit, selector):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return visit.page.eval_on_selector_all(f"{selector} tr", cells)


def totals(visit):
    return [int(total) for total in table(visit, "#sheet")[-1][1:]]


def shared_link(visit):
    visit.page.evaluate("() => { navigator.clipboard.writeText = (it) => (window.sent = it) }")
    visit.press("Share a link")
    return visit.page.evaluate("sent")


def look(visit, name):
    """Nothing sticks out at the side. CARDRULES_SHOTS names a folder for pictures."""
    assert visit.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    if folder := os.environ.get("CARDRULES_SHOTS"):
        visit.page.screenshot(path=Path(folder, f"{name}.png"))
