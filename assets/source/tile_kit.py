"""The colours and small parts that all of the station's tiles are painted with."""

from outlines import Point
from palette import HULL, HULL_DARK, HULL_LIGHT, HULL_SHADOW, OCHRE, STEEL_LIGHT, VISOR, Colour
from raster import Raster, chamfered, mix

CELL = 64

VOID = VISOR.colour
SHADOW = HULL_SHADOW.colour
WALL = HULL_DARK.colour
DEEP_WALL = mix(SHADOW, WALL, 0.25)
METAL = HULL.colour
BRIGHT = HULL_LIGHT.colour


def picture(columns: int = 1, rows: int = 1) -> Raster:
    return Raster(columns * CELL, rows * CELL)


def lit(ink: Colour, share: float = 0.16) -> Colour:
    return mix(ink, STEEL_LIGHT.colour, share)


def shaded(ink: Colour, share: float = 0.4) -> Colour:
    return mix(ink, VOID, share)


def plate(tile: Raster, ink: Colour, left: float, top: float, right: float, bottom: float,
          cut: float = 3, bevel: float = 2, sunk: bool = False) -> None:
    """A bevelled slab, or a recess, that is lit from the upper left."""
    outer = chamfered(left, top, right, bottom, cut)
    inner = chamfered(left + bevel, top + bevel, right - bevel, bottom - bevel,
                      max(0, cut - bevel * 0.6))
    facets = [lit(ink), ink, shaded(ink, 0.25), shaded(ink),
              shaded(ink), shaded(ink, 0.15), lit(ink, 0.08), lit(ink, 0.22)]
    tile.polygon(ink, outer)
    for side in range(8):
        after = (side + 1) % 8
        tile.polygon(facets[(side + 4 * sunk) % 8],
                     [outer[side], outer[after], inner[after], inner[side]])


def bolts(tile: Raster, ink: Colour, *places: Point) -> None:
    for x, y in places:
        tile.disc(shaded(ink), x + 0.4, y + 0.7, 2.1, 6)
        tile.disc(lit(ink, 0.22), x, y, 1.7, 6)


def lamp(tile: Raster, ink: Colour, left: float, top: float, right: float, bottom: float) -> None:
    for reach in (5, 3.5, 2, 1):
        tile.box(ink, left - reach, top - reach, right + reach, bottom + reach, reach * 0.7, 0.07)
    tile.box(ink, left, top, right, bottom)


def slats(tile: Raster, ink: Colour, left: float, top: int, right: float, bottom: int) -> None:
    for y in range(top, bottom, 6):
        tile.box(shaded(ink, 0.7), left, y, right, y + 3)
        tile.box(lit(ink, 0.12), left, y + 3, right, y + 4)


def stripes(tile: Raster, left: int, top: float, right: int, bottom: float) -> None:
    def kept(x: float) -> float:
        return min(right, max(left, x))

    tile.box(SHADOW, left, top, right, bottom)
    for x in range(left - 16, right, 16):
        tile.polygon(OCHRE.colour, [(kept(x), bottom), (kept(x + 8), top), (kept(x + 16), top),
                                    (kept(x + 8), bottom)])
