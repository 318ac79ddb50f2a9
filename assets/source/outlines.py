"""Counter-clockwise polygons in the xy plane, from which shapes and sprites are built."""

import math
from collections.abc import Iterator, Sequence

from mesh import turn

Point = tuple[float, float]
Outline = Sequence[Point]


def edges(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(outline, [*outline[1:], outline[0]])


def rectangle(width: float, height: float) -> Outline:
    x, y = width / 2, height / 2
    return [(x, y), (-x, y), (-x, -y), (x, -y)]


def rounded(width: float, height: float, radius: float, steps: int = 1) -> Outline:
    """A rectangle with `steps` edges to each corner; one step is a chamfer."""
    points = []
    for quarter, (x, y) in enumerate(rectangle(width - 2 * radius, height - 2 * radius)):
        for step in range(steps + 1):
            dx, dy = turn(radius, 0, 90 * (quarter + step / steps))
            points.append((x + dx, y + dy))
    return points


def circle(radius: float, sides: int) -> Outline:
    """The radius reaches the flat sides, so a multiple of four sides is exactly 2 * radius wide."""
    reach = radius / math.cos(math.pi / sides)
    return [turn(reach, 0, 360 * (side + 0.5) / sides) for side in range(sides)]


def symmetric(right_half: Outline) -> Outline:
    """Completes an outline from its right half, given from bottom to top."""
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def chevron(width: float, height: float, thickness: float) -> Outline:
    """Points to +x. The thickness is measured along x."""
    x, y = width / 2, height / 2
    return [(x, 0), (thickness - x, y), (-x, y), (x - thickness, 0), (-x, -y), (thickness - x, -y)]


def inset(outline: Outline, distance: float) -> Outline:
    """Moves every edge inward. The distance must be small enough that no edge vanishes."""
    normals = [((a[1] - b[1]) / math.dist(a, b), (b[0] - a[0]) / math.dist(a, b))
               for a, b in edges(outline)]
    points = []
    for index, (x, y) in enumerate(outline):
        (ax, ay), (bx, by) = normals[index - 1], normals[index]
        mitre = distance / (1 + ax * bx + ay * by)
        points.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return points


def triangulate(outline: Outline) -> Iterator[Outline]:
    """Clips ears, so the outline may be concave. Repeated points are skipped."""
    points = [a for a, b in edges(outline) if math.dist(a, b) > 1e-9]
    while len(points) >= 3:
        for index in range(len(points)):
            ear = [points[index - 2], points[index - 1], points[index]]
            if _side(*ear) > 1e-12 and not any(_covers(ear, p) for p in points if p not in ear):
                yield ear
                del points[index - 1]
                break
        else:
            raise ValueError(f"outline is clockwise or crosses itself: {outline}")


def _side(a: Point, b: Point, point: Point) -> float:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _covers(triangle: Outline, point: Point) -> bool:
    return all(_side(a, b, point) > -1e-12 for a, b in edges(triangle))
