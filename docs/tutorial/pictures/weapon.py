"""Films chapter 9's pinwheel and Encore on the range of the real game, as 09-weapon.gif.

The game saves only its last frame, so the same match is played once for each frame of the film.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

MODS = Path(__file__).resolve().parent.parent / "mods"
SEED = 7  # with which none of the encore hits a wall
TICKS = range(88, 360, 5)
FRAME_MILLISECONDS = 80
CROP = (116, 26, 476, 286)
COLOURS = 63
FLICKER = 30  # a pixel that changes by less than this is left alone, which keeps the file small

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


def photograph(game, folder, mod_flags, tick):
    path = folder / "frame.png"
    off_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                  "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    subprocess.run([game, "play", "--spectate", "--unthrottled", "--mode", "range", "--bots", "1",
                    "--seed", str(SEED), *mod_flags, "--weapon", "pinwheel", "--rune", "encore",
                    "--ticks", str(tick), "--screenshot", path],
                   check=True, stdout=subprocess.DEVNULL, env=os.environ | off_screen)
    with Image.open(path) as screen:
        return screen.convert("RGB").crop(CROP)


def steady(frames):
    """Takes out the torches' flicker, which would otherwise change every pixel of every frame."""
    shown = frames[0]
    for frame in frames:
        red, green, blue = ImageChops.difference(frame, shown).split()
        change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        shown = Image.composite(frame, shown, change.point(lambda by: 255 * (by >= FLICKER)))
        yield shown


def shared_palette(frames):
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame, (0, height * index))
    return strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)


def save_gif(frames, path):
    """After the first frame, whatever hasn't changed is transparent."""
    palette = shared_palette(frames[::6])
    whole = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    layers = [whole[0]]
    for before, after in zip(whole, whole[1:]):
        change = Image.frombytes("L", after.size, ImageChops.difference(before, after).tobytes())
        layers.append(after.copy())
        layers[-1].paste(COLOURS, mask=change.point(lambda by: 255 * (by == 0)))
    first, *rest = layers
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0,
               transparency=COLOURS, disposal=1, optimize=False)


def make(game_path, out_folder):
    game = Path(game_path).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        mod_flags = build_mods(game, Path(scratch))
        frames = [photograph(game, Path(scratch), mod_flags, tick) for tick in TICKS]
    save_gif(list(steady(frames)), Path(out_folder) / "09-weapon.gif")


if __name__ == "__main__":
    make(*sys.argv[1:])
