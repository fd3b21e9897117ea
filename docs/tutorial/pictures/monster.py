"""Films chapter 11's hedgehog on the range of the real game, as 11-monster.gif."""

import sys
import tempfile
from pathlib import Path

from filming import photograph, save_gif

HEDGEHOG = Path(__file__).resolve().parent.parent / "mods" / "hedgehog"
TICKS = range(20, 280, 5)
CROP = (40, 82, 310, 222)

# Stands in for a player, who waits to be hit and then fires once, and for the orchard.
DIRECTOR = """
rkt.on_spawn(rkt.find_kind("wizard"), function(wizard)
    rkt.after(wizard, 0.05, function()
        rkt.teleport(wizard, rkt.xy(130, 152))
        local hedgehog = rkt.spawn_child { kind = "hedgehog", position = rkt.xy(240, 160) }
        rkt.inject_on_die(hedgehog, function(death)
            rkt.spawn_child { kind = "apple", position = death.position }
        end)
        rkt.after(wizard, 2.1, function() rkt.push(wizard, rkt.xy(500, 0)) end)
        rkt.after(wizard, 2.8, function()
            rkt.set_facing(wizard, rkt.angle(rkt.position(hedgehog) - rkt.position(wizard)))
            rkt.fire(wizard, "rocket")
        end)
    end)
end)
"""


def make(game_path: str | Path, out_folder: str | Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "director").mkdir()
        (folder / "director" / "mod.lua").write_text(DIRECTOR)
        command = [Path(game_path).resolve(), "play", "--mode", "range", "--seed", "1",
                   "--weapon", "rocket", "--mod", HEDGEHOG, "--mod", folder / "director"]
        frames = [photograph(command, folder, tick).crop(CROP) for tick in TICKS]
    save_gif(frames, Path(out_folder) / "11-monster.gif")


if __name__ == "__main__":
    make(*sys.argv[1:])
