"Times mlteach beside its peers."

import argparse
from importlib import import_module

from dev.bench.racing import HUGE, LARGE, SMALL, hold

# Each is a module here with `races(rows)`, which yields the races for one of the three sizes.
AREAS = ["splits", "metrics", "curves", "one_r", "selection", "commands", "explorers"]
SIZES = {"small": SMALL, "large": LARGE, "huge": HUGE}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--areas", nargs="+", choices=AREAS, default=AREAS)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", default="", help="only races whose description holds this text")
    args = parser.parse_args()
    for area in args.areas:
        for size in args.sizes:
            for race in import_module(f"dev.bench.{area}").races(SIZES[size]):
                if args.only in f"{race.work} {race.given}":
                    r = hold(race)
                    ratios = [f"{n} {s / r.seconds:.1f}x/{t}" for n, (s, t) in r.peers.items()]
                    cost = f"{r.seconds * 1000:.2f} ms {r.peak_bytes / 1e6:.1f} MB"
                    print(r.work, r.given, r.rows, cost, *ratios, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
