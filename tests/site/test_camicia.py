"""The page that settles a deal of Camicia."""

import pytest

import cardrules as cr
from cardrules import camicia

pytestmark = pytest.mark.browser

PAGE = "camicia.html"


def result(visit):
    counts = visit.page.locator("#settlement td:not(:empty)").all_text_contents()
    return visit.page.inner_text("#settlement:visible h2"), " ".join(counts)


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
    visit.rest()
    assert result(visit) == (heading, counts)
    assert visit.fits_a_phone()


def test_a_deal_of_the_other_pack_is_explained_in_the_pages_terms(visit):
    type_deal(visit, "--K/J--")
    assert "choose French cards" in visit.page.inner_text("#refusal")
    assert visit.page.is_hidden("#settlement")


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
