"""Frames in the player's window: many sprites against Godot 3, and the samples against a clear."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from . import godot
from .files import grey_png
from .harness import Bench, Row, google_benchmark, in_turn
from .windows import reported_seconds

SPRITE_COUNT = 10_000
CELL_PIXELS = 16
SPEED = 0.5
"""In cells a second, so that no sprite leaves the picture."""

Places = list[tuple[float, float]]


def _sprite_level(folder: Path, places: Places, zoom: float = 1) -> Path:
    """A cell is as large as a sprite. At a `zoom` of 1 the camera sees from (0, 0) to (80, 45)."""
    camera = {
        "Transform": {"position": [40, 22.5, 0]},
        "Camera": {"height": 45 / zoom, "fieldOfView": 0, "follow": False},
    }
    sprites = [
        {
            "Transform": {"position": [x / CELL_PIXELS, y / CELL_PIXELS, 0]},
            "Sprite": {"asset": "sprite.png"},
            "HorizontalVelocity": {"velocity": SPEED, "friction": 0},
        }
        for x, y in places
    ]
    level = {
        "format": "gantry-level",
        "version": 1,
        "theme": "none",
        "backdrop": "none",
        "entities": [
            {"id": f"{number:05}", "components": components}
            for number, components in enumerate([camera, *sprites])
        ],
    }
    folder.mkdir()
    (folder / "sprite.png").write_bytes(grey_png(CELL_PIXELS))
    path = folder / "sprites.level.json"
    path.write_text(json.dumps(level))
    return path


def _sprites(bench: Bench) -> Iterator[Row]:
    chance = random.Random(1)
    places = [(chance.uniform(8, 1230), chance.uniform(8, 712)) for _ in range(SPRITE_COUNT)]
    level = _sprite_level(bench.scratch / "sprites", places)
    # Only at a whole zoom does Gantry take the nearest texel, as Godot does here at any.
    zoomed = _sprite_level(bench.scratch / "zoomed", places, 45 / 44.5)
    player = bench.programs / "gantry-bench-player"
    runner = godot.moving_sprites(bench.scratch / "godot", places, SPEED * CELL_PIXELS)
    sides = in_turn(
        bench.rounds,
        reported_seconds(bench, [player, level, "15"]),
        reported_seconds(bench, [player, zoomed, "15"]),
        reported_seconds(bench, runner),
        reported_seconds(bench, [*runner, "--video-driver", "GLES2"]),
    )
    ours, filtered, theirs, batched = (median(side) for side in sides)
    work = "A frame of 10,000 moving sprites"
    yield Row(work, ours, "s", "Godot 3", theirs, times_faster=1.4)
    yield Row(work, ours, "s", "Godot 3 with GLES2, which batches", batched)
    yield Row(f"{work}, filtered at an uneven zoom", filtered, "s", "Godot 3", theirs)


def _samples(bench: Bench) -> Iterator[Row]:
    replays = sorted(bench.root.glob("levels/*/replays/*.replay.json"))
    player = bench.programs / "gantry-bench-player"
    sides = in_turn(
        bench.rounds,
        reported_seconds(bench, [bench.programs / "gantry-bench-window", "200"]),
        *(reported_seconds(bench, [player, each.parents[1], "40", each]) for each in replays),
    )
    clear, *frames = (median(side) for side in sides)
    for replay, frame in zip(replays, frames):
        name = replay.name.removesuffix(".replay.json")
        yield Row(f"A frame of {name}", frame, "s", "a bare clear", clear, within_times=10)


def _views(bench: Bench) -> Iterator[Row]:
    for name, figures in google_benchmark(bench.programs / "gantry-bench-views", ".").items():
        yield Row(f"The renderer alone: {name}", figures["seconds"])


def measure(bench: Bench) -> Iterator[Row]:
    yield from _sprites(bench)
    yield from _samples(bench)
    yield from _views(bench)
