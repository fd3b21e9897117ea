"""Films a few seconds of a match between bots, for the top of the README."""

import tempfile
from pathlib import Path

from filming import photograph, save_gif, steady

TICKS = range(400, 680, 4)
MATCH = ["--arena", "crypt", "--bots", "16", "--skill", "master", "--seed", "1"]
SETTINGS = "[display]\nshake = 0\n"  # a shake changes every pixel, and so swells the file


def make(game_path, out_folder):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "still.ini").write_text(SETTINGS)
        command = [Path(game_path).resolve(), "play", "--spectate", "--config", folder / "still.ini",
                   *MATCH]
        frames = [photograph(command, folder, tick) for tick in TICKS]
    save_gif(list(steady(frames)), Path(out_folder) / "match.gif", colours=127, milliseconds=70)
