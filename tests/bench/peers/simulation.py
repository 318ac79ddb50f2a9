"""Ticks of many crates against Box2D, iterating components, and growth in awkward shapes."""

from collections.abc import Iterator

from peers.harness import GROWTH, Bench, Row, median_figures

SHAPES = {
    "oneStack": "One moving stack",
    "pushChain": "A push chain",
    "hugeCollider": "Crates on one huge collider",
    "bullets": "Bullets",
    "deepHierarchy": "A deep hierarchy",
    "packedSolids": "Tiny crates packed in a cell",
    "turretsAndTargets": "Turrets, with as many targets",
}


def _crates(bench: Bench) -> Iterator[Row]:
    programs = "gantry-bench", "gantry-bench-box2d"
    figures = median_figures(bench, "^(crateTick|restingTick)/", *programs)
    tick = {name: each["seconds"] for name, each in figures.items()}
    few, many = tick["crateTick/gantry/10000"], tick["crateTick/gantry/100000"]
    yield Row("A tick of 10,000 crates", few, "s", "Box2D", tick["crateTick/box2d/10000"], 8)
    work = "A tick of 100,000 crates"
    yield Row(work, many, "s", "Box2D", tick["crateTick/box2d/100000"])
    yield Row(work, many, "s", "10,000", few, within_times=GROWTH)
    work, resting = "100,000 at rest, and a player", tick["restingTick/gantry/100000"]
    yield Row(work, resting, "s", "Box2D", tick["restingTick/box2d/100000"])
    yield Row(work, resting, "s", "all awake", many, within_times=0.02)


def _iterating(bench: Bench) -> Iterator[Row]:
    count = 1_000_000
    figures = median_figures(bench, "^iterate/", "gantry-bench")
    ours, arrays = (figures[f"iterate/{side}/{count}"]["seconds"] for side in ("gantry", "arrays"))
    work = "Two components of one entity in 1,000,000"
    yield Row(work, ours / count, "s", "plain arrays", arrays / count, within_times=1.6)


def _shapes(bench: Bench) -> Iterator[Row]:
    figures = median_figures(bench, "^shapeTick/", "gantry-bench")
    for shape, title in SHAPES.items():
        few, many = (figures[f"shapeTick/{shape}/{size}"] for size in (1000, 10_000))
        for what, key, unit in (("a tick", "seconds", "s"), ("memory", "bytes", "B")):
            work = f"{title}, 10,000: {what}"
            yield Row(work, many[key], unit, "1,000", few[key], within_times=GROWTH)


def measure(bench: Bench) -> Iterator[Row]:
    yield from _crates(bench)
    yield from _iterating(bench)
    yield from _shapes(bench)
