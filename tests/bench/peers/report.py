"""Rows as lines of a Markdown table."""

from peers.harness import Row

HEADING = "| Work | Gantry | Against | Its figure | Ratio | Target |\n" + "| --- " * 6 + "|"

SCALES = {
    "s": ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")),
    "B": ((2.0**20, "MiB"), (2.0**10, "KiB"), (1.0, "B")),
}


def _rounded(value: float) -> str:
    """To three significant figures."""
    value = float(f"{value:.3g}")
    return f"{value:,.0f}" if value >= 100 else f"{value:g}"


def _quantity(value: float, unit: str) -> str:
    scales = SCALES.get(unit, ((1.0, unit),))
    size, name = next((scale for scale in scales if value >= scale[0]), scales[-1])
    return f"{_rounded(value / size)} {name}"


def is_missed(row: Row) -> bool:
    if row.theirs is None:
        return False
    too_slow = row.times_faster is not None and row.theirs < row.ours * row.times_faster
    return too_slow or (row.within_times is not None and row.ours > row.theirs * row.within_times)


def _comparison(row: Row, theirs: float) -> list[str]:
    if row.within_times is None and row.unit == "s" and 0 < row.ours < theirs:
        ratio = f"{_rounded(theirs / row.ours)} times faster"
    else:
        ratio = f"{_rounded(row.ours / theirs)} times"
    target = ""
    if row.times_faster is not None:
        target = f"{row.times_faster:g} times faster"
    elif row.within_times is not None:
        target = f"at most {row.within_times:g}"
    verdict = ": **missed**" if is_missed(row) else ""
    return [row.against, _quantity(theirs, row.unit), ratio, target + verdict]


def line_of(row: Row) -> str:
    rest = [""] * 4 if row.theirs is None else _comparison(row, row.theirs)
    return "| " + " | ".join([row.work, _quantity(row.ours, row.unit), *rest]) + " |"
