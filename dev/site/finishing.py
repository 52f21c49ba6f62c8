"Last touches to the rendered site, which Quarto has no option for."

import re
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from dev.notebooks import chapters
from dev.site import address, pages
from mlteach.api.course_command import copy_course

WORDY = 40  # letters in a table cell that should not be squeezed into a narrow column


def finish(site: Path) -> None:
    copy_course(site / "notebooks")
    allow_opening_from_a_folder(site)
    for notebook in pages():
        path = site / address(notebook)
        page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        root = "../" * address(notebook).count("/")
        link_scripts(page, root)
        one(page, ".sidebar-title > a")["href"] = f"{root}index.html"  # Quarto names the folder
        if notebook in chapters():
            offer_download(page, f"notebooks/{notebook.name}")
        word_the_options(page)
        put_pictures_first(page)
        for heading in page.select(".cell-output .anchored"):  # they are not sections of the book
            heading.get_attribute_list("class").remove("anchored")
        fit_narrow_screens(page)
        path.write_text(str(page), encoding="utf-8")


def allow_opening_from_a_folder(site: Path) -> None:
    "A file:// page may load plain scripts, but neither JSON nor modules."
    for name in ("robots.txt", "sitemap.xml"):  # they would need the address of a host
        (site / name).unlink(missing_ok=True)
    index = site / "search.json"
    entries = index.read_text(encoding="utf-8")
    (site / "search.js").write_text(f"window.searchEntries = {entries}", encoding="utf-8")
    index.unlink()
    module = site / "site_libs/quarto-html/quarto.js"
    # Its one import is for tab sets, which the book does not use.
    code = re.sub(r"(?m)^(import .* tabsets .*|tabsets\.init.*)$", "", module.read_text("utf-8"))
    module.write_text(f"(() => {{\n{code}\n}})();\n", encoding="utf-8")


def link_scripts(page: BeautifulSoup, root: str) -> None:
    # Quarto answers any HTML output by loading jQuery and require.js from the network.
    for script in page.select("script"):
        source = str(script.get("src", ""))
        if re.search("^https:|/tabsets/", source) or "define('jquery'" in script.text:
            script.decompose()
        elif source and script.get("type") == "module":
            script.attrs = {"src": source, "defer": ""}
    one(page, "head").append(page.new_tag("script", src=f"{root}theme/book.js", defer=""))


def offer_download(page: BeautifulSoup, target: str) -> None:
    link = page.new_tag("a", attrs={"class": "download", "href": target, "download": ""})
    link.string = "Download this chapter's notebook"
    one(page, "#title-block-header").append(link)


def word_the_options(page: BeautifulSoup) -> None:
    "Move each option of a multiple-choice question from its list to its radio button."
    for choice in page.select(".exercise fieldset"):
        listing = choice.find_previous("ul")
        assert isinstance(listing, Tag)
        for item, label in zip(listing.select("li"), choice.select("span"), strict=True):
            if not item.text.strip().startswith(label.text):
                raise ValueError(f"Expected option {label.text}, but found: {item.text}")
            label.clear()
            label.extend(list(item.children))
        listing.decompose()


def put_pictures_first(page: BeautifulSoup) -> None:
    for fold in page.select(".cell > details.code-fold"):
        assert fold.parent is not None
        fold.parent.append(fold)


def fit_narrow_screens(page: BeautifulSoup) -> None:
    "Let tables scroll or stack, and mark the text that the theme should wrap."
    for table in page.select("main table:not([tabindex] > table)"):  # a report's scroll already
        table.wrap(page.new_tag("div", attrs={"class": "scroller"}))
    for cell in page.select("main table.table td"):
        if len(cell.text) > WORDY:
            cell["class"] = "wordy"
    for table in page.select(".scroller > table.table:not(.dataframe):has(th:nth-child(3))"):
        if table.select_one(".wordy, td code"):
            let_stack(table)
    for code in page.select("main table.table td code"):  # a long call may wrap at its bracket
        first, *others = re.split(r"(?<=\()(?=\w)", code.text)
        code.string = first
        for part in others:
            code.extend([page.new_tag("wbr"), part])
    for printed in page.select(".cell-output > pre"):
        if re.search(r"(?m)^\w*(Notice|Error|Warning): ", printed.text):
            printed["class"] = "message"


def let_stack(table: Tag) -> None:
    "Give each cell its column's heading, so that a phone can show a row as a short list."
    table["data-stacks"] = ""
    headings = [heading.text for heading in table.select("thead th")]
    for row in table.select("tbody tr"):
        for heading, cell in zip(headings, row.select("td"), strict=True):
            cell["data-heading"] = heading


def one(page: BeautifulSoup, selector: str) -> Tag:
    (found,) = page.select(selector)
    return found
