"How long an explorer takes to answer a key, in JupyterLab in Chromium."

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator

from dev.bench.racing import Race, Timed
from dev.browser.chromium import chromium
from dev.browser.jupyter import serve
from mlteach.api.course_command import copy_course

PRESSES = 9
# The time from the next key to the next picture, or null if that key changes nothing.
STOPWATCH = """image => { window.lap = new Promise(resolve =>
    addEventListener("keydown", ({ timeStamp }) => {
        image.onload = () => resolve(performance.now() - timeStamp);
        setTimeout(() => resolve(null), 1000);
    }, { once: true, capture: true })) }"""


def press_keys(explorer: Locator) -> Timed:
    "Step along the last control, and turn back whenever the picture stays as it is."
    control, times = explorer.locator(".noUi-handle, select").last, []
    control.scroll_into_view_if_needed()
    # In a menu, JupyterLab takes the arrow keys for itself.
    keys = ["End", "Home"] if control.locator("option").count() else ["ArrowRight", "ArrowLeft"]
    for _ in range(PRESSES):
        explorer.locator("img").evaluate(STOPWATCH)
        control.press(keys[0])
        if milliseconds := explorer.page.evaluate("window.lap"):
            times.append(milliseconds / 1000)
        else:
            keys.reverse()
        explorer.page.wait_for_timeout(100)
    return Timed(None, statistics.median(times))


def jupyter_races() -> Iterator[Race]:
    jupyter = Path(sys.executable).with_name("jupyter")
    with TemporaryDirectory() as folder, chromium() as browser:
        chapters, _ = copy_course(Path(folder))
        with serve(jupyter, "JupyterLab", Path(folder)) as server:
            for chapter in chapters:
                with server.open(browser, chapter.name) as session:
                    assert session.run_all() == []
                    boxes = session.tab.page.locator(".widget-vbox:has(> img.widget-image)")
                    for number, explorer in enumerate(boxes.all(), start=1):
                        given = f"chapter {int(chapter.name[:2])}, explorer {number}"
                        run = partial(press_keys, explorer)
                        yield Race("Key to picture in JupyterLab", given, PRESSES, run)
