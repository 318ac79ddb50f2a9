"""Measures Gantry beside its peers, and prints medians and ratios. See docs/performance.md."""

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from peers.harness import Bench, BenchError
from peers.report import HEADING, is_missed, line_of

ROOT = Path(__file__).resolve().parents[2]
TOPICS = ("simulation", "files", "startup", "drawing", "editor", "samples", "timeline", "scripts")
PEERS = ("libbox2d-dev", "tiled", "godot3-runner", "libgl1-mesa-dri")


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    text = f"{next(names, 'An unnamed processor')}, {len(os.sched_getaffinity(0))} cores"
    try:
        query = ["dpkg-query", "--show", "--showformat=\n${Package} ${Version}", *PEERS]
        return text + subprocess.run(query, capture_output=True, text=True, check=False).stdout
    except FileNotFoundError:
        return text


def run_topic(topic: str, rounds: int) -> list[str]:
    """Prints its table, and returns the work whose target was missed."""
    print(f"\n## {topic}\n\n{HEADING}", flush=True)
    missed = []
    # Not in /tmp, which may be in memory, where saving would cost too little.
    with tempfile.TemporaryDirectory(prefix="bench-", dir=ROOT / "build") as scratch:
        bench = Bench(ROOT, ROOT / "build/release/bin", Path(scratch), rounds)
        for row in importlib.import_module(f"peers.{topic}").measure(bench):
            print(line_of(row), flush=True)
            if is_missed(row):
                missed.append(row.work)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(TOPICS))
    parser.add_argument("--rounds", type=int, default=5, help="turns for each side (5)")
    arguments = parser.parse_args()
    for topic in arguments.topics:
        if topic not in TOPICS:
            parser.error(f'There is no topic "{topic}". They are: {", ".join(TOPICS)}')
    if arguments.rounds < 1:
        parser.error("--rounds takes 1 or more.")

    print(describe_machine())
    missed = []
    try:
        for topic in arguments.topics or TOPICS:
            missed += run_topic(topic, arguments.rounds)
    except (BenchError, FileNotFoundError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    print("\nMissed: " + "; ".join(missed) if missed else "\nEvery target was met.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
