"""The built site on loopback, under a sub-path, and visits to it in Chromium.

``nox -s browser`` builds the site first. CARDRULES_SITE names one that was built elsewhere.
"""

import os
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

ROOT = Path(__file__).parents[2]
SUB_PATH = "/some/where/"
#: Only a failing test ever waits this long.
TIMEOUT_MS = 90_000
WIDE, PHONE = dict(width=1100, height=720), dict(width=360, height=740)

sys.path.append(str(ROOT / "playground"))


class PlainServer(SimpleHTTPRequestHandler):
    """It knows the types of pages, styles and scripts, and of nothing newer."""

    def guess_type(self, path):
        known = Path(path).suffix in (".html", ".css", ".js", ".svg")
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        if self.path == "/favicon.ico":
            self.send_response(204)
            return self.end_headers()
        if not self.path.startswith(SUB_PATH) or Path(self.path).name in self.server.missing:
            return self.send_error(404)
        self.path = self.path.replace(SUB_PATH, "/", 1)
        return super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site():
    folder = Path(os.environ.get("CARDRULES_SITE", ROOT / "docs/_build/html")).resolve()
    assert (folder / "playground/index.html").is_file(), "build the site first: nox -s site"
    return folder


@pytest.fixture(scope="module")
def server(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainServer, directory=site)) as server:
        server.missing = set()
        server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


class BrowserTab:
    """One tab, and all that goes wrong in it or in those that it opens."""

    def __init__(self, context, url):
        self.url, self.faults = url, []
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda event: self.faults.append(event.error))
        context.on("console", self._note_message)
        context.on("request", self._note_request)
        self.page = context.new_page()

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.faults.append(f"a request for {request.url}")

    def open(self, name):
        self.page.goto(f"{self.url}playground/{name}")
        self.wait_for_python()

    def wait_for_python(self):
        ready = "[data-needs-python]:enabled, #failure:not(:empty)"
        self.page.wait_for_selector(ready, state="attached")
        self.wait_until_idle()

    def wait_until_idle(self):
        """Wait until Python has answered all that was asked."""
        self.page.wait_for_selector('body:not([data-busy="true"])')
        assert self.page.text_content("#failure") == ""

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.wait_until_idle()

    def tab_to(self, label):
        focused = "document.activeElement.ariaLabel ?? document.activeElement.innerText ?? ''"
        stops = self.page.locator("a, button, input, select, summary, textarea, [tabindex]")
        for _ in range(stops.count() + 1):
            self.page.keyboard.press("Tab")
            if self.page.evaluate(
                f"document.activeElement !== document.body ? {focused} : ''"
            ).startswith(label):
                return
        raise AssertionError(f"Tab never reaches {label}")

    def type(self, key):
        self.page.keyboard.press(key)
        self.wait_until_idle()

    def fits_a_phone(self):
        self.page.set_viewport_size(PHONE)
        width = self.page.evaluate("document.documentElement.scrollWidth")
        self.page.set_viewport_size(WIDE)
        return width <= PHONE["width"]


@pytest.fixture(scope="module")
def visiting(browser, server):
    @contextmanager
    def visiting():
        with browser.new_context(viewport=WIDE) as context:
            yield BrowserTab(context, server.url)

    return visiting


@pytest.fixture(scope="module")
def shared_visit(request, visiting):
    with visiting() as visit:
        visit.open(request.module.PAGE)
        yield visit


@pytest.fixture
def visit(shared_visit):
    """The module's PAGE. It is loaded once, because Python takes seconds to start."""
    yield shared_visit
    faults, shared_visit.faults = shared_visit.faults, []
    assert faults == []
