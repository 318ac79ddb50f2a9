"""Scenery that stands on a floor behind the play plane. Each is built upward from y = 0."""

from mesh import Node, centred, join
from outlines import chevron, circle, rectangle, rounded, symmetric
from palette import (BLUE_GLOW, CYAN_GLOW, HULL, HULL_DARK, HULL_LIGHT, HULL_SHADOW, LAMP_GLOW,
                     OCHRE, SCREEN_GLOW, TEAL, TEAL_DARK)
from shapes import box, lathe, panel, plate, prism, relief, rod, solid, stripes, strut


def lamp() -> Node:
    foot = prism(symmetric([(0.3, 0), (0.3, 0.1), (0.16, 0.3), (0.13, 0.95), (0.07, 1.05)]),
                 0.32, HULL, 0.04)
    foot += panel(0.05, 0.4, BLUE_GLOW).at(0, 0.6, 0.17)
    mast = prism([(-0.07, 1), (0.07, 1), (0.07, 2.56), (0.3, 2.8), (0.3, 2.96), (0.25, 2.96),
                  (-0.07, 2.62)], 0.16, HULL, 0.025)
    collar = box(0.2, 0.14, 0.22, HULL_LIGHT, 0.025).row(2, y=0.2).at(y=2.2)
    hood = prism([(0.2, 2.82), (1.1, 2.82), (1.1, 2.88), (0.95, 3), (0.26, 3)],
                 0.42, HULL_LIGHT, 0.03)
    light = prism(symmetric([(0.3, 2.7), (0.38, 2.82)]), 0.34, LAMP_GLOW).at(x=0.67)
    return centred("lamp", foot, mast, collar, hood, light)


def console() -> Node:
    cabinet = prism(symmetric([(0.56, 0), (0.56, 0.1), (0.46, 0.18), (0.5, 0.66)]), 0.6, HULL, 0.04)
    cabinet += panel(0.56, 0.04, HULL_SHADOW).row(3, y=0.09).at(0, 0.33, 0.31)
    desk = box(1.4, 0.36, 0.14, HULL_LIGHT, 0.035)
    desk += panel(0.08, 0.06, BLUE_GLOW).row(6, x=0.12).row(2, y=0.11).at(-0.2, 0, 0.08)
    desk += prism(circle(0.075, 8), 0.06, OCHRE, 0.015).at(0.42, 0, 0.09)
    monitor = solid((rounded(1.1, 0.6, 0.06), -0.12, HULL), (rounded(1.3, 0.76, 0.08), 0.04, HULL),
                    (rounded(1.26, 0.72, 0.07), 0.08, HULL),
                    (rounded(1.16, 0.62, 0.05), 0.08, HULL_SHADOW),
                    (rounded(1.12, 0.58, 0.04), 0.05, SCREEN_GLOW))
    chart = join(*(panel(0.06, height, CYAN_GLOW).at(0.1 * index - 0.45, height / 2 - 0.2)
                   for index, height in enumerate((0.12, 0.22, 0.16, 0.3, 0.38))))
    chart += panel(0.36, 0.035, BLUE_GLOW).row(3, y=0.08).at(0.28, -0.1)
    chart += panel(0.22, 0.07, CYAN_GLOW).at(0.21, 0.15)
    neck = box(0.3, 0.3, 0.12, HULL_DARK).at(0, 0.78, -0.2)
    return centred("console", cabinet, desk.turned_x(-48).at(0, 0.68, 0.22), neck,
                   (monitor + chart.at(z=0.062)).at(0, 1.22, -0.12))


def barrel() -> Node:
    drum = lathe(12, (0.37, 0, HULL_LIGHT), (0.4, 0.03, HULL_LIGHT), (0.4, 0.09, HULL_DARK),
                 (0.37, 0.11, TEAL), (0.37, 0.3, HULL), (0.4, 0.34, HULL),
                 (0.37, 0.38, TEAL_DARK), (0.37, 0.72, HULL), (0.4, 0.76, HULL),
                 (0.37, 0.8, TEAL), (0.37, 0.99, HULL_DARK), (0.4, 1.01, HULL_LIGHT),
                 (0.4, 1.07, HULL_LIGHT), (0.37, 1.1, HULL_LIGHT), (0.34, 1.1, HULL_DARK),
                 (0.33, 1.06, TEAL_DARK))
    label = plate(circle(0.067, 4), OCHRE).turned_z(45).at(0, 0.55, 0.38)
    return centred("barrel", drum, label, rod(0.06, 0.04, HULL_LIGHT, 6).at(0.16, 1.08, 0.1))


def tank() -> Node:
    vessel = lathe(12, (0.6, 0.4, HULL_DARK), (1.2, 0.8, HULL_LIGHT), (1.26, 0.84, HULL_LIGHT),
                   (1.26, 1, HULL), (1.2, 1.04, HULL), (1.2, 2.4, TEAL), (1.2, 2.85, HULL_LIGHT),
                   (1.26, 2.89, HULL_LIGHT), (1.26, 3.05, HULL), (1.18, 3.1, HULL),
                   (0.95, 3.5, HULL), (0.4, 3.8, HULL_DARK), (0.4, 3.92, HULL_LIGHT),
                   (0.3, 4, HULL_LIGHT))
    leg = prism([(1.25, 0), (1.6, 0), (1.36, 1.2), (1, 0.8)], 0.26, HULL_DARK, 0.04)
    gauge = box(0.34, 1.14, 0.12, HULL_SHADOW, 0.03).at(0, 1.72, 1.22)
    gauge += panel(0.16, 0.11, BLUE_GLOW).row(4, y=0.16).at(0, 1.55, 1.3)
    ladder = box(0.05, 3.1, 0.05, HULL_LIGHT).row(2, x=0.4)
    ladder += strut((-0.2, 0), (0.2, 0), 0.04, HULL_LIGHT).row(10, y=0.3)
    outlet = prism([(1.1, 2.54), (1.34, 2.54), (1.42, 2.46), (1.42, 0.1), (1.58, 0.1), (1.58, 2.53),
                    (1.41, 2.7), (1.1, 2.7)], 0.16, TEAL, 0.03)
    outlet += box(0.28, 0.2, 0.28, HULL_LIGHT).row(2, y=1.6).at(1.5, 0.9)
    return centred("tank", vessel, leg.turned_y(45).around_y(4), gauge, outlet,
                   ladder.at(0, 1.55, 1.34).turned_y(-32))


def antenna() -> Node:
    base = lathe(8, (0.7, 0, HULL_DARK), (0.7, 0.2, HULL), (0.36, 0.45, HULL),
                 (0.22, 1.4, HULL_LIGHT), (0.3, 1.48, HULL_LIGHT), (0.3, 1.62, HULL_DARK),
                 (0.16, 1.7, HULL_DARK), (0.16, 2.1, HULL_DARK))
    dish = lathe(16, (0.25, -0.1, HULL_DARK), (0.3, 0.15, HULL), (0.85, 0.32, HULL),
                 (1.25, 0.62, TEAL), (1.25, 0.69, TEAL), (1.16, 0.68, HULL_LIGHT),
                 (0.78, 0.42, HULL_LIGHT), (0.28, 0.27, HULL_DARK))
    feed = strut((1.02, 0.56), (0.04, 1.36), 0.04, HULL_DARK).turned_y(30).around_y(3)
    feed += lathe(6, (0.06, 1.2, HULL), (0.11, 1.38, CYAN_GLOW), (0.04, 1.52, CYAN_GLOW))
    return centred("antenna", base, (dish + feed).turned_x(32).turned_z(42).at(y=2.05))


def container() -> Node:
    shell = box(4.8, 2.3, 2.2, TEAL_DARK)
    ridge = relief((rectangle(0.3, 2.1), 1.1, TEAL), (rectangle(0.16, 1.96), 1.19, TEAL))
    rails = box(4.7, 0.22, 2.44, HULL, 0.04).row(2, y=2.22)
    posts = box(0.26, 2.2, 2.44, HULL, 0.04).row(2, x=4.68)
    corners = box(0.38, 0.34, 2.5, HULL_LIGHT, 0.05)
    corners += plate(rounded(0.14, 0.1, 0.03), HULL_SHADOW).at(z=1.26)
    badge = box(1.4, 0.7, 0.08, HULL_DARK, 0.02)
    badge += plate(chevron(0.34, 0.42, 0.17), HULL_LIGHT).row(3, x=0.32).at(z=0.055)
    band = stripes(1.2, 0.12, 5, OCHRE).row(2, x=2.9).at(0, -1.11, 1.235)
    return centred("container", shell, ridge.row(11, x=0.4), rails, posts, band,
                   corners.row(2, x=4.62).row(2, y=2.16), badge.at(-1, 0.3, 1.19))
