"""The sample levels: ticks a second, snapshots, and the solver on one and two cores."""

from collections.abc import Iterator

from peers.harness import Bench, Row, median_figures


def measure(bench: Bench) -> Iterator[Row]:
    figures = median_figures(bench, "^(sampleRun|snapshot|solve)/", "gantry-bench")
    for name, each in figures.items():
        work, level, *threads = name.split("/")
        if work == "sampleRun":
            snapshot = figures[f"snapshot/{level}"]
            yield Row(f"{level}: playing", each["ticks_per_second"], "ticks/s")
            yield Row(f"{level}: a snapshot", snapshot["seconds"])
            yield Row(f"{level}: a snapshot's size", snapshot["bytes"], "B")
        elif threads == ["2"]:
            alone = figures[f"solve/{level}/1"]
            yield Row(f"{level}: solving on two cores", each["seconds"])
            both, one = (side["nodes"] / side["seconds"] for side in (each, alone))
            yield Row(f"{level}: its rate", both, "nodes/s", "one core", one)
