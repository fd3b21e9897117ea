"""The monsters' bolts, and the marks on the floor that warn of what is coming."""

import math

from palette import rgba

from .canvas import (CLEAR, blank, centred, disc, outlined, painted, picture, place, silhouette,
                     stamp)
from .fire import draw_cloud, draw_flames, draw_flash, polar, ring_of_billows
from .lich import SOUL_FIRE
from .lich_death import SOUL_SMOKE
from .light import draw_glow, draw_ring, draw_twinkle, draw_twinkles
from .magic import RUNES
from .monster_parts import hostile
from .puppet import in_hues

SOUL_FACE = picture("""
    n...n
    nn.nn
    .....
    ..n..
    ..n..
""")

CROSS = picture("""
    8....8
    88..88
    .8888.
    .8888.
    88..88
    8....8
""")

DANGER = picture("""
    88
    88
    yy
    yy
    ..
    yy
""")


def bolt(time, hues, bands):
    """A ball of light with a tail of flame, in the red rim of a monster's shot."""
    tail = in_hues(draw_flames(blank(32), [(16, 16, 3, 7)], time / 6), hues).rotate(90)
    return hostile(draw_glow(tail, 16, 16, 4, bands))


def hex_bolt():
    """A pink ball, throbbing, with a spark in orbit."""
    frames = [bolt(time, "RRpp", ("pp8", "p88")[time // 3]) for time in range(6)]
    for time, frame in enumerate(frames):
        dx, dy = polar(time / 6, 6)
        draw_twinkle(frame, 16 + dx, 16 + dy, 1, "p8")
    return frames


def soul_bolt():
    """A pale ball with a wailing face."""
    return [place(bolt(time, SOUL_FIRE, "c888"), SOUL_FACE, 16, 16) for time in range(6)]


def fizzle():
    """A pop, and a ring that breaks into sparks."""
    frames = [draw_flash(blank(24), 12, 12, 9, "p8")]
    for time, keys in enumerate(("p88", "p8", "p", "V", "V")):
        ring = draw_ring(blank(24), 6.5 + time, keys, 5, 1 - time * 0.2)
        frames.append(draw_twinkles(ring, 6, 10, (time + 1) / 6, "p8"))
    return frames + [blank(24)]


def portal():
    """A whirlpool with a bright rim, and motes rising from it."""
    def whirl(phase):
        def colour_of(x, y):
            distance = math.hypot(x, y / 0.75)
            arm = (math.atan2(y / 0.75, x) / math.tau * 3 + distance / 6 + phase) % 1
            if distance > 11.6:
                return CLEAR
            if distance > 9.8:
                return rgba("8" if arm < 0.25 else "p")
            shades = "00" if distance < 2.5 else "Vv00" if distance < 6 else "pVv0"
            return rgba(shades[int(arm * len(shades))])
        return centred(outlined(painted(32, colour_of), "v"), 32)

    frames = [whirl(time / 8) for time in range(8)]
    for time, frame in enumerate(frames):
        for index, x in enumerate((8, 19, 13, 24)):
            age = (time + index * 2) % 8
            draw_twinkle(frame, x, 13 - age * 1.5, int(age < 4), "p8" if age < 6 else "VV")
    return frames


def stain(side, radius, alpha):
    """A translucent red disc, through which the floor still shows."""
    return painted(side, lambda x, y: rgba("R", alpha) if math.hypot(x, y) < radius else CLEAR)


def charge_mark():
    """A red spot with a cross in it, whose broken rim turns and throbs."""
    frames = []
    for time, beat in enumerate((0, 1, 2, 3, 3, 2, 1, 0)):
        frame = draw_ring(stain(18, 7.6, 70 + beat * 25), 8, "R")
        draw_ring(frame, 8, ("oR", "OR", "yo", "8O")[beat], 4, 0.55, time / 32)
        frames.append(place(frame, silhouette(CROSS, "oOy8"[beat]), 9, 9))
    return frames


def eruption_mark():
    """A ring of runes at the edge of the danger, with ripples running to its middle."""
    frames = []
    for time in range(8):
        beat = min(time, 8 - time)
        frame = draw_ring(stain(52, 23, 55 + beat * 12), 24, "OOyy8"[beat] + "oR")
        draw_ring(frame, 14, "R", 6, 0.7, time / 48)
        draw_ring(frame, 13 - time * 1.2, "o")
        for index in range(8):
            dx, dy = polar(index / 8, 18)
            rune = silhouette(RUNES[index % len(RUNES)], "8yOo"[(time - index) % 4])
            place(frame, rune, 25.5 + dx, 25.5 + dy)
        frames.append(place(frame, DANGER, 26, 26))
    return frames


def eruption():
    """The whole circle flashes, and soul fire leaps out of it and burns away."""
    roots = sorted([polar(index / 9, 17, 0.9) for index in range(9)] + [(0, 0)], key=lambda p: p[1])
    smoke = ring_of_billows(8, 14, 6, 6, start=5, rise=14, colours=SOUL_SMOKE[2:])
    frames = [draw_flash(draw_ring(blank(96), 24, "8cB"), 48, 48, 30, "Bc8")]
    for time, size in enumerate((0.55, 0.9, 1, 0.95, 0.8, 0.55, 0.3, 0, 0, 0, 0)):
        frame = blank(96)
        if time < 6:
            disc(frame, 48, 48, 24 - time * 2, "cBbbnn"[time])
            draw_ring(frame, 25 + time, "8c"[time > 2], 8, 1.2 - time * 0.2)
        for index, (dx, dy) in enumerate(roots if size else ()):
            width, height = (6.5, 27) if dx else (11, 44)
            tongue = (48 + dx, 48 + dy - time / 2, width * size ** 0.5, height * size)
            flame = draw_flames(blank(96), [tongue], time / 5 + index * 0.38)
            stamp(frame, in_hues(flame, SOUL_FIRE), 0, 0)
        draw_cloud(frame, smoke, 48, 38, time)
        frames.append(draw_twinkles(frame, 12, 36, time / 11, "B8"))
    return frames + [blank(96)]


SPRITES = {"shot-hex": hex_bolt, "shot-soul": soul_bolt, "hex-fizzle": fizzle, "portal": portal,
           "mark-charge": charge_mark, "mark-eruption": eruption_mark, "eruption": eruption}
