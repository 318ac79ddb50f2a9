"""The editor's real window in a large level, against itself in a smaller one."""

import json
from collections.abc import Iterator

from peers.harness import GROWTH, Bench, Figures, Row, run_process

FEW, SOME, MANY = 1_000, 10_000, 100_000

GESTURES = {
    "select": "Select",
    "drag": "Drag",
    "field": "Edit a field",
    "paint": "Paint",
    "undo": "Undo",
    "draw": "Draw the same view",
}
# These move rows of the outliner, which Qt's tree view then lays out again.
ROW_EDITS = {"rename": "Rename", "duplicate": "Duplicate"}
EVERYTHING = {
    "select all": "Select everything",
    "copy": "Copy everything",
    "paste": "Paste everything",
    "undo paste": "Undo that paste",
    "delete": "Delete everything",
    "undo delete": "Undo that deletion",
}
CHAIN = {
    "select last": "Select the end of a chain of children",
    "drag first": "Drag that chain",
    "delete": "Delete that chain",
    "undo delete": "Undo that deletion",
}


def _run(bench: Bench, suite: str, entities: int) -> Figures:
    output = run_process([bench.programs / "gantry-bench-editor", suite, str(entities)]).output
    figures: Figures = json.loads(output)
    return figures


def _gestures(bench: Bench) -> Iterator[Row]:
    few, many = _run(bench, "gestures", FEW), _run(bench, "gestures", MANY)
    for name, work in (GESTURES | ROW_EDITS).items():
        for key, what in ("seconds", "until it is drawn"), ("busy", "the window's thread"):
            yield Row(
                f"{work} among {MANY:,} entities: {what}",
                many[name][key],
                against=f"among {FEW:,}",
                theirs=few[name][key],
                within_times=2 if name in GESTURES else None,
            )
    yield Row(f"Open {MANY:,} entities", many["open"]["seconds"])
    yield Row(
        "The window's longest stall while it opens them",
        many["stall"]["seconds"],
        against=f"with {FEW:,}",
        theirs=few["stall"]["seconds"],
    )


def _growth(bench: Bench, suite: str, works: dict[str, str]) -> Iterator[Row]:
    some, many = _run(bench, suite, SOME), _run(bench, suite, MANY)
    rows = [(work, name, "busy", "s") for name, work in works.items()]
    for work, name, key, unit in [*rows, ("Peak memory for those", "memory", "bytes", "B")]:
        yield Row(
            f"{work}, {MANY:,} entities",
            many[name][key],
            unit,
            against=f"{SOME:,}",
            theirs=some[name][key],
            within_times=GROWTH,
        )


def measure(bench: Bench) -> Iterator[Row]:
    yield from _gestures(bench)
    yield from _growth(bench, "everything", EVERYTHING)
    yield from _growth(bench, "chain", CHAIN)
