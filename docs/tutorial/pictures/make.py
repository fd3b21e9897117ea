"""Makes the tutorial's pictures. `./run pictures` runs this.

Each function in PICTURES is given the game's build folder, in which the lessons are under
tutorial/. Name some of them after the folder to make only those.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

import mirror
import monster
import tour
import weapon

HERE = Path(__file__).resolve().parent
DEMOS = HERE.parent / "demos"
FRAME_MILLISECONDS = 50
MOST_BYTES = 310_000


def film(build, lesson, ticks, *flags):
    """Plays a lesson, and returns every third tick as an image."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([build / f"tutorial/lesson-{lesson}", "--ticks", str(ticks), "--film", folder,
                        *flags], check=True)
        return [Image.open(path).convert("RGB") for path in sorted(Path(folder).iterdir())]


def enlarged(image, zoom):
    return image.resize((image.width * zoom, image.height * zoom), Image.NEAREST)


def save_gif(name, frames, zoom=2, milliseconds=FRAME_MILLISECONDS):
    """Stores only the pixels that change from frame to frame, in one palette for them all."""
    width, height = frames[0].size
    reel = Image.new("RGB", (width, height * len(frames)))
    for i, frame in enumerate(frames):
        reel.paste(frame, (0, i * height))
    reel = reel.quantize(255, Image.MAXCOVERAGE, dither=Image.NONE)
    palette = (reel.getpalette() + [0] * 768)[:765] + [255, 0, 255]
    clear, changes, last = 255, [], None
    for i in range(len(frames)):
        pixels = reel.crop((0, i * height, width, (i + 1) * height)).tobytes()
        changed = bytes(clear if a == b else a for a, b in zip(pixels, last)) if last else pixels
        change = Image.frombytes("P", (width, height), changed)
        change.putpalette(palette)
        changes.append(enlarged(change, zoom))
        last = pixels
    path = HERE / name
    changes[0].save(path, save_all=True, append_images=changes[1:], duration=milliseconds, loop=0,
                    transparency=clear, disposal=1, optimize=False)
    if path.stat().st_size > MOST_BYTES:
        sys.exit(f"{name} is {path.stat().st_size} bytes: make it shorter")


def race(build):
    save_gif("01-race.gif", film(build, 1, 198, "--fps", "144"))


def wizard(build):
    save_gif("02-wizard.gif", film(build, 2, 290, "--script", DEMOS / "2.txt"))


def hits(build):
    for lesson, name in ((3, "03-many-hits.gif"), (4, "04-one-hit.gif")):
        frames = film(build, lesson, 110, "--script", DEMOS / "3.txt")
        save_gif(name, frames, milliseconds=2 * FRAME_MILLISECONDS)


def events(build):
    save_gif("05-events.gif", film(build, 5, 330, "--script", DEMOS / "5.txt")[25:])


def deaths(build):
    save_gif("06-deaths.gif", film(build, 6, 270, "--script", DEMOS / "6.txt")[39:], zoom=1)


def bites(build):
    """The scenes before and after their cures. Each lasts 60 frames, and the sixth plays first."""
    wrong, right = (film(build, lesson, 5 * 180) for lesson in ("7-before", 7))
    frames = []
    for scene in (1, 3, 4):
        for i in range(60 * scene + 10, 60 * scene + 58, 2):
            frames.append(Image.new("RGB", (2 * wrong[i].width, wrong[i].height)))
            frames[-1].paste(wrong[i])
            frames[-1].paste(right[i], (wrong[i].width, 0))
    save_gif("07-bites.gif", frames, zoom=1, milliseconds=2 * FRAME_MILLISECONDS)
    for name, reel in (("07-before.png", wrong), ("07-after.png", right)):
        enlarged(reel[60 * 3 + 43], 2).save(HERE / name, optimize=True)


def wisps(build):
    frame = film(build, 8, 150, "--script", DEMOS / "6.txt")[-1]
    enlarged(frame, 2).save(HERE / "08-wisps.png", optimize=True)


def lances(build):
    save_gif("09-lances.gif", film(build, 9, 156, "--script", DEMOS / "9.txt"), zoom=1)


def own_weapon(build):
    weapon.make(build / "rocketmancer", HERE)


def own_monster(build):
    monster.make(build / "rocketmancer", HERE)


def inspector(build):
    tour.make(build / "rocketmancer", HERE)


def network(build):
    mirror.make(build / "rocketmancer", HERE)


PICTURES = [race, wizard, hits, events, deaths, bites, wisps, lances, own_weapon, own_monster,
            inspector, network]

if __name__ == "__main__":
    wanted = sys.argv[2:] or [picture.__name__ for picture in PICTURES]
    known = {picture.__name__: picture for picture in PICTURES}
    if not set(wanted) <= set(known):
        sys.exit(f"the pictures are: {' '.join(known)}")
    for name in wanted:
        known[name](Path(sys.argv[1]))
