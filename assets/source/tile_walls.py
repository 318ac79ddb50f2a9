"""The station tileset's wall panels, girders and pipes. As scenery, they are dark."""

from palette import AMBER_GLOW, BLUE_GLOW, CYAN_GLOW, OCHRE, STEEL, TEAL, TEAL_DARK, Colour
from raster import Raster, polar
from tile_kit import (BRIGHT, CELL, METAL, SHADOW, VOID, WALL, bolts, lamp, lit, picture, plate,
                      shaded, slats, stripes)


def panel(style: str = "plain", ink: Colour = WALL) -> Raster:
    tile = picture()
    tile.box(shaded(ink, 0.5), 0, 0, CELL, CELL)
    slabs = {"split": [(1, 1, 63, 25), (1, 26, 63, 63)], "twin": [(1, 1, 39, 63), (40, 1, 63, 63)]}
    for slab in slabs.get(style, [(1, 1, 63, 63)]):
        plate(tile, ink, *slab, bevel=1.5)
    if style == "bolted":
        bolts(tile, ink, (9, 9), (55, 9), (9, 55), (55, 55))
    elif style == "hatch":
        plate(tile, shaded(ink, 0.15), 13, 15, 51, 49, 6, sunk=True)
        tile.box(lit(ink), 26, 39, 38, 42, 1)
    elif style == "faceted":
        tile.polygon(lit(ink, 0.05), [(3, 4), (4, 3), (48, 3), (3, 48)])
        slats(tile, ink, 42, 46, 56, 58)
    elif style == "vent":
        plate(tile, shaded(ink, 0.15), 9, 11, 55, 53, 4, sunk=True)
        slats(tile, ink, 14, 18, 50, 48)
    elif style == "grille":
        plate(tile, shaded(ink, 0.15), 8, 8, 56, 56, 5, sunk=True)
        for row in range(5):
            for column in range(5 - row % 2):
                tile.disc(VOID, 16 + column * 8 + row % 2 * 4, 17 + row * 7.5, 3.1, 6)
    elif style == "striped":
        stripes(tile, 0, 24, CELL, 40)
        tile.box(lit(ink), 0, 22, CELL, 24)
        tile.box(shaded(ink), 0, 40, CELL, 43)
    elif style == "lit":
        tile.box(SHADOW, 0, 26, CELL, 38)
        lamp(tile, BLUE_GLOW.colour, -9, 30, CELL + 9, 34)
        tile.box(CYAN_GLOW.colour, 0, 31.5, CELL, 32.5, opacity=0.7)
    elif style == "skirted":
        plate(tile, TEAL_DARK.colour, 0, 36, CELL, CELL, 0)
        slats(tile, TEAL_DARK.colour, 12, 45, 52, 57)
    return tile


def column(part: str) -> Raster:
    """`part` is top, middle or foot."""
    tile = picture()
    plate(tile, METAL, 14, -8, 50, 72, 0, 4)
    plate(tile, WALL, 25, 12, 39, 52, 4, sunk=True)
    if part == "middle":
        lamp(tile, AMBER_GLOW.colour, 30.5, 22, 33.5, 42)
    elif part == "top":
        tile.polygon(shaded(METAL, 0.25), [(4, 10), (60, 10), (50, 22), (14, 22)])
        plate(tile, METAL, 2, 0, 62, 11, 0)
    else:
        tile.polygon(lit(METAL), [(14, 40), (50, 40), (60, 50), (4, 50)])
        stripes(tile, 4, 50, 60, CELL)
    return tile


def truss() -> Raster:
    tile = picture()
    zigzag = [(-32, 14), (0, 50), (32, 14), (64, 50), (96, 14)]
    tile.stroke(shaded(METAL), 7, *zigzag)
    tile.stroke(METAL, 4, *((x, y - 1.5) for x, y in zigzag))
    for top in (6, 48):
        plate(tile, METAL, -8, top, 72, top + 10, 0)
    bolts(tile, METAL, (32, 11), (0, 53), (64, 53))
    return tile


def railing() -> Raster:
    tile = picture()
    plate(tile, METAL, -8, 42, 72, 46, 0, 1)
    plate(tile, METAL, 29, 24, 35, 66, 0, 1.5)
    plate(tile, METAL, 24, 59, 40, 68, 2)
    plate(tile, BRIGHT, -8, 20, 72, 27, 0)
    return tile


def cables(sag: float) -> Raster:
    tile = picture()
    for ink, top, drop in ((TEAL.colour, 12, sag), (BRIGHT, 16, sag * 1.6),
                           (OCHRE.colour, 8, sag / 3)):
        curve = [(x, top + drop * (1 - (x / 32 - 1) ** 2)) for x in range(0, 65, 8)]
        tile.stroke(shaded(ink, 0.55), 4, *curve)
        tile.stroke(shaded(ink, 0.1), 2, *((x, y - 0.7) for x, y in curve))
    for x in (0, CELL):
        plate(tile, METAL, x - 4, 3, x + 4, 22, 2, 1.5)
    return tile


def pipe(ends: str, fitting: str = "") -> Raster:
    """`ends` holds the sides that it leaves by, of n, e, s and w."""
    tile = picture()
    ink = TEAL.colour
    # The facets across it, from its lit side.
    facets = ((-9, ink), (-7, lit(ink, 0.35)), (-3, ink), (3, shaded(ink, 0.25)),
              (7, shaded(ink, 0.5)))
    for end in ends:
        start, stop = (0, 32) if end in "nw" else (32, CELL)
        collar = (-4, 4) if end in "nw" else (60, 68)
        for offset, facet in facets:
            tile.box(facet, *_along(end, start, stop, 32 + offset, 41))
        plate(tile, TEAL_DARK.colour, *_along(end, *collar, 21, 43), 1.5, 1.5)
    if ends not in ("ew", "ns"):
        plate(tile, ink, 18, 18, 46, 46, 7, 3)
        bolts(tile, ink, (32, 32))
    if fitting == "valve":
        plate(tile, TEAL_DARK.colour, 21, 19, 43, 45)
        rim = [polar(32, 32, 14, angle) for angle in range(0, 406, 45)]
        for spoke in rim[1:8:2]:
            tile.stroke(shaded(OCHRE.colour, 0.2), 3, (32, 32), spoke)
        tile.stroke(OCHRE.colour, 4, *rim)
        tile.disc(AMBER_GLOW.colour, 32, 32, 3.5, 6)
    elif fitting == "gauge":
        tile.disc(STEEL.colour, 32, 32, 15)
        tile.disc(VOID, 32, 32, 12)
        tile.stroke(BLUE_GLOW.colour, 2,
                    *(polar(32, 32, 8, angle) for angle in range(150, 391, 30)))
        tile.stroke(AMBER_GLOW.colour, 2, (32, 33), polar(32, 32, 9, -55))
    elif fitting == "glass":
        plate(tile, TEAL_DARK.colour, 13, 20, 51, 44)
        lamp(tile, BLUE_GLOW.colour, 19, 28, 45, 36)
        tile.box(CYAN_GLOW.colour, 21, 29.5, 36, 31.5, opacity=0.7)
    return tile


def _along(end: str, start: float, stop: float, near: float,
           far: float) -> tuple[float, float, float, float]:
    """From `start` to `stop` along a pipe that leaves by `end`, and `near` to `far` across it."""
    return (start, near, stop, far) if end in "ew" else (near, start, far, stop)
