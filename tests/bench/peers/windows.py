"""Running the programs that open a window."""

import re
from collections.abc import Callable

from .harness import Bench, BenchError, Command, Process, run_process


def run_window(bench: Bench, command: Command) -> Process:
    """With settings, saves and shader caches that are the topic's own."""
    kinds = ("CACHE", "CONFIG", "DATA", "STATE")
    return run_process(command, {f"XDG_{kind}_HOME": str(bench.scratch / kind) for kind in kinds})


def printed(process: Process, word: str) -> float:
    """The number on the line that starts with `word`."""
    found = re.search(rf"^{word} (\S+)$", process.output, re.MULTILINE)
    if not found:
        raise BenchError(f'A program printed no "{word}":\n{process.output}')
    return float(found[1])


def reported_seconds(bench: Bench, command: Command) -> Callable[[], float]:
    """A side for `in_turn`, of a program that times itself."""
    return lambda: printed(run_window(bench, command), "seconds")
