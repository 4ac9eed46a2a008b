"""The page that rules on a record and steps through it."""

import time
from pathlib import Path

import pytest

import cardrules as cr

pytestmark = pytest.mark.browser

PAGE = "referee.html#cambio-second-stick"
DISPUTES = Path(__file__).parents[2] / "examples/disputes"


def rule_on(visit, text):
    visit.page.fill("#record", text)
    assert visit.page.is_hidden("#verdict")
    visit.press("Get the verdict")
    return visit.page.inner_text("#verdict")


def pick(visit, name):
    visit.page.select_option("#casebook", name)
    visit.wait_until_idle()


def test_a_linked_dispute_is_ruled_and_its_clause_is_one_click_away(visit):
    visit.open(PAGE)
    page = visit.page
    assert page.inner_text("#verdict h2").startswith("Line 12 is illegal. Marta has already won")
    assert visit.fits_a_phone()
    clause = cr.clause("cambio.stick-once")
    parts = [text for text in (clause.published, clause.ruling, clause.reason) if text]
    shown = page.locator("#verdict .clause").first.locator("p").all_text_contents()
    assert [text.endswith(part) for text, part in zip(shown, parts, strict=True)] == [True] * 3
    with page.context.expect_page() as opened:
        page.click(".clause h3 a", modifiers=["ControlOrMeta"])
    with opened.value as rulebook:
        rulebook.wait_for_url(f"{visit.url}rules/cambio.html#cambio.stick-once")
        assert rulebook.inner_text(":target").startswith("Only the first stick counts")


def test_every_dispute_gets_the_librarys_verdict_and_links_that_land(visit, site):
    for path in sorted(DISPUTES.glob("*.txt")):
        pick(visit, path.stem)
        heading = str(cr.adjudicate(path.read_bytes())).partition("\n")[0]
        assert visit.page.text_content("#verdict h2") == heading
        links = visit.page.locator("#verdict a, #step-text a")
        assert links.count()
        for link in links.evaluate_all("all => all.map(it => it.getAttribute('href'))"):
            file, anchor = link.split("#")
            assert f'id="{anchor}"' in (site / "playground" / file).read_text(encoding="utf-8")


def test_the_line_at_issue_is_shown_above_the_taps_though_others_follow_it(visit):
    rule_on(visit, "game: cambio\nB draws\nA draws")
    assert visit.page.inner_text("#disputed-line") == "B draws"


def test_the_game_is_stepped_through_by_mouse_and_by_keyboard(visit):
    page = visit.page
    pick(visit, "cambio-forgotten-king")
    visit.press("First")
    assert page.inner_text("#count").startswith("Step 0 of")
    assert page.text_content("#picture [data-place=A1]") == "KA1"
    visit.press("Next")
    assert "Line 8: Yusuf calls" in page.inner_text("#step-text")
    assert "called" in page.text_content("#picture [data-seat=A]")
    visit.type("Enter")
    assert "Clare draws a Q" in page.inner_text(".narration")
    visit.tab_to("Step")
    visit.type("ArrowLeft")
    assert page.inner_text("#count").startswith("Step 1 of")
    visit.type("End")
    assert "no score" in page.inner_text("#caption")
    assert "win" not in page.text_content("#steps")


def test_a_bad_record_is_explained_and_its_line_is_found(visit):
    verdict = rule_on(visit, "game: cambio\nplayers: Ana, Ben\nAna drwas\nAna plays")
    assert "Line 3 is unreadable" in verdict
    assert "draw" in verdict
    assert visit.page.is_hidden("#steps")
    visit.press("Go to line 3")
    selection = "it => it.value.slice(it.selectionStart, it.selectionEnd)"
    assert visit.page.eval_on_selector("#record", selection) == "Ana drwas"
    assert "unreadable" in rule_on(visit, "")


def test_a_texted_dispute_shows_how_it_was_read_and_advice_mends_a_line(visit):
    text = (DISPUTES.parent / "texted-dispute.txt").read_text(encoding="utf-8")
    verdict = rule_on(visit, text)
    assert verdict.startswith("Line 4 is illegal. Ben has already won the race")
    assert "How it was read:\n4 | Ana played a 5: Ana plays (5)" in verdict
    headers = "game: cambio\nplayers: Ana, Ben\n"
    rule_on(visit, f"{headers}Ana drwas 5\nAna plays")
    visit.press("Write: Ana draws 5")
    assert visit.page.input_value("#record") == f"{headers}Ana draws 5\nAna plays"
    assert visit.page.get_attribute("#verdict", "data-outcome") == "unfinished"


def test_peoples_text_stays_text(visit):
    verdict = rule_on(visit, "game: cambio\nplayers: <b>Ana, <i>Ben\nA draws 2H\nB draws")
    assert "<b>Ana" in verdict
    assert "<b>Ana" in visit.page.inner_text("#step-text")
    assert visit.page.locator("b, i").count() == 0


def open_file(visit, path, data):
    path.write_bytes(data)
    with visit.page.expect_file_chooser() as chooser:
        visit.press("Open a file")
    chooser.value.set_files(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_opened(visit, tmp_path, encoding):
    visit.page.fill("#record", "")
    text = "game: cambio\r\nplayers: Zoë, Ben\r\nBen draws"
    open_file(visit, tmp_path / "record.txt", text.encode(encoding))
    assert visit.page.inner_text("#verdict:visible h2") == (
        'Line 3 is illegal. It is Zoë\'s turn. If Ben began the game, add the header "first: Ben".'
    )


def test_a_file_that_is_no_text_is_refused_and_the_record_stays(visit, tmp_path):
    visit.page.fill("#record", "game: cambio")
    open_file(visit, tmp_path / "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "binary file, not text" in visit.page.inner_text("#refusal:not(:empty)")
    assert visit.page.input_value("#record") == "game: cambio"


def test_a_deal_from_another_page_is_stepped_through_flip_by_flip(visit):
    hand_over = "async text => (await import('./dom.js')).openInReferee(text)"
    visit.page.fill("#record", "")
    visit.page.evaluate(hand_over, "game: camicia\ndeal: 300/00")
    assert visit.page.inner_text("#count:visible") == "Step 3 of 3"
    assert "Seat A wins" in visit.page.inner_text(".narration")


def tap(visit, *labels):
    """Tap buttons in turn. The page is busy for as long as it waits for a card."""
    for label in labels:
        visit.page.wait_for_selector('body:not([data-busy="true"]), dialog[open]')
        within = "dialog" if visit.page.locator("dialog[open]").count() else "main"
        visit.tap(visit.page.locator(within).get_by_role("button", name=label, exact=True))


@pytest.mark.parametrize("gap_ms", [50, 200])
def test_a_double_tap_does_what_one_tap_does(visit, gap_ms):
    page, wide = visit.page, visit.page.viewport_size
    page.set_viewport_size(dict(width=390, height=720))

    def tap_twice(label, within="#builder"):
        key = page.locator(within).get_by_role("button", name=label, exact=True)
        page.wait_for_timeout(450)
        key.scroll_into_view_if_needed()
        box = key.bounding_box()
        spot = dict(x=box["x"] + box["width"] / 2, y=box["y"] + box["height"] / 2, clickCount=1)
        # The taps bear their own times, so that a slow machine cannot stretch the gap.
        start = time.time()
        for when in (start, start + gap_ms / 1000):
            for kind in ("mousePressed", "mouseReleased"):
                event = dict(spot, type=kind, button="left", timestamp=when)
                session.send("Input.dispatchMouseEvent", event)
            page.wait_for_selector('body:not([data-busy="true"]), dialog[open]')

    session, headers = page.context.new_cdp_session(page), "game: cambio\nplayers: Ana, Ben\n"
    rule_on(visit, headers)
    tap_twice("Draws")
    assert page.input_value("#record") == f"{headers}Ana draws\n"
    tap_twice("Swaps")
    assert page.inner_text("#partial-line") == "Ana swaps …"
    tap_twice("A2")
    assert page.input_value("#record") == f"{headers}Ana draws\nAna swaps A2\n"
    tap_twice("Undo")
    assert page.input_value("#record") == f"{headers}Ana draws\n"
    page.set_viewport_size(wide)


def test_what_was_typed_survives_an_example_and_back(visit):
    page, typed = visit.page, "game: cambio\nplayers: Ana, Ben\nBen draws"
    page.fill("#record", typed)
    pick(visit, "cambio-second-stick")
    pick(visit, "")
    assert page.input_value("#record") == typed
    pick(visit, "cambio-second-try")
    page.fill("#record", "game: cambiazo")
    page.go_back()
    page.wait_for_selector('#verdict h2:has-text("It is Ana\'s turn")')
    assert page.input_value("#record") == typed


def test_a_disputed_stick_is_settled_by_taps_on_a_phone_and_sent_to_a_friend(visit):
    page, wide = visit.page, visit.page.viewport_size
    page.set_viewport_size(dict(width=390, height=720))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pick(visit, "cambio-second-stick")
    tap(visit, "New dispute")
    page.get_by_label("Player A", exact=True).fill("Ana")
    page.get_by_label("Player B", exact=True).fill("<b>Ben")
    page.get_by_label("Start in the middle").check()
    tap(visit, "Say what happened", "Draws", "Plays", "5", "<b>Ben", "Sticks", "B3", "9")
    visit.wait_until_idle()
    assert "wrong stick" in page.inner_text("#headline")
    assert "Every line is legal" not in page.inner_text("#verdict h2")
    assert "cambio.stick-wrong" in page.locator("#verdict .clause").first.inner_text()
    for part in ("#headline", "#what"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= 720 - box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    tap(visit, "Sticks", "B4", "Share a link")
    visit.wait_until_idle()
    assert "is illegal" in page.inner_text("#headline")
    text = page.input_value("#record")
    assert text.endswith("Ana plays (5)\n<b>Ben sticks B3 (9)\n<b>Ben sticks B4\n")
    tap(visit, "New dispute")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    page.wait_for_selector("#verdict:visible")
    assert page.input_value("#record") == text
    assert page.locator("b").count() == 0

    tap(visit, "Undo")
    visit.wait_until_idle()
    page.set_viewport_size(wide)
    page.reload()
    visit.wait_for_python()
    assert page.input_value("#record").endswith("Ana plays (5)\n<b>Ben sticks B3 (9)\n")
    assert "wrong stick" in page.inner_text("#verdict:visible h2")
