"Writes results for the terminal and for the manual's speed page."

import os
import platform
from collections import defaultdict
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from dev import notebooks
from dev.bench.racing import Result

PAGE = notebooks.NBS / "manual" / "speed.ipynb"
PACKAGES = [
    "numpy",
    "pandas",
    "scipy",
    "matplotlib",
    "scikit-learn",
    "rapidstats",
    "scors",
    "mlxtend",
    "linselect",
]
# Ten times the rows may cost this many times the time, and the memory.
MOST_TIME, MOST_MEMORY = 15, 11
MEGABYTE = 10**6  # any less is overhead, whose growth says nothing


def _figure(number: float) -> str:
    "Two significant digits, which is as many as a timing deserves."
    return f"{float(f'{number:.2g}'):,g}" if number < 1e5 else f"{round(number, -4):,.0f}"


def _ratios(result: Result) -> list[str]:
    ratios = []
    for name, (seconds, target) in result.peers.items():
        ratio = seconds / result.seconds
        aim = f" (aim {target:g}×)" if target and ratio < target else ""
        text = f"{name} {_figure(ratio)}×{aim}"
        ratios.append(f"**{text}**" if ratio < (target or 1) else text)
    return ratios


def _cost(result: Result) -> str:
    return f"{_figure(result.seconds * 1000)} ms, {result.peak_bytes / 1e6:,.1f} MB"


def line(result: Result) -> str:
    "One result, for the terminal."
    return " | ".join(
        [result.work, result.given, f"{result.rows:,}", _cost(result), *_ratios(result)]
    )


def growth(results: list[Result]) -> str:
    "What the last step of ten times the rows cost, if there was one."
    if len(results) < 2 or results[-1].rows != 10 * results[-2].rows:
        return ""
    before, after = results[-2:]
    time = after.seconds / before.seconds
    memory = max(after.peak_bytes, MEGABYTE) / max(before.peak_bytes, MEGABYTE)
    text = f"time {_figure(time)}×, memory {_figure(memory)}×"
    return f"**{text}**" if time > MOST_TIME or memory > MOST_MEMORY else text


def by_race(results: Iterable[Result]) -> dict[tuple[str, str], list[Result]]:
    races = defaultdict(list)
    for result in results:
        races[result.work, result.given].append(result)
    return races


def _table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _summary(results: list[Result]) -> str:
    "For each job and peer, the range of ratios over every input and size."
    ratios = defaultdict(list)
    for result in results:
        for name, (seconds, target) in result.peers.items():
            ratios[result.work, name].append((seconds / result.seconds, target or 1))
    rows = []
    for (work, name), found in ratios.items():
        span = dict.fromkeys(_figure(pick(found)[0]) for pick in (min, max))
        missed = sum(ratio < target for ratio, target in found)
        rows.append(
            [work, name, " to ".join(span), f"**{missed} of {len(found)}**" if missed else ""]
        )
    return _table(["Work", "Peer", "Times as fast", "Short of the aim"], rows)


def markdown(title: str, results: list[Result]) -> str:
    rows = []
    for (work, given), sizes in by_race(results).items():
        cells = [f"{r.rows:,}: {'; '.join([_cost(r), *_ratios(r)])}" for r in sizes]
        rows.append([work, given, "<br>".join(cells), growth(sizes)])
    every = _table(["Work", "Input", "Rows: our cost; times as fast as each peer", "Tenfold"], rows)
    folded = f"<details><summary>Every measurement</summary>\n\n{every}\n\n</details>"
    return f"## {title}\n\n{_summary(results)}\n\n{folded}"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (entry.partition(": ")[2] for entry in lines if entry.startswith("model name"))
    packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
    return (
        f"## The machine\n\n{os.cpu_count()} cores of {next(names, platform.machine())}, "
        f"{platform.system()}, Python {platform.python_version()}, {packages}."
    )


def save(section: str) -> None:
    "Put a section on the speed page, in place of the one with the same heading."
    page, heading = notebooks.read(PAGE), section.partition("\n")[0]
    (cell,) = (cell for cell in page.cells if cell.source.partition("\n")[0] == heading)
    cell.source = section
    notebooks.save(page, PAGE)
