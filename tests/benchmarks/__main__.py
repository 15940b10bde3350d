"""Run the benchmarks, and print a Markdown table of figures, yardsticks and targets. Linux only."""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.benchmarks.bench import PROJECT, private_bench
from tests.benchmarks.scores import HEADING, CannotMeasure, line

IN_TABLE = ("launch", "memory", "idle", "frames", "stalls", "growth", "together")
OWN_REPORTS = (
    "analysis",
    "counting",
    "to_order",
    "makeable",
    "bridge_play",
    "free_table",
    "matching",
    "paper",
)
ALL = IN_TABLE + OWN_REPORTS


def parse():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(ALL)}")
    parser.add_argument(
        "--bundle",
        type=Path,
        default=PROJECT / "dist" / "cardtable" / "cardtable",
        help="the packaged program (default: dist/cardtable/cardtable)",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in ALL]:
        parser.error(f"{unknown[0]} is none of {', '.join(ALL)}")
    return arguments.names or ALL, arguments.bundle.absolute()


def print_table(bench, names):
    failures = 0
    print(HEADING, flush=True)
    for name in names:
        try:
            for score in import_module(f"tests.benchmarks.{name}").scores(bench):
                print(line(score.cells()), flush=True)
        except (CannotMeasure, subprocess.SubprocessError) as error:
            print(line([name, "", "", "", "", f"**not measured**: {error}"]), flush=True)
            failures += 1
    return failures


def print_report(bench, name):
    print(f"\n{name}:\n```", flush=True)
    with bench.new_user() as user:
        command = [sys.executable, "-m", f"tests.benchmarks.{name}"]
        failed = subprocess.call(command, cwd=PROJECT, env=user) != 0
    print("```", flush=True)
    return failed


def main():
    """The status is 1 if something could not be measured; a missed target is only reported."""
    names, bundle = parse()
    if not bundle.is_file():
        print(f"There is no bundle at {bundle}, so only the source is measured.\n")
        bundle = None
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start.\n")
    try:
        with private_bench(bundle) as bench:
            in_table = [name for name in IN_TABLE if name in names]
            failures = print_table(bench, in_table) if in_table else 0
            failures += sum(print_report(bench, name) for name in OWN_REPORTS if name in names)
    except CannotMeasure as error:
        sys.exit(f"Nothing was measured: {error}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
