"""The player: a small robot dock worker in a space suit.

Each part is built facing +z and then turned towards +x. The head turns less than the body, so
that the face still shows to the camera. No node is rotated at rest: swing a limb about z.
"""

from animation import Clip, Model, Pose, Poses, animated, still, striding, wave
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

_JUMP = {"body": Pose(z=-4), "head": Pose(z=12),
         "arm-left": Pose(z=125), "arm-right": Pose(z=-50),
         "leg-left": Pose((0.04, 0.06, 0), z=48, scale=(1, 0.8, 1)), "leg-right": Pose(z=-28)}
_DASH = {"figure": Pose(z=-32), "head": Pose(z=24),
         "arm-left": Pose(z=-55), "arm-right": Pose(z=-65),
         "leg-left": Pose(z=-12), "leg-right": Pose(z=-38)}
# The arms telescope, or the hands would not clear the helmet.
_CARRY = {"body": Pose(), "head": Pose((0, -0.03, 0)),
          "arm-left": Pose((0.08, 0.02, -0.1), z=166, scale=(1, 1.85, 1)),
          "arm-right": Pose((-0.08, 0.02, 0.13), z=194, scale=(1, 1.85, 1))}


def player() -> Model:
    head = Node("head", helmet().turned_y(_HEAD_TURN).at(y=_NECK), (0, _NECK, 0))
    arms = (_limb("arm-left", _arm().turned_z(7), 0.245, _SHOULDER),
            _limb("arm-right", _arm().turned_z(-7), -0.245, _SHOULDER))
    body = Node("body", _torso().turned_y(_BODY_TURN), (0, _HIP, 0), (head, *arms))
    legs = _limb("leg-left", _leg(), 0.125, _HIP), _limb("leg-right", _leg(), -0.125, _HIP)
    return animated(
        centred("player", children=(Node("figure", children=(body, *legs)),)),
        Clip("idle", 2.4, _idle), Clip("run", 0.4, _run), still("jump", _JUMP),
        Clip("fall", 0.4, _fall, 8), Clip("climb", 0.6, _climb), still("dash", _DASH),
        Clip("carry-idle", 2.4, lambda phase: {**_idle(phase), **_CARRY}),
        Clip("carry-run", 0.4, lambda phase: {**_run(phase), **_CARRY}),
        still("carry-jump", {**_JUMP, **_CARRY}))


def _idle(phase: float) -> Poses:
    breath = wave(phase)
    return {"body": Pose((0, 0.012 * (breath - 1), 0)),
            "head": Pose(z=2 * wave(phase - 0.15), y=4 * wave(phase + 0.25)),
            "arm-left": Pose(z=4 * breath), "arm-right": Pose(z=-4 * breath)}


def _run(phase: float) -> Poses:
    swing = wave(phase)
    return {"figure": Pose((0, 0.02 * swing * swing, 0)),
            "body": Pose(z=-11, y=-8 * swing), "head": Pose(z=7, y=8 * swing),
            "arm-left": Pose(z=10 - 62 * swing), "arm-right": Pose(z=10 + 62 * swing),
            "leg-left": striding(phase, 54), "leg-right": striding(phase + 0.5, 54)}


def _fall(phase: float) -> Poses:
    flail = wave(phase)
    return {"body": Pose(z=3), "head": Pose(z=-10),
            "arm-left": Pose(z=105 + 12 * flail), "arm-right": Pose(z=-110 + 12 * flail),
            "leg-left": Pose(z=22 - 8 * flail), "leg-right": Pose(z=-14 + 8 * flail)}


def _climb(phase: float) -> Poses:
    """The figure turns its back to the camera, to face the ladder."""
    def arm(side: float, reach: float) -> Pose:
        z, x = turn(0, side * 0.02, _BODY_TURN)
        return Pose((x, 0, z), x=-side * 18, z=180 - side * 24, scale=(1, 1.2 + 0.3 * reach, 1))

    def leg(lift: float) -> Pose:
        return Pose((0, 0.07 + 0.07 * lift, 0), z=12 + 12 * lift)

    pull = wave(phase)
    return {"figure": Pose((0, 0, 0.15), y=180 - _BODY_TURN),
            "head": Pose(y=_BODY_TURN - _HEAD_TURN + 6 * pull),
            "arm-left": arm(1, pull), "arm-right": arm(-1, -pull),
            "leg-left": leg(-pull), "leg-right": leg(pull)}


def _limb(name: str, mesh: Mesh, side: float, y: float) -> Node:
    """The mesh hangs from its origin; `side` is the joint's distance to the player's left."""
    z, x = turn(0, side, _BODY_TURN)
    return Node(name, mesh.turned_y(_BODY_TURN).at(x, y, z), (x, y, z))


def helmet() -> Mesh:
    """Stands on the origin, facing +z."""
    shell = solid((rounded(0.36, 0.28, 0.12, 3), -0.27, SUIT),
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
    return join(shell, eyes, ears, crest, aerial.at(-0.32, 0, -0.02)).at(y=0.27)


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
