"""Films one rocket in the real game, and again in a mirror of its stream, for chapter 13."""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from filming import photograph, save_gif, steady

STEP, DELAY = 3, 9  # ticks
TICKS = range(27, 108, STEP)
CROP = (80, 104, 300, 200)
WIDTH, HEIGHT = CROP[2] - CROP[0], CROP[3] - CROP[1]
CAPTION, GAP = 15, 4  # pixels

# Stands in for a player, and fires once.
DIRECTOR = """
rkt.on_spawn(rkt.find_kind("wizard"), function(wizard)
    rkt.after(wizard, 0.5, function()
        rkt.set_facing(wizard, 0)
        rkt.fire(wizard, "rocket")
    end)
end)
"""


def side_by_side(*panels):
    picture = Image.new("RGB", (2 * WIDTH + GAP, CAPTION + HEIGHT), "#14101e")
    pen = ImageDraw.Draw(picture)
    pen.fontmode = "1"
    for i, (caption, panel) in enumerate(panels):
        picture.paste(panel, (i * (WIDTH + GAP), CAPTION))
        pen.text((i * (WIDTH + GAP) + 4, 2), caption, fill="white")
    return picture


def make(game_path, out_folder):
    game = Path(game_path).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "director").mkdir()
        (folder / "director" / "mod.lua").write_text(DIRECTOR)
        stream = folder / "rocket.rkt"
        play = [game, "play", "--mode", "range", "--seed", "1", "--weapon", "rocket",
                "--mod", folder / "director", "--record", stream]
        played = [photograph(play, folder, tick).crop(CROP) for tick in TICKS]
        mirrored = [photograph([game, "replay", stream], folder, tick - DELAY).crop(CROP)
                    for tick in TICKS]
    frames = [side_by_side((f"The game, tick {tick}", left), (f"Its mirror, tick {tick - DELAY}", right))
              for tick, left, right in zip(TICKS, played, mirrored)]
    save_gif(list(steady(frames)), Path(out_folder) / "13-mirror.gif")
