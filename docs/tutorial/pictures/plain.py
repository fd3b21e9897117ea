"""Makes chapter 14's picture: a frame of its program, and the sheet that the imp comes from."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
GOLD, WHITE, NIGHT = "#fcae3a", "#fffdf5", "#0d0a14"


def first_frame(folder: Path) -> Image.Image:
    """SDL's dummy driver can save each frame that it is given."""
    sdl = subprocess.check_output(["sdl2-config", "--cflags", "--libs"], text=True).split()
    subprocess.run(["cc", HERE.parent / "plain/plain.c", "-o", folder / "plain", *sdl,
                    "-lSDL2_image", "-lSDL2_mixer"], check=True)
    (folder / "assets").symlink_to(ROOT / "assets")
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
              "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with subprocess.Popen([folder / "plain"], cwd=folder, env=os.environ | unseen) as program:
        while program.poll() is None and not list(folder.glob("*.bmp")):
            time.sleep(0.01)
        program.terminate()
    return Image.open(min(folder.glob("*.bmp"))).convert("RGB").resize((256, 192), Image.NEAREST)


def main() -> None:
    picture = Image.new("RGB", (420, 216), NIGHT)
    with tempfile.TemporaryDirectory() as folder:
        picture.paste(first_frame(Path(folder)), (156, 16))
    sheet = Image.open(ROOT / "assets/sprites/imp.png")
    picture.paste(sheet, (12, 96), sheet)
    pen = ImageDraw.Draw(picture)
    pen.font = ImageFont.load_default()
    pen.rectangle((11, 95, 140, 128), outline="#918ca6")
    pen.rectangle((11, 95, 44, 128), outline=GOLD)
    pen.rectangle((267, 95, 300, 128), outline=GOLD)
    pen.line([(28, 128), (28, 150), (284, 150), (284, 130)], fill=GOLD)
    pen.polygon([(284, 129), (280, 136), (288, 136)], fill=GOLD)
    for place, words, colour in (((12, 3), "The texture", WHITE), ((156, 3), "The window", WHITE),
                                 ((16, 83), "from", GOLD), ((279, 83), "to", GOLD),
                                 ((44, 153), "SDL_RenderCopy", GOLD)):
        pen.text(place, words, fill=colour)
    picture.resize((840, 432), Image.NEAREST).save(HERE / "14-plain.png", optimize=True)


if __name__ == "__main__":
    main()
