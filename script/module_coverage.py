"""Fail if the tests ran too little of any one module, as the quality scale asks."""

import sys

from coverage import Coverage

LEAST_SHARE = 0.95


def main() -> int:
    counts = Coverage()
    counts.combine()
    counts.save()
    counts.report()
    short = []
    for file in sorted(counts.get_data().measured_files()):
        _, statements, _, missing, _ = counts.analysis2(file)
        if statements and 1 - len(missing) / len(statements) <= LEAST_SHARE:
            short.append(file)
            print(f"Not over {LEAST_SHARE:.0%}: {file}")
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
