"""The player: a small robot dock worker in a space suit.

Each part is built facing +z and then turned towards +x. The head turns less than the body, so
that the face still shows to the camera. No node is rotated at rest: swing a limb about z.
"""

from mesh import Mesh, Node, centred, join, turn
from outlines import circle, rounded
from palette import ACCENT, CYAN_GLOW, JOINT, SUIT, SUIT_SHADE, VISOR
from shapes import box, lathe, panel, plate, prism, relief, rod, solid

_BODY_TURN = 58
_HEAD_TURN = 36
_SOLE = -0.75
_HIP = -0.33
_SHOULDER = 0.04
_NECK = 0.13


def player() -> Node:
    head = Node("head", _head().turned_y(_HEAD_TURN).at(y=_NECK), (0, _NECK, 0))
    arms = (_limb("arm-left", _arm().turned_z(7), 0.245, _SHOULDER),
            _limb("arm-right", _arm().turned_z(-7), -0.245, _SHOULDER))
    body = Node("body", _torso().turned_y(_BODY_TURN), (0, _HIP, 0), (head, *arms))
    legs = _limb("leg-left", _leg(), 0.125, _HIP), _limb("leg-right", _leg(), -0.125, _HIP)
    return centred("player", children=(body, *legs))


def _limb(name: str, mesh: Mesh, side: float, y: float) -> Node:
    """The mesh hangs from its origin; `side` is the joint's distance to the player's left."""
    z, x = turn(0, side, _BODY_TURN)
    return Node(name, mesh.turned_y(_BODY_TURN).at(x, y, z), (x, y, z))


def _head() -> Mesh:
    helmet = solid((rounded(0.36, 0.28, 0.12, 3), -0.27, SUIT),
                   (rounded(0.60, 0.52, 0.20, 3), -0.14, SUIT),
                   (rounded(0.62, 0.54, 0.20, 3), 0.12, SUIT),
                   (rounded(0.53, 0.42, 0.16, 3), 0.25, VISOR),
                   (rounded(0.42, 0.30, 0.11, 3), 0.285, VISOR))
    eyes = plate(rounded(0.085, 0.17, 0.04, 2), CYAN_GLOW).at(0.095, 0, 0.292).paired()
    ear = relief((circle(0.115, 8), 0.29, ACCENT), (circle(0.09, 8), 0.35, ACCENT))
    ear += plate(circle(0.045, 8), JOINT).at(z=0.355)
    aerial = rod(0.012, 0.22, JOINT, 4).at(y=0.19)
    aerial += box(0.055, 0.055, 0.055, CYAN_GLOW).at(y=0.3225)
    crest = prism(rounded(0.3, 0.08, 0.03), 0.13, ACCENT).turned_y(90).at(y=0.265)
    ears = ear.turned_y(90).at(z=-0.02).paired()
    return join(helmet, eyes, ears, crest, aerial.at(-0.32, 0, -0.02)).at(y=0.27)


def _torso() -> Mesh:
    chest = lathe(8, (0.13, -0.39, SUIT_SHADE), (0.185, -0.31, JOINT), (0.19, -0.24, SUIT),
                  (0.21, -0.02, SUIT), (0.17, 0.09, JOINT), (0.11, 0.15, JOINT))
    badge = box(0.17, 0.14, 0.05, ACCENT).at(0, -0.08, 0.2)
    badge += panel(0.1, 0.045, CYAN_GLOW).at(0, -0.07, 0.23)
    pack = box(0.32, 0.4, 0.19, ACCENT, 0.045).at(0, -0.07, -0.255)
    gauges = panel(0.04, 0.18, CYAN_GLOW).turned_y(90).at(0.165, -0.06, -0.265).paired()
    nozzle = lathe(6, (0.075, -0.34, JOINT), (0.05, -0.26, JOINT)).at(z=-0.26)
    return join(chest, badge, pack, gauges, nozzle)


def _arm() -> Mesh:
    return lathe(6, (0.04, -0.38, ACCENT), (0.074, -0.34, ACCENT), (0.074, -0.25, SUIT),
                 (0.056, -0.11, SUIT_SHADE), (0.08, -0.02, SUIT_SHADE), (0.04, 0.06, SUIT_SHADE))


def _leg() -> Mesh:
    length = _HIP - _SOLE
    shin = lathe(6, (0.088, 0.13 - length, SUIT), (0.08, -0.16, JOINT), (0.062, -0.13, SUIT),
                 (0.082, 0.02, SUIT))
    sole = rounded(0.19, 0.28, 0.05)
    upper = [(x, y + 0.025) for x, y in rounded(0.16, 0.19, 0.045)]
    boot = solid((sole, 0, ACCENT), (sole, 0.05, SUIT), (upper, 0.15, SUIT))
    return shin + boot.turned_x(-90).at(0, -length, 0.035)
