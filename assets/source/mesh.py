"""Immutable triangle meshes, and the tree of named nodes that makes a model.

One unit is one cell, y is up and the camera looks from +z. Angles are degrees, counter-clockwise
when the axis points at the viewer.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from palette import Material

Vector = tuple[float, float, float]


def add(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def subtract(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def turn(a: float, b: float, degrees: float) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return a * cos - b * sin, a * sin + b * cos


def bounds(points: Iterable[Vector]) -> tuple[Vector, Vector]:
    xs, ys, zs = zip(*points)
    return (min(xs), min(ys), min(zs)), (max(xs), max(ys), max(zs))


@dataclass(frozen=True)
class Triangle:
    """The corners run counter-clockwise when seen from outside."""

    corners: tuple[Vector, ...]
    material: Material

    def normal(self) -> Vector | None:
        """Has unit length, or is None for a triangle with no area."""
        u = subtract(self.corners[1], self.corners[0])
        v = subtract(self.corners[2], self.corners[0])
        x, y, z = u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]
        length = math.hypot(x, y, z)
        return (x / length, y / length, z / length) if length > 1e-9 else None


@dataclass(frozen=True)
class Mesh:
    triangles: tuple[Triangle, ...] = ()

    def __add__(self, other: Mesh) -> Mesh:
        return Mesh(self.triangles + other.triangles)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.mapped(lambda p: (p[0] + x, p[1] + y, p[2] + z))

    def turned_x(self, degrees: float) -> Mesh:
        return self.mapped(lambda p: (p[0], *turn(p[1], p[2], degrees)))

    def turned_y(self, degrees: float) -> Mesh:
        def move(point: Vector) -> Vector:
            z, x = turn(point[2], point[0], degrees)
            return x, point[1], z

        return self.mapped(move)

    def turned_z(self, degrees: float) -> Mesh:
        return self.mapped(lambda p: (*turn(p[0], p[1], degrees), p[2]))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        """The factors must be positive."""
        return self.mapped(lambda p: (p[0] * x, p[1] * y, p[2] * z))

    def paired(self) -> Mesh:
        """This mesh and its mirror image across x = 0."""
        return self + self._mirrored(lambda p: (-p[0], p[1], p[2]))

    def paired_y(self) -> Mesh:
        return self + self._mirrored(lambda p: (p[0], -p[1], p[2]))

    def paired_z(self) -> Mesh:
        return self + self._mirrored(lambda p: (p[0], p[1], -p[2]))

    def row(self, count: int, x: float = 0, y: float = 0) -> Mesh:
        """Copies that are (x, y) apart, centred on the original."""
        steps = (index - (count - 1) / 2 for index in range(count))
        return join(*(self.at(x * step, y * step) for step in steps))

    def around_x(self, count: int) -> Mesh:
        return join(*(self.turned_x(360 * index / count) for index in range(count)))

    def around_y(self, count: int) -> Mesh:
        return join(*(self.turned_y(360 * index / count) for index in range(count)))

    def around_z(self, count: int) -> Mesh:
        return join(*(self.turned_z(360 * index / count) for index in range(count)))

    def points(self) -> list[Vector]:
        return [corner for triangle in self.triangles for corner in triangle.corners]

    def mapped(self, move: Callable[[Vector], Vector]) -> Mesh:
        return Mesh(tuple(Triangle(tuple(map(move, t.corners)), t.material)
                          for t in self.triangles))

    def _mirrored(self, reflect: Callable[[Vector], Vector]) -> Mesh:
        image = self.mapped(reflect)
        return Mesh(tuple(Triangle(t.corners[::-1], t.material) for t in image.triangles))


def join(*meshes: Mesh) -> Mesh:
    return sum(meshes, Mesh())


@dataclass(frozen=True)
class Node:
    """The mesh and the pivot are both in model space, whatever the node's parent."""

    name: str
    mesh: Mesh = Mesh()
    pivot: Vector = (0, 0, 0)
    children: tuple[Node, ...] = ()
    hidden: bool = False
    """Shrunk out of sight at rest, for a clip to show."""

    def at(self, x: float, y: float, z: float) -> Node:
        pivot = self.pivot[0] + x, self.pivot[1] + y, self.pivot[2] + z
        children = tuple(child.at(x, y, z) for child in self.children)
        return replace(self, mesh=self.mesh.at(x, y, z), pivot=pivot, children=children)

    def points(self) -> list[Vector]:
        return self.mesh.points() + [point for child in self.children for point in child.points()]


def centred(name: str, *parts: Mesh, children: tuple[Node, ...] = ()) -> Node:
    """A model whose origin is the centre of its box, wherever the parts were built."""
    model = Node(name, join(*parts), children=children)
    x, y, z = (-(low + high) / 2 for low, high in zip(*bounds(model.points())))
    moved = model.at(x, y, z)
    return Node(name, moved.mesh, children=moved.children)
