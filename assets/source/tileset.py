"""Lays out `builtin:station`. Levels name its tiles by place, so new ones go in new rows."""

import json

import tile_props as props
import tile_walls as walls
from palette import TEAL_DARK
from raster import Raster
from tile_kit import CELL, DEEP_WALL
from tile_walls import panel, pipe

COLUMNS = 12
ROWS = 7
IMAGE = "station-tiles"

GROUPS: dict[str, range | tuple[int, ...]] = {
    "Wall": range(6), "Dark wall": range(6, 10), "Vents": (10, 11), "Teal wall": (15, 16),
    "Cables": (22, 23), "Pipe": (24, 33, 34, 35)}

ANIMATIONS = {72: 70, 76: 160, 80: 220}
"""The milliseconds of each frame, by the first of four tiles."""


def sheet() -> list[bytes]:
    rows = [bytearray(COLUMNS * CELL * 4) for _ in range(ROWS * CELL)]
    for column, row, picture in _placed():
        for y, pixels in enumerate(picture.rows(), row * CELL):
            rows[y][column * CELL * 4:column * CELL * 4 + len(pixels)] = pixels
    return [bytes(row) for row in rows]


def description() -> str:
    """The text of the tileset's file, as Gantry saves it."""
    # Each frame is a tile that starts the loop at itself, so neighbours can be out of step.
    tiles = [{"frames": [[first + (start + step) % 4, length] for step in range(4)],
              "id": first + start}
             for first, length in ANIMATIONS.items() for start in range(4)]
    groups = [{"name": name, "tiles": list(members)} for name, members in GROUPS.items()]
    keys = {"format": "gantry-tileset", "version": 1, "name": "Station", "tileSize": [CELL, CELL],
            "columns": COLUMNS, "count": COLUMNS * ROWS, "image": f"builtin:{IMAGE}",
            "smooth": True}
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in keys.items()]
    for key, rows in (("tiles", map(json.dumps, tiles)), ("groups", map(json.dumps, groups))):
        listed = ",\n".join(f"    {row}" for row in rows)
        lines.append(f'  "{key}": [\n{listed}\n  ]')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _placed() -> list[tuple[int, int, Raster]]:
    """Each picture, with the column and the row of its top left tile."""
    styles = ("plain", "bolted", "split", "twin", "faceted", "hatch")
    singles = {
        0: [*map(panel, styles), *(panel(style, DEEP_WALL) for style in styles[:4]),
            panel("vent"), panel("grille")],
        1: [*map(panel, ("striped", "lit", "skirted")),
            *(panel(style, TEAL_DARK.colour) for style in styles[:2]),
            *map(walls.column, ("top", "middle", "foot")), walls.truss(), walls.railing(),
            walls.cables(12), walls.cables(24)],
        2: [*map(pipe, ("ew", "ns", "es", "sw", "ne", "nw", "esw", "nesw", "w")),
            *(pipe("ew", fitting) for fitting in ("valve", "gauge", "glass"))],
        3: [props.arrow_sign(), props.exit_sign(), props.warning_sign(), props.reactor_sign(),
            *map(props.stencil, "AB123"), props.wall_lamp(), props.porthole(),
            panel("vent", DEEP_WALL)],
        6: [draw(frame) for draw in (props.fan, props.monitor, props.beacon) for frame in range(4)],
    }
    return [*((column, row, picture) for row, pictures in singles.items()
              for column, picture in enumerate(pictures)),
            (0, 4, props.window()), (3, 4, props.bulkhead()), (5, 4, props.tank()),
            (6, 4, props.lockers()), (8, 4, props.star_chart()), (10, 4, props.desk()),
            (10, 5, props.cargo())]
