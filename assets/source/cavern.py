"""Scenery for caves and mines."""

from mesh import Mesh, Node, centred, join
from palette import (DEEP_VIOLET_GLOW, HULL, HULL_DARK, HULL_LIGHT, LAMP_GLOW, LILAC_GLOW, OCHRE,
                     ROCK, ROCK_DARK, VIOLET_GLOW)
from shapes import box, lathe, lattice, rod, roughened


def crystal() -> Node:
    def shard(length: float) -> Mesh:
        radius = 0.06 + length * 0.08
        facets = (VIOLET_GLOW, DEEP_VIOLET_GLOW)
        return join(*(lathe(3, (radius * 0.5, 0, facet), (radius * 0.75, length * 0.75, LILAC_GLOW),
                            (0, length, LILAC_GLOW)).turned_y(60 * index + 15)
                      for index, facet in enumerate(facets)))

    places = ((1.9, -6, 0, 0), (1.3, 24, -0.2, 0.1), (1.15, -32, 0.2, 0.1), (0.7, 50, -0.35, 0.2),
              (0.6, -8, 0.1, 0.35))
    shards = (shard(length).turned_z(lean).at(x, 0.1, z) for length, lean, x, z in places)
    return centred("crystal", _mound(0.7, 0.32, 1), *shards)


def rock() -> Node:
    return centred("rock", _mound(1, 1.4, 2), _mound(0.6, 0.75, 3).at(1, 0, 0.3),
                   _mound(0.4, 0.4, 4).at(-1, 0, 0.45))


def stalactite() -> Node:
    def drip(radius: float, length: float, seed: int) -> Mesh:
        cone = lathe(7, (0, -length, ROCK), (radius * 0.3, -length * 0.65, ROCK),
                     (radius * 0.55, -length * 0.3, ROCK_DARK), (radius, 0, ROCK_DARK))
        return roughened(cone, radius * 0.1, seed)

    return centred("stalactite", drip(0.6, 3, 1), drip(0.45, 1.8, 2).at(0.6, 0, 0.15),
                   drip(0.36, 1.2, 3).at(-0.6, 0, 0.2))


def girder_lamp() -> Node:
    """A pit prop with a lantern."""
    posts = box(0.08, 3, 0.2, OCHRE).row(2, x=0.36).at(y=1.5)
    braces = lattice([(0.18 * (-1) ** step, 0.1 + 0.4 * step) for step in range(8)], 0.05, HULL)
    beam = box(1.6, 0.2, 0.28, HULL_LIGHT, 0.03).at(0.5, 3)
    beam += lattice([(0.18, 2.3), (0.8, 2.95)], 0.07, HULL)
    foot = box(0.7, 0.16, 0.5, HULL_DARK, 0.03).at(y=0.08)
    lantern = lathe(6, (0.08, 2.05, HULL_DARK), (0.15, 2.1, LAMP_GLOW), (0.17, 2.4, HULL_DARK),
                    (0.28, 2.4, HULL_LIGHT), (0.06, 2.58, HULL_LIGHT))
    lantern += rod(0.02, 0.4, HULL_LIGHT, 4).at(y=2.75)
    return centred("girder-lamp", posts, braces, beam, foot, lantern.at(x=1.1))


def _mound(radius: float, height: float, seed: int) -> Mesh:
    stone = lathe(7, (radius * 0.9, 0, ROCK_DARK), (radius, height * 0.35, ROCK),
                  (radius * 0.72, height * 0.78, ROCK), (radius * 0.3, height, ROCK))
    return roughened(stone.scaled(z=0.7).turned_y(seed * 9), radius * 0.08, seed)
