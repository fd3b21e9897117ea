"""Makes the film and the pictures of the site's front page. It needs Pillow and ffmpeg.

Usage: front_page.py GAME
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

SPRITES = Path(__file__).resolve().parents[1] / "sprites"
FRONT = Path(__file__).resolve().parents[2] / "src/site/front"

MATCH = ["--arena", "crypt", "--bots", "16", "--skill", "master", "--seed", "1"]
FIRST_TICK, POSTER_TICK, LAST_TICK = 380, 690, 740
SETTINGS = "[display]\nshake = 0\nflashes = 50\n"

# Each picture is the top middle of these frames of a sprite, so many pixels square, side by side.
PICTURES = {
    "rocket": ("rocket", [0], 24),
    "imp": ("imp", [0], 32),
    "imp-death": ("imp-death", [1, 3, 4], 44),
    "play": ("icon-rocket", [0], 12),
    "mod": ("icon-mod", [0], 12),
    "learn": ("icon-rune", [0], 12),
    "icon": ("window-icon", [0], 64),
}


def film(game: Path, folder: Path) -> None:
    """SDL's dummy screen can save each frame, and an unthrottled game draws one for each tick."""
    (folder / "film.ini").write_text(SETTINGS)
    off_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                  "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1", "XDG_DATA_HOME": str(folder)}
    subprocess.run([game, "play", "--spectate", "--unthrottled", "--config", "film.ini",
                    "--ticks", str(LAST_TICK), *MATCH],
                   cwd=folder, env=os.environ | off_screen, stdout=subprocess.DEVNULL, check=True)
    frames = sorted(folder.glob("*.bmp"))
    Image.open(frames[POSTER_TICK]).convert("RGB").save(FRONT / "match.webp", quality=85)
    for frame in frames[:FIRST_TICK]:
        frame.unlink()
    subprocess.run(["ffmpeg", "-loglevel", "error", "-y", "-framerate", "60",
                    "-pattern_type", "glob", "-i", "*.bmp",
                    "-vf", "fps=30,scale=out_color_matrix=bt709",
                    "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
                    "-color_trc", "iec61966-2-1", "-c:v", "libvpx-vp9", "-crf", "48", "-b:v", "0",
                    "-cpu-used", "4", FRONT / "match.webm"], cwd=folder, check=True)


def cut(name: str, sprite: str, frames: list[int], side: int) -> None:
    sheet = Image.open(SPRITES / f"{sprite}.png").convert("RGBA")
    margin = (sheet.height - side) // 2
    strip = Image.new("RGBA", (side * len(frames), side))
    for place, frame in enumerate(frames):
        left = frame * sheet.height + margin
        strip.paste(sheet.crop((left, 0, left + side, side)), (place * side, 0))
    strip.save(FRONT / f"{name}.png", optimize=True)


def main(game: Path) -> None:
    shutil.copy(SPRITES / "logo.png", FRONT)
    for name, picture in PICTURES.items():
        cut(name, *picture)
    with tempfile.TemporaryDirectory() as folder:
        film(game, Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
