"Fixtures for the checks that pytest runs: a copy of the project, and installs made from it."

import shutil
import sys
from pathlib import Path

import pytest

from dev.environments import Environment, run
from dev.notebooks import ROOT

pytest.register_assert_rewrite("dev.browser")


@pytest.fixture(scope="session")
def checkout(tmp_path_factory: pytest.TempPathFactory) -> Path:
    "A new git repository that holds the working tree, without the files that git ignores."
    copy = tmp_path_factory.mktemp("checkout")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    settings = ["-c", "user.name=mlteach", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "--all"], ["commit", "--message", "The working tree"]):
        run("git", *settings, *step, cwd=copy)
    return copy


@pytest.fixture(scope="session")
def wheel(checkout: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    "A wheel built by way of a source distribution, so that both must be complete."
    folder = tmp_path_factory.mktemp("wheel")
    run("git", "clone", checkout, "source", cwd=folder)
    run(sys.executable, "-m", "build", "--outdir", ".", "source", cwd=folder)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="session")
def classroom(wheel: Path, tmp_path_factory: pytest.TempPathFactory) -> Environment:
    "What a learner has: the wheel, JupyterLab and Notebook 7."
    return Environment.create(
        tmp_path_factory.mktemp("classroom"), f"{wheel}[lab]", "notebook>=7.2"
    )
