"""Rebuilds assets/arenas. Run `python3 -m tiles` in assets/source."""

from pathlib import Path

from . import (crypt, fire, floors, hazards, inlays, litter, ornaments, plinths, props,
               proving_ground, shadows, tmx, walls)
from .arena import Arena
from .tileset import Tileset

OUTPUT = Path(__file__).resolve().parents[2] / "arenas"
PLANS = {"crypt": crypt.PLAN, "range": proving_ground.PLAN}


def main():
    """Write the tileset's image, the tileset and the maps."""
    tileset = Tileset("crypt")
    for painter in (floors, inlays, plinths, props, ornaments, walls, hazards, shadows, litter,
                    fire):
        painter.add_tiles(tileset)
    OUTPUT.mkdir(exist_ok=True)
    tileset.image().save(OUTPUT / f"{tileset.name}.png", optimize=True)
    tmx.write_tileset(tileset, OUTPUT / f"{tileset.name}.tsx")
    for name, plan in PLANS.items():
        tmx.write_map(Arena(plan, tileset), OUTPUT / f"{name}.tmx")


if __name__ == "__main__":
    main()
