"""Put a display through months of use and faults, and check that nothing grows or gets lost."""

import argparse
import asyncio
from functools import partial
import sys

from .plan import FULL, SHORT
from .run import soak


def main() -> int:
    parser = argparse.ArgumentParser(prog="script/soak", description=__doc__)
    parser.add_argument("--short", action="store_true", help="the form that the tests run")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    arguments = parser.parse_args()
    plan = SHORT if arguments.short else FULL
    report = asyncio.run(soak(plan, arguments.seed, partial(print, file=sys.stderr)))
    print(f"\n{report}")
    return 1 if report.problems else 0


if __name__ == "__main__":
    sys.exit(main())
