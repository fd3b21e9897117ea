"""Effects that play on or around a wizard."""

import math

from PIL import ImageDraw

from palette import rgba

from .canvas import (CLEAR, blank, centred, line, outlined, painted, picture, pictures, place,
                     recoloured, stamp)
from .fire import draw_flames, polar
from .light import draw_twinkle
from .props import GLINTS

RUNES = pictures("""
    8.8 88. .8. 888 8.. .88
    .8. 8.8 888 .8. 888 .8.
    .8. 88. 8.8 88. ..8 88.
""")

SPARKS = pictures("""
    ............. ......y...... ......O...... ......o......
    ............. ......8...... .o....y....o. R...........R
    ......y...... ..O...8...O.. ..y.......y.. .............
    ......8...... ...y.y8y.y... ............. .............
    ....y888y.... ....88888.... ............. .............
    ....88888.... ...y88888y... ......O...... .............
    ..y8888888y.. y88888.88888y Oy...O.O...yO o...........o
    ....88888.... ...y88888y... ......O...... .............
    ....y888y.... ....88888.... ............. .............
    ......8...... ...y.y8y.y... ............. .............
    ......y...... ..O...8...O.. ..y.......y.. .............
    ............. ......8...... .o....y....o. R...........R
    ............. ......y...... ......O...... ......o......
""")

PLUS = picture("""
    ..GG..
    ..8G..
    G88GGg
    GGGGgg
    ..Gg..
    ..gg..
""")

RIME = picture("""
    .8................8.
    .8c..............8c.
    .8cB..8......8..8cB.
    8ccB.8cB....8cB.8cBb
    cBBb8ccBc..ccBbccBBb
    .bbBcBBbBccBBbbBBbb.
""")

ICICLES = picture("""
    .888c..........88c
    8cccB..........cBB
    c.cB............cB
    B.c.............c.
    ..B.............B.
""")

SIGIL = picture("""
    ....R....
    ..RRoRR..
    .RodddoR.
    .RddyddR.
    Rody8ydoR
    .RddyddR.
    .RodddoR.
    ..RRoRR..
    ....R....
""")


def draw_ellipse(frame, x, y, width, height, key):
    """Draws the rim of an ellipse, given its centre and its two radii."""
    ImageDraw.Draw(frame).ellipse((x - width, y - height, x + width - 1, y + height - 1),
                                  outline=rgba(key))


def shield():
    """A bubble, raised to take in the hat, with two glints chasing round its rim."""
    def bubble(phase):
        def colour_of(x, y):
            depth = 15.6 - math.hypot(x, y + 4)
            angle = math.atan2(y + 4, x)
            shine = math.cos(2 * angle - phase * math.tau)
            if depth < 0:
                return CLEAR
            if depth < 1:
                return rgba("8") if shine > 0.8 else rgba("c", 220) if shine > 0 else rgba("B", 170)
            if 2.6 < depth < 3.8 and -2.7 < angle < -2:
                return rgba("8", 200)
            return rgba("B", 80 if depth < 2.4 + shine else 22)
        return painted(40, colour_of)

    return [bubble(index / 6) for index in range(6)]


def burning():
    """Flames round the hem and shoulders that leave the face clear."""
    tongues = [(8.5, 18, 2.4, 16), (23.5, 18, 2.2, 14), (13, 22, 2, 7), (19.5, 22, 2, 6)]
    return [draw_flames(blank(32), tongues, index / 6) for index in range(6)]


def chilled():
    """Ice round the boots, icicles on the hat's brim and drifting flakes."""
    frames = []
    for time in range(6):
        frame = stamp(stamp(blank(32), RIME, 6, 19), ICICLES, 7, 7)
        for index, (x, top) in enumerate(((3, 4), (28, 8), (9, 1), (25, 0), (4, 14))):
            age = (time + index * 5 // 2) % 6
            size = (0, 1, 1, 2, 1, 0)[age] if index < 2 else int(0 < age < 4)
            draw_twinkle(frame, x + math.sin(age + index), top + age * 1.5, size, "c8")
        frames.append(frame)
    return frames


def cursed():
    """A sigil on the chest that flashes like a fuse, with sparks circling the wizard."""
    flashes = (recoloured(SIGIL, "Rody", "y8O8"), recoloured(SIGIL, "Rody", "oyr8"))
    frames = []
    for time, sigil in enumerate(flashes + (SIGIL,) * 4):
        frame = place(blank(32), outlined(sigil, "d"), 16, 19)
        for index in range(3):
            for lag, size, keys in ((0.08, 0, "RR"), (0.05, 0, "oo"), (0, 2 - time % 2, "oy")):
                dx, dy = polar((index + time / 6) / 3 - lag, 13, 0.85)
                draw_twinkle(frame, 16 + dx, 15 + dy, size, keys)
        frames.append(frame)
    return frames


def summon():
    """A rune circle opens, a column of light strikes it, and the runes drift away."""
    circles = (7, 14, 18, 19, 19, 19, 20, 21, 22, 0)
    columns = (0, 1, 3, 10, 8, 5, 3, 1, 0, 0)
    frames = []
    for time, (radius, width) in enumerate(zip(circles, columns)):
        frame = blank(48)
        glow = "8888$$$##@"[time]
        if radius:
            draw_ellipse(frame, 24, 30, radius, radius // 2, "$$$8$$##@"[time])
        if 0 < time < 7:
            draw_ellipse(frame, 24, 30, radius - 7, radius // 2 - 4, "#")
        draw_column(frame, width)
        lift = max(0, time - 4) ** 2 * 0.6
        for index, rune in enumerate(RUNES if time else ()):
            dx, dy = polar(index / 6 + time * 0.02, 15, 0.45)
            place(frame, recoloured(rune, "8", glow), 24 + dx, 30 + dy - lift * (1 + index % 2 / 2))
        frames.append(frame)
    return frames


def draw_column(frame, width):
    """Draws summoning light `width` pixels to each side of the middle, with a ragged top."""
    for offset in range(-width, width):
        edge = abs(offset + 0.5) / width
        bands = "#$8" if edge < 0.6 else "#$" if edge < 0.85 else "#"
        top = edge ** 3 * 7 + (offset // 2 * 2 % 3) * 2
        bottom = 30 + width * 0.45 * math.sqrt(1 - edge ** 2)
        for index, key in enumerate(bands):
            line(frame, (24 + offset, top + index * 4), (24 + offset, bottom), key)


def spark():
    """The star where a shot lands."""
    return [centred(star, 16) for star in SPARKS]


def sparkle():
    """A green ring, rising crosses and twinkles."""
    frames = [blank(32) for _ in range(8)]
    for frame, radius, key in zip(frames, (5, 9, 12, 14), "8GGg"):
        draw_ellipse(frame, 16, 18, radius, radius * 2 // 3, key)
    for x, y, start in ((6, 15, 0), (26, 19, 1), (10, 24, 2), (23, 8, 3), (8, 7, 3)):
        for age, glint in enumerate(GLINTS):
            place(frames[start + age], glint, x, y - age)
    for x, y, start in ((16, 15, 0), (21, 22, 2)):
        for age in range(5):
            plus = PLUS if age < 4 else recoloured(PLUS, "8Gg", "ggM")
            place(frames[start + age], plus, x, y - age * 3)
    return frames


SPRITES = {"shield": shield, "burning": burning, "summon": summon, "spark": spark,
           "sparkle": sparkle, "chilled": chilled, "cursed": cursed}
