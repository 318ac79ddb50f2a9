"""Small updates through the Lua API, against the same functions on plain Lua tables."""

from collections.abc import Iterator

from peers.harness import Bench, Row, median_figures

UPDATES = {
    "threeFields": "Reads and writes three fields",
    "drifter": "Counts, and calls entity:move",
    "helper": "Calls a helper function",
    "fixedLoop": "Loops four times",
    "fieldLoop": "Loops as often as a field says",
    "listLoop": "Sums a list of the file",
    "listWalk": "Sums it with ipairs",
    "lookUp": "Looks its stage up in a table of the file",
}


def measure(bench: Bench) -> Iterator[Row]:
    figures = median_figures(bench, "^scriptUpdate/", "gantry-bench")
    for name, work in UPDATES.items():
        api, plain = (figures[f"scriptUpdate/{name}"][key] / 1e9 for key in ("api_ns", "plain_ns"))
        yield Row(work, api, "s", "a plain table", plain, within_times=3)
