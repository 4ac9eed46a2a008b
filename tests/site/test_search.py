"""The manual's search: a player finds a ruling, and a programmer a name or a guide."""

import json
import re
from inspect import ismodule
from pathlib import Path
from urllib.parse import urlencode

import pytest

import cardrules as cr

pytestmark = pytest.mark.browser

#: Model-labelled: a model wrote these questions, and chose the rulings that answer each.
QUESTIONS = Path(__file__).with_name("search_questions.json")
DISPUTES = Path(__file__).parents[2] / "examples" / "disputes"
ASK = """(questions) => questions.map((question) => {
    const box = document.querySelector("#search-form input");
    box.value = question;
    box.dispatchEvent(new Event("input"));
    return [...document.querySelectorAll("#search-found li")].map((item) => ({
        url: item.querySelector("a").getAttribute("href"),
        title: item.querySelector("a").textContent,
        source: item.querySelector(".source").textContent,
    }));
})"""


@pytest.fixture(scope="module")
def shared_visit(visiting):
    with visiting() as visit:
        visit.page.goto(f"{visit.url}search.html")
        yield visit


@pytest.fixture
def own_visit(visiting):
    with visiting() as visit:
        yield visit
        assert visit.faults == []


def anchor(result):
    return result["url"].partition("#")[2]


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("can I stick after cambio is called", "cambio.stick-window"),
        ("deck runs out", "cambio.reshuffle"),
        ("cambiazo deck runs out", "cambiazo.reshuffle"),
        ("two people stick at the same time", "cambio.stick-once"),
        ("at the same time", "cambio.stick-once"),
        *((word, "cambio.stick") for word in ("snap", "slaps", "match", "burning", "stikc")),
        ("knock", "cambio.call"),
        ("cabo", "cambio.call"),
        ("tie", "cambio.tie"),
        ("sabatoge", "cambiazo.sabotage"),
        ("kamikaze", "cambio.rules.kamikaze"),
        ("cambio", "how-to-play-cambio"),
        ("legal_actions", "cardrules.legal_actions"),
        ("Series.after", "cardrules.Series.after"),
        ("cardrules.cambio", "module-cardrules.cambio"),
        ("Table", "cardrules.Table"),
        ("score", "cardrules.score"),
        ("write a bot", "writing-a-bot"),
        ("hosting", "hosting-a-live-table"),
        ("install", "install"),
    ],
)
def test_the_first_result(visit, question, first):
    (results,) = visit.page.evaluate(ASK, [question])
    assert anchor(results[0]) == first


def test_nine_questions_in_ten_find_their_ruling_in_the_first_three(visit):
    asked = json.loads(QUESTIONS.read_text(encoding="utf-8"))
    found = visit.page.evaluate(ASK, [each["question"] for each in asked])
    missed = [
        each["question"]
        for each, results in zip(asked, found, strict=True)
        if not any(anchor(result) in each["ids"] for result in results[:3])
    ]
    assert len(missed) <= len(asked) / 10, missed


def test_each_clause_and_case_is_found_by_its_title_and_leads_to_its_anchor(visit, site):
    rulings = [
        (clause.id, clause.title, game.title().replace("Core", "Every game"))
        for game in ("cambio", "cambiazo", "camicia", "core")
        for clause in cr.clauses(game)
    ]
    for file in DISPUTES.glob("*.txt"):
        title = re.search(r"^title: (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)[1]
        rulings.append((file.stem, title, file.stem.partition("-")[0].title()))
    found = visit.page.evaluate(ASK, [title for _, title, _ in rulings])
    for (name, title, game), results in zip(rulings, found, strict=True):
        result = {anchor(result): result for result in results[:10]}[name]
        assert result["title"].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'") == title
        assert result["source"].startswith(f"{game} · ")
        page = site / result["url"].partition("#")[0]
        assert f'id="{name}"' in page.read_text(encoding="utf-8")


def test_each_function_class_and_constant_of_the_package_is_found_first(visit):
    names = [name for name in cr.__all__ if not ismodule(getattr(cr, name))]
    found = visit.page.evaluate(ASK, names)
    assert [anchor(results[0]) for results in found] == [f"cardrules.{it}" for it in names]


def test_a_pages_search_box_leads_to_the_ruling_and_back(own_visit):
    page = own_visit.page
    page.goto(f"{own_visit.url}guides/bots.html")
    page.fill(".sidebar-search", "snap")
    page.press(".sidebar-search", "Enter")
    page.get_by_role("link", name="Sticking", exact=True).first.wait_for()
    page.fill("#search-form input", "deck runs out")
    page.click("#search-found a")
    page.wait_for_url(f"{own_visit.url}rules/cambio.html#cambio.reshuffle")
    page.go_back()
    assert page.text_content("#search-found a") == "Reshuffling"


def test_what_is_typed_stays_text(own_visit):
    page, typed = own_visit.page, '"><img src=x id=typed> snap (.* \\ constructor'
    page.goto(f"{own_visit.url}search.html?{urlencode({'q': typed})}")
    assert page.input_value("#search-form input") == typed
    assert page.locator("#typed").count() == 0
    assert page.locator("#search-found li").count() > 0
    assert own_visit.fits_a_phone()


@pytest.mark.parametrize(
    ("question", "status"), [(" ", ""), ("zzyzx", "Nothing was found. Try other words.")]
)
def test_no_result(visit, question, status):
    assert visit.page.evaluate(ASK, [question]) == [[]]
    assert visit.page.text_content("#search-status") == status
