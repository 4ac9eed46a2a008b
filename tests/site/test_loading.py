"""What all the pages share: loading, failing to, the theme, and the engine under Pyodide."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

CONFORMANCE = Path(__file__).parents[2] / "conformance"
PAGES = ["index.html", "who-won.html", "referee.html", "camicia.html"]
START_CHECKER = """async (source) => {
    const pyodide = await (await import("../playground/runtime.js")).startPython();
    pyodide.FS.writeFile("check.py", source);
    window.disagreements = pyodide.runPython(`
import check, json
lambda text: json.dumps(check.disagreements(json.loads(text)))`);
}"""


@pytest.fixture
def visit(visiting, server):
    server.missing.clear()
    with visiting() as visit:
        yield visit


def test_every_conformance_vector_passes_under_pyodide(visit):
    def disagreements(text):
        return visit.page.evaluate("text => JSON.parse(disagreements(text))", text)

    visit.page.goto(f"{visit.url}rules/core.html")
    visit.page.evaluate(START_CHECKER, (CONFORMANCE / "check.py").read_text(encoding="utf-8"))
    vectors = {path.name: path.read_text("utf-8") for path in CONFORMANCE.glob("vectors/*.json")}
    assert vectors
    assert {name: found for name, text in vectors.items() if (found := disagreements(text))} == {}
    spoilt = re.sub(r'"step": ?0', '"step":1', vectors[min(vectors)], count=1)
    assert disagreements(spoilt)
    assert visit.faults == []


def test_a_page_says_that_it_is_loading(visit):
    visit.page.route("**/play.js", lambda route: None)
    visit.page.goto(f"{visit.url}playground/index.html", wait_until="commit")
    visit.page.get_by_text("Loading the rules").wait_for()
    assert visit.page.get_by_role("button", name="Deal").is_disabled()


@pytest.mark.parametrize("missing", ["dom.js", "pyodide.js", "pyodide.asm.wasm", "glue.zip"])
def test_a_page_says_that_it_could_not_load(visit, server, missing):
    server.missing.add(missing)
    visit.page.goto(f"{visit.url}playground/index.html")
    visit.page.get_by_text("The playground could not load").wait_for()
    assert visit.page.is_hidden("#loading")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opened_as_a_file_asks_for_a_server_and_its_links_land(visit, site, name):
    visit.page.goto((site / "playground" / name).as_uri())
    assert "needs a web server" in visit.page.inner_text("#failure")
    links = visit.page.eval_on_selector_all("a", "all => all.map(it => it.getAttribute('href'))")
    assert "../index.html" in links
    assert [link for link in links if not (site / "playground" / link).is_file()] == []


@pytest.mark.parametrize("system", ["light", "dark"])
@pytest.mark.parametrize("stored", ["auto", "light", "dark"])
def test_the_colours_are_the_manuals(visit, server, system, stored):
    server.missing.add("worker.js")
    visit.page.emulate_media(color_scheme=system)
    visit.page.add_init_script(f"localStorage.setItem('theme', '{stored}')")
    papers = []
    for name in ("index.html", "playground/index.html"):
        visit.page.goto(f"{visit.url}{name}")
        papers.append(visit.page.evaluate("getComputedStyle(document.body).backgroundColor"))
    is_dark = (system if stored == "auto" else stored) == "dark"
    assert papers == ["rgb(19, 20, 22)" if is_dark else "rgb(255, 255, 255)"] * 2
