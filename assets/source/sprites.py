"""Holographic signs and a glow, each 128 pixels square."""

import math

from canvas import SIZE, Field, Layer, border, fill, halo, line, paint, polygon, union
from outlines import rectangle
from palette import CREAM, CYAN_GLOW, GREEN_GLOW, MINT_GLOW, SUIT, VISOR, YELLOW, Material, srgb


def arrow_sign() -> list[bytes]:
    arrow = polygon([(50, 0), (8, 40), (8, 16), (-48, 16), (-48, -16), (8, -16), (8, -40)], 2)
    chevrons = union(*(line(2.5, (x - 8, 8), (x, 0), (x - 8, -8)) for x in (-26, -8, 10, 28)))
    return paint(*_hologram(arrow, CYAN_GLOW), (SUIT.colour, fill(chevrons)))


def warning_sign() -> list[bytes]:
    triangle = polygon([(0, 40), (-45, -39), (45, -39)], 7)
    mark = union(polygon([(2.5, 14), (-2.5, 14), (-0.5, -12), (0.5, -12)], 4), line(5.5, (0, -28)))
    return paint(*_hologram(triangle, YELLOW), (CREAM.colour, fill(mark)))


def exit_sign() -> list[bytes]:
    runner = union(line(7, (-4, 27)),
                   line(6, (-10, 11), (-17, -7)),
                   line(3.5, (-33, 4), (-25, 14), (-10, 13), (-2, 2), (8, 3)),
                   line(4, (-16, -8), (-4, -17), (-6, -33)),
                   line(4, (-18, -8), (-24, -22), (-38, -25)))
    door = line(2.75, (17, 20), (17, 34), (39, 34), (39, -34), (17, -34), (17, -14))
    leaf = polygon([(28, 27), (28, -27), (39, -34), (39, 34)])
    return paint(*_hologram(polygon(rectangle(86, 82), 9), GREEN_GLOW),
                 (MINT_GLOW.colour, fill(union(runner, door, leaf))))


def glow() -> list[bytes]:
    def opacity(x: float, y: float) -> float:
        reach = min(1, math.hypot(x, y) / (SIZE / 2 - 1))
        return (1 - reach * reach) ** 2 / (1 + 5 * reach * reach)

    return paint((srgb(0xFFFFFF), opacity))


def _hologram(shape: Field, material: Material) -> list[Layer]:
    """A dark pane with scan lines and a lit edge, so that a symbol reads on any background."""
    inside = fill(shape)
    edge = border(shape, 4)

    def scan_lines(x: float, y: float) -> float:
        return inside(x, y) * (0.2 if y % 4 < 2 else 0.13)

    return [(material.colour, halo(edge, 9, 0.5)), (VISOR.colour, fill(shape, 0.55)),
            (material.colour, scan_lines), (material.colour, fill(edge))]
