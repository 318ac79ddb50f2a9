"""An asteroid for the play plane, and scenery for far behind it."""

from animation import Clip, Model, Pose, animated
from mesh import Node, centred, join
from palette import (AMBER_GLOW, BLUE_GLOW, CYAN_GLOW, HULL, HULL_DARK, HULL_LIGHT, OCHRE, ROCK,
                     ROCK_DARK, ROCK_LIGHT, SCREEN_GLOW, STEEL, STEEL_LIGHT, TEAL, TEAL_DARK)
from shapes import (ball, box, knob, lathe, lattice, panel, prism, ring, rod, roughened, spindle,
                    strut)


def asteroid() -> Model:
    """2 x 2."""
    stone = roughened(ball(0.92, ROCK, 12).turned_x(70), 0.085, 3)
    crater = roughened(knob(7, (0.4, 0.72, ROCK), (0.28, 0.99, ROCK_LIGHT), (0.22, 0.99, ROCK_DARK),
                            (0.14, 0.93, ROCK_DARK)), 0.018, 5)
    places = ((1.1, 20, -25), (0.6, -35, 25), (0.8, 30, 60), (1, -20, 120), (0.7, 40, 180),
              (1.1, -25, 240), (0.8, 85, 0), (0.9, -80, -60))
    craters = (crater.scaled(size, size).turned_x(x).turned_y(y) for size, x, y in places)
    tumble = Clip("idle", 9, lambda phase: {"stone": Pose(z=360 * phase, x=360 * phase)}, 24)
    return animated(Node("asteroid", children=(Node("stone", join(stone, *craters)),)), tumble)


def freighter() -> Node:
    spine = box(10, 0.5, 0.7, HULL_DARK)
    bow = prism([(4.2, -0.9), (6, -0.9), (7, -0.3), (7, 0.1), (5.8, 0.9), (4.2, 0.9)],
                1.8, HULL_LIGHT, 0.2)
    bow += panel(0.22, 0.14, AMBER_GLOW).row(5, x=0.34).at(5.3, 0.35, 0.91)
    bow += panel(2, 0.2, TEAL).at(5.4, -0.3, 0.91)
    stern = prism([(-5.8, -1.3), (-4, -1.3), (-3.4, -0.6), (-3.4, 0.7), (-4, 1.2), (-5.8, 1.2)],
                  2, HULL, 0.2)
    bridge = prism([(-5.4, 1.1), (-4.4, 1.1), (-4.4, 1.6), (-3.9, 1.8), (-4, 2.2), (-5.1, 2.2)],
                   1.2, HULL_LIGHT, 0.08)
    bridge += panel(0.16, 0.14, AMBER_GLOW).row(4, x=0.24).at(-4.55, 1.95, 0.61)
    bridge += rod(0.04, 0.6, HULL_LIGHT, 4).at(-4.9, 2.4)
    stern += panel(0.14, 0.1, AMBER_GLOW).row(4, x=0.3).row(2, y=0.3).at(-4.3, 0, 1.01)
    engine = spindle(8, (0.05, -7.1, BLUE_GLOW), (0.34, -6.6, CYAN_GLOW), (0.36, -6.4, HULL_DARK),
                     (0.52, -6.4, HULL_DARK), (0.4, -6, HULL_LIGHT), (0.5, -5.8, HULL_LIGHT),
                     (0.5, -5.1, HULL), (0.3, -4.9, HULL)).row(2, y=1.2).at(z=0.7)
    paints = TEAL, OCHRE, HULL_LIGHT, TEAL_DARK, TEAL, STEEL, TEAL, OCHRE, TEAL_DARK, HULL_LIGHT
    ribs = panel(0.06, 0.76, HULL_DARK).row(4, x=0.28).at(z=0.86)
    cargo = ((box(1.36, 1, 1.7, paint, 0.05) + ribs)
             .at(1.48 * (index % 5) - 2.55, 0.72 if index < 5 else -0.72)
             for index, paint in enumerate(paints))
    return centred("freighter", spine, bow, stern, bridge, engine, *cargo)


def satellite() -> Node:
    bus = lathe(8, (0.15, -1.2, HULL_DARK), (0.3, -0.8, HULL_LIGHT), (0.45, -0.7, OCHRE),
                (0.45, 0.1, STEEL_LIGHT), (0.45, 0.4, HULL), (0.12, 0.6, HULL), (0.1, 0.9, HULL))
    dish = lathe(12, (0.1, 0, HULL), (0.5, 0.14, HULL), (0.72, 0.36, STEEL_LIGHT),
                 (0.45, 0.2, STEEL_LIGHT), (0.04, 0.12, HULL_DARK), (0.03, 0.6, CYAN_GLOW),
                 (0.07, 0.7, CYAN_GLOW))
    array = box(1.3, 1.3, 0.05, HULL_LIGHT)
    array += panel(0.27, 0.38, SCREEN_GLOW).row(4, x=0.31).row(3, y=0.42).at(z=0.035)
    wing = array.turned_x(-20).at(1.4, -0.2) + strut((0.3, -0.2), (0.8, -0.2), 0.09, STEEL)
    lamp = panel(0.2, 0.08, CYAN_GLOW).at(0, 0.25, 0.46)
    whole = join(bus, dish.turned_x(30).turned_z(-15).at(y=0.8), wing.paired(), lamp)
    return centred("satellite", whole.turned_z(14))


def station_ring() -> Model:
    rim = ring(9.5, 8.2, 1.6, HULL_LIGHT, 36) + ring(9.05, 8.65, 1.7, HULL_DARK, 36)
    windows = panel(0.16, 0.34, AMBER_GLOW).row(3, y=0.5).at(8.85, 0, 0.87).turned_z(10)
    windows = (windows + windows.turned_z(10)).around_z(12)
    module = box(2, 1.5, 2.1, STEEL, 0.2) + panel(1.1, 0.16, BLUE_GLOW).at(z=1.06)
    spoke = strut((1.8, 0.4), (8.3, 0.4), 0.22, HULL_LIGHT).paired_y()
    spoke += lattice([(2.2 + step, 0.4 * (-1) ** step) for step in range(7)], 0.14, HULL)
    spoke += box(1.4, 1.2, 1, TEAL, 0.15).at(x=5.2)
    hub = knob(12, (2.3, -1, HULL), (2.3, 0.6, HULL_LIGHT), (1.7, 1.3, TEAL), (1.3, 1.3, BLUE_GLOW),
               (1.15, 1.3, HULL_LIGHT), (0.8, 2, HULL_DARK), (0.4, 2, CYAN_GLOW))
    wheel = Node("wheel", join(rim, windows, module.at(x=9).around_z(12), spoke.around_z(6), hub))
    return animated(Node("station-ring", children=(wheel,)),
                    Clip("idle", 20, lambda phase: {"wheel": Pose(z=60 * phase)}, 4))
