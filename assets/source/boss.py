"""The boss: an eye between two armoured lids, on four jointed legs.

It stands in a box of 3 x 5 and folds into one of 3 x 3. A clip only says where the ball and the
feet are, and the knees follow.
"""

import math
from dataclasses import dataclass

from animation import HIDDEN, Clip, Model, Pose, Poses, animated, evenly, mix, wave
from mesh import Mesh, Node, Vector, join, subtract, turn
from outlines import Point, circle
from palette import (ARMOUR, ARMOUR_DARK, ARMOUR_LIGHT, BONE, EMBER_GLOW, FLAME_GLOW, HOT_GLOW, RED,
                     RED_DARK, RED_GLOW, SOOT)
from shapes import dome, knob, plate, prism, skin, slab, spindle

_RADIUS = 1.42
_CENTRE = 1.0
_FLOOR = -2.5
_GAZE = 50
"""From the camera towards +x."""
_FROWN = -14
"""The slant of the lids, which open by these angles."""
_UPPER_LID = 40
_LOWER_LID = 50
_SLIT = 0.1
"""How far the lids stay open while it rolls."""
_THIGH = 1.15
_SHIN = 1.8
_STRIDE = 1.5
"""A foot is down for half of a cycle, which covers 3 cells."""


@dataclass(frozen=True)
class _Leg:
    name: str
    hip: Vector
    foot_x: float
    beat: float
    """When in the walk it steps."""

    def angles(self, foot: Point) -> tuple[float, float]:
        """The directions of the thigh and the shin that reach `foot`, measured from the hip."""
        reach = min(math.hypot(*foot), _THIGH + _SHIN)
        spread = math.acos((_THIGH ** 2 + reach ** 2 - _SHIN ** 2) / (2 * _THIGH * reach))
        thigh = math.degrees(math.atan2(foot[1], foot[0]) + math.copysign(spread, self.hip[0]))
        x, y = turn(_THIGH, 0, thigh)
        return thigh, math.degrees(math.atan2(foot[1] - y, foot[0] - x))

    def rest_angles(self) -> tuple[float, float]:
        return self.angles((self.foot_x - self.hip[0], _FLOOR - self.hip[1]))

    def node(self) -> Node:
        thigh, shin = self.rest_angles()
        # The terrain ends at z = 0.5, so a near shin leans in to stand on it.
        lean = min(0.35 - self.hip[2], 0) / _SHIN
        bone = _shin().mapped(lambda p: (p[0], p[1], p[2] + lean * p[0]))
        knee = Node(f"{self.name}-shin", bone.turned_z(shin)).at(*turn(_THIGH, 0, thigh), 0)
        return Node(self.name, _thigh().turned_z(thigh), children=(knee,)).at(*self.hip)

    def poses(self, hip: Vector, foot: Point, size: float = 1) -> Poses:
        thigh, shin = self.angles(((foot[0] - hip[0]) / size, (foot[1] - hip[1]) / size))
        rest_thigh, rest_shin = self.rest_angles()
        swing = thigh - rest_thigh
        return {self.name: Pose(subtract(hip, self.hip), z=swing, scale=evenly(size)),
                f"{self.name}-shin": Pose(z=shin - rest_shin - swing)}


_LEGS = (_Leg("leg-near-front", (0.5, -0.32, 0.72), 0.7, 0),
         _Leg("leg-near-back", (-0.5, -0.32, 0.72), -0.7, 0.5),
         _Leg("leg-far-front", (0.95, -0.05, -0.5), 1.55, 0.5),
         _Leg("leg-far-back", (-0.95, -0.05, -0.5), -1.55, 0))


def boss() -> Model:
    z, x = turn(1.36, 0, _GAZE)
    pupil = Node("pupil", _pupil(), (x, 0, z))
    aim = Node("aim", children=(Node("eye", _eye(), children=(pupil,)),))
    lids = (Node("upper-lid", _lid(1.52).turned_x(-_UPPER_LID)),
            Node("lower-lid", _lid(1.49).turned_z(180).turned_x(_LOWER_LID)))
    hinges = _hub(0.36).at(z=1.42).turned_y(90).paired()
    shell = Node("shell", hinges, children=lids)
    ball = Node("ball", children=(aim, shell)).at(0, _CENTRE, 0)
    return animated(
        Node("boss", children=(ball, *(leg.node() for leg in _LEGS))),
        Clip("idle", 2.4, _idle, 24), Clip("run", 1.2, _run, 24), Clip("warn", 0.5, _warn, 20),
        Clip("fold", 0.7, _fold), Clip("rev", 0.4, _rev), Clip("roll", 0.6, _roll, 8),
        Clip("dizzy", 1.4, _dizzy, 24), Clip("unfold", 0.7, lambda phase: _fold(1 - phase)))


def _eye() -> Mesh:
    white = dome(_RADIUS, 20, *((angle, BONE) for angle in range(180, 40, -17)), (35, RED_DARK),
                 (32, EMBER_GLOW), (25, RED_GLOW), (19, SOOT))
    spoke = prism([(-0.025, 0), (0.025, 0), (0.04, 0.3), (-0.04, 0.3)], 0.06, SOOT)
    spokes = spoke.at(0, -0.15, _RADIUS).turned_x(-26).around_z(10)
    veins = (_vein(1.75 - 0.4 * (index % 2)).turned_z(40 * index + 12) for index in range(9))
    return join(white, spokes, *veins).turned_y(_GAZE)


def _vein(reach: float) -> Mesh:
    """Zigzags away from the iris. It is drawn flat, in radians from +z, then laid on the ball."""
    def on_ball(point: Vector) -> Vector:
        angle = math.hypot(point[0], point[1])
        spread = (_RADIUS + 0.025) * math.sin(angle) / angle
        return point[0] * spread, point[1] * spread, (_RADIUS + 0.025) * math.cos(angle)

    bends = (0, 0, 0.09, 0.08, -0.03, -0.02, 0.07)
    path = [(mix(0.6, reach, step / 6), bend, 0.032 * (1 - step / 6.5))
            for step, bend in enumerate(bends)]
    pieces = (plate([(x, y + half), (x, y - half), (u, v - width), (u, v + width)], RED)
              for (x, y, half), (u, v, width) in zip(path, path[1:]))
    return join(*pieces).mapped(on_ball)


def _pupil() -> Mesh:
    lens = knob(12, (0.33, 1.36, RED_GLOW), (0.27, 1.45, FLAME_GLOW), (0.17, 1.49, HOT_GLOW),
                (0, 1.5, HOT_GLOW))
    return lens.turned_y(_GAZE)


def _lid(radius: float) -> Mesh:
    """The upper half of a ball, shut."""
    shell = dome(radius, 16, (90, RED_GLOW), (87.5, ARMOUR_DARK), (78, RED), (62, RED),
                 (48, ARMOUR_DARK), (43, ARMOUR), (22, RED_DARK))
    stud = knob(4, (0.16, -0.04, ARMOUR_LIGHT), (0.05, 0.16, RED_GLOW)).at(z=radius)
    studs = stud.turned_x(-66).around_z(8) + stud.turned_x(-30).turned_z(45).around_z(4)
    lip = skin((circle(1.3, 16), 0, RED_DARK), (circle(radius, 16), 0, RED_DARK))
    return join(shell, studs, lip).turned_x(-90)


def _hub(radius: float) -> Mesh:
    return knob(8, (radius, 0, ARMOUR_DARK), (radius, 0.16, ARMOUR_LIGHT),
                (radius * 0.7, 0.22, ARMOUR_DARK), (radius * 0.42, 0.22, RED_GLOW))


def _thigh() -> Mesh:
    """Lies along +x from the hip."""
    bone = slab([(0, -0.17), (0.6, -0.2), (0.72, -0.1), (0.72, 0.1), (0.6, 0.2), (0, 0.17)],
                0.3, ARMOUR, 0.05)
    piston = spindle(6, (0.08, 0.7, ARMOUR_LIGHT), (0.08, _THIGH, ARMOUR_LIGHT))
    return join(bone, piston, _hub(0.27))


def _shin() -> Mesh:
    """Lies along +x from the knee."""
    guard = slab([(0.05, -0.15), (0.4, -0.24), (1.1, -0.1), (1.1, 0.1), (0.4, 0.24), (0.05, 0.15)],
                 0.32, RED, 0.08)
    claw = spindle(6, (0.08, 1, ARMOUR_DARK), (0.08, 1.22, RED_GLOW), (0.13, 1.26, ARMOUR_LIGHT),
                   (0.14, 1.38, ARMOUR_LIGHT), (0.02, _SHIN, ARMOUR_LIGHT))
    return join(guard, claw, _hub(0.23))


def _lids(upper: float, lower: float) -> Poses:
    """Each is 0 when shut and 1 when open as at rest."""
    return {"shell": Pose(z=_FROWN), "upper-lid": Pose(x=_UPPER_LID * (1 - upper)),
            "lower-lid": Pose(x=-_LOWER_LID * (1 - lower))}


def _standing(sway: Point, feet: list[Point]) -> Poses:
    """`sway` moves the ball, and `feet` move the feet, from where they are at rest."""
    poses = {"ball": Pose((*sway, 0))}
    for leg, (x, y) in zip(_LEGS, feet):
        hip = leg.hip[0] + sway[0], leg.hip[1] + sway[1], leg.hip[2]
        poses.update(leg.poses(hip, (leg.foot_x + x, _FLOOR + y)))
    return poses


def _folded(x: float, y: float, spin: float) -> Poses:
    return {"ball": Pose((x, y - _CENTRE, 0), z=spin), **{leg.name: HIDDEN for leg in _LEGS}}


def _idle(phase: float) -> Poses:
    return {**_standing((0, 0.05 * wave(phase)), [(0, 0)] * 4),
            **_lids(1 + 0.05 * wave(phase), 1)}


def _run(phase: float) -> Poses:
    def foot(step: float) -> Point:
        if step < 0.5:
            return _STRIDE * (0.5 - 2 * step), 0
        return -_STRIDE / 2 * wave(step - 0.25), -0.45 * wave(step)

    feet = [foot((phase + leg.beat) % 1) for leg in _LEGS]
    return {**_standing((0, -0.06 * wave(2 * phase + 0.25)), feet), **_lids(0.92, 1)}


def _warn(phase: float) -> Poses:
    feet: list[Point] = [(0, 0.22 * max(wave(phase + leg.beat), 0)) for leg in _LEGS]
    return {**_standing((0.05 * wave(5 * phase), 0.03 * wave(3 * phase)), feet),
            **_lids(1.4, 1.15), "pupil": Pose(scale=evenly(1.3 + 0.2 * wave(2 * phase)))}


def _fold(phase: float) -> Poses:
    centre, floor = mix(_CENTRE, 0, phase), mix(_FLOOR, -1.45, phase)
    tuck = phase ** 2
    poses = {"ball": Pose((0, centre - _CENTRE, 0))}
    for leg in _LEGS:
        x, y, z = leg.hip
        hip = mix(x, 0.2 * x, tuck), centre + mix(y - _CENTRE, -0.7, tuck), mix(z, 0, tuck)
        poses.update(leg.poses(hip, (mix(leg.foot_x, 0.1 * x, tuck), floor), mix(1, 0.35, tuck)))
    return {**poses, **_lids(mix(1, _SLIT, tuck), mix(1, _SLIT, tuck))}


def _rev(phase: float) -> Poses:
    return {**_folded(0.05 * wave(4 * phase), 0.04 * abs(wave(2 * phase)), -360 * phase),
            **_lids(_SLIT, _SLIT)}


def _roll(phase: float) -> Poses:
    return {**_folded(0, 0, -360 * phase), **_lids(_SLIT, _SLIT)}


def _dizzy(phase: float) -> Poses:
    rock = wave(phase)
    return {**_folded(-0.1 * rock, 0, 16 * rock), **_lids(0.75 + 0.2 * wave(phase + 0.25), 0.9),
            "eye": Pose(x=35 * wave(2 * phase), y=25 * wave(2 * phase + 0.25) - _GAZE),
            "pupil": Pose(scale=evenly(0.7))}
