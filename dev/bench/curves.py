"Races for cutoffs, curves and their areas."

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import polars as pl
import scors
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from rapidstats import metrics as rapidstats
from sklearn import metrics as sklearn

import mlteach as mt
from dev.bench.racing import HUGE, LARGE, SMALL, Peer, Race, close

# Kind of label, share of positives, and whether scores are rounded so that most of them tie.
INPUTS = [
    ("integer", 0.5, False),
    ("integer", 0.5, True),
    ("integer", 0.01, False),
    ("integer", 0.01, True),
    ("Boolean", 0.5, False),
    ("categorical", 0.5, False),
    ("text", 0.5, False),
]


class Cases(NamedTuple):
    given: str
    labels: Any
    positive: Any
    is_positive: Any
    score: Any

    def call(self, function: Callable[..., Any], *more: Any, **options: Any) -> Callable[[], Any]:
        "One of our functions, ready to run on these cases."
        return partial(function, self.labels, self.score, *more, positive=self.positive, **options)

    def marked(self) -> Callable[[], Any]:
        "Gives the Booleans that peers need. Making them from named labels counts in their time."
        if isinstance(self.positive, str):
            return lambda: (self.labels == self.positive).to_numpy()
        return lambda: self.is_positive


def make(rows: int, kind: str, prevalence: float, tied: bool) -> Cases:
    rng = np.random.default_rng(5)
    is_positive = rng.random(rows) < prevalence
    score = 1 / (1 + np.exp(-rng.normal(is_positive * 1.2)))
    labels: Any = is_positive if kind == "Boolean" else is_positive.astype(int)
    positive: Any = 1
    if kind in ("categorical", "text"):
        named = pd.Series(pd.Categorical.from_codes(labels, pd.Index(["healthy", "ill"])))
        labels, positive = named.astype(str) if kind == "text" else named, "ill"
    given = f"{kind} labels, {prevalence:.0%} positive, {'tied' if tied else 'untied'} scores"
    return Cases(given, labels, positive, is_positive, score.round(3) if tied else score)


def area_races(cases: Cases, rows: int) -> Iterator[Race]:
    marked, column = cases.marked(), pl.Series(cases.score)
    target = 2 if rows == LARGE else None
    for name in ("roc_auc", "average_precision"):
        in_scors, in_rapidstats = getattr(scors, name), getattr(rapidstats, name)
        in_sklearn = getattr(sklearn, f"{name}_score")
        runs: dict[str, Callable[[], Any]] = {
            "scors": partial(lambda f: f(marked().view(np.uint8), cases.score), in_scors),
            "rapidstats": partial(lambda f: f(pl.Series(marked()), column), in_rapidstats),
        }
        peers = {peer: Peer(run, target) for peer, run in runs.items()}
        if rows < HUGE:
            run = partial(lambda f: f(marked(), cases.score), in_sklearn)
            peers["scikit-learn"] = Peer(run, 5 if rows == SMALL else None)
        yield Race(name, cases.given, rows, cases.call(getattr(mt, name)), peers)


def same_roc(ours: pd.DataFrame, theirs: Any) -> bool:
    return close(ours[["fpr", "tpr", "cutoff"]].T, theirs)


def same_pr(ours: pd.DataFrame, theirs: Any) -> bool:
    precision, recall, cutoffs = theirs
    return close(ours[::-1].T, [cutoffs, recall[:-1], precision[:-1]])


def table_races(cases: Cases, rows: int) -> Iterator[Race]:
    marked, target = cases.marked(), {SMALL: 5, LARGE: 4}.get(rows)
    roc = Peer(
        lambda: sklearn.roc_curve(marked(), cases.score, drop_intermediate=False), target, same_roc
    )
    pr = Peer(lambda: sklearn.precision_recall_curve(marked(), cases.score), target, same_pr)
    for ours, peer in ((mt.roc_table, roc), (mt.pr_table, pr)):
        peers = {"scikit-learn": peer} if rows < HUGE else {}
        yield Race(ours.__name__, cases.given, rows, cases.call(ours), peers)


def cutoff_races(cases: Cases, rows: int) -> Iterator[Race]:
    truth, score = pl.Series(cases.is_positive), pl.Series(cases.score)
    shared = ["tp", "fp", "fn", "tn", "accuracy", "balanced_accuracy", "precision", "mcc"]
    wanted: Any = [*shared[:4], "acc", *shared[5:], "tpr", "tnr", "npv", "fbeta"]

    def same_counts(ours: pd.DataFrame, theirs: pl.DataFrame) -> bool:
        tp = theirs.filter(metric="tp").sort("threshold", descending=True)
        return close(ours["tp"], tp["value"])

    def best_f1() -> float:
        precision, recall, _ = sklearn.precision_recall_curve(cases.is_positive, cases.score)
        return float(np.max(2 * precision * recall / np.maximum(precision + recall, 1e-300)))

    table = partial(rapidstats.confusion_matrix_at_thresholds, truth, score, metrics=wanted)
    peers = {"rapidstats": Peer(table, agrees=same_counts)} if rows < HUGE else {}
    yield Race("cutoff_table", cases.given, rows, cases.call(mt.cutoff_table), peers)
    by_curve = Peer(best_f1, agrees=lambda ours, theirs: close(ours.value, theirs))
    peers = {"scikit-learn": by_curve} if rows < HUGE else {}
    yield Race("best_cutoff", cases.given, rows, cases.call(mt.best_cutoff), peers)


def delong_races(cases: Cases, rows: int) -> Iterator[Race]:
    other = np.random.default_rng(6).normal(cases.score)
    yield Race("auc_interval", cases.given, rows, cases.call(mt.auc_interval))
    yield Race("compare_auc", cases.given, rows, cases.call(mt.compare_auc, other))


def painted(plot: Callable[..., Any]) -> Any:
    "Draw a plot all the way to pixels, and give back what the plot function did."
    figure = Figure(figsize=(5, 4.8))
    result = plot(ax=figure.subplots())
    canvas: Any = FigureCanvasAgg(figure)
    canvas.draw()
    return result


def same_area(attribute: str, ax: Any, display: Any) -> bool:
    return f"{getattr(display, attribute):.3f}" in ax.lines[0].get_label()


def plot_races(cases: Cases, rows: int) -> Iterator[Race]:
    for ours, display, area in (
        (mt.plot_roc, sklearn.RocCurveDisplay, "roc_auc"),
        (mt.plot_pr, sklearn.PrecisionRecallDisplay, "average_precision"),
    ):
        theirs = partial(display.from_predictions, cases.labels, cases.score)
        peer = Peer(partial(painted, theirs), agrees=partial(same_area, area))
        peers = {"scikit-learn": peer} if rows < HUGE else {}
        yield Race(ours.__name__, cases.given, rows, partial(painted, cases.call(ours)), peers)


def races(rows: int) -> Iterator[Race]:
    # The largest size is there to show growth, for which untied and tied scores are enough.
    for place, recipe in enumerate(INPUTS[:2] if rows == HUGE else INPUTS):
        cases = make(rows, *recipe)
        yield from area_races(cases, rows)
        yield from table_races(cases, rows)
        if place == 0:
            yield from cutoff_races(cases, rows)
            yield from delong_races(cases, rows)
            yield from plot_races(cases, rows)
