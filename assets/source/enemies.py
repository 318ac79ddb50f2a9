"""Small hostile machines. Only those that hurt when landed on have spikes on top."""

from animation import Clip, Model, Pose, Poses, animated, still, striding, wave
from mesh import Mesh, Node, join
from outlines import symmetric
from palette import (ARMOUR, ARMOUR_DARK, ARMOUR_LIGHT, BONE, FLAME_GLOW, HOT_GLOW, RED, RED_DARK,
                     RED_GLOW, SOOT, YELLOW)
from shapes import (ball, box, dome, knob, lathe, lattice, plate, prism, slab, spike, spindle,
                    stripes)


def crawler() -> Model:
    """1 x 0.75: a beetle on two tripods of legs."""
    shell = dome(0.4, 10, (100, ARMOUR_DARK), (88, RED_GLOW), (82, RED), (55, RED), (28, RED))
    shell = shell.turned_x(-90).scaled(1, 1.12, 0.95).at(-0.09, -0.08)
    spots = knob(6, (0.07, 0.34, ARMOUR_DARK), (0.05, 0.4, ARMOUR_DARK)).turned_x(-35)
    spots = join(*(spots.turned_y(angle) for angle in (-48, 0, 48))).at(-0.09, -0.04).paired_z()
    skull = box(0.3, 0.27, 0.4, ARMOUR, 0.07)
    eye = knob(6, (0.085, 0, RED_GLOW), (0.055, 0.04, HOT_GLOW)).turned_y(25).at(0.04, 0.02, 0.185)
    jaw = spike(0.04, 0.16, BONE, BONE).turned_z(-115).at(0.1, -0.07, 0.13)
    feeler = lattice([(0, 0.1), (0.04, 0.26), (0.13, 0.31)], 0.025, ARMOUR_LIGHT).at(z=0.1)
    head = Node("head", skull + join(eye, jaw, feeler).paired_z()).at(0.31, -0.06, 0)

    def leg(x: float, z: float) -> Mesh:
        reach = x * 0.3 - 0.02
        points = [(0, -0.1), (reach + 0.06, -0.22), (reach, -0.375)]
        return lattice(points, 0.065, ARMOUR_LIGHT).at(x - 0.05, 0, z)

    def tripod(name: str, z: float) -> Node:
        return Node(name, join(leg(-0.26, z), leg(0, -z), leg(0.26, z)))

    def scuttle(phase: float) -> Poses:
        def step(offset: float) -> Pose:
            return Pose((0.09 * wave(4 * phase + offset),
                         0.06 * max(wave(4 * phase + offset + 0.25), 0), 0))

        return {"legs-a": step(0), "legs-b": step(0.5), "body": Pose(z=3 * wave(4 * phase))}

    def sniff(phase: float) -> Poses:
        return {"body": Pose((0, 0.012 * wave(phase), 0)), "head": Pose(z=7 * wave(phase + 0.2))}

    body = Node("body", shell + spots, children=(head,))
    return animated(Node("crawler", children=(body, tripod("legs-a", 0.3), tripod("legs-b", -0.3))),
                    Clip("idle", 1.4, sniff), Clip("run", 1.2, scuttle, 32))


def hunter() -> Model:
    """1 x 1.25: jaws on two backward knees."""
    skull = slab([(-0.36, -0.14), (0.02, -0.12), (0.12, 0.04), (0.5, 0.04), (0.45, 0.22),
                  (0.12, 0.4), (-0.22, 0.38), (-0.42, 0.14)], 0.56, RED, 0.08)
    mask = plate([(0, 0.12), (0.38, 0.11), (0.36, 0.18), (-0.06, 0.31)], SOOT).at(z=0.285)
    eye = plate([(0.05, 0.15), (0.31, 0.14), (0.02, 0.25)], HOT_GLOW).at(z=0.292)
    teeth = spike(0.04, 0.11, BONE, BONE).turned_z(180).row(3, x=0.11).at(0.32, 0.05, 0.17)
    hub = knob(8, (0.13, 0.26, ARMOUR_DARK), (0.1, 0.32, RED_GLOW), (0.06, 0.32, ARMOUR_DARK))
    crest = join(*(spike(0.085, 0.29, BONE, RED_GLOW).at(y=0.26).turned_z(angle)
                   for angle in (-22, 12, 46, 80))).at(-0.08, 0.08)
    throat = box(0.24, 0.2, 0.3, RED_GLOW).at(0.14, -0.05)
    chin = slab([(0, -0.2), (0.38, -0.2), (0.47, -0.1), (0, -0.08)], 0.46, ARMOUR, 0.03)
    sides = join(mask, eye, teeth, hub.at(-0.19, 0.04)).paired_z()
    body = Node("body", join(skull, sides, crest, throat), (0, -0.1, 0),
                (Node("jaw", chin, (0, -0.12, 0)),))
    shank = lattice([(0, 0), (-0.16, -0.24), (0, -0.47)], 0.1, ARMOUR_LIGHT)
    shank += ball(0.085, ARMOUR_DARK, 6).at(-0.16, -0.24)
    shank += prism([(-0.12, -0.525), (0.24, -0.525), (0.04, -0.4), (-0.08, -0.4)], 0.16, RED_DARK)
    legs = (Node("leg-left", shank).at(0.02, -0.1, -0.17),
            Node("leg-right", shank).at(-0.12, -0.1, 0.17))

    def pant(phase: float) -> Poses:
        return {"body": Pose((0, 0.015 * wave(phase), 0)), "jaw": Pose(z=-7 - 7 * wave(phase))}

    def chase(phase: float) -> Poses:
        return {"body": Pose((0.03, 0.025 * wave(4 * phase), 0), z=-8),
                "jaw": Pose(z=-14 - 14 * wave(2 * phase)),
                "leg-left": striding(2 * phase, 42), "leg-right": striding(2 * phase + 0.5, 42)}

    leap = {"body": Pose(z=14), "jaw": Pose(z=-36), "leg-left": Pose(z=-25),
            "leg-right": Pose(z=-50)}
    return animated(Node("hunter", children=(body, *legs)),
                    Clip("idle", 0.9, pant), Clip("run", 0.6, chase, 24), still("jump", leap))


def turret() -> Model:
    """1 x 1. Its muzzle is 0.7 from its centre."""
    foot = box(1, 0.18, 0.9, ARMOUR_DARK, 0.04).at(y=-0.41)
    foot += stripes(0.84, 0.09, 4, YELLOW).at(0, -0.41, 0.455)
    yoke = prism(symmetric([(0.36, -0.33), (0.15, 0.04), (0.07, 0.13)]), 0.1, ARMOUR_LIGHT, 0.025)
    hub = knob(8, (0.13, 0.04, ARMOUR_DARK), (0.11, 0.08, RED_GLOW), (0.05, 0.1, HOT_GLOW))
    drum = dome(0.35, 10, (90, ARMOUR_DARK), (80, RED), (55, RED), (30, RED_DARK)).scaled(z=0.9)
    gun = spindle(8, (0.15, 0.2, ARMOUR), (0.15, 0.4, ARMOUR_DARK), (0.09, 0.42, ARMOUR_LIGHT),
                  (0.09, 0.56, ARMOUR_DARK), (0.13, 0.58, ARMOUR), (0.13, 0.66, RED_GLOW),
                  (0.1, 0.7, RED_GLOW))
    aim = Node("aim", drum.paired_z(), children=(Node("barrel", gun),))

    def recoil(phase: float) -> Poses:
        return {"barrel": Pose((-0.2 * (1 - phase) ** 2, 0, 0))}

    return animated(Node("turret", foot + (yoke + hub).at(z=0.33).paired_z(), children=(aim,)),
                    Clip("shoot", 0.25, recoil, 6))


def drone() -> Model:
    """1 x 1: an eye slung under two rotors."""
    hull = dome(0.31, 10, (180, ARMOUR_DARK), (145, ARMOUR), (110, ARMOUR_DARK), (95, RED),
                (62, RED), (30, RED)).turned_x(-90).at(y=-0.04)
    eye = knob(10, (0.2, 0.2, ARMOUR_LIGHT), (0.18, 0.32, SOOT), (0.13, 0.32, RED_GLOW),
               (0.06, 0.37, HOT_GLOW)).turned_y(38).at(y=-0.05)
    arm = lattice([(0.15, 0.12), (0.33, 0.24)], 0.07, ARMOUR_LIGHT)
    arm += lathe(6, (0.04, 0.14, FLAME_GLOW), (0.075, 0.2, ARMOUR), (0.075, 0.33, ARMOUR_DARK),
                 (0.02, 0.42, ARMOUR_DARK)).at(x=0.33)
    claw = lattice([(0.12, -0.26), (0.22, -0.38), (0.12, -0.49)], 0.05, ARMOUR_LIGHT)
    blades = box(0.24, 0.02, 0.08, BONE).turned_x(25).at(x=0.13).around_y(3)
    rotors = (Node("rotor-left", blades).at(-0.33, 0.4, 0),
              Node("rotor-right", blades).at(0.33, 0.4, 0))

    def hover(phase: float) -> Poses:
        return {"body": Pose((0, 0.04 * wave(phase), 0), z=4 * wave(phase + 0.25)),
                "rotor-left": Pose(y=1800 * phase), "rotor-right": Pose(y=-1800 * phase)}

    body = Node("body", join(hull, eye, (arm + claw).paired()), children=rotors)
    return animated(Node("drone", children=(body,)), Clip("idle", 1.5, hover, 20))


def spike_ball() -> Model:
    """1 x 1."""
    half = dome(0.31, 8, (90, RED_GLOW), (80, ARMOUR), (52, ARMOUR), (26, RED_GLOW))
    thorn = spike(0.085, 0.28, ARMOUR_LIGHT, RED_GLOW).at(y=0.26)
    thorns = thorn.around_z(8) + thorn.turned_x(48).turned_z(22.5).around_z(4).paired_z()
    return animated(Node("spike-ball", children=(Node("ball", half.paired_z() + thorns),)),
                    Clip("idle", 2, lambda phase: {"ball": Pose(z=-360 * phase)}, 8))


def mine() -> Model:
    """1 x 1."""
    half = dome(0.36, 12, (90, RED_DARK), (68, RED), (48, ARMOUR_DARK), (34, SOOT))
    horn = lathe(6, (0.09, 0.3, ARMOUR), (0.08, 0.39, ARMOUR_LIGHT), (0.04, 0.4, ARMOUR_LIGHT),
                 (0.04, 0.44, RED_GLOW), (0.065, 0.47, RED_GLOW), (0.03, 0.51, RED_GLOW))
    lamp = knob(8, (0.14, 0.33, RED_GLOW), (0.07, 0.4, HOT_GLOW)).paired_z()
    casing = Node("casing", half.paired_z() + horn.around_z(6), children=(Node("lamp", lamp),))

    def drift(phase: float) -> Poses:
        pulse = 1 + 0.25 * wave(3 * phase)
        return {"casing": Pose(z=120 * phase, y=14 * wave(phase)),
                "lamp": Pose(scale=(pulse, pulse, 1))}

    return animated(Node("mine", children=(casing,)), Clip("idle", 2.4, drift, 24))
