"""Reading files, the report, and each command in a fresh process.

The report has no true peer, so it runs beside the least that any Python program must do for the
same job. An aim of 0.1× means at most ten times that. Another process's memory is not measured.
"""

import compileall
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import numpy as np
import pandas as pd

import mlteach as mt
from dev.bench.racing import HUGE, LARGE, SMALL, Peer, Race

ROWS = {SMALL: 1_000, LARGE: 100_000, HUGE: 1_000_000}
MLTEACH = str(Path(sys.executable).with_name("mlteach"))


def tables(rows: int) -> dict[str, pd.DataFrame]:
    "Tables of 20 columns, for each kind of target: an identifier, numbers with gaps, and text."
    rng = np.random.default_rng(rows)
    X = pd.DataFrame(rng.normal(size=(rows, 12)).round(4)).add_prefix("number")
    signal = X["number0"] - X["number1"] + rng.normal(size=rows)
    X["number2"] = X["number2"].mask(rng.random(rows) < 0.05)
    for place in range(6):
        X[f"text{place}"] = rng.choice([f"kind {n}" for n in range(3 + 2 * place)], rows)
    X["id"] = [f"C{row}" for row in range(rows)]
    return {
        "2 classes": X.assign(y=np.where(signal > 1, "yes", "no")),
        "5 classes": X.assign(y=pd.cut(signal, 5, labels=list("abcde")).astype(str)),
        "numeric target": X.assign(y=signal.round(4)),
    }


def process(*command: object) -> Callable[[], Any]:
    return partial(subprocess.run, list(map(str, command)), check=True, capture_output=True)


def floor(code: str, target: float) -> Peer:
    "A bare Python process. It has no answer to compare, but it too must succeed."
    return Peer(process(sys.executable, "-c", code), target, agrees=lambda *_: True)


def starting(folder: Path) -> Iterator[Race]:
    "Work that does not depend on a number of rows."
    # pip compiles what it installs, such as pandas, but not an editable checkout.
    compileall.compile_dir(Path(mt.__file__).parent, quiet=1)
    importing = process(sys.executable, "-c", "import mlteach")
    pandas = {"import pandas": floor("import pandas", round(1 / 1.2, 2))}
    yield Race("import mlteach", "a fresh process", 0, importing, pandas)
    yield Race(
        "mlteach course",
        "a fresh process",
        0,
        lambda: process(MLTEACH, "course", mkdtemp(dir=folder))(),
    )
    yield Race("datasets", "the catalogue", len(mt.datasets()), mt.datasets)
    for name in ("heights", "mushroom"):
        yield Race("load", name, len(mt.load(name)), partial(mt.load, name))


def commands(path: Path, given: str, rows: int) -> Iterator[Race]:
    reading = f"import pandas; pandas.read_csv({str(path)!r})"
    plotting = {"import pyplot and read": floor(f"import matplotlib.pyplot; {reading}", 0.1)}
    report = [MLTEACH, "report", path, "--target", "y", "-o", path.with_suffix(".html")]
    yield Race("mlteach report", given, rows, process(*report), plotting)
    if given.startswith("2 classes"):
        scoring = process(*report, "--positive", "yes", "--score", "number0", "number1")
        yield Race("mlteach report --score", given, rows, scoring, plotting)
        oner = process(MLTEACH, "oner", "-d", path)
        yield Race("mlteach oner", given, rows, oner)


def reading(table: pd.DataFrame, path: Path) -> Race:
    table[["id", "number0", "number2", "text0", "y"]].to_csv(path, index=False)
    peer = Peer(partial(pd.read_csv, path), agrees=pd.DataFrame.equals)
    ours = partial(mt.read_table, path)
    return Race("read_table", "CSV, 5 columns", len(table), ours, {"pandas.read_csv": peer})


def page(table: pd.DataFrame) -> str:
    return mt.report(table, "y").to_html()


def races(rows: int) -> Iterator[Race]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        if rows == SMALL:
            yield from starting(Path(folder))
        for kind, table in tables(ROWS[rows]).items():
            given = f"{kind}, 20 columns"
            if kind == "2 classes":
                yield reading(table, path)
            if rows < HUGE or kind == "2 classes":
                yield Race("report", given, len(table), partial(page, table))
            if rows < HUGE:
                table.to_csv(path, index=False)
                yield from commands(path, given, len(table))
