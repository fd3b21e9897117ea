"""Films one rocket under the real game's inspector, for chapter 10 and the inspector's page."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from weapon import save_gif, steady

FIRED, STRUCK = 31, 66  # ticks
TICKS = [*range(FIRED - 1, STRUCK, 3), *[STRUCK] * 22, *[STRUCK + 1] * 22, *range(STRUCK + 2, 100, 2)]

# Stands in for a player: it wounds the nearest dummy beforehand, and fires once.
DIRECTOR = """
rkt.on_spawn(rkt.find_kind("wizard"), function(wizard)
    rkt.after(wizard, 0.05, function()
        rkt.damage { source = wizard, target = rkt.nearest { from = wizard }, amount = 140 }
    end)
    rkt.after(wizard, 0.5, function()
        rkt.set_facing(wizard, 0)
        rkt.fire(wizard, "rocket")
    end)
end)
"""


def photograph(game, folder, tick):
    path = folder / "frame.png"
    off_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                  "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    subprocess.run([game, "play", "--inspect", "--unthrottled", "--mode", "range", "--seed", "1",
                    "--weapon", "rocket", "--mod", folder / "director",
                    "--ticks", str(tick), "--screenshot", path],
                   check=True, stdout=subprocess.DEVNULL, env=os.environ | off_screen)
    with Image.open(path) as screen:
        return screen.convert("RGB")


def make(game_path, out_folder):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "director").mkdir()
        (folder / "director" / "mod.lua").write_text(DIRECTOR)
        frames = {tick: photograph(Path(game_path).resolve(), folder, tick) for tick in set(TICKS)}
    save_gif(list(steady([frames[tick] for tick in TICKS])), Path(out_folder) / "10-tour.gif")
    frames[STRUCK].save(Path(out_folder) / "inspector.png", optimize=True)


if __name__ == "__main__":
    make(*sys.argv[1:])
