"Inspections of a page as it is read. Each takes the site and the page's notebook."

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from axe_playwright_python.sync_playwright import Axe

from dev import notebooks
from dev.browser.chromium import PHONE, WIDE, Tab
from dev.browser.hosting import Site, settle

MOST_BYTES = 4_000_000


def loads_cleanly(site: Site, notebook: Path) -> None:
    "From a host and from a folder, with no error and nothing fetched from elsewhere."
    for source in (site, site.offline()):
        with source.visit(notebook) as tab:
            assert not tab.blocked, f"outside requests: {tab.blocked}"
            assert not tab.errors, f"console errors: {tab.errors}"


def links_lead_somewhere(site: Site, notebook: Path) -> None:
    offline = site.offline()
    with offline.visit(notebook) as tab:
        script = "links => links.map(link => link.href)"
        links: list[str] = tab.page.locator("a[href]").evaluate_all(script)

    def works(link: str) -> bool:
        parts = urlsplit(link)
        file = Path(unquote(parts.path))
        if not (link.startswith(offline.home) and file.is_file()):
            return False
        return not parts.fragment or f' id="{unquote(parts.fragment)}"' in file.read_text("utf-8")

    broken = [link for link in set(links) if link.startswith("file:") and not works(link)]
    assert not broken, f"broken links: {broken}"


def has_its_place_in_the_book(site: Site, notebook: Path) -> None:
    with site.visit(notebook) as tab:
        assert tab.page.locator("#quarto-sidebar a.active").count() == 1, "not in the sidebar"
        assert tab.page.locator(".page-navigation a").count(), "no previous or next page"
        titles = tab.page.locator("#quarto-sidebar .menu-text").all_text_contents()
        assert not [t for t in titles if t.endswith(".ipynb")], "the sidebar names a missing page"
        if notebook in notebooks.chapters():
            with tab.page.expect_download() as download:
                tab.page.locator("a.download").click()
            assert download.value.suggested_filename == notebook.name
            assert notebooks.read(download.value.path()).cells[0].source.startswith("# ")


def shows_the_lesson_and_no_plumbing(site: Site, notebook: Path) -> None:
    with site.visit(notebook) as tab:
        visible = squeezed(tab.page.locator("main").inner_text())
        code = tab.page.locator("main .cell-code").all_text_contents()
    assert not [text for text in code if re.search(r"(?m)^#\|", text)], "a directive shows"

    cells = [cell.source for cell in notebooks.read(notebook).cells if cell.cell_type == "code"]
    hidden = {body(cell) for cell in cells if re.search(r"(?m)^#\| (hide|export)\s*$", cell)}
    leaked = (hidden - set(map(squeezed, cells))) & set(map(squeezed, code))
    assert not leaked, f"hidden cells show: {leaked}"
    taught = [body(cell) for cell in cells if re.search(r"(?m)^#\| exports\s*$", cell)]
    absent = [text for text in taught if text not in visible]
    assert not absent, f"taught code is missing: {absent}"


def squeezed(text: str) -> str:
    return " ".join(text.split())


def body(cell: str) -> str:
    return squeezed(re.sub(r"(?m)^#\|.*|# fmt: skip", "", cell))


def renders_its_mathematics(site: Site, notebook: Path) -> None:
    with site.visit(notebook) as tab:
        # Pandoc leaves a formula that it cannot convert as TeX in a span.
        raw = tab.page.locator("main span.math:not(:has(math))").all_text_contents()
        rendered = tab.page.locator("main math[display=block]").count()
    assert not raw, f"unrendered mathematics: {raw}"
    prose = [cell.source for cell in notebooks.read(notebook).cells if cell.cell_type == "markdown"]
    written = sum(re.sub(r"(?s)(`+).*?\1", "", text).count("$$") // 2 for text in prose)
    assert rendered >= written, "unrendered mathematics"


def pictures_load_and_have_alt_text(site: Site, notebook: Path) -> None:
    with site.visit(notebook) as tab:
        faulty = tab.page.locator("img").evaluate_all("""async images => {
            await Promise.allSettled(images.map(image => image.decode()));
            return images.filter(image => !image.alt.trim() || !image.naturalWidth)
                .map(image => image.src.slice(0, 200));
        }""")
    assert not faulty, f"pictures that are broken or lack alt text: {faulty}"


def satisfies_axe(site: Site, notebook: Path) -> None:
    for screen in (WIDE, PHONE):
        with site.visit(notebook, screen) as tab:
            unfold(tab)
            violations = Axe().run(tab.page).response["violations"]
        grave = [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in {"serious", "critical"}
            for node in violation["nodes"][:3]
        ]
        assert not grave, "axe-core finds:\n" + "\n".join(grave)


def fits_a_phone(site: Site, notebook: Path) -> None:
    with site.visit(notebook, PHONE) as tab:
        unfold(tab)
        width = tab.page.evaluate("document.documentElement.scrollWidth")
    assert width <= PHONE["viewport"]["width"], f"the page scrolls sideways, to {width} px"


def unfold(tab: Tab) -> None:
    tab.page.locator("main details").evaluate_all("all => all.forEach(fold => fold.open = true)")
    settle(tab)


def is_light(site: Site, notebook: Path) -> None:
    size = weight(site, notebook)
    assert size < MOST_BYTES, f"the page weighs {size:,} bytes"


def weight(site: Site, notebook: Path) -> int:
    "The page and all that it fetches, with every frame of its explorers, uncompressed."
    with site.visit(notebook) as tab:
        frames = tab.page.locator(".explorer").evaluate_all("""all => all.flatMap(explorer =>
            JSON.parse(explorer.dataset.frames).map(name =>
                new URL(name, explorer.querySelector("img").src).href))""")
        addresses = {url for url in [*tab.fetched, *frames] if url.startswith(site.home)}
    paths = {urlsplit(url.removeprefix(site.home)).path for url in addresses}
    return sum((site.folder / unquote(path)).stat().st_size for path in paths)


INSPECTIONS = [
    loads_cleanly,
    links_lead_somewhere,
    has_its_place_in_the_book,
    shows_the_lesson_and_no_plumbing,
    renders_its_mathematics,
    pictures_load_and_have_alt_text,
    satisfies_axe,
    fits_a_phone,
    is_light,
]
