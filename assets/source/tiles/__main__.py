"""Rebuilds assets/arenas. Run `python3 -m tiles` in assets/source."""

from pathlib import Path

from . import crypt, fire, floors, hazards, inlays, litter, ornaments, props, shadows, tmx, walls
from .arena import Arena
from .tileset import Tileset

OUTPUT = Path(__file__).resolve().parents[2] / "arenas"


def main():
    """Write the tileset's image, the tileset and the map."""
    tileset = Tileset("crypt")
    for painter in (floors, inlays, props, ornaments, walls, hazards, shadows, litter, fire):
        painter.add_tiles(tileset)
    OUTPUT.mkdir(exist_ok=True)
    tileset.image().save(OUTPUT / f"{tileset.name}.png", optimize=True)
    tmx.write_tileset(tileset, OUTPUT / f"{tileset.name}.tsx")
    tmx.write_map(Arena(crypt.PLAN, tileset), OUTPUT / "crypt.tmx")


if __name__ == "__main__":
    main()
