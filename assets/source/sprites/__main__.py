"""Writes the game's sprites to assets/sprites, and each example mod's to its own folder."""

import importlib
import pkgutil
import sys
from pathlib import Path

from PIL import Image

from palette import with_palette

from . import examples, hedgehog, logo, meteor, mods
from .canvas import strip

ASSETS = Path(__file__).resolve().parents[2]
BIG_PIXELS = 100_000  # A sheet of this size can hold up the frame in which it is decoded.
MODS = {"boomerang": mods.BOOMERANG_SPRITES, "sticky": mods.STICKY_SPRITES,
        "turret": mods.TURRET_SPRITES, "swap": mods.SWAP_SPRITES, "meteor": meteor.SPRITES,
        **examples.MODS}


def write(sprites, folder):
    """Saves the sprites, given a map from each file's name to the function that draws it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in sprites.items():
        sheet = strip(draw())
        if sheet.width * sheet.height >= BIG_PIXELS:
            sheet = with_palette(sheet)
        sheet.save(folder / f"{name}.png", optimize=True)


def main():
    """Rebuilds the SPRITES of every file here, or only of those that the command line names."""
    everything = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)])
                  if each.name not in ("__main__", "examples", "meteor", "mods")]
    for name in sys.argv[1:] or everything:
        module = importlib.import_module(f".{Path(name).stem}", __package__)
        write(getattr(module, "SPRITES", {}), ASSETS / "sprites")
    if sys.argv[1:]:
        return
    for mod, sprites in MODS.items():
        write(sprites, ASSETS / "mods" / mod / "sprites")
    write(hedgehog.TUTORIAL_SPRITES, ASSETS.parent / "docs/tutorial/mods/hedgehog/sprites")
    # A desktop would blur the icon in enlarging it.
    icon = strip(logo.window_icon()).resize((256, 256), Image.NEAREST)
    icon.save(ASSETS / "desktop" / "rocketmancer.png", optimize=True)
    smaller = [icon.resize((side, side), Image.NEAREST) for side in (16, 32, 48, 64)]
    icon.save(ASSETS / "desktop" / "rocketmancer.ico", append_images=smaller,
              sizes=[each.size for each in (*smaller, icon)])


if __name__ == "__main__":
    main()
