"""Paints flat, anti-aliased polygons. Units are pixels from the top left, y down."""

import math
from functools import cache

from outlines import Outline, Point, edges
from palette import Colour

SAMPLES = 4
"""Along each side of a pixel."""


class Raster:
    """A picture that starts clear. What falls outside it is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        # Red, green, blue and alpha, premultiplied.
        self._planes = [bytearray(width * height * SAMPLES ** 2) for _ in range(4)]

    def polygon(self, ink: Colour, outline: Outline, opacity: float = 1) -> None:
        points = [(round(x * SAMPLES, 3), round(y * SAMPLES, 3)) for x, y in outline]
        sides = list(edges(points))
        tables = [_blend_table(channel, opacity) for channel in (*ink, 1)]
        stride = self.width * SAMPLES
        top = max(0, math.floor(min(y for _, y in points)))
        bottom = min(self.height * SAMPLES, math.ceil(max(y for _, y in points)))
        for row in range(top, bottom):
            y = row + 0.5
            crossings = sorted(min(stride, max(0, round(ax + (y - ay) * (bx - ax) / (by - ay))))
                               for (ax, ay), (bx, by) in sides if (ay > y) != (by > y))
            for left, right in zip(crossings[::2], crossings[1::2]):
                span = slice(row * stride + left, row * stride + right)
                for plane, table in zip(self._planes, tables):
                    plane[span] = plane[span].translate(table)

    def box(self, ink: Colour, left: float, top: float, right: float, bottom: float,
            cut: float = 0, opacity: float = 1) -> None:
        self.polygon(ink, chamfered(left, top, right, bottom, cut), opacity)

    def disc(self, ink: Colour, x: float, y: float, radius: float, sides: int = 12,
             opacity: float = 1) -> None:
        self.polygon(ink, [polar(x, y, radius, (side + 0.5) * 360 / sides)
                           for side in range(sides)], opacity)

    def stroke(self, ink: Colour, width: float, *points: Point) -> None:
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            scale = width / 2 / math.hypot(bx - ax, by - ay)
            nx, ny = (ay - by) * scale, (bx - ax) * scale
            self.polygon(ink, [(ax + nx, ay + ny), (bx + nx, by + ny),
                               (bx - nx, by - ny), (ax - nx, ay - ny)])
        for x, y in points[1:-1]:
            self.disc(ink, x, y, width / 2)

    def rows(self) -> list[bytes]:
        """From top to bottom, as straight-alpha RGBA."""
        return [self._row(y) for y in range(self.height)]

    def _row(self, y: int) -> bytes:
        stride = self.width * SAMPLES
        starts = range(y * SAMPLES * stride, (y + 1) * SAMPLES * stride, stride)
        sums = [list(map(sum, zip(*(plane[start + x:start + stride:SAMPLES]
                                    for start in starts for x in range(SAMPLES)))))
                for plane in self._planes]
        row = bytearray(self.width * 4)
        for channel in range(3):
            row[channel::4] = bytes(min(255, (total * 255 + alpha // 2) // (alpha or 1))
                                    for total, alpha in zip(sums[channel], sums[3]))
        row[3::4] = bytes(alpha // SAMPLES ** 2 for alpha in sums[3])
        return bytes(row)


def chamfered(left: float, top: float, right: float, bottom: float, cut: float) -> list[Point]:
    """A rectangle with its corners cut off, clockwise from the left end of its top."""
    return [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut),
            (right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return (x + radius * math.cos(math.radians(degrees)),
            y + radius * math.sin(math.radians(degrees)))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second))
    return red, green, blue


@cache
def _blend_table(channel: float, opacity: float) -> bytes:
    return bytes(round(old + (channel * 255 - old) * opacity) for old in range(256))
