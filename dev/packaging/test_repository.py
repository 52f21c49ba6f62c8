"Every generated file that is committed matches its source."

import re
import shutil
import sys
from pathlib import Path

from dev import notebooks
from dev.environments import run
from dev.notebooks import NBS, ROOT
from dev.site.readme import link_from_root, readme_files

WRITTEN_DIRECTLY = ["__init__.py", "py.typed"]


def contents(package: Path) -> dict[str, bytes]:
    files = [path for path in package.rglob("*") if path.is_file()]
    return {path.relative_to(package).as_posix(): path.read_bytes() for path in files}


def test_the_package_is_what_the_notebooks_export(checkout: Path, tmp_path: Path) -> None:
    shutil.copytree(checkout / "nbs", tmp_path / "nbs")
    (tmp_path / "mlteach").mkdir()
    for name in ["pyproject.toml", *(f"mlteach/{name}" for name in WRITTEN_DIRECTLY)]:
        shutil.copy(checkout / name, tmp_path / name)
    run(Path(sys.executable).with_name("nbdev-export"), cwd=tmp_path)

    committed, exported = contents(checkout / "mlteach"), contents(tmp_path / "mlteach")
    orphans = sorted(committed.keys() - exported.keys())
    assert not orphans, f"No notebook exports {orphans}. Delete them."
    stale = sorted(name for name in exported if committed.get(name) != exported[name])
    assert not stale, f"{stale} differ from their notebooks. Run `make export`."


def test_the_readme_is_what_the_front_page_gives() -> None:
    for name, content in readme_files(notebooks.read(NBS / "index.ipynb")).items():
        matches = (ROOT / name).is_file() and (ROOT / name).read_bytes() == content
        assert matches, f"{name} is out of date. Run `make readme`."


def test_the_readme_has_a_picture_and_its_links_lead_somewhere(checkout: Path) -> None:
    readme = (checkout / "README.md").read_text(encoding="utf-8")
    assert re.search(r"!\[.+\]\(", readme), "The README has no picture with alt text."
    targets = re.findall(r"\]\((?![a-z]+:|#)([^)#\s]+)", readme)
    assert [target for target in targets if not (checkout / target).exists()] == []


def test_only_relative_links_are_moved_for_the_readme() -> None:
    kept = "[c](#here) [d](https://quarto.org)"
    moved = link_from_root(f"[a](manual/x.ipynb#y) [b](../LICENSE) {kept}")
    assert moved == f"[a](nbs/manual/x.ipynb#y) [b](LICENSE) {kept}"


def test_notebooks_hold_no_widgets_or_errors() -> None:
    def clean(path: Path) -> bool:
        notebook = notebooks.read(path)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        return "widgets" not in notebook.metadata and not any(
            output.output_type == "error" or notebooks.WIDGET_VIEW in output.get("data", {})
            for output in outputs
        )

    unclean = [str(path.relative_to(ROOT)) for path in notebooks.all_notebooks() if not clean(path)]
    assert not unclean, f"Run `make outputs NBS='{' '.join(unclean)}'`."
