"""Loading and saving one large map, as a whole process: `gantry fmt` against Tiled.

Both programs read the same content in their own format, and write it to another file.
"""

import json
import random
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import TextIO

from peers.harness import GROWTH, Bench, Command, Process, Row, in_turn, run_process

LAYERS = 4
TILE_PIXELS = 16
SHEET_COLUMNS = 16
TILE_COUNT = SHEET_COLUMNS * SHEET_COLUMNS

# Tiled needs a Qt platform even to export.
TILED_ENVIRONMENT = {"QT_QPA_PLATFORM": "offscreen"}


def grey_png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x80" * side) * side)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def _write_layer(out: TextIO, number: int, side: int, chance: random.Random) -> None:
    tiles = [str(tile) for tile in range(1, TILE_COUNT + 1)]
    out.write(f' <layer id="{number}" name="Art {number}" width="{side}" height="{side}">\n')
    out.write('  <data encoding="csv">\n')
    out.write(",\n".join(",".join(chance.choices(tiles, k=side)) for _ in range(side)))
    out.write("\n</data>\n </layer>\n")


def _write_object(out: TextIO, number: int, reach: int, chance: random.Random) -> None:
    x, y = chance.randrange(reach), chance.randrange(reach)
    width, height = chance.randrange(8, 64), chance.randrange(8, 64)
    out.write(
        f'  <object id="{number}" name="Object {number}" x="{x}" y="{y}"'
        f' width="{width}" height="{height}">\n'
        "   <properties>\n"
        f'    <property name="health" type="int" value="{chance.randrange(100)}"/>\n'
        "   </properties>\n"
        "  </object>\n"
    )


def _make_map(folder: Path, side: int, objects: int) -> Path:
    """Writes a TMX map of random tiles and objects, the same each time, and returns its path."""
    folder.mkdir(parents=True, exist_ok=True)
    sheet = SHEET_COLUMNS * TILE_PIXELS
    (folder / "tiles.png").write_bytes(grey_png(sheet))
    tile = f'tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}"'
    chance = random.Random(1)
    path = folder / "large.tmx"
    with path.open("w", encoding="utf-8") as out:
        out.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<map version="1.8" orientation="orthogonal" renderorder="right-down"'
            f' width="{side}" height="{side}" {tile} infinite="0"'
            f' nextlayerid="{LAYERS + 2}" nextobjectid="{objects + 1}">\n'
            f' <tileset firstgid="1" name="Tiles" {tile} tilecount="{TILE_COUNT}"'
            f' columns="{SHEET_COLUMNS}">\n'
            f'  <image source="tiles.png" width="{sheet}" height="{sheet}"/>\n'
            " </tileset>\n"
        )
        for number in range(1, LAYERS + 1):
            _write_layer(out, number, side, chance)
        out.write(f' <objectgroup id="{LAYERS + 1}" name="Objects">\n')
        for number in range(1, objects + 1):
            _write_object(out, number, side * TILE_PIXELS, chance)
        out.write(" </objectgroup>\n</map>\n")
    return path


def _import_map(gantry: Path, tmx: Path) -> Path:
    """Imports the map into a new project beside it, and returns its level."""
    project = tmx.parent / "project"
    run_process([gantry, "new", project, "--template", "empty"])
    answer = json.loads(run_process([gantry, "import", tmx, "--into", project, "--json"]).output)
    return project / str(answer["levels"][0])


def _write_afresh(command: Command, output: Path) -> Process:
    # Gantry would leave a file alone that already has the right text.
    output.unlink(missing_ok=True)
    return run_process([*command, output], TILED_ENVIRONMENT)


def measure(bench: Bench) -> Iterator[Row]:
    gantry = bench.programs / "gantry"
    tmx = _make_map(bench.scratch / "large", 1024, 100_000)
    level = _import_map(gantry, tmx)
    # 324 squared is a tenth of 1024 squared.
    tenth = _import_map(gantry, _make_map(bench.scratch / "tenth", 324, 10_000))
    saved = bench.scratch / "saved.level.json"
    ours, tiled, small = in_turn(
        bench.rounds,
        lambda: _write_afresh([gantry, "fmt", level, "-o"], saved),
        lambda: _write_afresh(["tiled", "--export-map", "tmx", tmx], bench.scratch / "saved.tmx"),
        lambda: _write_afresh([gantry, "fmt", tenth, "-o"], saved),
    )
    work = "Load and save 4 x 1024 x 1024 cells and 100,000 entities"
    seconds = [median(run.seconds for run in side) for side in (ours, tiled, small)]
    yield Row(work, seconds[0], "s", "Tiled", seconds[1], times_faster=2)
    yield Row(work, seconds[0], "s", "a tenth", seconds[2], within_times=GROWTH)
    memory = [median(run.peak_bytes for run in side) for side in (ours, tiled, small)]
    yield Row("Its peak memory", memory[0], "B", "Tiled", memory[1], within_times=1)
    yield Row("Its peak memory", memory[0], "B", "a tenth", memory[2], within_times=GROWTH)
