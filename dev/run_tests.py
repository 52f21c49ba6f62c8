"Runs notebooks, each in a fresh kernel, and counts those that pass."

import argparse
import os
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from dev import notebooks


def passes(path: Path, *, save: bool) -> bool:
    "Run one notebook and print the outcome. A chapter must also pass `dev.chapter_guards`."
    guards = f"import dev.chapter_guards as guards; guards.prove({path.name!r}, globals())"
    name, started = os.path.relpath(path), time.perf_counter()
    try:
        notebook, _ = notebooks.run(path, after=guards if path in notebooks.chapters() else "")
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        without_colour = re.sub(r"\x1b\[[\d;]*m", "", str(error))
        print(f"FAIL {name}\n{without_colour}", flush=True)
        return False
    if save:
        notebooks.save(notebook, path)
    print(f"ok   {name} ({time.perf_counter() - started:.0f} s)", flush=True)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[notebooks.NBS])
    parser.add_argument("--save", action="store_true", help="keep the outputs of those that pass")
    args = parser.parse_args()
    if absent := [str(path) for path in args.paths if not path.exists()]:
        parser.error(f"not found: {', '.join(absent)}")
    paths = [found for path in args.paths for found in notebooks.all_notebooks(path.resolve())]
    # One kernel runs on each core, so threads within a kernel would only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        results = list(pool.map(partial(passes, save=args.save), paths))
    if not results:
        print("No notebook ran.")
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
