"""Starting a shipped game, and pressing Play in the editor, against starting Godot 3's runner."""

import json
import time
from collections.abc import Iterator
from statistics import median

from . import godot
from .harness import Bench, Command, Process, Row, in_turn, run_process
from .windows import printed, run_window


def _shipped_sample(bench: Bench) -> Command:
    ship: Command = [bench.programs / "gantry", "ship", bench.root / "levels/platformer", "--json"]
    answer = json.loads(run_process([*ship, "-o", bench.scratch / "game"]).output)
    # Its clock starts once the first frame, with the whole level in it, has been shown.
    return [answer["executable"], "--ticks", "0"]


def measure(bench: Bench) -> Iterator[Row]:
    game = _shipped_sample(bench)
    runner = godot.small_level(bench.scratch / "godot")
    project = bench.scratch / "project"
    run_process([bench.programs / "gantry", "new", project, "--template", "platformer"])
    until_drawn = []

    def run_godot() -> Process:
        start = time.time()
        process = run_window(bench, runner)
        until_drawn.append(printed(process, "drawn") - start)
        return process

    sides = in_turn(
        1 + bench.rounds,
        lambda: run_window(bench, game),
        run_godot,
        lambda: run_window(bench, [*runner, "--video-driver", "GLES2"]),
        lambda: run_window(bench, [bench.programs / "gantry-bench-window"]),
        lambda: run_window(bench, [bench.programs / "gantry-bench-play", project]),
    )
    # The first round fills everybody's shader caches.
    ours, theirs, simpler, empty, editor = (side[1:] for side in sides)

    def seconds(side: list[Process]) -> float:
        return median(process.seconds for process in side)

    def memory(side: list[Process]) -> float:
        return median(process.peak_bytes for process in side)

    work = "Shipped game: start, first frame and exit"
    first_frame = "Godot 3, to its first frame"
    drawn = median(until_drawn[1:])
    yield Row(work, seconds(ours), "s", "Godot 3", seconds(theirs), times_faster=3)
    yield Row(work, seconds(ours), "s", first_frame, drawn)
    yield Row(work, seconds(ours), "s", "an empty Qt window", seconds(empty))
    work = "Shipped game: peak memory"
    yield Row(work, memory(ours), "B", "Godot 3", memory(theirs), within_times=1)
    yield Row(work, memory(ours), "B", "Godot 3 with GLES2", memory(simpler), within_times=1)
    yield Row(work, memory(ours), "B", "an empty Qt window", memory(empty))
    work = "Play in the editor, to its first frame"
    play = median(printed(process, "seconds") for process in editor)
    yield Row(work, play, "s", "Godot 3", seconds(theirs), times_faster=15)
    yield Row(work, play, "s", first_frame, drawn)
