"""Films chapter 10's pinwheel and Encore on the range of the real game, as 10-weapon.gif."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filming import photograph, save_gif, steady

MODS = Path(__file__).resolve().parent.parent / "mods"
SEED = 7  # with which none of the encore hits a wall
TICKS = range(88, 360, 5)
CROP = (116, 26, 476, 286)

# Stands in for a player: it wounds the nearest dummy beforehand, steps forward and fires once.
DIRECTOR = """
rkt.on_spawn(rkt.find_kind("wizard"), function(wizard)
    rkt.after(wizard, 0.05, function()
        rkt.teleport(wizard, rkt.xy(160, 152))
        rkt.damage { source = wizard, target = rkt.nearest { from = wizard }, amount = 80 }
    end)
    rkt.after(wizard, 1.5, function() rkt.fire(wizard, "pinwheel") end)
end)
rkt.on_fire(rkt.find_kind("pinwheel"), function(volley) volley.angle = 0 end)
"""


def build_mods(game, folder):
    """Makes the mods as the chapter does, and gives the flags that load them."""
    for name in ("pinwheel", "encore"):
        subprocess.run([game, "mod", "new", folder / name, "--lang", "c"],
                       check=True, stdout=subprocess.DEVNULL)
        shutil.copy(MODS / name / "mod.c", folder / name)
        subprocess.run(["make", "-s", "-C", folder / name], check=True)
    (folder / "director").mkdir()
    (folder / "director" / "mod.lua").write_text(DIRECTOR)
    return [word for name in ("pinwheel", "encore", "director") for word in ("--mod", folder / name)]


def make(game_path, out_folder):
    game = Path(game_path).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        command = [game, "play", "--spectate", "--mode", "range", "--bots", "1", "--seed", str(SEED),
                   *build_mods(game, Path(scratch)), "--weapon", "pinwheel", "--rune", "encore"]
        frames = [photograph(command, Path(scratch), tick).crop(CROP) for tick in TICKS]
    save_gif(list(steady(frames)), Path(out_folder) / "10-weapon.gif")


if __name__ == "__main__":
    make(*sys.argv[1:])
