"""The built site on loopback, under a sub-path, and visits to it in Chromium.

``nox -s browser`` builds the site first. CARDRULES_SITE names one that was built elsewhere.
"""

import os
import sys
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest

ROOT = Path(__file__).parents[2]
SUB_PATH = "/some/where/"
#: Only a failing test ever waits this long.
TIMEOUT_MS = 90_000
WIDE, PHONE = dict(width=1100, height=720), dict(width=360, height=740)
NOTE_CLICKS = "addEventListener('click', (it) => it.detail && (window.lastClick = it), true)"
OUTLAST_A_DOUBLE_TAP = """(target) => {
    target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = target.getBoundingClientRect();
    const last = window.lastClick;
    if (!last || Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) > 40) return;
    return new Promise((done) => setTimeout(done, last.timeStamp + 450 - performance.now()));
}"""

sys.path.append(str(ROOT / "playground"))


class PlainServer(SimpleHTTPRequestHandler):
    """It knows the types of pages, styles and scripts, and of nothing newer."""

    def __init__(self, site_server, *given):
        self.site_server = site_server
        super().__init__(*given)

    def parse_request(self):
        # A browser opens connections ahead of need, and those outlive the listener.
        return self.server.socket.fileno() != -1 and super().parse_request()

    def guess_type(self, path):
        known = Path(path).suffix in (".html", ".css", ".js", ".svg")
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        if self.path == "/favicon.ico":
            self.send_response(204)
            return self.end_headers()
        path = urlsplit(self.path).path
        sub_path = max(filter(path.startswith, self.site_server.folders), key=len, default=None)
        if sub_path is None or Path(path).name in self.site_server.missing:
            return self.send_error(404)
        self.directory = self.site_server.folders[sub_path]
        self.path = self.path.replace(sub_path, "/", 1)
        return super().do_GET()

    def translate_path(self, path):
        file = super().translate_path(path)
        return str(self.site_server.replaced.get(Path(file).name, file))

    def end_headers(self):
        for name, value in self.site_server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def copyfile(self, source, output):
        self.site_server.sent.append(Path(source.name))
        with suppress(ConnectionError):  # The tab has closed.
            super().copyfile(source, output)

    def log_message(self, *_):
        pass


class SiteServer:
    """The site at ``url``. After ``stop()`` its port refuses connections, until ``start()``."""

    def __init__(self, site):
        self.port, self._listener = 0, None
        self.folders, self.headers = {SUB_PATH: site}, {}
        #: Names of files that are not found, and names for which another file is sent.
        self.missing, self.replaced = set(), {}
        #: The files that have been sent in full, and not merely said to be unchanged.
        self.sent = []
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        if self._listener is None:
            self._listener = Listener(("127.0.0.1", self.port), partial(PlainServer, self))
            self.port = self._listener.server_port
            Thread(target=self._listener.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._listener is not None:
            self._listener.shutdown()
            self._listener.server_close()
            self._listener = None


class Listener(ThreadingHTTPServer):
    # With the default of 5, a browser's sixth connection can wait a second for its turn.
    request_queue_size = 64


@pytest.fixture(scope="session")
def site():
    folder = Path(os.environ.get("CARDRULES_SITE", ROOT / "docs/_build/html")).resolve()
    assert (folder / "playground/index.html").is_file(), "build the site first: nox -s site"
    return folder


@pytest.fixture(scope="module")
def server(site):
    server = SiteServer(site)
    yield server
    server.stop()


class BrowserTab:
    """One tab, and all that goes wrong in it or in those that it opens."""

    def __init__(self, context, url):
        self.url, self.faults = url, []
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda event: self.faults.append(event.error))
        context.on("console", self._note_message)
        context.on("request", self._note_request)
        context.add_init_script(NOTE_CLICKS)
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

    def wait_until_stored(self):
        """Wait until the page says that the site is stored for use with no network."""
        self.page.wait_for_selector('#offline:not([data-state="storing"])')
        assert self.page.text_content("#offline") == "This site is stored for use with no network."

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))
        self.wait_until_idle()

    def tap(self, target):
        """Click, but no sooner than a person would on the spot of their last click."""
        target.evaluate(OUTLAST_A_DOUBLE_TAP)
        target.click()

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
    """Visit in a new profile. Only with ``service_workers=True`` can it store the site::

    with visiting(service_workers=True, viewport=PHONE) as visit:
        visit.open("who-won.html")
        visit.wait_until_stored()
        server.stop()  # It starts again when the visit ends.
    """

    @contextmanager
    def visiting(*, service_workers=False, viewport=WIDE, **options):
        with browser.new_context(viewport=viewport, **options) as context:
            if not service_workers:
                # Playwright's own way to block them logs a warning, which would count as a fault.
                context.add_init_script("delete Navigator.prototype.serviceWorker")
            try:
                yield BrowserTab(context, server.url)
            finally:
                server.start()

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
