"""Things to pick up, each about 0.8 across."""

from animation import Clip, Model, Pose, Poses, animated, evenly, wave
from characters import helmet
from mesh import Mesh, Node, Vector, join
from palette import (CREAM, GOLD, GOLD_GLOW, GREEN_GLOW, LAMP_GLOW, ORANGE, PALE_GOLD, ROSE,
                     SCREEN_GLOW, SUIT, YELLOW)
from shapes import box, knob, plate, ring, slab


def coin() -> Model:
    """An energy cell."""
    face = knob(6, (0.3, 0, YELLOW), (0.26, 0.08, GOLD), (0.2, 0.08, ORANGE),
                (0.18, 0.05, GOLD_GLOW), (0.1, 0.1, LAMP_GLOW))
    spin = Clip("idle", 1.6, lambda phase: {"item": Pose(_bob(phase), y=360 * phase)})
    return animated(_item("coin", face.paired_z()), spin)


def key() -> Model:
    """Pale, so that a tint gives it any colour."""
    bow = ring(0.2, 0.1, 0.12, PALE_GOLD, 8).at(x=-0.22)
    shaft = box(0.5, 0.1, 0.09, PALE_GOLD, 0.02).at(x=0.2)
    collar = box(0.06, 0.19, 0.14, CREAM).at(x=0.02)
    teeth = box(0.08, 0.17, 0.07, PALE_GOLD).row(2, x=0.14).at(0.32, -0.11)
    return _swaying("key", join(bow, shaft, collar, teeth).turned_z(-30))


def heart() -> Model:
    """Pink, as red is for what hurts."""
    lobe = [(0.33, -0.02), (0.38, 0.14), (0.32, 0.28), (0.19, 0.34), (0.08, 0.29)]
    outline = [(0, -0.36), *lobe, (0, 0.2), *((-x, y) for x, y in reversed(lobe))]
    body = slab(outline, 0.28, ROSE, 0.1)
    glint = plate([(-0.25, 0.1), (-0.2, 0.08), (-0.15, 0.19), (-0.21, 0.2)], LAMP_GLOW)

    def beat(phase: float) -> Poses:
        swell = max(wave(2 * phase), 0) * (1 - phase)
        return {"item": Pose(_bob(phase), y=20 * wave(phase), scale=evenly(1 + 0.16 * swell))}

    return animated(_item("heart", body + glint.at(z=0.145)), Clip("idle", 1.4, beat))


def extra_life() -> Model:
    head = helmet().at(y=-0.28).scaled(0.8, 0.8, 0.8)
    return _swaying("extra-life", head + ring(0.42, 0.37, 0.05, GREEN_GLOW, 16))


def power_up() -> Model:
    case = knob(8, (0.4, 0, ORANGE), (0.36, 0.12, SUIT), (0.3, 0.13, SUIT),
                (0.28, 0.09, SCREEN_GLOW))
    flash = plate([(-0.09, -0.25), (0.17, 0.06), (0.03, 0.06), (0.09, 0.25), (-0.17, -0.06),
                   (-0.03, -0.06)], GOLD_GLOW)
    return _swaying("power-up", (case + flash.at(z=0.1)).around_y(2))


def _item(name: str, mesh: Mesh) -> Node:
    return Node(name, children=(Node("item", mesh),))


def _swaying(name: str, mesh: Mesh) -> Model:
    """It never turns edge on, where it could not be told from the others."""
    sway = Clip("idle", 2, lambda phase: {"item": Pose(_bob(phase), y=32 * wave(phase + 0.25))})
    return animated(_item(name, mesh), sway)


def _bob(phase: float) -> Vector:
    return 0, 0.05 * wave(phase), 0
