"""Spacecraft in the play plane. The nose points to +x, and both flanks are alike."""

from animation import Clip, Model, Pose, Poses, animated, wave
from mesh import Mesh, Node, join
from outlines import Outline
from palette import (ACCENT, ARMOUR, ARMOUR_DARK, ARMOUR_LIGHT, BLUE_GLOW, CYAN_GLOW, EMBER_GLOW,
                     FLAME_GLOW, HOT_GLOW, ICE_GLOW, JOINT, RED, RED_DARK, RED_GLOW, SOOT, SUIT,
                     SUIT_SHADE, Material)
from shapes import box, knob, panel, plate, ring, slab, spike, spindle


def ship() -> Model:
    """2 x 0.9."""
    hull = spindle(8, (0.13, -0.8, JOINT), (0.18, -0.68, SUIT_SHADE), (0.22, -0.5, SUIT),
                   (0.22, -0.05, SUIT), (0.17, 0.4, ACCENT), (0.145, 0.52, SUIT),
                   (0.08, 0.82, JOINT), (0.01, 1, JOINT)).at(y=-0.04)
    canopy = spindle(6, (0.04, -0.3, SUIT), (0.13, -0.08, BLUE_GLOW), (0.125, 0.14, CYAN_GLOW),
                     (0.02, 0.46, CYAN_GLOW)).turned_z(-7).at(y=0.16)
    fin = slab([(-0.68, 0), (-0.2, 0), (-0.66, 0.4), (-0.86, 0.42)], 0.05, ACCENT, 0.02)
    wing = _wing([(-0.62, 0), (0.25, 0), (-0.42, 0.68), (-0.72, 0.68)], 0.07, SUIT, 24)
    gun = spindle(6, (0.05, -0.8, ACCENT), (0.075, -0.7, ACCENT), (0.075, -0.32, JOINT),
                  (0.03, -0.26, JOINT), (0.03, 0.05, CYAN_GLOW), (0.02, 0.14, CYAN_GLOW))
    intake = spindle(6, (0.07, -0.74, JOINT), (0.1, -0.62, SUIT_SHADE), (0.1, -0.28, ACCENT),
                     (0.085, -0.18, SOOT))
    flank = join(fin.turned_x(18).at(0, 0.06, 0.08), wing.at(0, -0.1, 0.12), gun.at(0, -0.37, 0.74),
                 intake.at(0, 0.01, 0.21))
    return _flying("ship", join(hull, canopy, flank.paired_z()),
                   _flame(0.12, 0.34, ICE_GLOW, CYAN_GLOW).at(y=-0.04), -0.78)


def enemy_ship() -> Model:
    """2 x 0.9, with fins that sweep forward."""
    hull = slab([(-0.72, -0.14), (-0.3, -0.24), (0.45, -0.2), (1, -0.08), (0.4, 0.16),
                 (-0.15, 0.26), (-0.72, 0.16)], 0.42, RED, 0.09)
    visor = plate([(0.08, -0.02), (0.66, -0.05), (0.36, 0.09), (0.02, 0.14)], SOOT).at(z=0.215)
    visor += plate([(0.13, 0.015), (0.5, -0.01), (0.33, 0.06), (0.09, 0.1)], HOT_GLOW).at(z=0.222)
    fin = slab([(-0.72, 0), (-0.28, 0), (-0.32, 0.2), (0.12, 0.4), (-0.56, 0.36)],
               0.07, ARMOUR_LIGHT, 0.03).at(y=0.08).paired_y()
    wing = _wing([(-0.6, 0), (0, 0), (0.1, 0.5), (-0.3, 0.5)], 0.07, RED_DARK, 18)
    flank = join(visor, wing.at(0, -0.1, 0.15), _cannon(0.04, 0.85).at(-0.3, -0.26, 0.63),
                 _engine(0.15, 0.7).at(-0.82, 0.01, 0.19))
    return _flying("enemy-ship", join(hull, fin, flank.paired_z()),
                   _flame(0.1, 0.3).at(0, 0.01, 0.19).paired_z(), -0.81)


def dart() -> Model:
    """1.4 x 0.7."""
    hull = spindle(6, (0.08, -0.48, ARMOUR_DARK), (0.16, -0.3, ARMOUR_LIGHT), (0.16, 0, RED_GLOW),
                   (0.145, 0.08, RED), (0, 0.7, RED))
    fin = slab([(-0.36, 0.08), (0.12, 0.08), (-0.4, 0.33), (-0.66, 0.36)], 0.06, RED, 0.025)
    return _flying("dart", hull + fin.around_x(4), _flame(0.08, 0.3), -0.46)


def gunship() -> Model:
    """3 x 1.8."""
    hull = slab([(-1.15, -0.35), (-0.7, -0.55), (0.7, -0.5), (1.3, -0.15), (1.3, 0.05),
                 (0.6, 0.42), (-0.9, 0.48), (-1.15, 0.3)], 0.9, ARMOUR, 0.14)
    armour = slab([(-0.3, -0.05), (1.4, -0.05), (1.22, 0.2), (0.62, 0.5), (-0.05, 0.54)],
                  1, RED, 0.1)
    bridge = slab([(-0.75, 0.4), (0.15, 0.4), (-0.05, 0.74), (-0.6, 0.74)], 0.5, ARMOUR_LIGHT, 0.05)
    fin = slab([(-1.05, 0.35), (-0.6, 0.4), (-1, 0.88), (-1.25, 0.9)], 0.1, RED_DARK, 0.04)
    keel = slab([(-0.9, -0.88), (-0.65, -0.86), (-0.1, -0.45), (-0.7, -0.45)], 0.1, RED_DARK, 0.04)
    pod = box(0.7, 0.3, 0.5, ARMOUR_DARK, 0.07).at(0.45, -0.62)
    flank = join(
        _engine(0.26, 1).at(-1.25, -0.1, 0.45), _cannon(0.09, 1.1).at(0.4, -0.27, 0.48),
        _cannon(0.06, 0.7).at(0.6, -0.66, 0.14), _eye(0.16).at(0.3, -0.27, 0.5),
        plate([(0.35, 0.14), (1.02, 0.1), (0.62, 0.32), (0.3, 0.33)], SOOT).at(z=0.505),
        plate([(0.4, 0.18), (0.88, 0.15), (0.6, 0.28), (0.37, 0.29)], FLAME_GLOW).at(z=0.512),
        panel(0.11, 0.08, RED_GLOW).row(3, x=0.16).at(-0.32, 0.61, 0.255))
    return _flying("gunship", join(hull, armour, bridge, fin, keel, pod, flank.paired_z()),
                   _flame(0.18, 0.4).at(0, -0.1, 0.45).paired_z(), -1.24)


def mothership() -> Model:
    """7 x 5: a reactor held between two claws."""
    hull = slab([(-2.9, -0.8), (-2, -1.4), (0.4, -1.3), (1.7, -0.55), (1.7, 0.55), (0.4, 1.3),
                 (-2, 1.4), (-2.9, 0.8)], 1.6, ARMOUR, 0.3)
    claw = slab([(-1.7, 1.15), (0.3, 1.1), (1.3, 1.2), (2.4, 1.1), (3.5, 0.7), (2.7, 1.6),
                 (0.9, 2.15), (-1.2, 2.05), (-2.1, 1.6)], 1.9, RED, 0.2)
    fin = slab([(-1.9, 1.6), (-0.3, 2), (-1.9, 2.46), (-3, 2.5)], 0.3, ARMOUR_LIGHT, 0.1)
    teeth = spike(0.14, 0.42, ARMOUR_LIGHT, RED_GLOW).turned_z(200).row(3, x=0.42, y=-0.05)
    trim = join(
        plate([(-1.3, 1.4), (0.9, 1.42), (1.2, 1.6), (0.7, 1.85), (-1.1, 1.8), (-1.5, 1.6)],
              ARMOUR_DARK).at(z=0.955),
        panel(0.2, 0.12, FLAME_GLOW).row(6, x=0.34).at(-0.2, 1.61, 0.965),
        plate([(1.35, 1.48), (2.6, 1.3), (2.45, 1.43), (1.45, 1.62)], RED_GLOW).at(z=0.955),
        teeth.at(2.2, 1.15, 0.5), _engine(0.42, 1.6).at(-3.05, 0.62, 0.7),
        _cannon(0.11, 1.3).at(0.9, 0.6, 0.75), _eye(0.22).at(0.9, 0.6, 0.78))
    socket = knob(16, (1.05, 0.7, ARMOUR_DARK), (0.98, 1.02, ARMOUR_LIGHT), (0.86, 1.06, SOOT),
                  (0.8, 0.9, EMBER_GLOW)).at(x=-0.3)
    snout = spindle(8, (0.5, 1.5, ARMOUR_DARK), (0.42, 2.1, RED_GLOW), (0.42, 2.2, ARMOUR_LIGHT),
                    (0.3, 2.7, ARMOUR_DARK), (0.34, 2.75, ARMOUR_DARK), (0.3, 2.95, RED_GLOW),
                    (0.16, 3.05, HOT_GLOW))
    body = join(hull, snout, join(claw, fin, trim.paired_z()).paired_y(), socket.paired_z())
    core = knob(12, (0.52, 0.9, RED_GLOW), (0.42, 1.15, FLAME_GLOW), (0.24, 1.28, HOT_GLOW))
    vanes = ring(0.64, 0.57, 0.1, ARMOUR_DARK) + box(0.3, 0.16, 0.14, ARMOUR).at(0.7).around_z(6)
    parts = (Node("core", core.paired_z()).at(-0.3, 0, 0),
             Node("vanes", vanes.at(z=0.98).paired_z()).at(-0.3, 0, 0),
             Node("flame", _flame(0.3, 0.7).at(0, 0.62, 0.7).paired_y().paired_z()).at(-3.03, 0, 0))

    def throb(phase: float) -> Poses:
        swell = 1 + 0.1 * wave(phase)
        return {"core": Pose(scale=(swell, swell, 1)), "vanes": Pose(z=-120 * phase),
                **_flicker(4 * phase)}

    return animated(Node("mothership", body, children=parts), Clip("idle", 1.2, throb, 32))


def _wing(outline: Outline, thickness: float, material: Material, droop: float) -> Mesh:
    """The outline's y becomes the span, towards the camera."""
    return slab(outline, thickness, material, thickness * 0.4).turned_x(90 + droop)


def _engine(radius: float, length: float) -> Mesh:
    """Its nozzle is at the origin."""
    steps = ((0.75, 0, ARMOUR_DARK), (0.95, 0.14, FLAME_GLOW), (0.95, 0.18, ARMOUR_LIGHT),
             (1, 0.5, RED_DARK), (1, 0.75, ARMOUR_DARK), (0.5, 1, ARMOUR_DARK))
    return spindle(8, *((r * radius, x * length, material) for r, x, material in steps))


def _cannon(radius: float, length: float) -> Mesh:
    steps = ((1.5, 0, ARMOUR_DARK), (1.5, 0.4, ARMOUR_DARK), (0.8, 0.44, ARMOUR_LIGHT),
             (0.8, 0.88, RED_GLOW), (1.1, 1, RED_GLOW))
    return spindle(6, *((r * radius, x * length, material) for r, x, material in steps))


def _eye(radius: float) -> Mesh:
    return knob(8, (radius * 1.2, -0.1, ARMOUR_DARK), (radius, 0.16, ARMOUR_LIGHT),
                (radius * 0.55, 0.2, RED_GLOW))


def _flame(radius: float, length: float, core: Material = HOT_GLOW,
           tail: Material = FLAME_GLOW) -> Mesh:
    """Trails from the origin towards -x."""
    return spindle(6, (0, -length, tail), (radius, -length * 0.35, core), (radius * 0.8, 0, core))


def _flicker(phase: float) -> Poses:
    return {"flame": Pose(scale=(1 + 0.2 * wave(phase) + 0.1 * wave(3 * phase), 1, 1))}


def _flying(name: str, hull: Mesh, flame: Mesh, nozzle_x: float) -> Model:
    return animated(Node(name, hull, children=(Node("flame", flame).at(nozzle_x, 0, 0),)),
                    Clip("idle", 0.3, _flicker, 12))
