"Writes README.md from nbs/index.ipynb and its saved outputs."

import posixpath
import re
from base64 import b64decode
from collections.abc import Iterator

from nbformat import NotebookNode

from dev import notebooks
from dev.notebooks import NBS, ROOT
from mlteach.api.course_command import learners_copy

NOTE = "<!-- Written by `make readme` from nbs/index.ipynb. Edit that notebook. -->"
PICTURES = "nbs/readme"


def readme_files(index: NotebookNode) -> dict[str, bytes]:
    "The README and the pictures that its code draws, by their paths from the root."
    files: dict[str, bytes] = {}

    def blocks(cell: NotebookNode) -> Iterator[str]:
        for shown in learners_copy({"cells": [cell]})["cells"]:
            text = "".join(shown["source"])
            if cell.cell_type == "markdown":
                yield link_from_root(text)
            elif directive(cell, "echo") != "false":
                yield f"```python\n{text}\n```"
            yield from (result(cell, output) for output in cell.get("outputs", []))

    def result(cell: NotebookNode, output: NotebookNode) -> str:
        data = output.get("data", {})
        if "image/png" in data:
            path = f"{PICTURES}/{len(files) + 1}.png"
            files[path] = b64decode(data["image/png"])
            alt = directive(cell, "fig-alt") or output.metadata["image/png"]["alt"]
            return f"![{alt}]({path})"
        if "text/markdown" in data:
            return link_from_root(data["text/markdown"])
        return f"```text\n{(output.get('text') or data['text/plain']).rstrip()}\n```"

    text = "\n\n".join([NOTE, *(block for cell in index.cells for block in blocks(cell))])
    return {"README.md": f"{text}\n".encode(), **files}


def directive(cell: NotebookNode, name: str) -> str:
    found = re.search(rf"^#\| *{name}: *(.*)", cell.source, re.MULTILINE)
    return found[1].strip('" ') if found else ""


def link_from_root(markdown: str) -> str:
    "The notebook's relative links start from nbs/, and the README's from the folder above."
    relative = r"(?<=\]\()(?![a-z]+:|#)[^)\s]+"
    return re.sub(relative, lambda link: posixpath.normpath(f"nbs/{link[0]}"), markdown)


def main() -> None:
    for old in (ROOT / PICTURES).glob("*.png"):
        old.unlink()
    for path, content in readme_files(notebooks.read(NBS / "index.ipynb")).items():
        (ROOT / path).parent.mkdir(exist_ok=True)
        (ROOT / path).write_bytes(content)


if __name__ == "__main__":
    main()
