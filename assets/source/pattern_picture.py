"""Makes docs/images/once.gif: one rocket that hurts six times, and then once. It needs Pillow.

The hits and the health are those that docs/pattern.c prints. Only the art is added here.
"""

import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from palette import rgba
from sprites.font import typed_glyphs

ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT, SCALE = 190, 73, 2  # of each half
WIZARD_X, GROUND_Y = 95, 52
PIXELS_PER_TICK, FRAMES_PER_TICK = 5, 2
FIRST_TICK, LAST_TICK = -8, 16  # the rocket flies in before the program's first, and on after
BLUE_ROBE = {rgba(robe): rgba(blue) for robe, blue in zip("!@#$", "nbBc")}
GLYPHS = typed_glyphs()


def health_after_hits() -> list[dict[int, int]]:
    """For each of the program's two plays: the ticks in which the wizard is hit, and the result."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cc", ROOT / "docs/pattern.c", "-o", f"{folder}/pattern"], check=True)
        output = subprocess.check_output([f"{folder}/pattern"], text=True)
    return [{tick: int(hit[1]) for tick, line in enumerate(play.splitlines()[1:])
             if (hit := re.search(r"wizard, who has (\d+)", line))}
            for play in output.split("Once per contact")[1:]]


def first_frame(name: str) -> Image.Image:
    strip = Image.open(ROOT / "assets/sprites" / f"{name}.png").convert("RGBA")
    frame = strip.crop((0, 0, strip.height, strip.height))
    frame.putdata([BLUE_ROBE.get(pixel, pixel) for pixel in frame.getdata()])
    return frame


def write(picture: Image.Image, middle: int, top: int, text: str, colour: str) -> None:
    widths = [GLYPHS[letter].width + 1 if letter != " " else 4 for letter in text]
    left = middle - sum(widths) // 2
    for letter, width in zip(text, widths):
        if letter != " ":
            picture.paste(rgba(colour), (left, top), GLYPHS[letter])
        left += width


def half(title: str, hits: dict[int, int], time: float) -> Image.Image:
    floor = Image.open(ROOT / "assets/arenas/crypt.png").convert("RGBA").crop((0, 0, WIDTH, HEIGHT))
    picture = Image.blend(floor, Image.new("RGBA", floor.size, rgba("0")), 0.55)
    draw = ImageDraw.Draw(picture)
    so_far = [health for tick, health in hits.items() if tick <= time]
    is_hit = time in hits
    rocket_x = WIZARD_X - 22 + int(time * PIXELS_PER_TICK)

    picture.alpha_composite(first_frame("wizard-idle"), (WIZARD_X - 16, GROUND_Y - 16))
    picture.alpha_composite(first_frame("rocket"), (rocket_x - 14, GROUND_Y - 10))
    draw.rectangle((WIZARD_X - 10, GROUND_Y - 14, WIZARD_X + 10, GROUND_Y + 8),
                   outline=rgba("R" if is_hit else "6"))
    draw.rectangle((rocket_x - 5, GROUND_Y - 2, rocket_x + 5, GROUND_Y + 5), outline=rgba("y"))

    health = so_far[-1] if so_far else 100
    draw.rectangle((WIZARD_X - 25, 65, WIZARD_X + 25, 68), fill=rgba("d"))
    draw.rectangle((WIZARD_X - 25, 65, WIZARD_X - 25 + health // 2, 68), fill=rgba("G"))
    for index, (before, after) in enumerate(zip([100, *so_far], so_far)):
        write(picture, WIZARD_X + 24 * index - 12 * (len(hits) - 1), 21, f"{after - before}", "O")
    write(picture, WIZARD_X, 3, title, "8")
    return picture


def main() -> None:
    every_tick, once = health_after_hits()
    frames = []
    for step in range(FIRST_TICK * FRAMES_PER_TICK, LAST_TICK * FRAMES_PER_TICK):
        time = step / FRAMES_PER_TICK
        frame = Image.new("RGB", (2 * WIDTH + 2, HEIGHT), rgba("0")[:3])
        frame.paste(half("On every tick of overlap", every_tick, time), (0, 0))
        frame.paste(half("Once per contact", once, time), (WIDTH + 2, 0))
        frames.append(frame.resize((frame.width * SCALE, HEIGHT * SCALE), Image.NEAREST))
    # The ending comes first, for wherever a GIF doesn't play.
    frames[-1].save(ROOT / "docs/images/once.gif", save_all=True, append_images=frames[:-1], loop=0,
                    duration=[2000] + [80] * (len(frames) - 1), optimize=True)


if __name__ == "__main__":
    main()
