"""The station tileset's signs, windows, props and animation frames."""

import math

from palette import (AMBER_GLOW, BLUE_GLOW, CYAN_GLOW, FIELD_GLOW, ICE_GLOW, LAMP_GLOW, OCHRE,
                     SCREEN_GLOW, STEEL, TEAL, TEAL_DARK, Colour)
from raster import Raster, chamfered, mix, polar
from tile_kit import (BRIGHT, METAL, SHADOW, VOID, WALL, bolts, lamp, lit, picture, plate, shaded,
                      slats, stripes)
from tile_walls import panel

SCREEN = shaded(SCREEN_GLOW.colour, 0.35)

STENCILS = {
    "A": [[(21, 50), (21, 22), (28, 15), (36, 15), (43, 22), (43, 50)], [(21, 35), (43, 35)]],
    "B": [[(21, 32), (21, 15), (37, 15), (42, 20), (42, 27), (37, 32), (43, 37), (43, 43), (38, 48),
           (21, 48), (21, 32), (37, 32)]],
    "1": [[(23, 23), (33, 15), (33, 48)], [(21, 48), (45, 48)]],
    "2": [[(21, 21), (27, 15), (37, 15), (43, 21), (43, 27), (21, 42), (21, 48), (45, 48)]],
    "3": [[(20, 15), (37, 15), (43, 21), (43, 26), (36, 31), (43, 37), (43, 42), (37, 48),
           (20, 48)], [(27, 31), (36, 31)]],
}


def stencil(letter: str) -> Raster:
    tile = picture()
    for points in STENCILS[letter]:
        tile.stroke(STEEL.colour, 6, *points)
    return tile


def arrow_sign() -> Raster:
    tile = _signboard(BLUE_GLOW.colour)
    for x in (17, 28, 39):
        tile.polygon(mix(BLUE_GLOW.colour, CYAN_GLOW.colour, (x - 17) / 22),
                     [(x - 2, 24), (x + 4, 24), (x + 11, 32),
                      (x + 4, 40), (x - 2, 40), (x + 5, 32)])
    return tile


def exit_sign() -> Raster:
    ink = FIELD_GLOW.colour
    tile = _signboard(ink)
    tile.stroke(ink, 2.5, (36, 28), (36, 23), (49, 23), (49, 41), (36, 41), (36, 36))
    tile.polygon(ink, [(14, 30), (26, 30), (26, 24), (37, 32), (26, 40), (26, 34), (14, 34)])
    return tile


def warning_sign() -> Raster:
    tile = picture()
    tile.polygon(SHADOW, [(29, 8), (35, 8), (59, 50), (56, 55), (8, 55), (5, 50)])
    tile.polygon(mix(OCHRE.colour, AMBER_GLOW.colour, 0.5), [(32, 11), (55, 51), (9, 51)])
    tile.polygon(SHADOW, [(29, 25), (35, 25), (33.5, 40), (30.5, 40)])
    tile.disc(SHADOW, 32, 45, 2.8)
    return tile


def reactor_sign() -> Raster:
    tile = picture()
    plate(tile, OCHRE.colour, 11, 11, 53, 53, 8)
    for start in (60, 180, 300):
        tile.polygon(SHADOW, [(32, 32), *(polar(32, 32, 16, start + turn) for turn in (0, 30, 60))])
    tile.disc(OCHRE.colour, 32, 32, 5.5)
    tile.disc(SHADOW, 32, 32, 3.3)
    return tile


def wall_lamp() -> Raster:
    tile = picture()
    for step in range(12):
        reach = 6 + step * 3.8
        tile.polygon(LAMP_GLOW.colour, [(20, 15), (44, 15), (44 + reach * 0.38, 15 + reach),
                                        (20 - reach * 0.38, 15 + reach)], 0.022)
    plate(tile, METAL, 15, 4, 49, 16, 4)
    lamp(tile, LAMP_GLOW.colour, 20, 14, 44, 17)
    return tile


def porthole() -> Raster:
    tile = panel()
    plate(tile, METAL, 6, 6, 58, 58, 15, 3)
    plate(tile, WALL, 12, 12, 52, 52, 11.5, sunk=True)
    tile.box(VOID, 14, 14, 50, 50, 10.5)
    _stars(tile, 19, 19, 26, 26, 7)
    tile.polygon(BLUE_GLOW.colour, [(17, 42), (38, 14), (44, 19), (22, 47)], 0.14)
    return tile


def window() -> Raster:
    tile = picture(3, 2)
    plate(tile, METAL, 2, 6, 190, 122, 20, 4)
    plate(tile, WALL, 11, 15, 181, 113, 15, 3, sunk=True)
    tile.box(VOID, 14, 18, 178, 110, 13)
    _stars(tile, 22, 24, 148, 80, 46)
    tile.disc(BLUE_GLOW.colour, 134, 62, 32, 20, 0.15)
    tile.disc(shaded(TEAL_DARK.colour), 134, 62, 29, 20)
    rim = [polar(134, 62, 29, angle) for angle in range(135, 316, 18)]
    tile.polygon(TEAL.colour, [*rim, (152, 60), (146, 73), (132, 81)])
    tile.polygon(BLUE_GLOW.colour, [*rim[1:-1], (133, 47), (120, 57), (114, 68)])
    tile.stroke(STEEL.colour, 2.5, (106, 65), (94, 76), (108, 77), (138, 69), (164, 56), (173, 47),
                (159, 47))
    tile.disc(STEEL.colour, 44, 46, 6, 8)
    for left, width in ((26, 18), (50, 6)):
        tile.polygon(BLUE_GLOW.colour, [(left, 110), (left + 50, 18), (left + 50 + width, 18),
                                        (left + width, 110)], 0.09)
    plate(tile, METAL, 69, 14, 77, 114, 0)
    lamp(tile, BLUE_GLOW.colour, 96, 116, 140, 118)
    return tile


def bulkhead() -> Raster:
    tile = picture(2, 2)
    plate(tile, METAL, 6, 2, 122, 160, 22, 4)
    tile.box(VOID, 19, 18, 109, 160, 14)
    for left in (21, 65):
        plate(tile, WALL, left, 20, left + 42, 150, 12)
        plate(tile, SCREEN, left + 12, 36, left + 30, 62, 4, sunk=True)
        stripes(tile, left + 2, 88, left + 40, 98)
        slats(tile, WALL, left + 10, 106, left + 32, 122)
    lamp(tile, AMBER_GLOW.colour, 52, 9, 76, 13)
    bolts(tile, METAL, *((x, y) for x in (14, 114) for y in (40, 76, 112)))
    return tile


def tank() -> Raster:
    tile = picture(1, 2)
    plate(tile, METAL, 26, 2, 38, 16, 2)
    plate(tile, TEAL_DARK.colour, 7, 10, 57, 120, 14, 7)
    for top in (30, 92):
        plate(tile, METAL, 5, top, 59, top + 8, 1)
    plate(tile, VOID, 24, 43, 40, 87, 4, sunk=True)
    lamp(tile, BLUE_GLOW.colour, 28, 58, 36, 83)
    tile.box(CYAN_GLOW.colour, 28, 58, 36, 60)
    plate(tile, METAL, 8, 115, 56, 134, 4)
    return tile


def lockers() -> Raster:
    tile = picture(2, 2)
    plate(tile, shaded(METAL, 0.3), 5, 16, 123, 134, 4)
    for left, ink in ((10, METAL), (47, TEAL_DARK.colour), (84, METAL)):
        plate(tile, ink, left, 22, left + 34, 120, 2)
        slats(tile, ink, left + 8, 31, left + 26, 47)
        slats(tile, ink, left + 8, 102, left + 26, 112)
        tile.box(STEEL.colour, left + 26, 66, left + 29, 80, 1)
        tile.box(OCHRE.colour, left + 8, 56, left + 19, 61)
    return tile


def star_chart() -> Raster:
    tile = picture(2, 2)
    plate(tile, METAL, 4, 16, 124, 112, 9, 3)
    plate(tile, SCREEN, 11, 23, 117, 97, 5, sunk=True)
    for radius in (11, 21, 31):
        tile.stroke(mix(SCREEN, BLUE_GLOW.colour, 0.55), 1.2,
                    *(polar(50, 60, radius, angle) for angle in range(0, 361, 20)))
    tile.disc(AMBER_GLOW.colour, 50, 60, 4)
    for radius, angle in ((11, 200), (21, -40), (31, 120)):
        tile.disc(CYAN_GLOW.colour, *polar(50, 60, radius, angle), 2.6)
    for line, length in enumerate((20, 13, 17, 9, 19, 14, 7)):
        tile.box(BLUE_GLOW.colour, 90, 33 + line * 8, 90 + length, 36 + line * 8)
    for x in (18, 28, 38):
        tile.box(OCHRE.colour if x == 18 else SHADOW, x, 101, x + 6, 105)
    return tile


def desk() -> Raster:
    tile = picture(2, 1)
    for left in (14, 68):
        plate(tile, METAL, left, 2, left + 46, 34, 4)
        tile.box(SCREEN, left + 4, 6, left + 42, 27, 2)
    for bar, height in enumerate((6, 11, 8, 15, 12)):
        tile.box(BLUE_GLOW.colour, 22 + bar * 6.5, 24 - height, 26 + bar * 6.5, 24)
    tile.stroke(CYAN_GLOW.colour, 1.5, (75, 18), (84, 18), (88, 10), (93, 23), (97, 16), (107, 16))
    plate(tile, WALL, 12, 42, 116, 70, 0)
    slats(tile, WALL, 44, 51, 84, 62)
    tile.polygon(BRIGHT, [(12, 31), (116, 31), (124, 42), (4, 42)])
    plate(tile, METAL, 4, 42, 124, 47, 0, 1)
    for key in range(10):
        tile.box(AMBER_GLOW.colour if key in (2, 7) else WALL, 20 + key * 9, 35, 26 + key * 9, 38)
    return tile


def cargo() -> Raster:
    tile = picture(2, 1)
    plate(tile, TEAL_DARK.colour, 3, 14, 83, 64, 4, 3)
    for left in range(11, 72, 14):
        plate(tile, shaded(TEAL_DARK.colour, 0.2), left, 22, left + 8, 56, 2, 1.5, sunk=True)
    plate(tile, METAL, 87, 28, 125, 64, 5, 3)
    stripes(tile, 90, 42, 122, 50)
    return tile


def fan(frame: int) -> Raster:
    tile = panel("bolted")
    tile.disc(METAL, 32, 32, 26, 16)
    tile.disc(VOID, 32, 32, 23, 16)
    for blade in range(4):
        angle = blade * 90 + frame * 22.5
        tip = polar(32, 32, 21, angle + 22)
        tile.polygon(METAL, [(32, 32), polar(32, 32, 20, angle), tip])
        tile.polygon(BRIGHT, [(32, 32), tip, polar(32, 32, 19, angle + 46)])
    tile.disc(lit(METAL), 32, 32, 6, 8)
    tile.disc(SHADOW, 32, 32, 2.5, 8)
    return tile


def monitor(frame: int) -> Raster:
    tile = picture()
    plate(tile, METAL, 5, 10, 59, 54, 5)
    plate(tile, SCREEN, 9, 14, 55, 46, 3, 1.5, sunk=True)
    tile.stroke(CYAN_GLOW.colour, 1.6,
                *((13 + step * 2, 30 + 9 * math.sin(step * 0.6 + frame * math.pi / 2))
                  for step in range(20)))
    for light in range(4):
        tile.box(AMBER_GLOW.colour if light == frame else SHADOW, 13 + light * 7, 48,
                 17 + light * 7, 51)
    return tile


def beacon(frame: int) -> Raster:
    tile = picture()
    strength = (1, 0.6, 0.1, 0.5)[frame]
    for radius in range(12, 32, 2):
        tile.disc(AMBER_GLOW.colour, 32, 32, radius, 16, 0.035 * strength)
    plate(tile, METAL, 19, 19, 45, 45, 7.5)
    tile.disc(mix(shaded(OCHRE.colour), AMBER_GLOW.colour, strength), 32, 32, 9, 8)
    tile.disc(LAMP_GLOW.colour, 31, 31, 5, 8, strength)
    return tile


def _signboard(ink: Colour) -> Raster:
    tile = picture()
    plate(tile, METAL, 4, 14, 60, 50, 5)
    tile.polygon(mix(VOID, ink, 0.16), chamfered(8, 18, 56, 46, 3))
    return tile


def _stars(tile: Raster, left: float, top: float, width: float, height: float, count: int) -> None:
    for star in range(1, count + 1):
        tile.disc(ICE_GLOW.colour, left + star * star * 0.7548777 % 1 * width,
                  top + star * 0.618034 % 1 * height, 0.7 + star % 3 * 0.25, 6,
                  0.4 + star % 4 * 0.18)
