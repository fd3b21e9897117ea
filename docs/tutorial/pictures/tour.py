"""Films one rocket under the real game's inspector, for chapter 12 and the inspector's page."""

import sys
import tempfile
from pathlib import Path

from filming import photograph, save_gif, steady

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


def make(game_path, out_folder):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "director").mkdir()
        (folder / "director" / "mod.lua").write_text(DIRECTOR)
        command = [Path(game_path).resolve(), "play", "--inspect", "--mode", "range", "--seed", "1",
                   "--weapon", "rocket", "--mod", folder / "director"]
        frames = {tick: photograph(command, folder, tick) for tick in set(TICKS)}
    save_gif(list(steady([frames[tick] for tick in TICKS])), Path(out_folder) / "12-tour.gif")
    frames[STRUCK + 1].save(Path(out_folder) / "inspector.png", optimize=True)


if __name__ == "__main__":
    make(*sys.argv[1:])
