"""Builders of flat-shaded shapes. Each is centred on the origin unless it says otherwise."""

import math
import random
from collections.abc import Sequence

from mesh import Mesh, Triangle, Vector, join, turn
from outlines import Outline, Point, circle, edges, inset, rectangle, rounded, triangulate
from palette import SOOT, YELLOW, Material

Section = tuple[Outline, float, Material]
"""An outline, its z, and the material from there to the next section."""


def plate(outline: Outline, material: Material) -> Mesh:
    """One-sided, facing +z."""
    return Mesh(tuple(Triangle(tuple((x, y, 0) for x, y in corners), material)
                      for corners in triangulate(outline)))


def panel(width: float, height: float, material: Material) -> Mesh:
    return plate(rectangle(width, height), material)


def skin(*sections: Section) -> Mesh:
    """Joins outlines of equal length, from the back, round the outside, to the front. No caps."""
    triangles = []
    for (back, back_z, material), (front, front_z, _) in zip(sections, sections[1:]):
        for (a, b), (d, c) in zip(edges(back), edges(front), strict=True):
            triangles.append(Triangle(((*a, back_z), (*b, back_z), (*c, front_z)), material))
            triangles.append(Triangle(((*a, back_z), (*c, front_z), (*d, front_z)), material))
    return Mesh(tuple(triangles))


def relief(*sections: Section) -> Mesh:
    """A skin that is closed at the front, in the last section's material."""
    outline, z, material = sections[-1]
    return skin(*sections) + plate(outline, material).at(z=z)


def solid(*sections: Section) -> Mesh:
    """A skin that is closed at both ends."""
    outline, z, material = sections[0]
    back = plate([(-x, y) for x, y in reversed(outline)], material).turned_y(180)
    return relief(*sections) + back.at(z=z)


def prism(outline: Outline, depth: float, material: Material, bevel: float = 0) -> Mesh:
    """Only the front is bevelled, as the camera never sees the back."""
    return solid((outline, -depth / 2, material),
                 (outline, depth / 2 - bevel, material),
                 (inset(outline, bevel), depth / 2, material))


def box(width: float, height: float, depth: float, material: Material, bevel: float = 0) -> Mesh:
    """Costs 12 triangles, or 44 with a bevel."""
    end = rounded(width - 2 * bevel, height - 2 * bevel, 0)
    middle = rounded(width, height, bevel)
    z = depth / 2
    return solid((end, -z, material), (middle, bevel - z, material),
                 (middle, z - bevel, material), (end, z, material))


def lathe(sides: int, *profile: tuple[float, float, Material]) -> Mesh:
    """Spins (radius, y, material) steps, from the bottom up, about the y axis."""
    sections = ((circle(radius, sides), y, material) for radius, y, material in profile)
    return solid(*sections).turned_x(-90)


def rod(radius: float, length: float, material: Material, sides: int = 8) -> Mesh:
    """Stands along y."""
    return lathe(sides, (radius, -length / 2, material), (radius, length / 2, material))


def strut(start: Point, end: Point, thickness: float, material: Material) -> Mesh:
    """A square bar in the xy plane. Its ends are open, so bury them in something."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    square = rectangle(thickness, thickness)
    bar = skin((square, 0, material), (square, math.hypot(dx, dy), material))
    return bar.turned_y(90).turned_z(math.degrees(math.atan2(dy, dx))).at(*start)


def lattice(points: Sequence[Point], thickness: float, material: Material) -> Mesh:
    return join(*(strut(a, b, thickness, material) for a, b in zip(points, points[1:])))


def stripes(width: float, height: float, count: int, material: Material) -> Mesh:
    """Slanted hazard stripes with gaps as wide as themselves, facing +z."""
    pitch = (width - height) / (count - 0.5)
    x, y = pitch / 4, height / 2
    stripe = plate([(x + y, y), (y - x, y), (-x - y, -y), (x - y, -y)], material)
    return stripe.row(count, x=pitch)


def hazard_band(width: float, height: float, count: int) -> Mesh:
    return panel(width, height, SOOT) + stripes(width, height, count, YELLOW).at(z=0.007)


def slab(outline: Outline, depth: float, material: Material, bevel: float) -> Mesh:
    """A prism that is bevelled on both faces, for things that turn round."""
    z = depth / 2
    return solid((inset(outline, bevel), -z, material), (outline, min(bevel - z, 0), material),
                 (outline, max(z - bevel, 0), material), (inset(outline, bevel), z, material))


def spindle(sides: int, *profile: tuple[float, float, Material]) -> Mesh:
    """Spins (radius, x, material) steps, from the tail to the nose, about the x axis."""
    return lathe(sides, *profile).turned_z(-90)


def knob(sides: int, *profile: tuple[float, float, Material]) -> Mesh:
    """Spins (radius, z, material) steps about the z axis. It is open at the back."""
    return relief(*((circle(radius, sides), z, material) for radius, z, material in profile))


def spike(radius: float, length: float, material: Material, tip: Material) -> Mesh:
    """Stands on the origin, along y. Its base is open."""
    steps = (radius, 0, material), (radius / 2, length / 2, tip), (0, length, tip)
    return knob(4, *steps).turned_x(-90)


def ring(outer: float, inner: float, depth: float, material: Material, sides: int = 12) -> Mesh:
    """Lies in the xy plane."""
    z = depth / 2
    steps = (inner, -z), (outer, -z), (outer, z), (inner, z), (inner, -z)
    return skin(*((circle(radius, sides), level, material) for radius, level in steps))


def dome(radius: float, sides: int, *bands: tuple[float, Material]) -> Mesh:
    """Part of a sphere round +z. A band starts at its angle from +z, and the angles fall."""
    steps = ((*turn(radius, 0, 90 - angle), material) for angle, material in bands)
    return knob(sides, *steps, (0, radius, bands[-1][1]))


def ball(radius: float, material: Material, sides: int = 8) -> Mesh:
    return dome(radius, sides, *((180 - 360 * band / sides, material)
                                 for band in range(sides // 2)))


def roughened(mesh: Mesh, amount: float, seed: int) -> Mesh:
    """Shifts every corner by up to `amount` along each axis. Faces that met still meet."""
    def shifted(corner: Vector) -> Vector:
        cell = [round(value * 997) for value in corner]
        dice = random.Random(f"{seed} {cell}")
        x, y, z = (value + amount * (2 * dice.random() - 1) for value in corner)
        return x, y, z

    return mesh.mapped(shifted)
