"The inspections can fail: each notices a fault planted in a copy of a chapter."

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from dev.browser import operating, reading
from dev.browser.hosting import Site, host
from dev.notebooks import NBS
from dev.site import SITE, address

CHAPTER = NBS / "02_confusion.ipynb"


def script(code: str) -> str:
    return f"<script>const all = (selector) => document.querySelectorAll(selector); {code}</script>"


def remove(selector: str) -> str:
    return script(f"all('{selector}').forEach((found) => found.remove())")


def smother(event: str) -> str:
    handler = "(event) => { event.preventDefault(); event.stopPropagation() }"
    return script(f"addEventListener('{event}', {handler}, {{ capture: true, passive: false }})")


# The test's own server, by a name that makes it another origin.
ELSEWHERE = script("fetch(location.href.replace('127.0.0.1', 'localhost'))")
ALL_RIGHT = script(
    "for (const { dataset } of all('form.exercise'))"
    "dataset.marking = dataset.marking.replaceAll('Not yet', 'Right')"
)
DIRECTIVE = "<pre class='cell-code'>#| exports</pre>"

# An inspection, markup that spoils the page, and the complaint that should follow.
FAULTS: list[tuple[Callable[[Site, Path], None], str, str]] = [
    (reading.loads_cleanly, script("nothing()"), "console errors"),
    (reading.loads_cleanly, "<script src='absent.js'></script>", "console errors"),
    (reading.loads_cleanly, ELSEWHERE, "outside requests"),
    (reading.links_lead_somewhere, "<a href='absent.html'>a</a>", "broken links"),
    (reading.links_lead_somewhere, "<a href='index.html#absent'>a</a>", "broken links"),
    (reading.links_lead_somewhere, "<a href='/index.html'>a</a>", "broken links"),
    (reading.has_its_place_in_the_book, remove("#quarto-sidebar a.active"), "not in the sidebar"),
    (reading.shows_the_lesson_and_no_plumbing, remove(".taught"), "taught code is missing"),
    (reading.shows_the_lesson_and_no_plumbing, DIRECTIVE, "a directive shows"),
    (reading.renders_its_mathematics, "<span class='math'>$x$</span>", "unrendered"),
    (reading.pictures_load_and_have_alt_text, "<img src='theme/icon.svg'>", "lack alt text"),
    (reading.satisfies_axe, "<input>", "label"),
    (reading.fits_a_phone, "<div style='width: 500px'>a</div>", "scrolls sideways"),
    (reading.is_light, f"<!-- {' ' * reading.MOST_BYTES} -->", "weighs"),
    (operating.controls_change_their_pictures, remove(".explorer"), "is missing"),
    (operating.controls_change_their_pictures, smother("keydown"), "picture by keyboard"),
    (operating.controls_change_their_pictures, smother("mousedown"), "picture by pointer"),
    (operating.controls_change_their_pictures, smother("touchstart"), "picture by touch"),
    (operating.exercises_are_marked_as_in_python, ALL_RIGHT, "differently"),
]


@pytest.fixture(scope="module")
def copy(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Site]:
    with host(browser, shutil.copytree(SITE, tmp_path_factory.mktemp("copy") / "site")) as site:
        yield site


@pytest.mark.parametrize(("inspection", "markup", "complaint"), FAULTS, ids=[f[2] for f in FAULTS])
def test_a_planted_fault_is_noticed(
    copy: Site, inspection: Callable[[Site, Path], None], markup: str, complaint: str
) -> None:
    sound = (SITE / address(CHAPTER)).read_text(encoding="utf-8")
    spoilt = sound.replace("</main>", f"{markup}</main>")
    (copy.folder / address(CHAPTER)).write_text(spoilt, encoding="utf-8")
    with pytest.raises(AssertionError, match=complaint):
        inspection(copy, CHAPTER)
