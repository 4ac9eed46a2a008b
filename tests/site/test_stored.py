"""What releases stored in a browser, and the links that they made. Never rewrite a sample."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from at_the_table import PHONE, add_points, open_earlier, player, table, totals

FIXTURES = Path(__file__).parent / "fixtures"
CHECKSUMS = {
    "links-v1.json": "7a8b74f8193eb2912822301b72afd6965c4d418edd29a4bcf8f8d2cfd7a7f978",  # 0.2.0
    "storage-v1.json": "bfddca065dc0d45d33be1b6b3e03603225e9a894d197402c5f1034a29a2ea84c",  # 0.3.0
}


def sample(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


@pytest.fixture
def visit(visiting):
    with visiting(viewport=PHONE) as visit:
        yield visit
        assert visit.faults == []


def store(visit, items):
    visit.page.goto(f"{visit.url}rules/core.html")
    visit.page.evaluate("items => void Object.assign(localStorage, items)", items)


def test_the_samples_are_as_they_were_written():
    files = FIXTURES.glob("*.json")
    sums = {path.name: sha256(path.read_text("utf-8").encode()).hexdigest() for path in files}
    assert sums == CHECKSUMS


@pytest.mark.browser
def test_version_1_of_the_storage_and_of_links_opens(visit):
    page, links = visit.page, sample("links-v1.json")

    def follow(name):
        page.evaluate("hash => location.hash = hash", links[name])

    store(visit, sample("storage-v1.json"))
    visit.open("who-won.html")
    assert table(visit, "#sheet")[0][1:] == ["Ana", "Ben", "Cy"]
    assert totals(visit) == [21, 13, 40]
    assert page.inner_text("#entering") == "Correct game 1"
    visit.press("Cancel")
    visit.press("Redo")
    assert totals(visit) == [22, 15, 43]
    follow("who-won.html")
    visit.press("Use this table")
    assert table(visit, "#sheet") == [
        ["Points", "Zoë", "Ben & Co", "Player 3"],
        ["Game 1", "11", "0", "10"],
        ["Game 2", "5", "0", "17"],
        ["Total", "16", "0", "27"],
    ]
    assert player(visit, "Player 3").locator(".face").all_inner_texts() == ["10", "joker"]
    assert page.input_value("#length") == "limit 50"
    open_earlier(visit, "Ana, Ben, Cy: 3 games of Kabul")
    assert totals(visit) == [22, 15, 43]

    visit.open("referee.html")
    assert page.input_value("#record").endswith("Ana played a 5. Ben stuck his 5.")
    follow("referee.html")
    page.wait_for_selector('#verdict h2:has-text("It is Di\'s turn")')
    visit.open("camicia.html")
    assert page.input_value("#deal") == "300/00"
    follow("camicia.html")
    page.wait_for_function("document.getElementById('deal').value === '1/00'")
    assert page.input_value("[data-rule=loses]") == "cannot_flip"
    visit.open("index.html")
    assert page.text_content(".standing") == "Game 1 of 5: Ana 0, Bot B 0, Bot C 0"
    assert "Ana draws" in page.text_content(".log")


@pytest.mark.browser
def test_what_cannot_be_read_or_stored_is_told_and_left_alone(visit):
    page, items = visit.page, sample("storage-v1.json")
    key = f"cardrules/evening/{items['cardrules/evening']}"
    items[key] = json.dumps(json.loads(items[key]) | dict(version=2))
    store(visit, items)
    visit.open("who-won.html")
    assert "could not be read" in page.inner_text("#storage-problem")
    add_points(visit, 1, 2)
    assert page.evaluate("key => localStorage[key]", key) == items[key]

    page.evaluate("""() => {
        for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage[`filler ${n}`] = "x".repeat(size); } catch { size /= 2; }
        }
    }""")
    add_points(visit, 10, 20)
    assert "will not store" in page.inner_text("#storage-problem")
    page.evaluate("localStorage.removeItem('filler 0')")
    add_points(visit, 1, 1)
    assert "will not store" not in page.inner_text("#storage-problem")
    page.reload()
    visit.wait_for_python()
    assert totals(visit) == [12, 23]
