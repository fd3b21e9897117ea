"""The bosses' shots and marks."""

import math

from PIL import Image

from .boss_parts import Frames, box, fill
from .canvas import blank, centred, disc, line, picture, pictures, place, turned
from .fire import (SMOKE, draw_cloud, draw_embers, draw_flash, polar, ring_of_billows,
                   star_corners)
from .hexes import DANGER, stain
from .light import draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .monster_parts import hostile

LETTERS = pictures("""
    .000. 0000. 0...0 00000
    0...0 0...0 .0.0. ...0.
    00000 0000. ..0.. ..0..
    0...0 0..0. .0.0. .0...
    0...0 0...0 0...0 00000
""")

PAGE = picture("""
    88888..
    8558878
    8888888
    8555558
    8888888
    8555588
    8888888
    8888887
""")

STARLIGHT = ("c88", "pc8", "Vpc", "Vpc", "vVp", "vVp", "2vV")


def page() -> Frames:
    """A leaf that tumbles as it flies."""
    return [hostile(turned(PAGE, time * 45), 24) for time in range(8)]


def letter() -> Frames:
    """A letter that won't keep still."""
    core = draw_glow(blank(9), 4.5, 4.5, 4.7, "8")
    return [hostile(place(core.copy(), LETTERS[time // 4], 4, 4), 24) for time in range(16)]


def shock() -> Frames:
    """A piece of a wave, long enough to join its neighbours."""
    return [hostile(box(box(blank(3, 13), 0, 1, 2, 11, "y"), 1, 0, 2, 13, "8"), 24)]


def cinder() -> Frames:
    """A white-hot lump."""
    return [hostile(draw_glow(blank(8), 4, 4, 4.2, keys), 24) for keys in ("y88", "Oy8")]


def star() -> Frames:
    """A spinning star."""
    return [hostile(fill(blank(11), star_corners(5, 5, [5] * 4, 2.4, time / 16), "8"), 24)
            for time in range(4)]


def ray() -> Frames:
    """A needle of light."""
    core = fill(blank(14, 5), [(0, 2), (8, 0), (13, 2), (8, 4)], "8")
    return [hostile(core, 24)]


def fizzle() -> Frames:
    """A small red pop."""
    rings = [draw_ring(blank(20), 5 + time, keys, 4, 1 - time * 0.22)
             for time, keys in enumerate(("R8", "R8", "R", "r"))]
    return rings + [blank(20)]


def ink_mark() -> Frames:
    """A red ring that closes on the place where a shot is about to be."""
    frames = []
    for time in range(16):
        frame = draw_ring(stain(18, 5.5, 90 + time * 8), 8.5 - time * 0.17, "oR", 4, 0.7, time / 24)
        draw_twinkle(frame, 9, 9, 1 + time // 8, "O8")
        frames.append(frame)
    return frames


def area_mark(radius: int, time: int) -> Image.Image:
    """A red circle, with a ripple that runs to its middle once in eight frames."""
    beat = min(time % 8, 8 - time % 8)
    frame = draw_ring(stain(2 * radius + 4, radius - 1, 55 + beat * 12), radius,
                      "OOyy8"[beat] + "oR")
    return draw_ring(frame, (radius - 4) * (1 - time % 8 / 9), "o")


def hammer_mark() -> Frames:
    """Cracks run out from where the hammer will fall."""
    frames = [area_mark(32, time) for time in range(8)]
    for frame in frames:
        for index in range(8):
            ends = [polar(index / 8 + bend, far) for bend, far in ((0, 9), (0.03, 18), (0, 27))]
            for (ax, ay), (bx, by) in zip(ends, ends[1:]):
                line(frame, (34 + ax, 34 + ay), (34 + bx, 34 + by), "R")
        place(frame, DANGER, 34, 34)
    return frames


def keg_mark() -> Frames:
    """A shadow grows."""
    frames = [area_mark(12, time) for time in range(19)]
    for time, frame in enumerate(frames):
        disc(frame, 14, 14, 1 + time * 0.35, "1")
    return frames


def comet_mark() -> Frames:
    """A circle, and in the last moments the comet that is falling on it."""
    frames = [centred(place(area_mark(24, time), DANGER, 26, 26), 128) for time in range(21)]
    for time, frame in enumerate(frames[-6:]):
        height = 50 - time * 10
        for step in range(9, -1, -1):
            up = height + step * 2
            if up < 58:
                draw_glow(frame, 64 + up * 0.5, 64 - up, 6 - step * 0.5,
                          "Vp" if step > 3 else "pc8")
    return frames


def comet_crash() -> Frames:
    """A flash, a violet cloud and a spray of stars."""
    cloud = ring_of_billows(8, 14, 8, 8, rise=6, colours=STARLIGHT)
    frames = [draw_flash(draw_ring(blank(80), 24, "8cp"), 40, 40, 30, "pc8")]
    for time in range(9):
        frame = draw_ring(blank(80), 25 + time * 2, "8p"[time > 1], 8, 1.1 - time * 0.25)
        frames.append(draw_twinkles(draw_cloud(frame, cloud, 40, 38, time), 12, 36, time / 9, "p8"))
    return frames + [blank(80)]


def hammer_crash() -> Frames:
    """A flash, sparks and a ring of dust."""
    dust = ring_of_billows(12, 25, 6, 8, rise=4, colours=SMOKE)
    frames = [draw_flash(draw_ring(blank(96), 32, "8yO"), 48, 48, 36)]
    for time in range(8):
        frame = draw_cloud(blank(96), dust, 48, 48, time)
        if time < 3:
            draw_flash(frame, 48, 48, 22 - time * 7)
        draw_embers(frame, 48, 48, 44, (time + 1) / 9, 16)
        frames.append(frame)
    return frames + [blank(96)]


def roar() -> Frames:
    """Rings that rush out from a boss as its phase changes."""
    frames = []
    for time in range(16):
        frame = blank(192)
        for delay, keys in ((0, "88yO"), (3, "8R"), (6, "Rr")):
            age = (time - delay) / 10
            if 0 <= age < 1:
                draw_ring(frame, 30 + 64 * math.sqrt(age), keys[:4 - int(age * 3.9)], 12,
                          1.5 - age * 1.3, delay / 50)
        frames.append(draw_twinkles(frame, 24, 90, time / 16, "O8"))
    return frames + [blank(192)]


SPRITES = {"shot-page": page, "shot-glyph": letter, "shot-shock": shock,
           "shot-cinder": cinder, "shot-star": star, "shot-ray": ray, "boss-fizzle": fizzle,
           "mark-ink": ink_mark, "mark-hammer": hammer_mark, "mark-keg": keg_mark,
           "mark-comet": comet_mark, "comet-crash": comet_crash, "hammer-crash": hammer_crash,
           "boss-roar": roar}
