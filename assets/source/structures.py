"""Scenery that makes up the station itself. It stands behind the play plane."""

from mesh import Mesh, Node, centred, join
from outlines import circle, inset, rectangle, rounded, symmetric
from palette import (AMBER_GLOW, BLUE_GLOW, CYAN_GLOW, HULL, HULL_DARK, HULL_LIGHT, HULL_SHADOW,
                     OCHRE, TEAL, TEAL_DARK, Material)
from shapes import box, lathe, lattice, panel, plate, prism, rod, skin, stripes, strut


def pipes() -> Node:
    """Tiles every 4 cells along x."""
    runs = join(_pipe(0.22, TEAL, 0).at(y=0.26), _pipe(0.13, HULL, 0.45).at(y=-0.18),
                rod(0.07, 4, HULL_LIGHT).turned_z(90).at(y=-0.46))
    bracket = box(0.24, 1.25, 0.2, HULL_DARK, 0.04).at(z=-0.2)
    bracket += prism(rectangle(0.14, 1.14), 0.38, HULL, 0.03).at(z=0.08)
    wheel = skin((circle(0.18, 8), 0.3, OCHRE), (circle(0.16, 8), 0.36, OCHRE),
                 (circle(0.11, 8), 0.34, OCHRE))
    wheel += box(0.26, 0.05, 0.12, OCHRE).at(z=0.28) + box(0.05, 0.26, 0.11, OCHRE).at(z=0.275)
    return centred("pipes", runs, bracket.row(2, x=2), wheel.at(-0.48, 0.26))


def rib() -> Node:
    flange = prism([(0.22, -3.4), (0.5, -3.4), (0.5, 3.4), (0.22, 3.4)], 0.8, HULL, 0.06)
    web = box(0.5, 6.8, 0.4, HULL_SHADOW)
    foot = prism(symmetric([(0.8, -4), (0.8, -3.6), (0.52, -2.9)]), 1, HULL, 0.08)
    foot += panel(0.7, 0.07, HULL_SHADOW).row(3, y=0.16).at(0, -3.58, 0.52)
    collar = box(1.16, 0.4, 0.96, HULL_LIGHT, 0.07)
    collar += plate(circle(0.055, 6), HULL_DARK).row(2, x=0.66).at(z=0.5)
    light = box(0.1, 1.5, 0.1, BLUE_GLOW).at(z=0.25)
    rungs = box(0.46, 0.12, 0.12, HULL_DARK).row(3, y=0.4).at(z=0.26).row(2, y=4.2)
    collars = collar.row(2, y=2.5)
    return centred("rib", flange.paired(), web, foot.around_z(2), collars, light, rungs)


def truss() -> Node:
    """Tiles every 8 cells along x."""
    chords = prism(rounded(0.8, 0.2, 0.05), 8, HULL).turned_y(90).row(2, y=1.05)
    zigzag = [(x - 4.0, 0.5 if x % 2 else -0.5) for x in range(9)]
    # The end braces stop short, inside the gussets, so that nothing reaches into the next tile.
    zigzag[0], zigzag[-1] = (-3.94, -0.47), (3.94, -0.47)
    braces = lattice(zigzag, 0.13, HULL_DARK)
    gusset = prism(symmetric([(0.3, -0.45), (0.13, -0.24)]), 0.72, HULL_LIGHT)
    half_gusset = prism([(3.7, -0.45), (4, -0.45), (4, -0.24), (3.87, -0.24)], 0.72, HULL_LIGHT)
    return centred("truss", chords, braces.at(z=0.26), braces.at(z=-0.26), gusset.row(3, x=2),
                   gusset.turned_z(180).row(4, x=2), half_gusset.paired())


def window() -> Node:
    outer, opening = rounded(5.9, 3.9, 0.75), rounded(5.1, 3.1, 0.52)
    frame = skin((outer, -0.25, HULL), (outer, 0.1, HULL_LIGHT), (inset(outer, 0.1), 0.2, HULL),
                 (inset(outer, 0.3), 0.2, HULL_DARK), (opening, 0.04, BLUE_GLOW),
                 (inset(opening, 0.035), 0.02, HULL_DARK),
                 (inset(opening, 0.035), -0.25, HULL_DARK), (outer, -0.25, HULL_DARK))
    mullions = prism(rectangle(0.16, 3.3), 0.3, HULL, 0.05).row(2, x=2.3).at(z=-0.03)
    clasps = box(0.6, 0.48, 0.5, HULL_LIGHT, 0.07).row(2, x=2.3).row(2, y=3.52)
    latch = box(0.42, 1.1, 0.5, HULL_DARK, 0.07) + panel(0.08, 0.6, BLUE_GLOW).at(z=0.27)
    return centred("window", frame, mullions, clasps, latch.at(x=2.79).paired())


def crane() -> Node:
    leg = prism([(4.3, 0.8), (5.3, 0.8), (5.0, 7.4), (4.4, 7.4)], 1, HULL, 0.1)
    leg += plate([(4.65, 2), (4.92, 2), (4.8, 5.4), (4.64, 5.4)], HULL_SHADOW).at(z=0.53)
    leg += strut((4.6, 5.6), (2.9, 7.4), 0.3, HULL_DARK)
    bogie = prism(symmetric([(1.2, 0.3), (1.2, 0.8), (0.7, 1.2)]), 1.4, HULL_DARK, 0.08)
    bogie += stripes(1.9, 0.28, 4, OCHRE).at(0, 0.62, 0.73)
    bogie += prism(circle(0.3, 8), 1.1, HULL_LIGHT).row(2, x=1.4).at(y=0.3)
    beam = box(12, 0.5, 1.3, HULL_LIGHT, 0.08).at(y=7.5) + box(10, 0.22, 0.8, HULL).at(y=8.69)
    beam += lattice([(0.975 * i, 8.68 if i % 2 else 7.7) for i in range(-6, 7)], 0.17, HULL)
    beam += box(0.2, 0.2, 0.2, AMBER_GLOW).at(4.8, 8.9).paired()
    beam += panel(0.5, 0.09, BLUE_GLOW).row(7, x=1.7).at(0, 7.5, 0.68)
    cab = prism([(-0.8, -0.3), (-0.5, -0.7), (0.7, -0.7), (0.7, 0.6), (-0.8, 0.6)], 1.2, TEAL, 0.08)
    cab += panel(0.48, 0.45, AMBER_GLOW).row(2, x=0.58).at(-0.05, 0.1, 0.63)
    return centred("crane", (leg + bogie.at(x=4.8)).paired(), beam, cab.at(3.5, 6.5, 0.2),
                   _hoist().at(x=-1.2))


def tower() -> Node:
    shaft = lathe(8, (2.2, 0, HULL_DARK), (2.2, 1.2, HULL), (1.4, 2.6, HULL_DARK),
                  (1.4, 7.4, HULL_LIGHT), (2, 8, HULL), (2, 8.8, HULL_LIGHT),
                  (1.1, 9.3, HULL_DARK), (1.1, 13, HULL_LIGHT), (2.8, 14.2, HULL),
                  (2.8, 15.3, HULL_LIGHT), (1.5, 16.1, HULL_DARK), (0.7, 16.2, HULL),
                  (0.5, 17.2, HULL), (0.12, 17.5, HULL), (0.05, 19.8, HULL))
    windows = join(_windows(1.4, 3.3, 5, 2), _windows(2, 8.4, 1, 3), _windows(1.1, 9.9, 4, 2),
                   _windows(2.8, 14.75, 1, 5))
    fin = prism([(1.3, 0), (2.8, 0), (2.8, 1), (1.8, 3.4), (1.3, 6.4)], 0.4, HULL)
    aerials = rod(0.05, 2.4, HULL, 4).at(-1.2, 17.2) + rod(0.05, 1.5, HULL, 4).at(1.1, 16.8)
    aerials += box(1, 0.08, 0.08, HULL).row(2, y=0.45).at(y=18.6)
    beacon = box(0.24, 0.24, 0.24, CYAN_GLOW).at(y=19.88)
    return centred("tower", shaft, windows, fin.paired(), aerials, beacon)


def _pipe(radius: float, material: Material, joint: float) -> Mesh:
    collar = lathe(8, (radius, -0.13, HULL_LIGHT), (radius + 0.05, -0.09, HULL_LIGHT),
                   (radius + 0.05, 0.09, HULL_LIGHT), (radius, 0.13, HULL_LIGHT))
    return rod(radius, 4, material).turned_z(90) + collar.turned_z(90).at(x=joint)


def _hoist() -> Mesh:
    trolley = box(1.8, 0.95, 1.6, TEAL, 0.12).at(y=7.35)
    cables = rod(0.035, 2.2, HULL_LIGHT, 4).row(2, x=0.9).at(y=5.85)
    spreader = prism(symmetric([(1.35, 4.4), (1.35, 4.58), (0.6, 4.85)]), 1.1, OCHRE)
    load = box(2.6, 1.3, 1.2, TEAL_DARK, 0.06).at(y=3.75)
    load += panel(0.16, 0.95, TEAL).row(7, x=0.33).at(0, 3.75, 0.63)
    return join(trolley, cables, spreader, load)


def _windows(radius: float, bottom: float, floors: int, columns: int) -> Mesh:
    """Covers the three faces of an eight-sided shaft that the camera sees."""
    panes = []
    for floor in range(floors):
        for index in range(3 * columns):
            face, column = divmod(index, columns)
            # An irregular but fixed pattern: some rooms are dark, and a few are lit warm.
            room = (floor * floor * 3 + floor * 2 + index * 5) % 7
            material = HULL_SHADOW if room in (1, 4) else AMBER_GLOW if room < 3 else BLUE_GLOW
            x = (column - (columns - 1) / 2) * 0.42
            pane = panel(0.24, 0.32, material).at(x, bottom + floor * 0.8, radius + 0.05)
            panes.append(pane.turned_y(45 * (face - 1)))
    return join(*panes)
