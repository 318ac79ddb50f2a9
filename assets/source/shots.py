"""Projectiles. There are many on screen, so each has fewer than 60 triangles."""

from mesh import Node
from palette import CYAN_GLOW, HOT_GLOW, ICE_GLOW, PINK_GLOW, RED_GLOW
from shapes import knob, relief


def bolt() -> Node:
    """0.9 x 0.25, pointing to +x."""
    outline = [(0.45, 0), (0.3, 0.125), (-0.45, 0), (0.3, -0.125)]
    core = [(0.38, 0), (0.28, 0.06), (-0.15, 0), (0.28, -0.06)]
    return Node("bolt", relief((outline, 0, CYAN_GLOW), (core, 0.08, ICE_GLOW)).paired_z())


def orb() -> Node:
    """0.45 across."""
    front = knob(10, (0.22, 0, RED_GLOW), (0.175, 0.1, PINK_GLOW), (0.115, 0.17, HOT_GLOW))
    back = knob(10, (0.22, 0, PINK_GLOW)).turned_y(180)
    return Node("orb", front + back)
