"""The page on which a person plays against bots."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

pytestmark = pytest.mark.browser

PAGE = "index.html#cambiazo"
NAME = "<b>Zoë&"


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
    if not page.is_visible(f"[data-rules-of={game}]"):
        page.click("summary")
    visit.press("Defaults")


def deal(visit):
    visit.press("Deal")
    visit.page.select_option("#pace", "0")


def click_first_open(visit, *beginnings):
    """Wait for the person's next choice and make it. Tell whether there was one."""
    page = visit.page
    page.wait_for_selector('body[data-busy="false"] :is(#board.over, #board .open)')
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
        ("cambio", "13", "Number of packs", "1", "13 players need more packs"),
        ("cambio", "2", "Number of packs", "9", "packs must be"),
        ("cambio", "2", "Points for a queen", "", "queen must be"),
        ("cambiazo", "2", "Jokers in a pack", "0", "no quintet"),
        ("cambio", "2", "Your name", "Ana, Ben", "cannot hold the name"),
    ],
)
def test_a_bad_set_up_is_explained(visit, game, players, field, value, reason):
    set_up(visit, game, players=players)
    visit.page.get_by_label(field).locator("visible=true").fill(value)
    visit.press("Deal")
    assert reason in visit.page.inner_text("#refusal")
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
