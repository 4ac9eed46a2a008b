"""The site stored in a browser: with the server stopped, and as a second build arrives."""

import json
import shutil
import struct
from urllib.parse import urljoin, urlsplit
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
    # The HTTP cache then holds on to the files of an older build.
    server.headers["Cache-Control"] = "max-age=600"
    yield lambda folder, at=sub_path: server.folders.update({at: folder})
    server.folders, server.missing, server.replaced = {sub_path: site}, set(), {}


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


def outcome(page):
    return page.inner_text('#offline:not([data-state="storing"])')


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


@pytest.fixture
def cut_off(stored, server):
    """A stored site, with neither the server nor the HTTP cache to fall back on."""
    server.stop()
    stored.page.context.new_cdp_session(stored.page).send("Network.clearBrowserCache")
    return stored


def test_after_one_visit_a_game_is_dealt_with_the_server_stopped(cut_off):
    cut_off.page.goto(f"{cut_off.url}playground?from=chat#cambiazo")
    assert cut_off.page.url == f"{cut_off.url}playground/?from=chat#cambiazo"
    cut_off.wait_for_python()
    cut_off.press("Deal")
    cut_off.page.wait_for_selector("#table", state="visible")
    assert cut_off.faults == []


@pytest.mark.deep
def test_every_page_of_the_playground_starts_with_the_server_stopped(cut_off, site):
    for path in site.glob("playground/*.html"):
        cut_off.open(path.name)
        cut_off.wait_until_stored()
    assert cut_off.faults == []


def test_the_manual_is_read_and_searched_with_the_server_stopped(cut_off, site):
    page = cut_off.page
    names = [path.relative_to(site).as_posix() for path in site.rglob("*.html")]
    assert {RULEBOOK, "play/casebook.html", "playground/referee.html"} < set(names)
    found = "urls => Promise.all(urls.map(async (url) => (await fetch(url)).ok))"
    assert all(page.evaluate(found, [cut_off.url + name for name in names]))
    for name in ("formats/records.html?highlight=swap#top", "play/cambio"):
        assert page.goto(cut_off.url + name).ok
        cut_off.wait_until_stored()
    page.goto(f"{cut_off.url}search.html?q=stick")
    page.wait_for_selector('[role="main"] li a[href*="rules/"]')
    assert cut_off.faults == []

    page.goto(f"{cut_off.url}typescript/client.ts")
    assert page.inner_text("h1") == "This page is not stored"
    page.get_by_role("link", name="front page").click()
    cut_off.wait_until_stored()


@pytest.mark.deep
def test_a_first_visit_to_the_playground_fetches_pyodide_once(browser, server, tmp_path):
    server.sent.clear()
    # The other visits are private ones, whose HTTP cache takes no file as large as Pyodide.
    options = dict(executable_path=shutil.which("chromium") or shutil.which("chromium-browser"))
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = context.new_page()
        page.goto(f"{server.url}playground/who-won.html", timeout=90_000)
        page.wait_for_selector('#offline[data-state="stored"]', timeout=90_000)
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    large = [path.name for path in server.sent if path.stat().st_size > 1_000_000]
    assert sorted(large) == ["pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"]


def test_the_manifest_and_its_icons_stay_under_the_sub_path(visit):
    page = visit.page
    page.goto(f"{visit.url}reference/api.html")
    link = "rel => document.querySelector(`link[rel=${rel}]`).href"
    address = page.evaluate(link, "manifest")
    manifest = page.request.get(address).json()
    assert urljoin(address, manifest["scope"]) == visit.url
    assert urljoin(address, manifest["start_url"]) == f"{visit.url}playground/who-won.html"
    icons = {urljoin(address, icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    for url, size in {**icons, page.evaluate(link, "apple-touch-icon"): "180x180"}.items():
        assert "{}x{}".format(*struct.unpack(">II", page.request.get(url).body()[16:24])) == size


def test_a_reader_of_the_api_is_spared_the_download(visit, server):
    server.sent.clear()
    for name in ("index.html", "reference/bots.html"):
        visit.page.goto(visit.url + name, wait_until="networkidle")
    assert visit.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert {path.parent.name for path in server.sent if "playground" in path.parts[-3:]} == {
        "offline"
    }
    assert visit.page.locator("#offline").count() == 0


def test_a_new_build_waits_for_a_tap_in_the_only_tab(stored, server, publish, site, second):
    page, context = stored.page, stored.page.context
    page.evaluate("localStorage.evening = 'kept'")
    server.sent.clear()
    publish(second)
    come_back_to(page)
    wait_for(page, "newer")
    assert [path for path in server.sent if path.parent.name == "pyodide"] == []
    server.stop()
    # A phone closes a tab that is out of sight, whether or not the game is over.
    page.close()
    page, other = context.new_page(), context.new_page()
    for tab in (page, other):
        tab.goto(stored.url + RULEBOOK)
        assert_is_of(site, tab, stored.url)
    page.get_by_role("button", name="Switch now").click()
    page.get_by_text("other tabs first").wait_for()
    assert_is_of(site, other, stored.url)
    other.close()
    switch(page)
    assert_is_of(second, page, stored.url)
    wait_for(page, "stored")
    assert build_of(site) not in " ".join(page.evaluate("caches.keys()"))
    assert page.evaluate("localStorage.evening") == "kept"


@pytest.mark.deep
def test_a_new_build_comes_by_itself_the_next_day(stored, publish, site, second):
    context = stored.page.context
    publish(second)
    with context.expect_event("serviceworker") as started:
        come_back_to(stored.page)
    wait_for(stored.page, "newer")

    def open_hours_later(hours):
        started.value.evaluate(
            "ms => { const now = Date.now; Date.now = () => now() + ms }", hours * 3.6e6
        )
        page = context.new_page()
        page.goto(stored.url + RULEBOOK)
        page.wait_for_selector("#offline")
        build = page.evaluate(BUILD)
        page.close()
        return build

    assert open_hours_later(13) == build_of(site), "a tab is still open"
    stored.page.close()
    assert open_hours_later(11) == build_of(site)
    assert open_hours_later(13) == build_of(second)


def test_an_update_that_fails_leaves_the_old_build_whole(stored, server, publish, site, second):
    page = stored.page
    store = """async () => {
        const { port1, port2 } = new MessageChannel();
        navigator.serviceWorker.controller.postMessage("store", [port2]);
        return (await new Promise((done) => (port1.onmessage = done))).data;
    }"""
    # The server goes back to the first wheel under the second build's worker.
    publish(second)
    server.replaced[wheel(second).name] = wheel(site)
    page.evaluate("""async () => {
        const workers = navigator.serviceWorker;
        (await workers.ready).update();
        await new Promise((done) => (workers.oncontrollerchange = done));
    }""")
    assert page.evaluate(store) == {"builds": [build_of(site)], "problem": "Error"}
    server.stop()
    assert page.evaluate(store) == {"builds": [build_of(site)], "problem": "TypeError"}
    page.reload()
    stored.wait_until_stored()
    assert_is_of(site, page, stored.url)

    server.sent.clear()
    server.replaced.clear()
    server.start()
    assert page.evaluate(store)["builds"] == [build_of(site), build_of(second)]
    assert {path.name for path in server.sent} - {offline_copy.WORKER} == {wheel(second).name}
    come_back_to(page)
    switch(page)
    assert_is_of(second, page, stored.url)


@pytest.mark.deep
def test_copies_under_two_sub_paths_keep_apart(stored, server, publish, site, second):
    inner = f"{stored.url}next/"
    publish(second, at=urlsplit(inner).path)
    stored.page.goto(inner + RULEBOOK)
    stored.wait_until_stored()
    server.stop()
    for url, folder in ((stored.url, site), (inner, second)):
        stored.page.goto(url + RULEBOOK)
        stored.wait_until_stored()
        assert_is_of(folder, stored.page, url)


@pytest.mark.deep
def test_the_line_says_that_there_is_no_room(visit, server):
    quota = {"origin": f"http://127.0.0.1:{server.port}", "quotaSize": 1_000_000}
    visit.page.context.new_cdp_session(visit.page).send("Storage.overrideQuotaForOrigin", quota)
    visit.page.goto(visit.url + RULEBOOK)
    assert "Not stored for use with no network: there is no room" in outcome(visit.page)
    assert [name for name in visit.page.evaluate("caches.keys()") if visit.url in name] == []


@pytest.mark.deep
def test_a_first_download_that_is_cut_off_is_told_and_taken_up_again(visit, server):
    server.missing.add("glue.zip")
    visit.page.goto(visit.url + RULEBOOK)
    assert "the download did not finish" in outcome(visit.page)
    server.missing.clear()
    visit.page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(visit.page, "stored")


def test_the_line_asks_for_https(visit, site):
    def answer(route):
        route.fulfill(path=site / urlsplit(route.request.url).path[1:])

    # Loopback counts as secure. No request for this name leaves the browser.
    visit.page.route("**", answer)
    visit.page.goto(f"http://table.invalid/{RULEBOOK}")
    assert "needs an https:// address" in visit.page.inner_text("#offline")


@pytest.mark.parametrize("name", ["index.html", "dom.js", "cardrules-*.whl"])
def test_a_page_that_is_not_stored_refuses_another_builds_file(
    visiting, server, publish, second, name
):
    (path,) = second.glob(f"playground/{name}")
    server.replaced[path.name] = path
    with visiting() as visit:
        visit.page.goto(f"{visit.url}playground/index.html")
        visit.page.wait_for_selector("[data-needs-python]:enabled, #failure:not(:empty)")
        assert "could not load" in visit.page.text_content("#failure")


@pytest.mark.deep
def test_a_page_that_is_not_stored_takes_no_old_script_from_the_http_cache(
    visiting, server, publish, second
):
    server.missing.add("pyodide.asm.wasm")
    with visiting() as visit:
        visit.page.goto(f"{visit.url}playground/index.html")
        visit.page.wait_for_selector("#failure:not(:empty)")
        publish(second)
        visit.page.reload()
        visit.page.wait_for_selector("#failure:not(:empty)")
        assert visit.page.evaluate("window.isSecond")


@pytest.mark.deep
def test_a_forced_reload_does_not_put_a_new_page_over_the_stored_wheel(stored, publish, second):
    page = stored.page
    page.goto(f"{stored.url}playground/index.html")
    publish(second)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert page.evaluate(BUILD) == build_of(second)
    page.wait_for_selector("[data-needs-python]:enabled, #failure:not(:empty)")
    assert "the site has changed" in page.text_content("#failure")


def test_marking_a_site_again_changes_nothing(second):
    before = (second / offline_copy.WORKER).read_bytes()
    offline_copy.add(second)
    assert (second / offline_copy.WORKER).read_bytes() == before
