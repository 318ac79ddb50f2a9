"""Paints anti-aliased sprites from distance fields. Units are pixels from the centre, y up."""

import math
from collections.abc import Callable

from outlines import Outline, Point, edges
from palette import Colour

SIZE = 128

Field = Callable[[float, float], float]
"""A value at each point: a shape's signed distance (negative inside), or a layer's opacity."""

Layer = tuple[Colour, Field]


def polygon(outline: Outline, grow: float = 0) -> Field:
    """Growing rounds the corners."""
    sides = list(edges(outline))

    def distance(x: float, y: float) -> float:
        nearest = min(_distance_to_segment(x, y, a, b) for a, b in sides)
        crossings = sum(x < ax + (y - ay) * (bx - ax) / (by - ay)
                        for (ax, ay), (bx, by) in sides if (ay > y) != (by > y))
        return (-nearest if crossings % 2 else nearest) - grow

    return distance


def line(radius: float, *points: Point) -> Field:
    """Has round caps and joins. A single point gives a disc."""
    segments = list(zip(points, points[1:] or points))
    return lambda x, y: min(_distance_to_segment(x, y, a, b) for a, b in segments) - radius


def union(*shapes: Field) -> Field:
    return lambda x, y: min(shape(x, y) for shape in shapes)


def border(shape: Field, width: float) -> Field:
    return lambda x, y: abs(shape(x, y)) - width / 2


def fill(shape: Field, opacity: float = 1) -> Field:
    return lambda x, y: opacity * min(1, max(0, 0.5 - shape(x, y)))


def halo(shape: Field, reach: float, opacity: float) -> Field:
    """Fades to exactly nothing at `reach` from the shape."""
    return lambda x, y: opacity * min(1, max(0, 1 - shape(x, y) / reach)) ** 2


def paint(*layers: Layer) -> list[bytes]:
    """Stacks the layers from back to front, into rows of straight-alpha RGBA."""
    centres = [index + 0.5 - SIZE / 2 for index in range(SIZE)]
    return [b"".join(_pixel(layers, x, -y) for x in centres) for y in centres]


def _pixel(layers: tuple[Layer, ...], x: float, y: float) -> bytes:
    # Clear pixels keep the back layer's colour, so that filtering draws no dark fringe.
    colour, alpha = list(layers[0][0]), 0.0
    for ink, opacity in layers:
        if (cover := opacity(x, y)) > 0:
            alpha += cover * (1 - alpha)
            colour = [old + (new - old) * cover / alpha for old, new in zip(colour, ink)]
    return bytes(round(round(channel * 255, 6)) for channel in (*colour, alpha))


def _distance_to_segment(x: float, y: float, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return math.hypot(x - a[0] - along * dx, y - a[1] - along * dy)
