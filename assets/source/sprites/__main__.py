"""Writes the game's sprites to assets/sprites, and each example mod's to its own folder."""

from pathlib import Path

from PIL import Image

from . import (arsenal, blasts, bloater, deaths, dummy, emblems, font, frozen, golem, grave,
               hazards, held, hexer, hexes, horned, hud, imp, impacts, lich, lich_death, logo,
               magic, menus, meteor, mods, pads, props, runes, shots, storm, trails, weapons,
               wizard, zapped)
from . import examples
from .canvas import strip

ASSETS = Path(__file__).resolve().parents[2]
MODULES = (arsenal, blasts, bloater, deaths, dummy, emblems, font, frozen, golem, grave, hazards,
           held, hexer, hexes, horned, hud, imp, impacts, lich, lich_death, logo, magic, menus,
           pads, props, runes, shots, storm, trails, weapons, wizard, zapped)
MODS = {"boomerang": mods.BOOMERANG_SPRITES, "sticky": mods.STICKY_SPRITES,
        "turret": mods.TURRET_SPRITES, "swap": mods.SWAP_SPRITES, "meteor": meteor.SPRITES,
        **examples.MODS}


def write(sprites, folder):
    """Saves the sprites, given a map from each file's name to the function that draws it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in sprites.items():
        strip(draw()).save(folder / f"{name}.png", optimize=True)


def main():
    """Rebuilds every sprite."""
    for module in MODULES:
        write(module.SPRITES, ASSETS / "sprites")
    for mod, sprites in MODS.items():
        write(sprites, ASSETS / "mods" / mod / "sprites")
    # A desktop would blur the icon in enlarging it.
    icon = strip(logo.window_icon()).resize((256, 256), Image.NEAREST)
    icon.save(ASSETS / "desktop" / "rocketmancer.png", optimize=True)
    smaller = [icon.resize((side, side), Image.NEAREST) for side in (16, 32, 48, 64)]
    icon.save(ASSETS / "desktop" / "rocketmancer.ico", append_images=smaller,
              sizes=[each.size for each in (*smaller, icon)])


if __name__ == "__main__":
    main()
