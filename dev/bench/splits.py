"Races for `split`, `folds`, `create_data_partition` and `predictive_values`."

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn import model_selection as theirs

import mlteach as mt
from dev.bench.racing import LARGE, Peer, Race

TEST_SIZE, FOLDS = 0.2, 5


def class_columns(rows: int) -> Iterator[tuple[str, Any]]:
    rng = np.random.default_rng(0)
    two = (rng.random(rows) < 0.3).astype(np.int64)
    yield "integer labels, 2 classes", two
    yield "Boolean labels", two == 1
    yield "text labels, 2 classes", pd.Series(np.array(["no", "yes"], object)[two])
    yield (
        "categorical labels, 10 classes",
        pd.Categorical.from_codes(rng.integers(10, size=rows), pd.Index(list("abcdefghij"))),
    )
    yield "integer labels, 100 rows a class", rng.permutation(rows) // 100


def as_array(y: Any) -> Any:
    "The labels in the form that scikit-learn is quickest on."
    if isinstance(y, pd.Categorical):
        return y.codes
    return y.to_numpy(str) if isinstance(y, pd.Series) else y


def same_mix(y: Any, ours: Any, peer: Any) -> bool:
    "Random splits differ, but the test sets must have the same size and, within a row, mix."
    codes, labels = pd.factorize(y)
    a, b = (np.bincount(codes[test], minlength=len(labels)) for _, test in (ours, peer))
    return bool(a.sum() == b.sum() and abs(a - b).max() <= 1)


def same_fold_mix(y: Any, ours: Any, peer: Any) -> bool:
    return all(same_mix(y, a, b) for a, b in zip(ours, peer, strict=True))


def groups_whole(groups: Any, ours: Any, peer: Any) -> bool:
    "Neither side's splits divide a group, and both make as many."
    shared = (np.isin(groups[test], groups[train]).any() for train, test in [*ours, *peer])
    return len(ours) == len(peer) and not any(shared)


def their_folds(splitter: Any, *data: Any) -> list[Any]:
    return list(splitter.split(*data))


def split_races(rows: int) -> Iterator[Race]:
    data = np.arange(rows)
    ours = partial(mt.split, data, test_size=TEST_SIZE, seed=1)
    peer = partial(theirs.train_test_split, data, test_size=TEST_SIZE, random_state=1)
    plain = Peer(peer, 2, partial(same_mix, np.zeros(rows)))
    yield Race("split", "not stratified", rows, ours, {"scikit-learn": plain})
    for given, y in class_columns(rows):
        peers = {"scikit-learn": Peer(partial(peer, stratify=as_array(y)), 5, partial(same_mix, y))}
        yield Race("split", f"stratified, {given}", rows, partial(ours, stratify=y), peers)
    measured = np.random.default_rng(0).normal(size=rows)
    yield Race("split", "stratified by a measurement", rows, partial(ours, stratify=measured))


def fold_races(rows: int) -> Iterator[Race]:
    data = np.arange(rows)
    ours = partial(mt.folds, data, FOLDS, seed=1)
    shuffled = {"n_splits": FOLDS, "shuffle": True, "random_state": 1}
    peer = partial(their_folds, theirs.KFold(**shuffled), data)
    plain = Peer(peer, 2, partial(same_fold_mix, np.zeros(rows)))
    yield Race("folds", "not stratified", rows, ours, {"scikit-learn": plain})
    for given, y in class_columns(rows):
        if given.startswith(("integer labels, 2", "text")):
            peer = partial(their_folds, theirs.StratifiedKFold(**shuffled), data, as_array(y))
            peers = {"scikit-learn": Peer(peer, 2, partial(same_fold_mix, y))}
            yield Race("folds", f"stratified, {given}", rows, partial(ours, stratify=y), peers)


def group_races(rows: int) -> Iterator[Race]:
    rng, data = np.random.default_rng(0), np.arange(rows)
    groups, y = rng.integers(rows // 10, size=rows), rng.random(rows) < 0.3
    whole, given = partial(groups_whole, groups), "about 10 rows a group"

    one_split = theirs.GroupShuffleSplit(1, test_size=TEST_SIZE, random_state=1)
    peer = Peer(partial(their_folds, one_split, data, y, groups), 2, whole)
    ours = partial(mt.split, data, test_size=TEST_SIZE, groups=groups, seed=1)
    yield Race("split", given, rows, lambda: [ours()], {"scikit-learn": peer})
    yield Race("split", f"stratified, {given}", rows, partial(ours, stratify=y))

    peer = Peer(partial(their_folds, theirs.GroupKFold(FOLDS), data, y, groups), 2, whole)
    grouped = partial(mt.folds, data, FOLDS, groups=groups, seed=1)
    yield Race("folds", given, rows, grouped, {"scikit-learn": peer})
    peer = Peer(partial(their_folds, theirs.StratifiedGroupKFold(FOLDS), data, y, groups), 2, whole)
    peers = {"scikit-learn": peer} if rows < LARGE else {}
    yield Race("folds", f"stratified, {given}", rows, partial(grouped, stratify=y), peers)


def races(rows: int) -> Iterator[Race]:
    yield from split_races(rows)
    yield from fold_races(rows)
    yield from group_races(rows)
    rng = np.random.default_rng(0)
    partition = partial(mt.create_data_partition, rng.random(rows) < 0.3, seed=1)
    yield Race("create_data_partition", "Boolean labels", rows, partition)
    bayes = partial(mt.predictive_values, 0.9, 0.95, rng.random(rows))
    yield Race("predictive_values", "an array of prevalences", rows, bayes)
