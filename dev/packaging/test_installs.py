"mlteach works when installed from a wheel or a git URL, with no checkout and no extras."

import json
import re
from pathlib import Path

import pytest

import mlteach
from dev.environments import Environment
from dev.notebooks import ROOT, chapters

IRIS = ROOT / "data" / "iris.csv"


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(
    request: pytest.FixtureRequest, checkout: Path, tmp_path_factory: pytest.TempPathFactory
) -> Environment:
    source = request.getfixturevalue("wheel") if request.param == "wheel" else None
    requirement = str(source or f"git+{checkout.as_uri()}")
    return Environment.create(tmp_path_factory.mktemp(request.param), requirement)


def test_the_package_is_typed_and_comes_from_the_install(installed: Environment) -> None:
    package = Path(installed.python("import mlteach; print(mlteach.__file__)")).parent
    assert package.is_relative_to(installed.folder)
    assert (package / "py.typed").is_file()
    assert installed.run("mlteach", "--version").split() == ["mlteach", mlteach.__version__]


def test_importing_it_loads_nothing_heavy(installed: Environment) -> None:
    loaded = installed.python("import sys, mlteach; print(*sys.modules)").split()
    assert "pandas" in loaded
    assert {"scipy", "matplotlib", "ipywidgets", "IPython", "jinja2", "tqdm"}.isdisjoint(loaded)


def test_every_module_imports_without_the_developers_tools(installed: Environment) -> None:
    imported = installed.python(
        "import importlib, pkgutil, mlteach\n"
        "for module in pkgutil.walk_packages(mlteach.__path__, 'mlteach.'):\n"
        "    print(importlib.import_module(module.name).__name__)"
    )
    sources = [path.relative_to(ROOT) for path in (ROOT / "mlteach").rglob("[a-z]*.py")]
    assert {".".join(path.with_suffix("").parts) for path in sources} <= set(imported.split())


def test_every_data_set_is_there(installed: Environment) -> None:
    files = sorted((ROOT / "data").glob("*.csv"))
    code = (
        f"import mlteach as mt; print([len(mt.load(name)) for name in {[f.stem for f in files]}])"
    )
    assert json.loads(installed.python(code)) == [
        len(f.read_bytes().splitlines()) - 1 for f in files
    ]


def test_the_running_example_gives_the_figure_from_r(installed: Environment) -> None:
    accuracy = installed.python(
        "import mlteach as mt\n"
        "heights = mt.load('heights')\n"
        "test = heights.iloc[mt.create_data_partition(heights['sex'], seed=2007)[0]]\n"
        "matrix = mt.confusion_matrix(test['sex'] == 'Female', test['height'] <= 64)\n"
        "matrix.plot()\n"
        "print(matrix.summary()['accuracy'])"
    )
    assert round(float(accuracy), 3) == 0.804


def test_the_oner_command(installed: Environment) -> None:
    assert "Training set accuracy: 0.960" in installed.run("mlteach", "oner", "-d", IRIS, "-w")


def test_the_report_command(installed: Environment) -> None:
    target = IRIS.read_text(encoding="utf-8").splitlines()[0].split(",")[-1]
    installed.run("mlteach", "report", IRIS, "--target", target, "-o", "iris.html")
    assert "Iris-versicolor" in (installed.folder / "iris.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("solutions", [True, False])
def test_the_course_command(installed: Environment, solutions: bool, tmp_path: Path) -> None:
    installed.run("mlteach", "course", tmp_path, *([] if solutions else ["--no-solutions"]))
    copies = sorted(tmp_path.glob("*.ipynb"))
    assert [path.name for path in copies] == [path.name for path in chapters()]
    for text in (path.read_text(encoding="utf-8") for path in copies):
        assert ("<summary>Solution" in text) == solutions
        assert not re.search(r'^\s*"#\|', text, re.MULTILINE)
