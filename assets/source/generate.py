"""Regenerates the built-in models, sprites and tileset, always as the same bytes."""

import argparse
from collections.abc import Callable
from pathlib import Path

import boss
import cavern
import characters
import collectibles
import devices
import enemies
import equipment
import machines
import props
import ships
import shots
import space
import sprites
import structures
import tileset
from animation import Model
from glb import encode_glb
from mesh import Node
from png import encode_png

MODELS: tuple[Callable[[], Model | Node], ...] = (
    characters.player,
    props.crate, props.heavy_crate, props.block, props.goal,
    props.supply_crate, props.breakable_block, props.crumbling_platform,
    machines.lift, machines.conveyor, machines.bouncer, machines.door, machines.locked_door,
    machines.dispenser,
    devices.switch, devices.pressure_plate, devices.laser, devices.checkpoint, devices.teleporter,
    devices.sign,
    collectibles.coin, collectibles.key, collectibles.heart, collectibles.extra_life,
    collectibles.power_up,
    enemies.crawler, enemies.hunter, enemies.turret, enemies.drone, enemies.spike_ball,
    enemies.mine, boss.boss,
    ships.ship, ships.enemy_ship, ships.dart, ships.gunship, ships.mothership,
    shots.bolt, shots.orb,
    space.asteroid, space.freighter, space.satellite, space.station_ring,
    cavern.crystal, cavern.rock, cavern.stalactite, cavern.girder_lamp,
    structures.pipes, structures.rib, structures.truss, structures.window, structures.crane,
    structures.tower,
    equipment.lamp, equipment.console, equipment.barrel, equipment.tank, equipment.antenna,
    equipment.container,
)

SPRITES = {
    "arrow-sign": sprites.arrow_sign,
    "warning-sign": sprites.warning_sign,
    "exit-sign": sprites.exit_sign,
    "glow": sprites.glow,
    tileset.IMAGE: tileset.sheet,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1],
                        metavar="DIR", help="where their folders go (default: assets/)")
    out: Path = parser.parse_args().out
    for build in MODELS:
        built = build()
        model = built if isinstance(built, Model) else Model(built)
        _write(out / "models" / f"{model.root.name}.glb", encode_glb(model))
    for name, draw in SPRITES.items():
        _write(out / "sprites" / f"{name}.png", encode_png(draw()))
    _write(out / "tilesets" / "station.tileset.json", tileset.description().encode())


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


if __name__ == "__main__":
    main()
