"Stepwise selection beside linselect, which runs at its default precision, float32."

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import linselect
import numpy as np
import pandas as pd

import mlteach as mt
from dev.bench.racing import HUGE, LARGE, SMALL, Peer, Race
from mlteach.support.inputs import Floats

# Rows and columns, then how many times faster a search aims to be: supervised and unsupervised.
SEARCHES = {SMALL: (50, 5, 2, None), LARGE: (2_000, 200, 10, 5), HUGE: (5_000, 1_000, 20, 5)}
TALL_COLUMNS = 10


def table(rows: int, columns: int) -> Floats:
    "Columns that share three hidden factors. The last leans on the others too, and is the target."
    rng = np.random.default_rng(rows)
    values = rng.normal(size=(rows, 3)) @ rng.normal(size=(3, columns)) / 2
    values += rng.normal(size=values.shape)
    values[:, -1] += values[:, :-1] @ (rng.normal(size=columns - 1) / np.arange(1, columns))
    return values


def search(library: Any, values: Any, targets: Any, mobile: Any) -> Any:
    selector = library.GenSelect()
    selector.position(values, mobile=mobile, targets=targets)
    selector.search((2, 1), steps=values.shape[1])
    return selector


def fit(kind: Callable[[], Any], *data: Any) -> Any:
    return kind().fit(*data)


def cods(selector: Any) -> list[float]:
    if hasattr(selector, "best_results"):
        return [best["cod"] for _, best in sorted(selector.best_results.items())]
    return list(selector.ordered_cods)


def agree(ours: Any, theirs: Any) -> bool:
    "In float32, linselect keeps about four digits, and may settle a close choice the other way."
    return bool(np.allclose(cods(ours), cods(theirs), rtol=2e-3, atol=1e-4))


def searches(rows: int, columns: int, *aims: float | None) -> Iterator[Race]:
    values, last = table(rows, columns), np.arange(columns) == columns - 1
    kinds = {"one target": (last, ~last), "unsupervised": (None, None)}
    for (kind, masks), aim in zip(kinds.items(), aims, strict=True):
        peers = {"linselect": Peer(partial(search, linselect, values, *masks), aim, agree)}
        given = f"{columns:,} columns, {kind}"
        yield Race("GenSelect", given, rows, partial(search, mt, values, *masks), peers)


def orderings(rows: int, columns: int) -> Iterator[Race]:
    values = table(rows, columns)
    X, y = values[:, :-1].copy(), values[:, -1:].copy()
    given = f"{columns:,} columns, one target"
    for name in "FwdSelect", "RevSelect":
        peers = {"linselect": Peer(partial(fit, getattr(linselect, name), X, y), None, agree)}
        yield Race(name, given, rows, partial(fit, getattr(mt, name), X, y), peers)
    frame = pd.DataFrame(X).add_prefix("x")
    peers = {"linselect": Peer(partial(fit, linselect.FwdSelect, X, y), None, agree)}
    yield Race(
        "FwdSelect", f"{given}, DataFrame", rows, partial(fit, mt.FwdSelect, frame, y), peers
    )
    yield Race("FwdSelect.held_out", given, rows, partial(mt.FwdSelect().held_out, X, y, seed=1))


def races(rows: int) -> Iterator[Race]:
    height, columns, supervised, unsupervised = SEARCHES[rows]
    yield from searches(height, columns, supervised, unsupervised)
    yield from orderings(height, columns)
    correlation = np.corrcoef(table(height, columns).T)
    summarised = partial(mt.FwdSelect.from_correlation, correlation, targets=[columns - 1])
    yield Race("FwdSelect.from_correlation", f"{columns:,} columns, one target", height, summarised)
    yield from orderings(rows, TALL_COLUMNS)
