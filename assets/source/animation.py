"""Clips, written as functions from a phase to poses, and the models that carry them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mesh import Node, Vector

Quaternion = tuple[float, float, float, float]


@dataclass(frozen=True)
class Pose:
    """A node is scaled, turned about z, x and y in that order, then moved, all from its pivot."""

    move: Vector = (0, 0, 0)
    z: float = 0
    x: float = 0
    y: float = 0
    scale: Vector = (1, 1, 1)

    def rotation(self) -> Quaternion:
        halves = [math.radians(angle) / 2 for angle in (self.x, self.y, self.z)]
        sx, sy, sz = map(math.sin, halves)
        cx, cy, cz = map(math.cos, halves)
        return (cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz,
                cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz)


def evenly(factor: float) -> Vector:
    return factor, factor, factor


SMALLEST_SCALE = 0.001
"""Not zero, which would leave the normals undefined."""

SHOWN = Pose()
HIDDEN = Pose(scale=evenly(SMALLEST_SCALE))

Poses = Mapping[str, Pose]
"""By node name. A node that is left out stays at rest."""


@dataclass(frozen=True)
class Clip:
    """`poses` is sampled at `steps` + 1 phases from 0 to 1. A step must turn less than 180°."""

    name: str
    seconds: float
    poses: Callable[[float], Poses]
    steps: int = 16


def still(name: str, poses: Poses) -> Clip:
    return Clip(name, 1, lambda _: poses, steps=1)


@dataclass(frozen=True)
class Model:
    root: Node
    clips: tuple[Clip, ...] = ()


def animated(root: Node, *clips: Clip) -> Model:
    return Model(root, clips)


def wave(phase: float) -> float:
    """A sine whose period is 1."""
    return math.sin(math.tau * phase)


def striding(phase: float, degrees: float) -> Pose:
    """A leg that swings so far each way, and is drawn up as it comes forward."""
    lift = max(wave(phase + 0.25), 0)
    return Pose(z=degrees * wave(phase), scale=(1, 1 - 0.3 * lift, 1))


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount
