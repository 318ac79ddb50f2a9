"""Regenerates the built-in models and sprites. The same source always gives the same bytes."""

import argparse
from pathlib import Path

import characters
import equipment
import machines
import props
import sprites
import structures
from glb import encode_glb
from png import encode_png

MODELS = (
    characters.player,
    props.crate, props.heavy_crate, props.block, props.goal,
    machines.lift, machines.conveyor, machines.bouncer,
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
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1],
                        metavar="DIR", help="where models/ and sprites/ go (default: assets/)")
    out: Path = parser.parse_args().out
    for build in MODELS:
        model = build()
        _write(out / "models" / f"{model.name}.glb", encode_glb(model))
    for name, draw in SPRITES.items():
        _write(out / "sprites" / f"{name}.png", encode_png(draw()))


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


if __name__ == "__main__":
    main()
