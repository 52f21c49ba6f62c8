"Serves a built site as a static host would, and opens its pages."

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser

from dev.browser.chromium import WIDE, Tab, open_tab
from dev.site import address

PREFIX = "/some/folder/"  # so that a link from the root of the host is a broken one


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(PREFIX))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@dataclass(frozen=True)
class Site:
    browser: Browser
    folder: Path
    home: str  # the address of the folder, ending in a slash

    @contextmanager
    def visit(self, notebook: Path, screen: dict[str, Any] = WIDE) -> Iterator[Tab]:
        "A notebook's page, fully loaded."
        with open_tab(self.browser, self.home, screen) as tab:
            tab.page.goto(self.home + address(notebook))
            settle(tab)
            yield tab

    def offline(self) -> "Site":
        "The same site, opened from its folder."
        return Site(self.browser, self.folder, f"{self.folder.as_uri()}/")


def settle(tab: Tab) -> None:
    "Wait for the fonts, and for the scripts that answer a change of layout."
    tab.page.evaluate("""async () => {
        await document.fonts.ready;
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    }""")


@contextmanager
def host(browser: Browser, folder: Path) -> Iterator[Site]:
    assert (folder / "index.html").is_file(), "There is no site. Run `make docs`."
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Site(browser, folder, f"http://127.0.0.1:{server.server_port}{PREFIX}")
        finally:
            server.shutdown()
