"""The site stored in a browser: with the server stopped, and as a second build arrives."""

import json
import shutil
from zipfile import ZipFile

import downloads
import offline_copy
import pytest

pytestmark = pytest.mark.browser

RULEBOOK = "rules/cambio.html"
BUILD = "document.querySelector('script[data-build]').dataset.build"
DIGEST = """async (url) => {
    const hash = await crypto.subtle.digest("SHA-256", await (await fetch(url)).arrayBuffer());
    return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}"""


def wheel(folder):
    (path,) = folder.glob("playground/cardrules-*.whl")
    return path


def build_of(folder):
    return json.loads((folder / "playground" / downloads.NAME).read_bytes())["build"]


@pytest.fixture(scope="module")
def second(site, tmp_path_factory):
    """A later build, whose wheel and one of whose scripts have other bytes under the same names."""
    folder = tmp_path_factory.mktemp("second") / "site"
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns(".doctrees"))
    with ZipFile(wheel(folder), "a") as archive:
        archive.writestr("cardrules/later.py", "")
    with (folder / "playground/dom.js").open("a") as script:
        script.write("window.isSecond = true;\n")
    offline_copy.add(folder)
    assert build_of(folder) != build_of(site)
    return folder


@pytest.fixture
def publish(server, site):
    """Put a build at the server's address, until the test ends."""
    (sub_path,) = server.folders
    yield lambda folder, at=sub_path: server.folders.update({at: folder})
    server.folders, server.missing, server.on_request = {sub_path: site}, set(), lambda path: None


@pytest.fixture
def visit(visiting, publish):
    with visiting(service_workers=True) as visit:
        yield visit


@pytest.fixture
def stored(visit):
    visit.page.goto(visit.url + RULEBOOK)
    visit.wait_until_stored()
    return visit


def wait_for(page, state):
    page.wait_for_selector(f'#offline[data-state="{state}"]')


def come_back_to(page):
    """A headless tab is never hidden, so it is only told that it has been."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def switch(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Switch now").click()


def assert_is_of(folder, page, url):
    assert page.evaluate(BUILD) == build_of(folder)
    found = page.evaluate(DIGEST, f"{url}playground/{wheel(folder).name}")
    assert found == downloads.digest(wheel(folder))


def test_after_one_visit_the_site_works_with_the_server_stopped(stored, server, site):
    server.stop()
    page = stored.page
    for name in ("who-won.html", "referee.html?from=chat", "camicia.html", "#cambiazo"):
        stored.open(name)
    stored.press("Deal")
    page.wait_for_selector("#table", state="visible")
    paths = [*site.glob("play/*.html"), *site.glob("rules/*.html")]
    pages = [path.relative_to(site).as_posix() for path in paths]
    assert {RULEBOOK, "play/casebook.html"} < set(pages)
    for name in [*pages, "", "formats/records.html?highlight=swap#top", "rules/core"]:
        assert page.goto(stored.url + name).ok
        stored.wait_until_stored()
    page.goto(f"{stored.url}search.html?q=stick")
    page.wait_for_selector('[role="main"] li a[href*="rules/"]')
    assert stored.faults == []

    page.goto(f"{stored.url}playground?a=b#cambio")
    assert page.url == f"{stored.url}playground/?a=b#cambio"
    page.goto(f"{stored.url}typescript/client.ts")
    assert page.inner_text("h1") == "This page is not stored"
    page.get_by_role("link", name="front page").click()
    stored.wait_until_stored()
