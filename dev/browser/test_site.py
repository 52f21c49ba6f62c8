"Every page of the built site passes every inspection, and the book can be searched and browsed."

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser

from dev.browser import operating, reading
from dev.browser.chromium import PHONE
from dev.browser.hosting import Site, host
from dev.notebooks import NBS, chapters
from dev.site import SITE, address, pages

Inspection = Callable[[Site, Path], None]


@pytest.fixture(scope="module")
def site(browser: Browser) -> Iterator[Site]:
    with host(browser, SITE) as hosted:
        yield hosted


@pytest.mark.parametrize("inspection", reading.INSPECTIONS)
@pytest.mark.parametrize("notebook", pages(), ids=address)
def test_page(site: Site, notebook: Path, inspection: Inspection) -> None:
    inspection(site, notebook)


@pytest.mark.parametrize("notebook", pages(), ids=address)
def test_explorers(site: Site, notebook: Path) -> None:
    operating.controls_change_their_pictures(site, notebook)


@pytest.mark.parametrize("notebook", chapters(), ids=address)
def test_exercises(site: Site, notebook: Path) -> None:
    operating.exercises_are_marked_as_in_python(site, notebook)


def test_only_the_book_is_published() -> None:
    published = {path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html")}
    assert published == set(map(address, pages()))


@pytest.mark.parametrize("offline", [False, True])
def test_search_leads_from_the_last_page_to_a_chapter(site: Site, offline: bool) -> None:
    with (site.offline() if offline else site).visit(pages()[-1]) as tab:
        tab.page.locator("#quarto-search input").fill("Exercise 2.1")
        tab.page.locator(".aa-Item a[href*='confusion.html']").first.click()
        tab.page.wait_for_url("**/confusion.html*")
        assert "Confusion" in tab.page.title()
        assert not tab.errors


def test_a_phone_reaches_a_chapter_through_the_sidebar(site: Site) -> None:
    with site.offline().visit(NBS / "index.ipynb", PHONE) as tab:
        tab.page.locator("button.quarto-btn-toggle").tap()
        tab.page.locator("#quarto-sidebar").get_by_text("2. Confusion").tap()
        tab.page.wait_for_url("**/confusion.html")
