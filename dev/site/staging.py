"Makes the throwaway copy of the project that nbdev renders, with every page freshly run."

import re
import shutil
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from nbformat import NotebookNode

from dev import notebooks
from dev.notebooks import NBS, ROOT, WIDGET_VIEW
from dev.site import pages
from dev.site.controls import MARKUP
from mlteach.support.explorers import SCREEN_DPI
from mlteach.support.style import STYLE

LONGEST_UNFOLDED = 9  # lines of code that only draw a picture


def stage(project: Path) -> None:
    "Fill a folder with the settings, the theme and the pages."
    shutil.copytree(NBS, project / "nbs", ignore=shutil.ignore_patterns("*.ipynb", "__*"))
    shutil.copy(ROOT / "pyproject.toml", project)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(stage_page, nbs=project / "nbs"), pages()))


def stage_page(source: Path, nbs: Path) -> None:
    page = nbs / source.relative_to(NBS)
    paths = f"{str(page)!r}, {str(nbs / 'frames' / source.stem)!r}"
    register = f"__import__('dev.site.controls').site.controls.register(get_ipython(), {paths})"
    notebook, _ = notebooks.run(source, before=register)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            replace_widgets(cell)
            scale_stills(cell)
            options = options_for(cell, fold=NBS / "manual" not in source.parents)
            code = cell.source.replace("  # fmt: skip", "")
            cell.source = "".join(f"#| {option}\n" for option in options) + code
    notebooks.save(notebook, page)
    print(f"ran  {source.relative_to(ROOT)}", flush=True)


def replace_widgets(cell: NotebookNode) -> None:
    "A widget that is not an explorer cannot work without a kernel."
    for output in cell.outputs:
        if WIDGET_VIEW in output.get("data", {}):
            output.data = {"text/html": str(MARKUP.needs_jupyter("This control needs Jupyter."))}


def scale_stills(cell: NotebookNode) -> None:
    "Show a still figure at the scale of the explorers, so that all their text is of one size."
    for output in cell.outputs:
        if size := output.get("metadata", {}).get("image/png"):
            for side in size.keys() & {"width", "height"}:
                size[side] = round(size[side] * SCREEN_DPI / STYLE["figure.dpi"])


def options_for(cell: NotebookNode, *, fold: bool) -> list[str]:
    "Quarto's options for how much of a cell's code to show."
    data = [output.get("data", {}) for output in cell.outputs]
    html = "".join(bundle.get("text/html", "") for bundle in data)
    if re.search(r"^#\| exports\b", cell.source, re.MULTILINE):
        return ["classes: taught"]
    if '<form class="exercise"' in html:
        return ["echo: false"]
    long = len(cell.source.splitlines()) > LONGEST_UNFOLDED
    still = any("image/png" in bundle for bundle in data)
    if fold and ('<div class="explorer"' in html or (long and still)):
        return ["code-fold: true", "code-summary: The code behind this picture"]
    prepares = re.search(r"\bcanvas\(|\bax\.|^# This cell prepares the next picture", cell.source)
    if fold and prepares and not cell.outputs and (long or prepares[0].startswith("#")):
        return ["code-fold: true", "code-summary: Code that prepares the next picture"]
    return []
