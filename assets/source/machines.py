"""Things in the play plane that move or stop others. Each fills its prefab's collider."""

from animation import (HIDDEN, SHOWN, SMALLEST_SCALE, Clip, Model, Pose, Poses, animated, evenly,
                       still, wave)
from mesh import Mesh, Node, join
from outlines import chevron, circle, rounded, symmetric
from palette import (CREAM, CYAN_GLOW, EDGE, GOLD, GOLD_GLOW, GREEN_GLOW, ORANGE, ORANGE_DARK, SOOT,
                     STEEL, STEEL_DARK, STEEL_LIGHT, YELLOW, Material)
from shapes import box, hazard_band, knob, lathe, panel, plate, prism, relief


def lift() -> Node:
    """3 x 0.5 x 1."""
    deck = box(3, 0.12, 1, EDGE, 0.02).at(y=0.19)
    body = prism(symmetric([(1.32, -0.13), (1.47, 0), (1.47, 0.13)]), 0.96, STEEL, 0.02)
    band = hazard_band(1.7, 0.15, 6).at(z=0.485)
    pod = box(0.44, 0.27, 1, STEEL_DARK, 0.04) + panel(0.24, 0.05, CYAN_GLOW).at(z=0.505)
    jet = lathe(8, (0.09, -0.25, CYAN_GLOW), (0.16, -0.17, SOOT), (0.19, -0.1, SOOT)).at(z=0.28)
    return Node("lift", join(deck, body, band.at(y=0.01), (pod + jet.paired_z()).row(2, x=2.2)))


def conveyor() -> Model:
    """4 x 0.5 x 1. Its arrows point the way that it runs."""
    pitch = 0.4
    usual_speed = 4
    belt = prism(rounded(4, 0.47, 0.23, 3), 0.9, STEEL_DARK)
    side = prism(rounded(3.84, 0.33, 0.16, 3), 0.93, SOOT)
    cleat = box(0.2, 0.05, 0.94, EDGE).row(9, x=pitch)
    arrows = plate(chevron(0.18, 0.22, 0.09), YELLOW).row(8, x=pitch).at(z=0.47)
    # The rollers cover the places where an arrow appears and vanishes.
    roller = knob(10, (0.22, 0.4, STEEL_LIGHT), (0.2, 0.5, STEEL_LIGHT))
    roller += panel(0.12, 0.07, SOOT).at(0.11, 0, 0.505).around_z(3)
    guard = box(0.3, 0.3, 0.04, STEEL).at(1.62, 0, 0.47).paired()
    parts = (Node("top", cleat.at(y=0.225) + arrows), Node("bottom", cleat.at(y=-0.225)),
             Node("roller-left", roller).at(-1.76, 0, 0),
             Node("roller-right", roller).at(1.76, 0, 0))

    def run(phase: float) -> Poses:
        travel, spin = pitch * (phase - 0.5), Pose(z=-120 * phase)
        return {"top": Pose((travel, 0, 0)), "bottom": Pose((-travel, 0, 0)),
                "roller-left": spin, "roller-right": spin}

    return animated(Node("conveyor", join(belt, side, guard), children=parts),
                    Clip("on", pitch / usual_speed, run, 2))


def bouncer() -> Model:
    """1 x 0.5 x 1."""
    base = box(1, 0.12, 1, STEEL_DARK, 0.03).at(y=-0.19)
    base += panel(0.5, 0.04, CYAN_GLOW).at(0, -0.19, 0.505)
    coil = lathe(10, (0.22, -0.04, CREAM), (0.36, 0, CREAM), (0.22, 0.04, CREAM)).row(3, y=0.08)
    pad = box(1, 0.16, 1, ORANGE, 0.03).at(y=0.17)
    pad += plate(chevron(0.09, 0.18, 0.05), CREAM).turned_z(90).row(3, x=0.26).at(0, 0.17, 0.505)
    parts = Node("coil", coil.at(y=-0.01), (0, -0.13, 0)), Node("pad", pad)

    def bounce(phase: float) -> Poses:
        swing = wave(2 * phase) * (1 - phase) ** 2
        rise = swing * (0.6 if swing > 0 else 0.3)
        return {"pad": Pose((0, rise, 0)), "coil": Pose(scale=(1, 1 + rise / 0.24, 1))}

    return animated(Node("bouncer", base, children=parts), Clip("bounce", 0.45, bounce))


def door() -> Model:
    """1 x 3."""
    lock = knob(8, (0.25, 0.36, STEEL_DARK), (0.22, 0.48, SOOT), (0.16, 0.48, CYAN_GLOW),
                (0.11, 0.48, STEEL_DARK), (0.08, 0.5, STEEL_DARK))
    return _door("door", STEEL_LIGHT, CYAN_GLOW, lock)


def locked_door() -> Model:
    """1 x 3."""
    lock = relief((rounded(0.72, 0.9, 0.2, 2), 0.36, GOLD),
                  (rounded(0.62, 0.8, 0.17, 2), 0.48, GOLD))
    keyhole = plate(circle(0.14, 10), SOOT).at(y=0.11)
    keyhole += plate(symmetric([(0.13, -0.27), (0.05, 0.02)]), SOOT)
    return _door("locked-door", ORANGE_DARK, GOLD_GLOW, lock + keyhole.at(z=0.49))


def _door(name: str, paint: Material, light: Material, lock: Mesh) -> Model:
    leaf = box(0.9, 1.49, 0.8, STEEL, 0.04).at(y=0.755)
    leaf += relief((rounded(0.7, 0.82, 0.1), 0.4, paint),
                   (rounded(0.62, 0.74, 0.08), 0.44, paint)).at(y=0.86)
    leaf += panel(0.16, 0.56, SOOT).at(0, 0.88, 0.445) + panel(0.07, 0.46, light).at(0, 0.88, 0.452)
    leaf += hazard_band(0.82, 0.2, 3).at(0, 0.16, 0.405)
    posts = box(0.14, 3, 0.2, STEEL_DARK, 0.03).row(2, x=0.86).at(z=-0.61)
    lintel = box(1, 0.16, 1, STEEL_DARK, 0.03).at(y=1.42)
    clear = panel(0.04, 0.36, GREEN_GLOW).row(4, y=0.62).row(2, x=0.86).at(z=-0.505)
    parts = (Node("upper", leaf, (0, 1.5, 0)), Node("lower", leaf.turned_z(180), (0, -1.5, 0)),
             Node("lock", lock, (0, 0, 0.3)), Node("clear", clear, (0, 0, -0.6), hidden=True))

    def slide(phase: float) -> Poses:
        retracted = Pose(scale=(1, max(1 - phase, SMALLEST_SCALE), 1))
        return {"upper": retracted, "lower": retracted, "clear": SHOWN if phase else HIDDEN,
                "lock": Pose(z=-180 * phase, scale=evenly(max(1 - 4 * phase, SMALLEST_SCALE)))}

    return animated(Node(name, posts + lintel, children=parts), Clip("open", 0.5, slide, 8))


def dispenser() -> Model:
    """1.5 x 1. It hangs from its top, and things drop from its mouth."""
    mount = box(1.1, 0.16, 1.1, STEEL_DARK, 0.03).at(y=0.42)
    hopper = prism(symmetric([(0.72, -0.26), (0.72, 0), (0.46, 0.36)]), 1.2, STEEL, 0.05)
    mouth = box(1.5, 0.26, 1.3, STEEL_DARK, 0.03).at(y=-0.37)
    band = hazard_band(1.36, 0.15, 5).at(z=0.655)
    screen = plate(rounded(0.5, 0.42, 0.07), SOOT).at(0, 0.04, 0.605)
    vents = panel(0.2, 0.035, SOOT).row(3, y=0.075).at(0.46, -0.08, 0.605).paired()
    arrows = plate(chevron(0.16, 0.32, 0.08), GOLD_GLOW).turned_z(-90).row(2, y=0.14)
    body = join(mount, hopper, mouth, band.at(y=-0.37), screen, vents)
    return animated(
        Node("dispenser", body, children=(Node("arrows", arrows).at(0, 0.04, 0.612),)),
        Clip("on", 0.9, lambda phase: {"arrows": Pose((0, 0.03 * wave(phase), 0))}, 8),
        still("off", {"arrows": HIDDEN}))
