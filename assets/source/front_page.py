"""Makes the film and the pictures of the site's front page, and the README's film.

It needs Pillow and ffmpeg.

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
README_FILM = Path(__file__).resolve().parents[2] / "docs/images/climb.webp"

CLIMB = ["--mode", "tower", "--skill", "archmage", "--seed", "3"]
# The film's scenes: a room, how many bots, their runes, and the tick at which filming starts.
SCENES = [("crypt-throne", 3, "seek ignite", 600),
          ("forge-yard", 4, "ignite split", 700),
          ("roof-orrery", 3, "split arc echo", 540)]
SCENE_TICKS = 120
POSTER_TICK = 60  # of the first scene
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


def shoot(game: Path, room: str, bots: int, runes: str, first_tick: int) -> list[Image.Image]:
    """SDL's dummy screen can save each frame, and an unthrottled game draws one for each tick."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "film.ini").write_text(SETTINGS)
        off_screen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                      "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1", "XDG_DATA_HOME": folder}
        subprocess.run([game, "play", "--spectate", "--unthrottled", "--config", "film.ini",
                        "--ticks", str(first_tick + SCENE_TICKS), *CLIMB,
                        "--arena", room, "--bots", str(bots),
                        *(word for rune in runes.split() for word in ("--rune", rune))],
                       cwd=folder, env=os.environ | off_screen, stdout=subprocess.DEVNULL,
                       check=True)
        paths = sorted(Path(folder).glob("*.bmp"))[-SCENE_TICKS:]
        return [Image.open(path).convert("RGB") for path in paths]


def film(game: Path, folder: Path) -> None:
    """A README can't hold a video, so it gets an animated picture with half as many frames."""
    frames = [frame for scene in SCENES for frame in shoot(game, *scene)]
    frames[POSTER_TICK].save(FRONT / "match.webp", quality=85)
    frames[0].save(README_FILM, save_all=True, append_images=frames[4::4], duration=67, quality=60)
    for number, frame in enumerate(frames[::2]):
        frame.save(folder / f"{number:04}.bmp")
    subprocess.run(["ffmpeg", "-loglevel", "error", "-y", "-framerate", "30",
                    "-pattern_type", "glob", "-i", "*.bmp",
                    "-vf", "scale=out_color_matrix=bt709",
                    "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
                    "-color_trc", "iec61966-2-1", "-c:v", "libvpx-vp9", "-crf", "50", "-b:v", "0",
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
