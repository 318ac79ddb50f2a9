"""Things that are on or off.

Those that the player walks past stand behind the play plane. A lit lamp is a node just in front of
its unlit twin, and a clip shows or hides it.
"""

from animation import HIDDEN, SHOWN, Clip, Model, Pose, Poses, animated, still, wave
from mesh import Mesh, Node, join
from outlines import chevron, circle, rounded, symmetric
from palette import (BLUE_GLOW, CREAM, CYAN_GLOW, DEEP_VIOLET_GLOW, EDGE, FIELD_GLOW, GOLD_GLOW,
                     GREEN_GLOW, HOT_GLOW, ICE_GLOW, LILAC_GLOW, MINT_GLOW, ORANGE, RED, RED_DARK,
                     RED_GLOW, SCREEN_GLOW, SOOT, STEEL, STEEL_DARK, STEEL_LIGHT, VIOLET_GLOW,
                     Material)
from shapes import (ball, box, hazard_band, knob, lathe, panel, plate, prism, ring, rod, spindle,
                    stripes)

_BEHIND = -0.55


def switch() -> Model:
    """1 x 1.5."""
    foot = box(1, 0.12, 0.5, STEEL_DARK, 0.03).at(y=-0.69)
    housing = prism(symmetric([(0.42, -0.63), (0.36, -0.2), (0.2, -0.04)]), 0.4, STEEL_LIGHT, 0.04)
    bezel = knob(10, (0.19, 0.2, SOOT), (0.17, 0.23, SOOT)).at(y=-0.36)

    def lamp(material: Material) -> Mesh:
        return knob(10, (0.13, 0.23, material), (0.08, 0.27, material)).at(y=-0.36)

    lever = rod(0.045, 0.8, CREAM, 6).at(y=0.4) + ball(0.16, ORANGE).at(y=0.8)
    lever += rod(0.075, 0.16, SOOT, 6).at(y=0.22)
    parts = (Node("lever", lever.turned_z(30)).at(0, -0.2, 0), Node("red", lamp(RED_GLOW)),
             Node("green", lamp(GREEN_GLOW), hidden=True))
    model = Node("stand", join(foot, housing, bezel), children=parts).at(0, 0, _BEHIND)
    return animated(Node("switch", children=(model,)),
                    still("on", {"lever": Pose(z=-60), "red": HIDDEN, "green": SHOWN}),
                    still("off", {"lever": Pose(), "red": SHOWN, "green": HIDDEN}))


def pressure_plate() -> Model:
    """1.5 x 0.25. Things stand in it rather than on it, so pressed it is almost flat."""
    tray = prism(symmetric([(0.75, -0.125), (0.7, -0.075)]), 1.06, STEEL_DARK)
    pad = box(1.14, 0.15, 0.9, ORANGE, 0.03).at(y=-0.04)
    pad += stripes(1, 0.07, 6, SOOT).at(0, -0.03, 0.455)

    def lamps(material: Material) -> Mesh:
        return box(0.11, 0.11, 1.08, material).row(2, x=1.3).at(y=-0.06)

    parts = (Node("pad", pad, (0, -0.125, 0)), Node("amber", lamps(GOLD_GLOW), (0, -0.1, 0)),
             Node("green", lamps(GREEN_GLOW), (0, -0.1, 0), hidden=True))
    return animated(Node("plate", tray, children=parts),
                    still("on", {"pad": Pose(scale=(1, 0.4, 1)), "amber": HIDDEN, "green": SHOWN}),
                    still("off", {"pad": Pose(), "amber": SHOWN, "green": HIDDEN}))


def laser() -> Model:
    """1 x 1, with its lens at x = 0.5."""
    back = box(0.16, 1, 0.9, STEEL_DARK, 0.03).at(x=-0.42)
    housing = prism([(-0.36, -0.42), (-0.08, -0.42), (0.08, -0.28), (0.08, 0.28), (-0.08, 0.42),
                     (-0.36, 0.42)], 0.76, STEEL, 0.04)
    band = hazard_band(0.68, 0.12, 3)
    barrel = spindle(8, (0.2, 0.05, SOOT), (0.2, 0.3, RED), (0.27, 0.33, RED),
                     (0.25, 0.41, STEEL_LIGHT), (0.17, 0.44, RED_DARK), (0.07, 0.49, RED_DARK))
    fins = spindle(8, (0.26, -0.02, STEEL_LIGHT), (0.26, 0.02, STEEL_LIGHT)).row(2, x=0.1)
    window = plate(circle(0.1, 8), SOOT).at(-0.06, 0, 0.385)
    lit = spindle(8, (0.22, 0.08, RED_GLOW), (0.22, 0.3, RED_GLOW))
    lit += spindle(8, (0.19, 0.44, RED_GLOW), (0.15, 0.475, HOT_GLOW), (0.07, 0.5, HOT_GLOW))
    lit += plate(circle(0.07, 8), RED_GLOW).at(-0.06, 0, 0.392)
    body = join(back, housing, band.turned_z(90).at(-0.25, 0, 0.385), barrel, fins.at(0.18), window)
    return animated(Node("laser", body, children=(Node("lit", lit),)),
                    still("on", {"lit": SHOWN}), still("off", {"lit": HIDDEN}))


def checkpoint() -> Model:
    """1 x 2: a beacon that flies a flag of light."""
    mast = lathe(8, (0.36, -1, STEEL_DARK), (0.36, -0.9, STEEL), (0.16, -0.72, ORANGE),
                 (0.13, -0.5, STEEL_LIGHT), (0.055, -0.44, STEEL_LIGHT), (0.055, 0.6, ORANGE),
                 (0.14, 0.68, ORANGE))

    def gem(radius: float, lower: Material, upper: Material) -> Mesh:
        return lathe(4, (0, -1.4 * radius, lower), (radius, 0, upper), (0, 1.4 * radius, upper))

    pennant = [(0.06, -0.22), (0.74, -0.22), (0.6, 0), (0.74, 0.22), (0.06, 0.22)]
    flag = plate(pennant, FIELD_GLOW)
    flag += plate(chevron(0.16, 0.28, 0.08), MINT_GLOW).row(2, x=0.17).at(0.33, 0, 0.01)
    furled = plate(pennant, STEEL).scaled(0.7, 0.8).at(y=-0.22)
    parts = (Node("furled", furled), Node("flag", flag, hidden=True).at(0, 0.33, 0),
             Node("unlit", gem(0.12, STEEL, EDGE)).at(0, 0.83, 0),
             Node("lit", gem(0.15, GREEN_GLOW, MINT_GLOW), hidden=True).at(0, 0.85, 0))

    def fly(phase: float) -> Poses:
        return {"furled": HIDDEN, "unlit": HIDDEN, "lit": Pose(y=180 * phase),
                "flag": Pose(y=22 * wave(phase), z=2 * wave(2 * phase))}

    model = Node("mast", mast, children=parts).at(0, 0, _BEHIND)
    return animated(Node("checkpoint", children=(model,)),
                    Clip("on", 1.6, fly), still("off", {"flag": HIDDEN, "lit": HIDDEN}))


def teleporter() -> Model:
    """1.5 x 2.5."""
    cap = lathe(12, (0.75, -1.25, STEEL_DARK), (0.75, -1.17, STEEL_LIGHT), (0.62, -1.1, EDGE))
    cap = cap.scaled(z=0.6).at(z=0.2)
    hood = lathe(12, (0.6, 0.95, STEEL_DARK), (0.75, 1.02, STEEL_LIGHT), (0.75, 1.12, STEEL),
                 (0.45, 1.25, STEEL)).scaled(z=0.6).at(z=0.2)
    pylon = prism([(0.52, -1.15), (0.72, -1.15), (0.66, -0.6), (0.75, -0.4), (0.75, 0.3),
                   (0.66, 0.5), (0.72, 1), (0.52, 1), (0.56, 0)], 0.24, STEEL, 0.03)
    back = panel(1.2, 2.2, SOOT).at(0, -0.05, -0.1)
    field = panel(1.14, 2.1, DEEP_VIOLET_GLOW).at(0, -0.07, -0.09)
    field += plate(rounded(0.84, 1.9, 0.4, 3), VIOLET_GLOW).at(0, -0.07, -0.08)
    field += panel(0.06, 0.56, LILAC_GLOW).at(0.66, -0.05, 0.125).paired()
    field += panel(0.3, 0.05, LILAC_GLOW).at(0, 1.07, 0.655)
    hoop = ring(0.46, 0.38, 0.04, LILAC_GLOW).turned_x(-78).scaled(z=0.3).row(4, y=0.56)
    lit = Node("field", field, (0, 0, -0.15), (Node("hoops", hoop.at(0, -0.07, 0.06)),))
    model = Node("booth", join(cap, hood, pylon.paired(), back), children=(lit,))
    return animated(
        Node("teleporter", children=(model.at(0, 0, _BEHIND - 0.35),)),
        Clip("on", 0.6, lambda phase: {"hoops": Pose((0, 0.56 * (phase - 0.5), 0))}, 1),
        still("off", {"field": HIDDEN}))


def sign() -> Model:
    """1 x 1.5: a post that projects a letter i."""
    post = lathe(8, (0.26, -0.75, STEEL_DARK), (0.26, -0.68, STEEL), (0.08, -0.58, STEEL_LIGHT),
                 (0.07, -0.28, ORANGE), (0.19, -0.18, ORANGE), (0.19, -0.13, CYAN_GLOW),
                 (0.1, -0.1, CYAN_GLOW))
    rays = plate([(0.08, -0.1), (0.34, 0.04), (-0.34, 0.04), (-0.08, -0.1)], BLUE_GLOW)
    board = plate(rounded(0.92, 0.66, 0.1), CYAN_GLOW)
    board += plate(rounded(0.85, 0.59, 0.08), SCREEN_GLOW).at(z=0.008)
    letter = plate(circle(0.055, 8), ICE_GLOW).at(y=0.16) + panel(0.1, 0.27, ICE_GLOW).at(y=-0.07)
    lines = panel(0.38, 0.05, CYAN_GLOW).row(3, y=0.13)
    board += (letter.at(x=-0.23) + lines.at(x=0.13)).at(z=0.016)
    model = Node("post", post + rays, children=(Node("board", board).at(0, 0.4, 0.02),))
    return animated(Node("sign", children=(model.at(0, 0, _BEHIND),)),
                    Clip("idle", 2.4, lambda phase: {"board": Pose((0, 0.02 * wave(phase), 0))}))
