"Finding, running and saving the project's notebooks."

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbdev.clean import clean_nb
from nbformat import NotebookNode
from traitlets.config import Config

ROOT = Path(__file__).resolve().parent.parent
NBS = ROOT / "nbs"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# nbformat's functions have no annotations.
formats: Any = nbformat


def all_notebooks(under: Path = NBS) -> list[Path]:
    "Every notebook at or below a path, without Jupyter's checkpoints."
    found = [under] if under.is_file() else under.rglob("*.ipynb")
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def chapters() -> list[Path]:
    return sorted(NBS.glob("0*.ipynb"))


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = formats.read(path, as_version=4)
    return notebook


def run(path: Path, *, before: str = "", after: str = "") -> tuple[NotebookNode, str]:
    """Run a notebook in a fresh kernel, between two pieces of code that may import `dev`.

    Returns the notebook with its new outputs, and what `after` printed.
    """
    notebook = read(path)
    reach_dev = f"__import__('sys').path.append({str(ROOT)!r})\n"
    first, last = (formats.v4.new_code_cell(code) for code in (reach_dev + before, after))
    notebook.cells = [first, *notebook.cells, last]
    with TemporaryDirectory() as sockets:
        # Socket files, because kernels started side by side can race for a TCP port.
        files = {} if sys.platform == "win32" else {"transport": "ipc", "ip": f"{sockets}/kernel"}
        NotebookClient(
            notebook,
            config=Config(KernelManager=files),
            resources={"metadata": {"path": path.parent}},
            timeout=600,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
        ).execute(env={**os.environ, "PYTHONHASHSEED": "0"})
    notebook.cells = notebook.cells[1:-1]
    return notebook, "".join(out.text for out in last.outputs if out.get("name") == "stdout")


def save(notebook: NotebookNode, path: Path) -> None:
    "Write a notebook as it is committed: text and still pictures, but no widgets or counters."
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    clean_nb(notebook, allowed_out_metadata_keys=["image/png"])
    formats.write(formats.from_dict(notebook), path)
