"""Things in the play plane that move others. Each fills its prefab's collider."""

from mesh import Node, centred
from outlines import chevron, circle, rounded
from palette import CREAM, CYAN_GLOW, EDGE, ORANGE, SOOT, STEEL, STEEL_DARK, STEEL_LIGHT, YELLOW
from shapes import box, lathe, panel, plate, prism, stripes


def lift() -> Node:
    """3 x 0.5 x 1."""
    deck = box(3, 0.12, 1, EDGE, 0.02).at(y=0.19)
    body = box(2.94, 0.24, 0.96, STEEL_DARK, 0.02).at(y=0.01)
    band = panel(2.7, 0.14, SOOT).at(z=0.485) + stripes(2.7, 0.14, 9, YELLOW).at(z=0.492)
    jet = lathe(8, (0.17, -0.25, CYAN_GLOW), (0.22, -0.2, STEEL), (0.3, -0.1, STEEL))
    return centred("lift", deck, body, band.at(y=0.01), jet.row(3, x=1.05))


def conveyor() -> Node:
    """4 x 0.5 x 1. Its arrows point the way that it runs."""
    belt = prism(rounded(4, 0.5, 0.24, 3), 0.92, STEEL_LIGHT)
    side = prism(rounded(3.86, 0.36, 0.17, 3), 0.96, SOOT)
    wheel = prism(circle(0.14, 8), 1, STEEL, 0.02)
    arrows = plate(chevron(0.2, 0.26, 0.1), YELLOW).row(7, x=0.42).at(z=0.49)
    return centred("conveyor", belt, side, wheel.row(2, x=3.5), arrows)


def bouncer() -> Node:
    """1 x 0.5 x 1."""
    base = box(1, 0.12, 1, STEEL_DARK, 0.03).at(y=-0.19)
    coil = lathe(10, (0.22, -0.04, CREAM), (0.34, 0, CREAM), (0.22, 0.04, CREAM)).row(3, y=0.08)
    pad = box(1, 0.14, 1, ORANGE, 0.04).at(y=0.18)
    light = panel(0.5, 0.04, CYAN_GLOW).at(0, -0.19, 0.5005)
    return centred("bouncer", base, coil.at(y=-0.01), pad, light)
