#!/usr/bin/env python3
"""Run the workloads in Towtank and in USE, compare their answers, and print the ratios and peak memory.

Each time is that of the whole process, the median of several runs, unless its row says otherwise.
"""
from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

WORKLOADS = Path(__file__).resolve().parent / "workloads"


@dataclass(frozen=True)
class Workload:
    name: str
    size: int
    goal: int
    checks_only: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} {self.size}" + (", the check alone" if self.checks_only else "")


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    # For each `check` line, the invariants that failed.
    checks: list[list[str]]


TABLE = [Workload("startup", 4, 20), Workload("invariants", 10_000, 100), Workload("invariants", 100_000, 20, True),
         Workload("pairwise", 5000, 200), Workload("events", 5000, 200), Workload("compute", 100_000, 30)]


def measure(command: list[str], given: str = "") -> tuple[float, float, str]:
    """Wall seconds, peak megabytes and standard output."""
    with tempfile.TemporaryFile("w+") as text, tempfile.TemporaryFile("w+") as output, \
            tempfile.NamedTemporaryFile("r") as usage:
        text.write(given)
        text.seek(0)
        start = time.perf_counter()
        # A child of this script would start with the script's own memory as its peak.
        subprocess.run(["time", "--quiet", "--format=%M", "--output", usage.name, *command],
                       stdin=text, stdout=output, stderr=subprocess.DEVNULL)
        seconds = time.perf_counter() - start
        output.seek(0)
        return seconds, int(usage.read()) / 1024, output.read()


def run_towtank(program: str, workload: Workload, script: Path) -> Run:
    seconds, megabytes, output = measure([program, "check", str(WORKLOADS / f"{workload.name}.use"), str(script), "--json"])
    answer = json.loads(output)
    return Run(answer["seconds"]["check"] if workload.checks_only else seconds, megabytes, answer["checks"])


def run_peer(launcher: list[str], workload: Workload, script: Path, patience: int) -> Run:
    command = ["timeout", str(patience), *launcher, "-nogui", str(WORKLOADS / f"{workload.name}.use")]
    seconds, megabytes, output = measure(command, f"open -q {script}\n")
    if seconds >= patience:
        raise TimeoutError
    if workload.checks_only:
        structure = re.findall(r"checked structure in ([\d,.]+)ms", output)
        invariants = re.findall(r"checked \d+ invariants? in ([\d.]+)s", output)
        seconds = sum(float(re.sub("[,.]", "", ms)) for ms in structure) / 1000 + sum(map(float, invariants))
    checks = [sorted(re.findall(r"`([^']+)': FAILED", part)) for part in output.split("checking invariants...")[1:]]
    return Run(seconds, megabytes, checks)


def median(runs: list[Run]) -> Run:
    return Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs), runs[0].checks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the command that starts USE; without it, only Towtank is timed")
    parser.add_argument("--towtank", default="build/release/bin/towtank")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--patience", type=int, default=60, help="seconds after which a run of USE is stopped")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--violate", action="store_true", help="plant violations in the states")
    options = parser.parse_args()

    print(f"{os.cpu_count()} cores\n\n| Workload | Towtank ms | MB | USE ms | MB | Ratio | Goal | Answers |\n|---|--:|--:|--:|--:|--:|--:|---|")
    all_agree = True
    for workload in TABLE:
        with tempfile.NamedTemporaryFile("w+", suffix=".soil") as script:
            subprocess.run([sys.executable, WORKLOADS / "make_state.py", workload.name, str(workload.size), str(options.seed),
                            *["--violate"] * options.violate], stdout=script, check=True)
            path = Path(script.name)
            expected = [[] if names == "none" else names.split() for names in re.findall(r"-- expect: (.*)", path.read_text())]
            ours = median([run_towtank(options.towtank, workload, path) for _ in range(options.runs)])
            theirs, beside = None, "| |"
            try:
                if options.peer:
                    launcher = shlex.split(options.peer)
                    theirs = median([run_peer(launcher, workload, path, options.patience) for _ in range(options.runs)])
                    beside = f"{theirs.seconds * 1000:.0f} | {theirs.megabytes:.0f} | {theirs.seconds / ours.seconds:.0f}x"
            except TimeoutError:
                beside = f"stopped after {options.patience} s | |"
        agrees = ours.checks == expected and (not theirs or theirs.checks == expected)
        all_agree = all_agree and agrees
        print(f"| {workload.title} | {ours.seconds * 1000:.1f} | {ours.megabytes:.0f} | {beside} | {workload.goal}x "
              f"| {'DIFFER' if not agrees else 'agree' if theirs else 'as expected'} |", flush=True)
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
