"""Each explorer of each chapter, against the full redraw that `ipywidgets.interact` would make.

An explorer has no input to grow, so these race at the small size only. Their "rows" are the
number of moves timed, and each time is the median move.
"""

import io
import statistics
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from PIL import Image

from dev import notebooks
from dev.bench.key_to_picture import jupyter_races
from dev.bench.racing import SMALL, Peer, Race, Timed
from mlteach.support.explorers import Explorer

MOVES = 8


def explorers_of(chapter: Path) -> list[Explorer]:
    "Run a chapter in this process, and collect what it shows."
    shell: Any = InteractiveShell.instance()
    shown = []
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        shell.run_cell("import matplotlib; matplotlib.use('agg')")
        for cell in notebooks.read(chapter).cells:
            if cell.cell_type == "code":
                outcome = shell.run_cell(cell.source)
                outcome.raise_error()
                shown.append(outcome.result)
    return [value for value in shown if isinstance(value, Explorer)]


def tour(explorer: Explorer) -> list[tuple[int, int]]:
    "Moves, as a control's place and its new index: the controls take turns, and cover their range."
    sizes = [len(control.values) for control in explorer.controls.values()]
    now = [control.values.index(control.start) for control in explorer.controls.values()]
    moves = []
    for turn in range(MOVES):
        place = turn % len(sizes)
        now[place] = (now[place] + max(1, round(0.38 * sizes[place]))) % sizes[place]
        moves.append((place, now[place]))
    return moves


def through_widget(explorer: Explorer) -> Timed:
    *boxes, image = explorer.widget.children
    for box, control in zip(boxes, explorer.controls.values(), strict=True):
        box.index = control.values.index(control.start)
    times = []
    for place, index in tour(explorer):
        started = perf_counter()
        boxes[place].index = index
        times.append(perf_counter() - started)
    return Timed(bytes(image.value), statistics.median(times))


def redrawn(explorer: Explorer, draw: Callable[..., object]) -> Timed:
    """Lay out and save the whole figure for each move, as Jupyter's inline backend does.

    `interact` would also build the figure and its fixed parts anew, which is not counted.
    """
    times, file = [], io.BytesIO()

    def draw_and_save(**settings: Any) -> None:
        started = perf_counter()
        draw(**settings)
        file.seek(0)
        explorer.figure.savefig(file, format="png", bbox_inches="tight")
        times.append(perf_counter() - started)

    explorer.figure.set_layout_engine("constrained")
    explorer.draw, settings = draw_and_save, {}
    for place, index in tour(explorer):
        name, control = list(explorer.controls.items())[place]
        settings[name] = control.values[index]
        explorer.picture(**settings)  # which takes the moving parts away again
    return Timed(file.getvalue(), statistics.median(times))


def alike(ours: bytes, theirs: bytes) -> bool:
    "The two layouts differ by a few pixels, so compare the pictures as coarse grids of colour."
    a, b = (Image.open(io.BytesIO(png)).convert("RGB").resize((8, 6)) for png in (ours, theirs))
    return bool(np.abs(np.asarray(a, float) - np.asarray(b, float)).mean() < 8)


def races(rows: int) -> Iterator[Race]:
    if rows != SMALL:
        return
    for chapter in notebooks.chapters():
        twins = zip(explorers_of(chapter), explorers_of(chapter), strict=True)
        for number, (ours, twin) in enumerate(twins, start=1):
            peer = Peer(partial(redrawn, twin, twin.draw), target=4, agrees=alike)
            given = f"chapter {int(chapter.name[:2])}, explorer {number}"
            yield Race(
                "Moving a control", given, MOVES, partial(through_widget, ours), {"interact": peer}
            )
    yield from jupyter_races()
