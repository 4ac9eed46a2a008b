"""The page that settles a deal of Camicia."""

import pytest

import cardrules as cr
from cardrules import camicia

pytestmark = pytest.mark.browser

PAGE = "camicia.html"


def result(visit):
    counts = visit.page.locator("#analysis td:not(:empty)").all_text_contents()
    return visit.page.inner_text("#analysis:visible h2"), " ".join(counts)


def type_deal(visit, text):
    visit.press("Defaults")
    visit.page.fill("#deal", text)
    visit.tab_to("Settle it")
    visit.type("Enter")


@pytest.mark.parametrize(
    ("finder", "heading", "counts"),
    [
        ("Zanotto", "It never ends.", "0 0 546 84 546 84"),
        ("Casella", "It never ends.", "34 4 440 62 474 66"),
        ("N1k06", "B, the second hand, wins.", "4,663 757"),
        ("Zattera", "B, the second hand, wins.", "3,061 487"),
        ("Nessler", "B, the second hand, wins.", "8,344 1,164"),
    ],
)
def test_a_published_deal_comes_out_as_published(visit, finder, heading, counts):
    visit.page.select_option(
        "#known", visit.page.get_attribute(f"option:text('{finder}')", "value")
    )
    visit.wait_until_idle()
    assert result(visit) == (heading, counts)
    assert visit.page.locator(".hand-sizes .cycle").count() == (heading == "It never ends.")
    assert visit.fits_a_phone()


def test_a_fault_stands_beside_the_deal(visit):
    type_deal(visit, "--K/J-X")
    assert "'X' is not a French card" in visit.page.inner_text("label:has(#deal) + .problem")
    assert visit.page.is_hidden("#analysis")


def test_the_other_way_of_losing_is_a_tap_away(visit):
    type_deal(visit, "0000000000000000000203311221200300010030")
    assert visit.page.locator("#analysis a[href$='#camicia.out']").count() == 1
    visit.press("Play it that way")
    assert result(visit)[1].startswith("3,117")
    assert visit.page.locator("#analysis a[href$='#camicia.rules.loses']").count() == 1


def test_what_was_typed_outlasts_an_example(visit):
    type_deal(visit, "--K/J--")
    for come_back in (visit.page.go_back, lambda: visit.page.select_option("#known", "")):
        visit.page.select_option("#known", "zanotto")
        visit.wait_until_idle()
        come_back()
        visit.page.wait_for_selector("#analysis:visible >> text=Read as French")
        assert visit.page.input_value("#deal") == "--K/J--"


def test_a_link_carries_a_deal_and_its_rules(visit):
    type_deal(visit, "1/00")
    visit.press("Traditional")
    visit.press("Settle it")
    visit.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit.press("Share a link")
    link, shared = visit.page.evaluate("navigator.clipboard.readText()"), result(visit)
    visit.press("Defaults")
    visit.page.fill("#deal", "")
    visit.page.goto(f"{link}&pack=tarot")
    assert result(visit) == shared


def test_a_random_deal_is_settled(visit):
    type_deal(visit, "")
    visit.press("Deal at random")
    deal = camicia.parse_deal(visit.page.input_value("#deal"))
    assert list(map(len, deal.hands)) == [20, 20]
    assert f"{camicia.analyse(deal).cards:,}" in result(visit)[1].split()


def test_a_typed_deal_is_settled_and_handed_to_the_referee(visit):
    type_deal(visit, "300 / 00")
    assert result(visit) == ("A, the leader, wins.", "3 1")
    # An empty answer leaves the tab where it is, which spares two more starts of Python.
    visit.page.route("**/referee.html", lambda route: route.fulfill(status=204))
    with visit.page.expect_response("**/referee.html"):
        visit.page.get_by_text("Step through it").click(no_wait_after=True)
    verdict = cr.adjudicate(visit.page.evaluate("sessionStorage['cardrules-record']"))
    assert (verdict.winners, verdict.state.step) == ((0,), 3)
