"""`make docs`: the notebooks as a book that needs no kernel, no server and no network.

`staging` runs each page, while `controls` turns its explorers and exercises into HTML. nbdev and
Quarto render that throwaway copy, and `finishing` does what their options cannot.
"""

from pathlib import Path

from dev.notebooks import NBS, ROOT, all_notebooks, chapters

SITE = ROOT / "_docs"


def pages() -> list[Path]:
    "The notebooks that are pages of the book."
    return [NBS / "index.ipynb", *chapters(), *all_notebooks(NBS / "manual")]


def address(notebook: Path) -> str:
    "Where a notebook's page is within the site. nbdev drops a chapter's number."
    name = notebook.relative_to(NBS).with_suffix(".html").as_posix()
    return name.partition("_")[2] if notebook in chapters() else name
