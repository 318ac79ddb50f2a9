"""What every topic of `./dev bench` uses: running programs in turn, and the rows of the report."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

Sample = TypeVar("Sample")
Command = Sequence[str | Path]

SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}
BRIEFLY = "--benchmark_min_time=0.1"

GROWTH = 15
"""The most that ten times the size may cost, as the larger case outgrows the processor's caches."""


class BenchError(Exception):
    """A program failed, so that there is nothing to measure."""


@dataclass(frozen=True)
class Bench:
    root: Path
    programs: Path
    scratch: Path
    """An empty folder for this topic."""
    rounds: int


@dataclass(frozen=True)
class Row:
    """Our figure, alone or beside another in the same unit."""

    work: str
    ours: float
    unit: str = "s"
    """Seconds ("s") and bytes ("B") are scaled for reading. Any other is printed as it is."""
    against: str = ""
    theirs: float | None = None
    times_faster: float | None = None
    """The target, as the least that theirs over ours may be."""
    within_times: float | None = None
    """The target, as the most that ours over theirs may be."""


@dataclass(frozen=True)
class Process:
    seconds: float
    peak_bytes: int
    output: str


def in_turn(rounds: int, *sides: Callable[[], Sample]) -> list[list[Sample]]:
    """Each side's samples. The sides take turns, so that a slow spell hits them all."""
    turns = [[side() for side in sides] for _ in range(rounds)]
    return [list(samples) for samples in zip(*turns)]


def run_process(command: Command, environment: Mapping[str, str] | None = None) -> Process:
    """Runs a program to its end. `environment` is added to ours."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=output, stderr=errors, env={**os.environ, **(environment or {})}
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            errors.seek(0)
            raise BenchError(
                f"{command[0]} ended with status {child.returncode}:\n"
                + errors.read().decode(errors="replace")[-2000:]
            )
        output.seek(0)
        return Process(seconds, usage.ru_maxrss * 1024, output.read().decode(errors="replace"))


Figures = dict[str, dict[str, float]]
"""By a benchmark's name: "seconds" for an iteration, and its counters."""


def google_benchmark(program: Path, pattern: str, *options: str) -> Figures:
    """Runs the benchmarks whose names match. The names lose suffixes such as "/iterations:60"."""
    command = [str(program), f"--benchmark_filter={pattern}", "--benchmark_format=json", *options]
    output = run_process(command).output
    if not output:
        raise BenchError(f"{program.name} has no benchmark that matches {pattern}.")
    figures: Figures = {}
    for run in json.loads(output)["benchmarks"]:
        if run.get("error_occurred"):
            raise BenchError(f"{run['name']}: {run['error_message']}")
        parts = run["name"].split("/")
        name = "/".join(p for p in parts if ":" not in p and not p.endswith("_time"))
        figures[name] = {key: value for key, value in run.items() if isinstance(value, float)}
        figures[name]["seconds"] = run["real_time"] * SECONDS_IN[run["time_unit"]]
    return figures


def medians(rounds: Sequence[Figures]) -> Figures:
    return {
        name: {key: statistics.median(each[name][key] for each in rounds) for key in figures}
        for name, figures in rounds[0].items()
    }


def median_figures(bench: Bench, pattern: str, *programs: str) -> Figures:
    """The medians of the benchmarks that match, from programs that take turns."""
    sides = [partial(google_benchmark, bench.programs / one, pattern, BRIEFLY) for one in programs]
    figures: Figures = {}
    for rounds in in_turn(bench.rounds, *sides):
        figures |= medians(rounds)
    return figures
