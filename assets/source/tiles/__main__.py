"""Rebuilds assets/arenas and the pictures of them. Run `python3 -m tiles` in assets/source."""

from pathlib import Path

from palette import with_palette

from . import contact_sheet, crypt, forge, library, plans, rooms, tmx
from .arena import Arena
from .rooms import overview

ROOT = Path(__file__).resolve().parents[3]
ARENAS = ROOT / "assets" / "arenas"
STARTER = ARENAS / "starter"
ROOMS = ARENAS / "rooms"
LOOKS = {look.name: look for look in (crypt.LOOK, library.LOOK, forge.LOOK)}


def main():
    """Write the tilesets, the maps and the contact sheet."""
    tilesets = {name: look.paint() for name, look in LOOKS.items()}

    def build(plan):
        return Arena(plan, LOOKS[plan.look], tilesets[plan.look])

    STARTER.mkdir(parents=True, exist_ok=True)
    for name, tileset in tilesets.items():
        with_palette(tileset.image()).save(ARENAS / f"{name}.png", optimize=True)
        # The starter has its own, so that it can be moved, and painted on in any colour.
        tileset.image().save(STARTER / f"{name}.png", optimize=True)
        for folder in (ARENAS, STARTER):
            tmx.write_tileset(tileset, folder / f"{name}.tsx")
    arenas = {name: build(plan) for name, plan in plans.PLANS.items()}
    for name, arena in arenas.items():
        tmx.write_map(arena, [arena.tileset], ARENAS / f"{name}.tmx")
    tmx.write_map(build(plans.STARTER), tilesets.values(), STARTER / "starter.tmx")
    ROOMS.mkdir(exist_ok=True)
    tower = {name: build(plan) for name, plan in rooms.PLANS.items()}
    for name, room in tower.items():
        tmx.write_map(room, [room.tileset], ROOMS / f"{name}.tmx", "../")
    overview.draw(list(tower.values())).save(ROOT / "docs" / "images" / "rooms.png", optimize=True)
    sheet = contact_sheet.draw([arena for name, arena in arenas.items() if name != "range"])
    sheet.save(ROOT / "docs" / "images" / "arenas.png", optimize=True)


if __name__ == "__main__":
    main()
