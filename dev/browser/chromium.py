"Starts Chromium, and opens tabs that cannot reach beyond the server under test."

import re
import shutil
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, Route, sync_playwright

PATIENCE = 60_000  # milliseconds; only a failing check waits this long
WIDE: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise RuntimeError("The browser checks need chromium on PATH: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@dataclass
class Tab:
    page: Page
    errors: list[str] = field(default_factory=list)  # from scripts and the console
    blocked: list[str] = field(default_factory=list)  # addresses outside `home`
    fetched: set[str] = field(default_factory=set)


@contextmanager
def open_tab(browser: Browser, home: str, screen: dict[str, Any] = WIDE) -> Iterator[Tab]:
    "A tab with no history, which may only fetch addresses that start with `home`."
    with browser.new_context(reduced_motion="reduce", **screen) as context:
        context.set_default_timeout(PATIENCE)
        tab = Tab(context.new_page())

        def block(route: Route) -> None:
            tab.blocked.append(route.request.url)
            route.abort()

        def listen(message: ConsoleMessage) -> None:
            if message.type == "error":
                tab.errors.append(f"{message.text} {message.location['url']}")

        context.route(re.compile(f"^(?!{re.escape(home)})(https?|file):"), block)
        tab.page.on("console", listen)
        tab.page.on("pageerror", lambda error: tab.errors.append(str(error)))
        tab.page.on("request", lambda request: tab.fetched.add(request.url))
        yield tab


def fingerprint(image: Locator) -> str:
    "A hash of the pixels that an image on a hosted page shows, or nothing while it is changing."
    address = image.evaluate("""async image => {
        try { await image.decode() } catch { return null }
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL();
    }""")
    if not address:
        return ""
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2])))
    return sha256(picture.convert("RGB").tobytes()).hexdigest()
