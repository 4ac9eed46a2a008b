"""The page on which a person plays against bots."""

import json
from dataclasses import replace
from itertools import chain

import pytest

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia

pytestmark = pytest.mark.browser

PAGE = "index.html#cambiazo"
NAME = "<b>Zoë&"
PERSON_IS_AWAITED = 'body:not([data-busy="true"]) #table[data-waits-for="person"]'
KEY = "`cardrules/game/${history.state.game}`"


def set_up(visit, game, *, players="2"):
    page = visit.page
    if page.is_visible("#table"):
        visit.press("New game")
    page.check(f"[name=game][value={game}]")
    page.fill("[name=name]", NAME)
    page.fill("[name=seed]", "7")
    if game != "camicia":
        page.select_option("[name=players]", players)
        page.uncheck("[name=recall]")
    page.select_option("[name=match]", "")
    fold(visit, is_open=True)
    visit.press("Defaults")


def fold(visit, *, is_open):
    script = "(all, open) => all.forEach((it) => (it.open = open))"
    visit.page.eval_on_selector_all("details", script, is_open)


def deal(visit):
    visit.press("Deal")
    visit.page.select_option("#pace", "0")


def click_first_open(visit, *beginnings):
    """Wait for the person's next choice and make it. Tell whether there was one."""
    page = visit.page
    page.wait_for_selector(PERSON_IS_AWAITED)
    targets = page.eval_on_selector_all(".open", "all => all.map(it => it.dataset.target)")
    if targets:
        target = next(it for start in beginnings for it in targets if it.startswith(start))
        page.locator(f'[data-target="{target}"]').first.click()
    return bool(targets)


def downloaded(visit):
    with visit.page.expect_download() as download:
        visit.press("Download the record")
    return cr.adjudicate(download.value.path().read_bytes())


def check_the_end(visit):
    verdict = downloaded(visit)
    assert verdict.verdict == "finished"
    assert verdict.record.names[0] == NAME
    assert visit.page.text_content(".prompt") == verdict.message
    assert visit.page.locator("b").count() == 0
    assert visit.fits_a_phone()
    return verdict


def own_moves(verdict):
    return {type(step.action) for step in verdict.steps if step.action.player == 0}


def test_a_link_picks_the_game(visit):
    visit.open("index.html#cambiazo")
    assert visit.page.is_checked("[value=cambiazo]")
    assert visit.page.locator("[name=players] option").all_text_contents() == ["2", "3", "4"]
    visit.open("index.html#camicia")
    visit.page.wait_for_selector("[value=camicia]:checked")


def test_a_newcomer_plays_casual_bots(visit):
    assert visit.page.input_value("[name=level]") == "casual"


def test_a_hint_marks_the_best_move_until_it_is_played(visit):
    page, hint = visit.page, visit.page.locator("button.hint")
    set_up(visit, "cambiazo")
    deal(visit)
    click_first_open(visit, "pile:draw")
    page.wait_for_selector('#board[data-step="1"]')
    state = cr.apply(cambiazo.new_game(seed=7), cambiazo.Draw(0))
    best = bots.advise(cr.observe(state, 0, recall=True))[0]
    boxes = (
        "all => all.map(it => (it.querySelector('.area') ?? it).getBoundingClientRect().toJSON())"
    )
    before, instructions = (
        page.eval_on_selector_all("[data-target]", boxes),
        page.text_content(".prompt"),
    )

    hint.dblclick()
    visit.wait_until_idle()
    assert page.text_content(".prompt").endswith(f"{best.action.place}. {best.message}")
    assert page.eval_on_selector_all("[data-target]", boxes) == before
    hint.click()
    assert (page.text_content(".prompt"), page.locator(".hinted").count()) == (instructions, 0)

    hint.click()
    visit.wait_until_idle()
    for target in (f"card:{best.action.card}", f"place:{best.action.place}"):
        assert page.locator(".hinted").get_attribute("data-target") == target
        page.click(".hinted")
    page.wait_for_selector('#board[data-step="2"]')
    assert downloaded(visit).steps[-1].action == best.action
    assert (hint.get_attribute("aria-pressed"), page.locator(".hinted").count()) == ("false", 0)


def test_cambio_is_played_to_its_end_under_house_rules(visit):
    set_up(visit, "cambio", players="3")
    visit.page.select_option("[name=level]", "strong")
    visit.page.get_by_label("Points for a red king").fill("-2")
    visit.page.get_by_label("Locking the caller's cards").check()
    visit.page.get_by_label("Breaking ties").select_option("shared")
    assert visit.fits_a_phone()
    deal(visit)
    for wanted in ("pile:draw", "place:A1", "verb:stick", "place:A2"):
        click_first_open(visit, wanted)
    while click_first_open(visit, "verb:pass", "verb:call", "verb:skip", "pile:"):
        pass
    verdict = check_the_end(visit)
    assert verdict.record.players == 3
    assert verdict.record.rules == cambio.Rules(red_king=-2, lock_caller=True, tie_break="shared")
    assert own_moves(verdict) >= {cambio.Draw, cambio.Swap, cambio.Stick, cambio.Pass}

    visit.press("Another game")
    another = downloaded(visit)
    assert (another.verdict, another.record.names[0]) == ("unfinished", NAME)
    assert another.record.rules == verdict.record.rules


def test_a_preset_sets_the_rules_and_one_may_then_be_changed(visit):
    page = visit.page
    set_up(visit, "cambio")
    fold(visit, is_open=False)
    visit.press("Kabul")
    assert page.locator("[data-rule]:visible").count() == 0
    for title in ("Change a rule", "Powers"):
        page.locator("summary:visible", has_text=title).click()
    page.get_by_label("Power of a 6").select_option(label="Peek at any card")
    assert page.inner_text("[aria-pressed=true]:visible") == "Kabul"
    assert page.inner_text("#rules-line").endswith(
        "Kabul, with one change (Power of a 6: peek at any card)."
    )
    assert visit.fits_a_phone()
    deal(visit)
    assert downloaded(visit).record.rules == replace(cambio.KABUL, power_6="peek_any")


def test_a_match_has_a_score_sheet_between_its_games(visit):
    page, rows = visit.page, []
    set_up(visit, "cambio")
    page.get_by_label("A limit on turns").fill("1")
    page.select_option("[name=match]", "games")
    page.get_by_label("Number of games").fill("2")
    deal(visit)
    for button in ("Next game", "Another match"):
        assert page.is_hidden(".sheet")
        while click_first_open(visit, "verb:pass", "verb:skip", "pile:"):
            pass
        rows.append(check_the_end(visit).score.points)
        numbers = [*chain(*rows), *map(sum, zip(*rows, strict=True))]
        assert page.locator(".sheet td").all_inner_texts() == list(map(str, numbers))
        assert NAME in page.inner_text(".sheet thead")
        assert ("the match" in page.inner_text(".sheet > p")) == (len(rows) == 2)
        visit.press(button)
    assert page.text_content(".standing") == f"Game 1 of 2: {NAME} 0, Bot B 0"


def test_only_cambio_is_played_to_points(visit):
    set_up(visit, "cambio")
    visit.page.select_option("[name=match]", "limit")
    points = visit.page.get_by_label("Points to play to")
    points.fill("0")
    visit.press("Deal")
    check_refusal(visit, points, "Points to play to: give a whole number from 1")
    visit.page.check("[name=game][value=cambiazo]")
    assert (visit.page.input_value("[name=match]"), points.is_visible()) == ("", False)


def test_cambiazo_is_played_to_its_end(visit):
    set_up(visit, "cambiazo")
    visit.page.get_by_label("A turn limit").fill("10")
    deal(visit)
    while click_first_open(visit, "pile:draw", "place:", "card:", "pile:discards"):
        pass
    assert own_moves(check_the_end(visit)) >= {cambiazo.Draw, cambiazo.Look, cambiazo.Discard}


def test_camicia_is_flipped_and_then_left_to_run(visit):
    set_up(visit, "camicia")
    visit.press("Traditional")
    deal(visit)
    assert visit.page.is_hidden("button.hint")
    for _ in range(3):
        assert click_first_open(visit, "pile:hand A")
    assert downloaded(visit).verdict == "unfinished"
    visit.page.click("#run")
    visit.page.wait_for_selector("#board.over")
    verdict = check_the_end(visit)
    assert verdict.record.rules == camicia.TRADITIONAL

    set_up(visit, "camicia")
    visit.press("Traditional")
    deal(visit)
    visit.press("Skip to the end")
    assert check_the_end(visit).record == verdict.record


@pytest.mark.parametrize(
    ("game", "players", "field", "value", "reason"),
    [
        (
            "cambio",
            "2",
            "Number of packs",
            "9",
            "Number of packs: give a whole number from 1 to 4.",
        ),
        ("cambio", "2", "Points for a queen", "", "Points for a queen: give a whole number"),
        ("cambio", "2", "Points for a red king", "1.5", "from -1,000 to 1,000."),
        ("cambio", "2", "A limit on turns", "0", "of 1 or more, or leave it empty."),
        ("cambiazo", "2", "Jokers in a pack", "0", "no quintet"),
        ("cambio", "2", "Your name", "Ana, Ben", "cannot hold the name"),
    ],
)
def test_a_bad_set_up_is_explained(visit, game, players, field, value, reason):
    set_up(visit, game, players=players)
    at_fault = visit.page.get_by_label(field).locator("visible=true")
    at_fault.fill(value)
    fold(visit, is_open=False)
    visit.press("Deal")
    check_refusal(visit, at_fault, reason)
    at_fault.fill("2")
    assert visit.page.locator("#field-error").count() == 0


def test_too_many_players_are_explained(visit):
    set_up(visit, "cambio", players="13")
    visit.press("Deal")
    check_refusal(visit, visit.page.locator("[name=players]"), "13 players need more packs")


def check_refusal(visit, field, reason):
    assert reason in visit.page.inner_text("#field-error")
    assert "_" not in visit.page.inner_text("#field-error") + visit.page.inner_text(
        ".rules:visible"
    )
    assert field.get_attribute("aria-invalid") == "true"
    box, note = field.bounding_box(), visit.page.locator("#field-error").bounding_box()
    assert 0 <= note["y"] - box["y"] - box["height"] < 60
    assert visit.page.is_hidden("#table")


@pytest.mark.parametrize(("aid", "label"), [(False, "face down"), (True, None)])
def test_the_memory_aid_keeps_a_seen_card_in_view(visit, aid, label):
    set_up(visit, "cambio")
    visit.page.set_checked("[name=recall]", aid)
    deal(visit)
    seen = label or cr.reveal(cambio.new_game(seed=7)).tables[0][2]
    assert visit.page.get_attribute("#board [data-place=A3]", "aria-label") == f"A3, yours, {seen}"


def test_the_keyboard_deals_and_plays(visit):
    set_up(visit, "cambio")
    for label in ("Deal", "draw pile", "A2"):
        visit.tab_to(label)
        visit.type("Enter")
    assert [str(step.action) for step in downloaded(visit).steps] == ["A draw", "A swap A2"]


def kept_game(visit):
    return json.loads(visit.page.evaluate(f"localStorage[{KEY}]"))


def come_back_to(visit, **changes):
    """Load the page with these changes to the game in its storage."""
    kept = kept_game(visit)
    kept["value"] |= changes
    visit.page.evaluate(f"(text) => localStorage[{KEY}] = text", json.dumps(kept))
    visit.page.reload()
    visit.wait_for_python()


def sit_where_a_bot_will_stick(visit):
    """Resume at the person's turn, when the bot knows that A3 matches the top discard."""
    state = cambio.new_game(deck="AS 2S 3S 4S  KS QH 9H 8H  5C 6C 3C 7D", seed=1)
    table = cr.Table(state, now=0, bots={1: "strong"}, seed=1)
    for line in ("A draw", "A play", "A stick A3", "B draw", "B play"):
        action = cr.parse_action(table.state, line)
        table, _ = table.submit(action.player, action, seen=table.state.step, now=0)
    set_up(visit, "cambio")
    visit.press("Deal")
    come_back_to(visit, saved=cr.to_json(table), seen=5, pace="300")


def test_steps_come_one_at_a_time_and_a_click_during_a_fetch_is_kept(visit):
    page = visit.page
    sit_where_a_bot_will_stick(visit)
    page.evaluate("""() => {
      window.shown = {};
      const board = document.getElementById("board");
      const note = () => (shown[board.dataset.step] ??= [
        board.querySelector(".latest .mark")?.dataset.to,
        board.querySelector(".log p").textContent,
      ]);
      new MutationObserver(note).observe(board, { attributeFilter: ["data-step"] });
    }""")
    click_first_open(visit, "verb:draw")
    page.wait_for_selector('#board[data-step="8"]')
    shown = page.evaluate("shown")
    assert shown["6"] == ["pile:discards", "Bot B sticks 3♠ from A3 and wins the race."]
    assert shown["7"][0] == "place:A3"
    assert shown["8"][1] == f"{NAME} draws a card."

    page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, ports) {
        post.call(this, message, ports);
        if (message.request !== "advance") return;
        Worker.prototype.postMessage = post;
        document.querySelector('[data-target="verb:skip"]').click();
      };
    }""")
    for wanted in ("verb:play", "verb:stick", "place:A1"):
        click_first_open(visit, wanted)
    page.wait_for_selector(PERSON_IS_AWAITED + ' #board:not([data-step="9"])')
    assert f"{NAME} skips, and does not use the power." in page.text_content(".log")


def test_a_match_goes_on_in_a_new_tab_and_after_back(visit):
    page = visit.page
    set_up(visit, "cambio", players="3")
    page.get_by_label("Points for a red king").fill("-2")
    page.select_option("[name=match]", "limit")
    page.get_by_label("Points to play to").fill("70")
    deal(visit)
    while click_first_open(visit, "verb:pass", "verb:call", "verb:skip", "pile:"):
        pass
    first_row = page.text_content(".sheet tbody tr")
    visit.press("Next game")
    for _ in range(3):
        click_first_open(visit, "pile:draw", "place:A1", "verb:pass")
    page.wait_for_selector(PERSON_IS_AWAITED)
    record, log = downloaded(visit).record, page.inner_text(".log")

    page = visit.page = page.context.new_page()
    page.context.pages[0].close()
    visit.open("index.html")
    assert (downloaded(visit).record, page.inner_text(".log")) == (record, log)
    assert page.text_content(".peeks") == ""

    while click_first_open(visit, "verb:pass", "verb:call", "verb:skip", "pile:"):
        pass
    result = page.text_content(".prompt")
    page.click("#review")
    page.wait_for_url("**/referee.html*")
    visit.wait_for_python()
    page.go_back()
    visit.wait_for_python()
    assert page.text_content(".prompt") == result
    assert page.text_content(".sheet tbody tr:first-child:not(:last-child)") == first_row
    visit.press("New game")
    assert page.input_value("[name=name]") == NAME
    assert page.input_value("[name=players]") == "3"
    assert (page.input_value("[name=match]"), page.input_value("[name=limit]")) == ("limit", "70")
    assert page.get_by_label("Points for a red king").input_value() == "-2"


def test_a_new_deal_puts_the_old_game_aside(visit):
    set_up(visit, "cambiazo", players="4")
    deal(visit)
    click_first_open(visit, "pile:draw")
    record = downloaded(visit).record
    set_up(visit, "camicia")
    deal(visit)
    visit.press("New game")
    fold(visit, is_open=True)
    visit.tap(visit.page.locator(".open-earlier", has_text="Cambiazo for 4").first)
    visit.wait_until_idle()
    assert downloaded(visit).record == record


def test_a_damaged_game_is_given_up(visit):
    set_up(visit, "cambio")
    deal(visit)
    come_back_to(visit, saved=kept_game(visit)["value"]["saved"][:-20])
    assert "could not be read" in visit.page.inner_text("#refusal")
    deal(visit)
    assert click_first_open(visit, "pile:")


def test_blocked_storage_is_told_and_stops_nothing(visiting):
    with visiting() as visit:
        visit.page.add_init_script("""for (const name of ["sessionStorage", "localStorage"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });
        }""")
        visit.open("index.html#camicia")
        assert "will not store" in visit.page.inner_text("#storage-problem")
        deal(visit)
        visit.press("Skip to the end")
        visit.page.click("#review")
        visit.page.wait_for_url("**/referee.html*")
        visit.page.wait_for_selector('#verdict[data-outcome="finished"]')
        assert visit.faults == []
