"0R, 1R and repeated holdout, beside Weka where it is installed, mlxtend and scikit-learn."

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from mlxtend.classifier import OneRClassifier
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import cross_val_score

import mlteach as mt
from dev.bench.racing import HUGE, LARGE, SMALL, Peer, Race, Timed
from mlteach.one_r import holdouts

WEKA = Path("/usr/share/java/weka.jar")  # where Debian's package puts it
MIXED_ROWS = {SMALL: 1_000, LARGE: 100_000, HUGE: 1_000_000}
INTEGER_ROWS = {SMALL: 1_000, LARGE: 200_000, HUGE: 2_000_000}
MIXED = "5 numeric and 5 text columns"


def _mixed_table(rows: int, classes: int = 2) -> tuple[pd.DataFrame, pd.Series]:
    "Untied numbers, from pure noise up to a clear signal, and text of 2 to 200 values."
    rng = np.random.default_rng(0)
    codes = rng.integers(classes, size=rows)
    table: dict[str, Any] = {f"n{i}": rng.normal(codes * i * i / 8) for i in range(5)}
    for values in (2, 5, 10, 50, 200):
        words = np.array([f"word{i}" for i in range(values)], object)
        table[f"t{values}"] = rng.choice(words, rows)
    labels = np.array([f"class{i}" for i in range(classes)], object)
    return pd.DataFrame(table), pd.Series(labels[codes], name="class")


def _write_arff(table: pd.DataFrame, path: Path) -> None:
    header = ["@relation race"]
    for name, column in table.items():
        kind = "numeric" if column.dtype == float else "{" + ",".join(column.unique()) + "}"
        header.append(f"@attribute {name} {kind}")
    path.write_text("\n".join([*header, "@data", table.to_csv(header=False, index=False)]))


def _weka(path: Path) -> Timed:
    "The attribute and its training accuracy, with the time that Weka gives for building alone."
    # Weka closes an interval at B rows of one class, where we need more than `small`.
    options = ["-B", "7", "-t", str(path), "-no-cv"]
    command = ["java", "-cp", str(WEKA), "weka.classifiers.rules.OneR", *options]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    (attribute,) = re.findall(r"^(\w+):$", output, re.MULTILINE)
    ((right, rows),) = re.findall(r"\((\d+)/(\d+) instances correct", output)
    (seconds,) = re.findall(r"Time taken to build model: ([\d.]+)", output)
    return Timed((attribute, int(right) / int(rows)), float(seconds))


def _much_the_same_rule(ours: mt.OneR, weka: tuple[str, float]) -> bool:
    attribute, accuracy = weka
    return ours.attribute_ == attribute and abs(ours.ranking_["accuracy"].max() - accuracy) < 0.005


def _mixed_races(size: int) -> Iterator[Race]:
    rows = MIXED_ROWS[size]
    X, y = _mixed_table(rows)
    with TemporaryDirectory() as folder:
        peers, path = {}, Path(folder, "race.arff")
        # Weka gives its time in hundredths of a second, which is too coarse for the small table.
        if size == LARGE and WEKA.exists() and shutil.which("java"):
            _write_arff(X.join(y), path)
            peers["Weka"] = Peer(lambda: _weka(path), 2, _much_the_same_rule)
        yield Race("OneR.fit", MIXED, rows, lambda: _quietly(mt.OneR().fit, X, y), peers)
    yield Race("OneR.fit with cv=5", MIXED, rows, lambda: _quietly(mt.OneR(cv=5).fit, X, y))
    model = mt.OneR().fit(X, y)
    yield Race("OneR.predict", MIXED, rows, lambda: model.predict(X))
    yield Race("OneR.predict_proba", MIXED, rows, lambda: model.predict_proba(X))
    yield _holdout_race(X, y, with_peer=size != HUGE)

    labels = y.to_numpy(object)
    dummy = Peer(lambda: DummyClassifier().fit(X, labels).predict(X), agrees=np.array_equal)
    yield Race(
        "ZeroR.fit and predict",
        "text labels",
        rows,
        lambda: mt.ZeroR().fit(X, y).predict(X),
        {"scikit-learn": dummy},
    )
    many = _mixed_table(rows, classes=100)
    yield Race("OneR.fit", f"{MIXED}, 100 classes", rows, lambda: _quietly(mt.OneR().fit, *many))


def _quietly(run: Any, *arguments: Any) -> Any:
    "Run something long without its progress bar."
    with redirect_stderr(StringIO()):
        return run(*arguments)


def _holdout_race(X: pd.DataFrame, y: pd.Series, with_peer: bool) -> Race:
    "The peer is scikit-learn fitting our own OneR afresh on each of the same 25 splits."
    peers, rows = {}, len(y)
    if with_peer:
        tests = holdouts(rows, round(rows / 3), 25, np.random.default_rng(1))
        splits = [(np.delete(np.arange(rows), test), test) for test in tests]
        peers["cross_val_score"] = Peer(lambda: cross_val_score(mt.OneR(), X, y, cv=splits))
    return Race(
        "repeated_holdout of OneR",
        MIXED,
        rows,
        lambda: _quietly(mt.repeated_holdout, mt.OneR(), X, y)["accuracy"],
        peers,
    )


def _integer_races(size: int) -> Iterator[Race]:
    rows, rng = INTEGER_ROWS[size], np.random.default_rng(0)
    X = rng.integers(5, size=(rows, 20))
    y = (X[:, 7] + rng.integers(5, size=rows) > 4).astype(int)
    ours, theirs = mt.OneR().fit(X, y), OneRClassifier().fit(X[:SMALL], y[:SMALL])

    def same_predictions(a: mt.OneR, b: Any) -> bool:
        return np.array_equal(a.predict(X), b.predict(X))

    fitting = Peer(lambda: OneRClassifier().fit(X, y), 5 if size == LARGE else 2, same_predictions)
    peers = {} if size == HUGE else {"mlxtend": fitting}
    yield Race("OneR.fit", "20 integer columns", rows, lambda: mt.OneR().fit(X, y), peers)
    peers = {"mlxtend": Peer(lambda: theirs.predict(X))}
    yield Race("OneR.predict", "20 integer columns", rows, lambda: ours.predict(X), peers)


def races(rows: int) -> Iterator[Race]:
    yield from _mixed_races(rows)
    yield from _integer_races(rows)
    if rows == SMALL:
        total = int(mt.holte_table(repeats=1)["rows"].sum())
        yield Race("holte_table", "13 data sets, 25 splits each", total, mt.holte_table)
