"""The time tools, after ten minutes of play in each sample level."""

from collections.abc import Iterator

from peers.harness import Bench, Row, google_benchmark

WORK = {
    "scrub": "a scrub",
    "playerTrail": "the player's trail",
    "bodyTrail": "a selected body's trail",
    "editAndTrail": "one step of a drag",
}


def measure(bench: Bench) -> Iterator[Row]:
    # One round, since each figure is already the mean of 100 ticks.
    figures = google_benchmark(bench.programs / "gantry-bench", f"^({'|'.join(WORK)})/")
    for name, each in figures.items():
        work, level = name.split("/")
        if "history_MB" in each:
            yield Row(f"{level}: the history", each["history_MB"] * 1e6, "B")
        yield Row(f"{level}: {WORK[work]}", each["seconds"])
        yield Row(f"{level}: {WORK[work]}, at the worst", each["worst_ms"] / 1000)
