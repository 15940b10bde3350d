"""Time deals to order beside Debian's `dealer`, whole process, in one run. A script, not a test.

From the project's folder: python -m tests.benchmarks.to_order [--memory | --lessons]
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cardtable.formats.lessons import BOARDS, all_lessons

PROJECT = Path(__file__).parents[2]
RUNS = 5
DEALS = 1_000
BALANCED = ["N:points=15-17", "N:balanced"]
CASES = [
    (["N:points=22-", "S:spades=6-"], "hcp(north) >= 22 and spades(south) >= 6", "5"),
    (
        BALANCED,
        "shape(north, any 4333 + any 4432 + any 5332) and hcp(north) >= 15 and hcp(north) <= 17",
        "",
    ),
]


def usage_of(command, output=subprocess.DEVNULL):
    process = subprocess.Popen(command, cwd=PROJECT, stdout=output)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {command}")
    return usage


def require_deals(path, deals):
    with path.open(encoding="utf-8") as lines:
        written = sum(line.startswith("[Deal ") for line in lines)
    if written != deals:
        sys.exit(f"{path.name} has {written} deals, not {deals}.")


def run_ours(conditions, deals, seed, folder, flag="--require"):
    path = folder / "ours.pbn"
    command = [sys.executable, "-m", "cardtable", "deal", "--preset", "bridge"]
    command += ["--count", str(deals), "--seed", str(seed), "--format", "pbn", "-o", path]
    usage = usage_of(command + [word for text in conditions for word in (flag, text)])
    require_deals(path, deals)
    return usage


def run_dealer(program, condition, seed, folder):
    script, path = folder / "script.txt", folder / "dealer.pbn"
    script.write_text(
        f"generate 1000000000\nproduce {DEALS}\ncondition {condition}\naction printpbn\n"
    )
    with path.open("w") as output:
        usage = usage_of([program, "-s", str(seed), script], output)
    require_deals(path, DEALS)
    return usage


def seconds(usage):
    return usage.ru_utime + usage.ru_stime


def report_speed(folder):
    program = shutil.which("dealer") or shutil.which("dealer", path="/usr/games")
    if not program:
        sys.exit("The baseline needs Debian's package `dealer`.")
    print(f"{DEALS:,} deals, CPU s, median of {RUNS}   dealer    ours  times as fast  target")
    for conditions, condition, target in CASES:
        # Taking turns spreads any change in the machine's speed over both sides.
        runs = [
            (
                run_dealer(program, condition, seed, folder),
                run_ours(conditions, DEALS, seed, folder),
            )
            for seed in range(1, RUNS + 1)
        ]
        theirs, ours = (median(map(seconds, side)) for side in zip(*runs, strict=True))
        print(f"{' '.join(conditions):32}{theirs:8.3f}{ours:8.3f}{theirs / ours:15.2f}{target:>8}")


def report_lessons(folder):
    print(f"{BOARDS} boards, CPU s, {RUNS} seeds    median  slowest  target")
    for key in all_lessons():
        runs = [run_ours([key], BOARDS, seed, folder, "--lesson") for seed in range(1, RUNS + 1)]
        times = list(map(seconds, runs))
        print(f"{key:26}{median(times):9.2f}{max(times):9.2f}{2:8}")


def report_memory(folder):
    for deals in (100_000, 1_000_000):
        usage = run_ours(BALANCED, deals, 1, folder)
        print(f"{deals:9,} deals: peak {usage.ru_maxrss / 1024:.1f} MB, {seconds(usage):.1f} CPU s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", action="store_true", help="measure peak memory instead")
    parser.add_argument("--lessons", action="store_true", help="time only the lessons")
    asked = parser.parse_args()
    reports = [report_lessons] if asked.lessons else [report_speed, report_lessons]
    with TemporaryDirectory() as temporary:
        for report in [report_memory] if asked.memory else reports:
            report(Path(temporary))
