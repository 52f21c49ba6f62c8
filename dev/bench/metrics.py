"Confusion matrices, the metrics and their bootstrap, beside scikit-learn and rapidstats."

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import polars as pl
import rapidstats
from scipy.stats import binomtest
from sklearn import metrics as sk

import mlteach as mt
from dev.bench.racing import LARGE, SMALL, Peer, Race, Timed, close
from mlteach.support.inputs import Ints

REPEATS = 2000


def _words(codes: Ints) -> Any:
    top = int(codes.max())
    return np.array(["Female", "Male"] if top == 1 else [f"class {i}" for i in range(top + 1)])


def _objects(codes: Ints) -> Any:
    return _words(codes).astype(object)[codes]


class Form(NamedTuple):
    "One way to hold labels."

    make: Callable[[Ints], Any]
    positive: Any
    target: float | None  # against scikit-learn, for the matrix and F1 at a million rows


FORMS = {
    "integers": Form(lambda codes: codes, 1, 20),
    "Booleans": Form(lambda codes: codes == 1, True, 20),
    "floats": Form(lambda codes: codes.astype(float), 1, 20),
    "a list of integers": Form(lambda codes: codes.tolist(), 1, 20),
    "categorical": Form(lambda codes: pd.Categorical.from_codes(codes, _words(codes)), "Male", 30),
    "text objects": Form(_objects, "Male", 30),
    "NumPy text": Form(lambda codes: _words(codes)[codes], "Male", 30),
    "pandas text": Form(lambda codes: pd.Series(_objects(codes), dtype="str"), "Male", 30),
    "polars text": Form(lambda codes: pl.Series(_objects(codes), dtype=pl.String), "Male", 30),
    "a list of text": Form(lambda codes: _objects(codes).tolist(), "Male", 30),
}
MANY = [("integers", 10), ("integers", 1000), ("NumPy text", 10)]


def _codes(rows: int, classes: int) -> tuple[Ints, Ints]:
    "Truth, and predictions that are mostly right. Every class is called correctly at least once."
    rng = np.random.default_rng(rows + classes)
    true = rng.integers(classes, size=rows)
    predicted = np.where(rng.random(rows) < 0.7, true, rng.integers(classes, size=rows))
    anchors = rng.choice(rows, classes, replace=False)
    true[anchors] = predicted[anchors] = np.arange(classes)
    return true, predicted


def _sklearn(run: Callable[[], Any], rows: int, target: float | None = None) -> dict[str, Peer]:
    return {"scikit-learn": Peer(run, 5 if rows == SMALL else target if rows == LARGE else None)}


def _matrix_and_f1(rows: int, name: str, classes: int) -> Iterator[Race]:
    form, given = FORMS[name], f"{name}, {classes:,} classes"
    y = [form.make(codes) for codes in _codes(rows, classes)]
    ours: dict[str, Any] = {"positive": form.positive} if classes == 2 else {"average": "macro"}
    theirs: dict[str, Any] = {"pos_label": form.positive} if classes == 2 else ours
    matrix_peers, f1_peers = {}, {}
    if rows <= LARGE or (name, classes) == ("integers", 2):
        matrix_peers = _sklearn(partial(sk.confusion_matrix, *y), rows, form.target)
        f1_peers = _sklearn(partial(sk.f1_score, *y, **theirs), rows, form.target)
    if classes == 2 and name in ("integers", "Booleans"):
        rapid = partial(rapidstats.metrics.confusion_matrix, pl.Series(y[0]), pl.Series(y[1]))
        matrix_peers["rapidstats"] = Peer(
            rapid, 2, lambda a, b: close(a.counts, [b.tp, b.fp, b.fn, b.tn])
        )
        f1_peers["rapidstats"] = Peer(lambda: rapid().fbeta, 2)
    yield Race("confusion_matrix", given, rows, partial(mt.confusion_matrix, *y), matrix_peers)
    yield Race("f_score", given, rows, partial(mt.f_score, *y, **ours), f1_peers)


def _other_metrics(rows: int) -> Iterator[Race]:
    y, given = _codes(rows, 2), "integers, 2 classes"
    rivals: dict[Callable[..., float], Callable[..., float]] = {
        mt.accuracy: sk.accuracy_score,
        mt.balanced_accuracy: sk.balanced_accuracy_score,
        mt.sensitivity: sk.recall_score,
        mt.recall: sk.recall_score,
        mt.specificity: partial(sk.recall_score, pos_label=0),
        mt.precision: sk.precision_score,
    }
    for ours, theirs in rivals.items():
        peers = _sklearn(partial(theirs, *y), rows) if rows <= LARGE else {}
        yield Race(ours.__name__, given, rows, partial(ours, *y), peers)


def _reports(rows: int) -> Iterator[Race]:
    two, ten = _codes(rows, 2), _codes(rows, 10)
    kappa = Peer(partial(sk.cohen_kappa_score, *two), None, lambda a, b: close(a["kappa"], b))
    yield Race(
        "summary",
        "integers, 2 classes",
        rows,
        lambda: mt.confusion_matrix(*two).summary(),
        {"scikit-learn (kappa alone)": kappa},
    )
    each = Peer(
        partial(sk.precision_recall_fscore_support, *ten, average=None),
        None,
        lambda a, b: close(a["f1"], b[2]),
    )
    yield Race(
        "by_class",
        "integers, 10 classes",
        rows,
        lambda: mt.confusion_matrix(*ten).by_class(),
        {"scikit-learn": each},
    )
    right = rows * 4 // 5
    exact = Peer(lambda: binomtest(right, rows).proportion_ci())
    yield Race(
        "exact_interval",
        "80% right",
        rows,
        lambda: mt.exact_interval(right, rows),
        {"SciPy": exact},
    )


def _alike(ours: Any, theirs: Any) -> bool:
    "Two bootstraps draw different samples, so their ends agree only roughly."
    return bool(np.allclose(ours, theirs, rtol=0, atol=0.25 * (ours[1] - ours[0])))


def _sklearn_loop(true: Ints, predicted: Ints) -> Timed:
    "A twentieth of the repeats, with the time scaled up, as all of them take too long."
    rng, started = np.random.default_rng(0), perf_counter()
    draws = (rng.integers(len(true), size=len(true)) for _ in range(REPEATS // 20))
    values = [sk.f1_score(true[rows], predicted[rows]) for rows in draws]
    return Timed(np.quantile(values, [0.025, 0.975]), 20 * (perf_counter() - started))


def _bootstraps(rows: int) -> Iterator[Race]:
    two, ten = _codes(rows, 2), _codes(rows, 10)
    interval = partial(mt.bootstrap_interval, repeats=REPEATS, seed=1)
    loop = Peer(partial(_sklearn_loop, *two), 100, _alike)
    peers = {"scikit-learn loop (100 repeats, scaled up)": loop} if rows < LARGE else {}
    work = "bootstrap_interval"
    yield Race(work, "F1, 2,000 repeats", rows, partial(interval, mt.f_score, *two), peers)
    macro = partial(interval, mt.f_score, *ten, average="macro")
    yield Race(work, "macro F1 of 10 classes, 2,000 repeats", rows, macro)
    true = two[0][: rows // 10]
    area = partial(interval, mt.roc_auc, true, np.random.default_rng(0).normal(true))
    yield Race(work, "ROC area, 2,000 repeats", len(true), area)


def races(rows: int) -> Iterator[Race]:
    for name, classes in [*((name, 2) for name in FORMS), *MANY]:
        yield from _matrix_and_f1(rows, name, classes)
    yield from _other_metrics(rows)
    yield from _reports(rows)
    yield from _bootstraps(max(rows // 10, SMALL))
