"A race is one job done by mlteach and by its peers. This checks their answers, then times them."

import gc
import tracemalloc
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

SMALL, LARGE, HUGE = 1_000, 1_000_000, 10_000_000
# A runner repeats until the seconds or the most runs are spent. The fewest runs get past the cost
# of first touching new memory, and a slow runner is timed well enough by its first go.
SECONDS, FEWEST_RUNS, MOST_RUNS, SLOW = 0.3, 5, 200, 3


class Timed(NamedTuple):
    "What a runner returns if it has timed itself, as a program in another process must."

    answer: Any
    seconds: float


def close(ours: Any, theirs: Any) -> bool:
    a, b = np.asarray(ours, float), np.asarray(theirs, float)
    return a.shape == b.shape and np.allclose(a, b, rtol=1e-9, atol=1e-9, equal_nan=True)


class Peer(NamedTuple):
    run: Callable[[], Any]
    target: float | None = None  # how many times faster mlteach aims to be
    agrees: Callable[[Any, Any], bool] = close  # given our answer and this peer's


@dataclass(frozen=True)
class Race:
    work: str  # such as "f_score"
    given: str  # the input, apart from its size: such as "text labels, 2 classes"
    rows: int
    ours: Callable[[], Any]
    peers: Mapping[str, Peer] = field(default_factory=dict)


class Result(NamedTuple):
    work: str
    given: str
    rows: int
    seconds: float
    peak_bytes: int
    peers: dict[str, tuple[float, float | None]]  # seconds and target, by name


def _once(run: Callable[[], Any]) -> Timed:
    started = perf_counter()
    answer = run()
    return answer if isinstance(answer, Timed) else Timed(answer, perf_counter() - started)


def _best(run: Callable[[], Any], first: float) -> float:
    "The quickest of several runs. Other work on the machine can only add time."
    gc.collect()
    times, started = [first], perf_counter()
    while min(times) < SLOW and len(times) < MOST_RUNS:
        times.append(_once(run).seconds)
        spent = perf_counter() - started
        if spent > SLOW or spent > SECONDS and len(times) >= FEWEST_RUNS:
            break
    return min(times)


def _peak_bytes(run: Callable[[], Any]) -> int:
    "The most memory that Python and NumPy hold during a run, beyond its inputs."
    tracemalloc.start()
    try:
        run()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def hold(race: Race) -> Result:
    ours, peers = _once(race.ours), {}
    for name, peer in race.peers.items():
        theirs = _once(peer.run)
        if not peer.agrees(ours.answer, theirs.answer):
            raise AssertionError(
                f"{race.work} on {race.given}: mlteach gives {ours.answer!r}, "
                f"but {name} gives {theirs.answer!r}"
            )
        peers[name] = (_best(peer.run, theirs.seconds), peer.target)
    seconds = _best(race.ours, ours.seconds)
    return Result(race.work, race.given, race.rows, seconds, _peak_bytes(race.ours), peers)
