"Times mlteach beside its peers. A figure between ** marks falls short of its aim."

import argparse
from importlib import import_module

from dev.bench import tables
from dev.bench.racing import HUGE, LARGE, SMALL, hold

# Each is a module here with `races(rows)`, which yields the races for one of the three sizes.
AREAS = {
    "splits": "Splitting",
    "metrics": "Confusion matrices and metrics",
    "curves": "Cutoffs and curves",
    "one_r": "1R",
    "selection": "Selection",
    "commands": "Files, reports and commands",
    "explorers": "Explorers",
}
SIZES = {"small": SMALL, "large": LARGE, "huge": HUGE}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--areas", nargs="+", choices=AREAS, default=list(AREAS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", default="", help="only races whose description holds this text")
    parser.add_argument("--save", action="store_true", help="rewrite the manual's speed page")
    args = parser.parse_args()
    if args.save and (args.only or args.sizes != list(SIZES)):
        parser.error("--save needs every race and size of an area")
    for area in args.areas:
        results = []
        for size in args.sizes:
            for race in import_module(f"dev.bench.{area}").races(SIZES[size]):
                if args.only in f"{race.work} {race.given}":
                    results.append(hold(race))
                    print(tables.line(results[-1]), flush=True)
        for (work, given), sizes in tables.by_race(results).items():
            if growth := tables.growth(sizes):
                print(f"{work} | {given} | ten times the rows: {growth}")
        if args.save:
            tables.save(tables.markdown(AREAS[area], results))
            tables.save(tables.machine())


if __name__ == "__main__":
    main()
